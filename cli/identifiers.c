#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "cli.h"

const cli_option cli_allow_option = {"allow", "V,...",
                                     "accept these besides exact: repack, storage, widen", 0, true};
const cli_option cli_among_option = {
    "among", "A,B,...", "the only identifiers that the target takes; one DLPack triple each", 0,
    true};
const cli_option cli_holds_option = {
    "holds", "TAG", "the source is a carrier of this: bfloat16, int4/packed", 0, false};
const cli_option cli_shape_option = {"shape", "2,8", "the source's shape; \"\" is a scalar", 0,
                                     false};
const cli_option cli_spelling_option = {
    "spelling", "FORM", "emit this form: code, or a column that list SYSTEM shows", 0, false};

bool cli_system_at(const cli_args *args, size_t index, dtm_view *view)
{
    const size_t builtin = dtm_system_count();
    if (index >= builtin + args->table_count)
        return false;
    *view = (dtm_view){.system = index < builtin ? dtm_system_at((uint32_t)index)
                                                 : args->tables[index - builtin],
                       .platform = args->platform};
    return true;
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

static dtm_view parse_view(const cli_args *args, const char *text, size_t length)
{
    dtm_view view;
    dtm_error error;
    const dtm_status status = dtm_view_parse(text, length, (const dtm_system *const *)args->tables,
                                             args->table_count, &view, &error);
    if (status == DTM_UNKNOWN && !strchr(error.message, '?'))
        cli_die("%s; dtypemap list shows the systems", error.message);
    cli_check(status, &error);
    view.platform = args->platform;
    return view;
}

dtm_view cli_view(const cli_args *args, const char *text)
{
    return parse_view(args, text, strlen(text));
}

static dtm_dtype parse_spelling(const dtm_view *view, const char *text, size_t length)
{
    dtm_dtype dtype;
    dtm_error error;
    if (dtm_parse_typed(view, text, length, &dtype, &error) == DTM_OK)
        return dtype;
    if (strchr(error.message, ';'))
        cli_die("%s", error.message);
    cli_die("%s; dtypemap list %s shows them", error.message, dtm_system_get(view->system)->name);
}

dtm_view cli_target_view(const cli_args *args, const char *text)
{
    static dtm_dtype among[1024];
    dtm_view view = cli_view(args, text);
    const char *separators = dtm_system_get(view.system)->syntax == DTM_SYNTAX_TRIPLE ? "" : ",";
    const char *list;
    for (size_t i = 0; (list = cli_nth(args, "among", i)); i++) {
        do {
            const size_t length = strcspn(list, separators);
            if (view.among_count == CLI_COUNT(among))
                cli_die("--among takes at most %zu identifiers", CLI_COUNT(among));
            among[view.among_count++] = parse_spelling(&view, list, length);
            list += length + (list[length] != '\0');
        } while (*list);
        view.among = among;
    }
    return view;
}

/* A spelling alone is never guessed at, but the systems that have it are worth naming. */
__attribute__((noreturn)) static void die_without_system(const cli_args *args, const char *text,
                                                         const dtm_error *error)
{
    char found[3][2 * DTM_NAME_MAX + 80] = {""};
    size_t count = 0;
    dtm_view view;
    dtm_dtype dtype;
    for (size_t i = 0; count < CLI_COUNT(found) && cli_system_at(args, i, &view); i++)
        if (dtm_parse_typed(&view, text, strlen(text), &dtype, NULL) == DTM_OK && dtype.type)
            snprintf(found[count++], sizeof found[0], ", %s", cli_dtype_text(&dtype).text);
    if (count)
        cli_die("\"%s\" needs its system, as in %s%s%s", cli_shown(text).text, found[0] + 2,
                found[1], found[2]);
    if (strchr(error->message, '?'))
        cli_die("%s", error->message);
    cli_die("%s; write SYSTEM:SPELLING, such as onnx:FLOAT, or a name from dtypemap list --types",
            error->message);
}

dtm_dtype cli_identifier(const cli_args *args, const char *text, dtm_view *view)
{
    const char *colon = strchr(text, ':');
    dtm_view own = {.platform = args->platform};
    dtm_dtype dtype;
    dtm_error error;
    if (colon) {
        own = parse_view(args, text, (size_t)(colon - text));
        dtype = parse_spelling(&own, colon + 1, strlen(colon + 1));
    } else if (dtm_parse_typed(NULL, text, strlen(text), &dtype, &error) != DTM_OK ||
               dtm_from_type(dtype.type, args->platform, &dtype) != DTM_OK) {
        die_without_system(args, text, &error);
    }
    if (view)
        *view = own;
    return dtype;
}

static uint32_t allow_bit(const char *word, size_t length)
{
    for (dtm_verdict verdict = DTM_VERDICT_EXACT; verdict <= DTM_VERDICT_WIDEN; verdict++) {
        const char *name = dtm_verdict_name(verdict);
        if (length == strlen(name) && strncasecmp(word, name, length) == 0)
            return (1u << verdict) & DTM_ALLOW_ALL;
    }
    cli_die("cannot allow \"%s\"; --allow takes repack, storage and widen", cli_shown(word).text);
}

uint32_t cli_allow(const cli_args *args)
{
    uint32_t allow = 0;
    const char *list;
    for (size_t i = 0; (list = cli_nth(args, "allow", i)); i++) {
        do {
            list += strspn(list, " ");
            const size_t length = strcspn(list, ", ");
            allow |= allow_bit(list, length);
            list += length + strspn(list + length, ", ");
        } while (*list);
    }
    return allow;
}

dtm_request cli_request(const cli_args *args, dtm_shape *shape)
{
    const char *holds = cli_value(args, "holds"), *dims = cli_value(args, "shape");
    dtm_error error;
    if (dims)
        cli_check(dtm_shape_parse(dims, strlen(dims), shape, &error), &error);
    if (holds && !holds[strspn(holds, " \t")])
        cli_die("--holds needs a tag, such as bfloat16; leave it out if nothing is held");
    return (dtm_request){.shape = dims ? shape : NULL,
                         .holds = holds,
                         .holds_length = holds ? strlen(holds) : 0,
                         .allow = cli_allow(args)};
}
