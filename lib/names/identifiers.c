/* Systems, identifiers and lists of them, as people type them. */
#include "internal.h"

static const dtm_scope *or_default(const dtm_scope *scope)
{
    static const dtm_scope builtin = {NULL, 0, 0, {0}};
    return scope ? scope : &builtin;
}

static dtm_status check_scope(const dtm_scope *scope, dtm_error *error)
{
    for (size_t i = 0; i < DTM_COUNT(scope->reserved); i++)
        if (scope->reserved[i])
            return dtm_fail(error, DTM_INVALID, "a reserved field of the scope is not zero");
    return DTM_OK;
}

int32_t dtm_scope_next(const dtm_scope *scope, size_t *cursor, dtm_view *view)
{
    scope = or_default(scope);
    *view = dtm_view_of(dtm_next_system(scope->loaded, scope->loaded_count, cursor));
    view->platform = scope->platform;
    return view->system != NULL;
}

dtm_status dtm_scope_view(const dtm_scope *scope, const char *text, size_t length, dtm_view *view,
                          dtm_error *error)
{
    scope = or_default(scope);
    *view = dtm_view_of(NULL);
    dtm_status status = check_scope(scope, error);
    if (status == DTM_OK)
        status = dtm_view_parse(text, length, scope->loaded, scope->loaded_count, view, error);
    view->platform = scope->platform;
    return status;
}

static dtm_status parse_with_system(const dtm_scope *scope, dtm_slice system, dtm_slice spelling,
                                    dtm_view *view, dtm_dtype *dtype, dtm_error *error)
{
    const dtm_status status = dtm_scope_view(scope, system.text, system.length, view, error);
    if (status == DTM_OK)
        return dtm_parse_typed(view, spelling.text, spelling.length, dtype, error);
    view->system = NULL;
    dtm_no_dtype(dtype);
    return status;
}

static dtm_status parse_without_system(const dtm_scope *scope, dtm_slice text, dtm_view *view,
                                       dtm_dtype *dtype, dtm_error *error)
{
    const dtm_status status = dtm_parse_bare(scope, text, dtype, error);
    *view = dtm_view_of(dtype->system);
    view->platform = scope->platform;
    return status;
}

dtm_status dtm_identifier_parse(const dtm_scope *scope, const char *text, size_t length,
                                dtm_view *view, dtm_dtype *dtype, dtm_error *error)
{
    dtm_view unwanted;
    view = view ? view : &unwanted;
    scope = or_default(scope);
    if (check_scope(scope, error) != DTM_OK) {
        *view = dtm_view_of(NULL);
        return dtm_invalid_view(dtype);
    }
    const dtm_slice whole = dtm_trim(dtm_slice_at(text, length));
    dtm_slice spelling = dtm_unquote(whole);
    const dtm_slice system = dtm_next_field(&spelling, ":");
    if (!spelling.text)
        return parse_without_system(scope, whole, view, dtype, error);

    /* A colon may also be part of a spelling, as in c10::Half or <dtype: 'float32'>. */
    if (parse_with_system(scope, system, spelling, view, dtype, NULL) == DTM_OK ||
        parse_without_system(scope, whole, view, dtype, NULL) == DTM_OK)
        return DTM_OK;
    return dtm_starts_with(spelling, dtm_slice_of(":"))
               ? parse_without_system(scope, whole, view, dtype, error)
               : parse_with_system(scope, system, spelling, view, dtype, error);
}

/* The view's own spelling goes first: to Paddle, "uint16" is bfloat16. */
static dtm_status parse_member(const dtm_scope *scope, const dtm_view *view, dtm_slice text,
                               dtm_dtype *member, dtm_error *error)
{
    dtm_request request;
    memset(&request, 0, sizeof request);
    request.label_only = 1;
    dtm_view whole = *view;
    whole.among = NULL;
    whole.among_count = 0;
    dtm_dtype named;
    dtm_plan plan;
    if (dtm_parse_typed(view, text.text, text.length, member, NULL) == DTM_OK)
        return DTM_OK;
    if (dtm_identifier_parse(scope, text.text, text.length, NULL, &named, NULL) == DTM_OK) {
        if (named.system == view->system && dtm_view_is_valid(view) &&
            dtm_view_has(view, &view->system->rows[named.row])) {
            *member = named;
            return DTM_OK;
        }
        if (dtm_map_tensor(&named, &whole, &request, &plan) == DTM_OK ||
            plan.verdict == DTM_VERDICT_REPACK) {
            *member = plan.to;
            return DTM_OK;
        }
    }
    return dtm_parse_typed(view, text.text, text.length, member, error);
}

/* Whether the commas of a text are those of one DLPack triple. */
static bool is_triple(const dtm_view *view, dtm_slice text)
{
    dtm_next_field(&text, ",");
    const dtm_slice bits = dtm_next_field(&text, ",");
    return dtm_system_get(view->system)->syntax == DTM_SYNTAX_TRIPLE && bits.length &&
           dtm_is_digit(bits.text[0]);
}

dtm_status dtm_among_parse(const dtm_scope *scope, const dtm_view *view, const char *text,
                           size_t length, dtm_dtype *among, uint32_t capacity, uint32_t *count,
                           dtm_error *error)
{
    dtm_slice rest = dtm_slice_at(text, length);
    const char *separators = is_triple(view, rest) ? "" : ",";
    dtm_status status = check_scope(or_default(scope), error);
    while (status == DTM_OK) {
        if (*count >= capacity)
            return dtm_fail(error, DTM_OVERFLOW, "an allow-list has at most %lu identifiers",
                            (unsigned long)capacity);
        status =
            parse_member(scope, view, dtm_next_field(&rest, separators), &among[*count], error);
        *count += status == DTM_OK;
        if (!rest.length)
            break;
    }
    return status;
}
