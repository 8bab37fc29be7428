/* What to tell someone whose spelling is unknown. Suggestions are never taken as answers. */
#include "internal.h"

static bool write_other_version(dtm_writer *writer, const dtm_view *view, dtm_slice text)
{
    const dtm_system *system = view->system;
    dtm_view newest = dtm_view_of(system);
    newest.platform = view->platform;
    dtm_dtype structured;
    const uint32_t none = system->info.row_count;
    uint32_t row =
        dtm_parse_structured(&newest, text, true, &structured) == DTM_OK ? structured.row : none;
    for (uint32_t i = 0; row == none && i < system->spelling_count; i++) {
        const dtm_spelling spelling = dtm_spelling_at(system, i);
        const dtm_slice known = dtm_spelling_text(system, spelling);
        if (system->exact_case_forms >> spelling.form & 1 ? dtm_same(text, known)
                                                          : dtm_same_folded(text, known))
            row = spelling.row;
    }
    if (row == none || dtm_view_has(view, &system->rows[row]))
        return false;
    dtm_write(writer, "; %s has it", system->info.name);
    dtm_write_availability(writer, view, &system->rows[row]);
    return true;
}

/* Someone who gives a canonical name wants that type, whatever the system calls it. */
static bool write_own_spelling(dtm_writer *writer, const dtm_view *view, dtm_slice text)
{
    const dtm_system *system = view->system;
    const dtm_type type = dtm_type_find(text.text, text.length);
    for (uint32_t i = 0; type && i < system->info.row_count; i++) {
        const dtm_stored_row *row = &system->rows[i];
        if (row->type == type && dtm_view_has(view, row)) {
            dtm_write(writer, "; it spells that type %s", system->text + row->name);
            return true;
        }
    }
    if (type)
        dtm_write(writer, ", nor that type by another name");
    return type != DTM_TYPE_NONE;
}

size_t dtm_explain_unknown(const dtm_view *view, const char *text, size_t length, char *out,
                           size_t size)
{
    const dtm_system *system = view->system;
    const dtm_slice wanted = dtm_slice_at(text, length);
    char view_name[2 * DTM_NAME_MAX];
    dtm_view_name(view, view_name, sizeof view_name);
    dtm_writer writer = dtm_writer_on(out, size);
    dtm_write(&writer, "%s has no identifier %s", view_name, dtm_quote(wanted).text);
    if (write_other_version(&writer, view, wanted) || write_own_spelling(&writer, view, wanted))
        return writer.length;
    dtm_suggestions suggestions = dtm_suggestions_for(wanted);
    for (uint32_t i = 0; i < system->spelling_count; i++)
        if (dtm_view_has(view, &system->rows[dtm_spelling_at(system, i).row]))
            dtm_consider(&suggestions, system->text + dtm_spelling_at(system, i).text);
    if (system->info.syntax == DTM_SYNTAX_TRIPLE)
        dtm_write(&writer, "; it takes code,bits,lanes, with a width that the code has");
    dtm_write_suggestions(&writer, &suggestions);
    return writer.length;
}
