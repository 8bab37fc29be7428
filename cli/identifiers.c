#include <string.h>

#include "cli.h"

const cli_option cli_allow_option = {"allow", "V,...",
                                     "accept these besides exact: repack, storage, widen", 0, true};
const cli_option cli_among_option = {
    "among", "A,B,...", "the only identifiers that the target takes; one DLPack triple each", 0,
    true};
const cli_option cli_holds_option = {
    "holds", "TAG", "the source is a carrier of this: bf16, int4/packed", 0, false};
const cli_option cli_label_only_option = {
    "label-only", NULL, "no data moves: ignore byte order and packing, and match strings", 0,
    false};
const cli_option cli_shape_option = {"shape", "2,8", "the source's shape; \"\" is a scalar", 0,
                                     false};
const cli_option cli_spelling_option = {
    "spelling", "FORM", "emit this form: code, or a column that list SYSTEM shows", 0, false};

dtm_scope cli_scope(const cli_args *args)
{
    return (dtm_scope){.loaded = (const dtm_system *const *)args->tables,
                       .loaded_count = args->table_count,
                       .platform = args->platform};
}

bool cli_system_at(const cli_args *args, size_t index, dtm_view *view)
{
    const dtm_scope scope = cli_scope(args);
    for (size_t cursor = 0; dtm_scope_next(&scope, &cursor, view);)
        if (!index--)
            return true;
    return false;
}

bool cli_next_row(const dtm_view *view, uint32_t *index, dtm_row *row)
{
    while (dtm_row_at(view, (*index)++, row) == DTM_OK)
        if (row->in_view)
            return true;
    return false;
}

void cli_check_form(const dtm_view *view, const char *form)
{
    dtm_row row;
    dtm_error error = {.message = "no identifier has that spelling form"};
    for (uint32_t i = 0; form && cli_next_row(view, &i, &row);)
        if (dtm_spell(&row.dtype, form, strlen(form), row.dtype.name, &error) == DTM_OK)
            return;
    if (form)
        cli_die("%s", error.message);
}

/* Where the library has no advice, names the command that lists what there is. */
static dtm_status add_advice(dtm_status status, const dtm_view *view, dtm_error *error)
{
    if (status != DTM_UNKNOWN || error->has_advice)
        return status;
    const size_t length = strlen(error->message), room = sizeof error->message - length;
    if (view->system)
        snprintf(error->message + length, room, "; dtypemap list %s shows what it has",
                 dtm_system_get(view->system)->name);
    else
        snprintf(error->message + length, room, "; dtypemap list shows the systems");
    return status;
}

static void check_known(dtm_status status, dtm_error *error, const dtm_view *view)
{
    cli_check(add_advice(status, view, error), error);
}

dtm_view cli_view(const cli_args *args, const char *text)
{
    const dtm_scope scope = cli_scope(args);
    dtm_view view;
    dtm_error error;
    check_known(dtm_scope_view(&scope, text, strlen(text), &view, &error), &error, &view);
    return view;
}

dtm_view cli_target_view(const cli_args *args, const char *text)
{
    static dtm_dtype among[1024];
    const dtm_scope scope = cli_scope(args);
    dtm_view view = cli_view(args, text);
    dtm_error error;
    const char *list;
    for (size_t i = 0; (list = cli_nth(args, "among", i)); i++) {
        check_known(dtm_among_parse(&scope, &view, list, strlen(list), among, CLI_COUNT(among),
                                    &view.among_count, &error),
                    &error, &view);
        view.among = among;
    }
    return view;
}

dtm_status cli_try_identifier(const cli_args *args, const char *text, dtm_view *view,
                              dtm_dtype *dtype, dtm_error *error)
{
    const dtm_scope scope = cli_scope(args);
    return add_advice(dtm_identifier_parse(&scope, text, strlen(text), view, dtype, error), view,
                      error);
}

dtm_dtype cli_identifier(const cli_args *args, const char *text, dtm_view *view)
{
    dtm_view own;
    dtm_dtype dtype;
    dtm_error error;
    cli_check(cli_try_identifier(args, text, &own, &dtype, &error), &error);
    if (view)
        *view = own;
    return dtype;
}

uint32_t cli_allow(const cli_args *args)
{
    uint32_t allow = 0;
    dtm_error error;
    const char *list;
    for (size_t i = 0; (list = cli_nth(args, "allow", i)); i++)
        cli_check(dtm_allow_parse(list, strlen(list), &allow, &error), &error);
    return allow;
}

dtm_request cli_request(const cli_args *args, dtm_shape *shape)
{
    static char tag[DTM_TAG_MAX];
    const dtm_scope scope = cli_scope(args);
    const char *holds = cli_value(args, "holds"), *dims = cli_value(args, "shape");
    dtm_error error;
    if (dims)
        cli_check(dtm_shape_parse(dims, strlen(dims), shape, &error), &error);
    if (holds && !holds[strspn(holds, " \t")])
        cli_die("--holds needs a tag, such as bfloat16; leave it out if nothing is held");
    if (holds)
        cli_check(dtm_tag_parse(&scope, holds, strlen(holds), tag, &error), &error);
    return (dtm_request){.shape = dims ? shape : NULL,
                         .holds = holds ? tag : NULL,
                         .holds_length = holds ? strlen(tag) : 0,
                         .allow = cli_allow(args),
                         .label_only = cli_count(args, cli_label_only_option.name) > 0};
}
