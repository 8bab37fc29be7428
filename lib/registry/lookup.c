/* Exact lookups of what a table lists, by spelling and by number. */
#include "fill.h"

DTM_NOINLINE dtm_status dtm_no_dtype(dtm_dtype *dtype)
{
    memset(dtype, 0, sizeof *dtype);
    dtype->code = DTM_NO_CODE;
    return DTM_UNKNOWN;
}

DTM_COLD dtm_status dtm_invalid_view(dtm_dtype *dtype)
{
    dtm_no_dtype(dtype);
    return DTM_INVALID;
}

bool dtm_view_has(const dtm_view *view, const dtm_stored_row *row)
{
    return dtm_has_row(view, row);
}

DTM_NOINLINE void dtm_fill_dtype(const dtm_view *view, uint32_t row, uint32_t form,
                                 dtm_dtype *dtype)
{
    dtm_fill_all_but_name(view->system, &view->system->rows[row], view->platform, row, dtype);
    dtm_fill_name(view->system->text + view->system->rows[row].name, dtype);
    dtype->form = (uint8_t)form;
}

static bool find_spelling(const dtm_system *system, const char *text, size_t length,
                          dtm_spelling *spelling)
{
    const uint32_t found = length && length < DTM_NAME_MAX ? system->find(system, text, length) : 0;
    if (!found)
        return false;
    *spelling = dtm_spelling_at(system, found - 1);
    return spelling->length == length && memcmp(system->text + spelling->text, text, length) == 0;
}

/* In another version, or on another platform, the same text may have another row. */
static DTM_COLD dtm_status search_for_text(const dtm_view *view, dtm_text_ref text,
                                           dtm_dtype *dtype)
{
    const dtm_system *system = view->system;
    for (uint32_t i = 0; i < system->spelling_count; i++) {
        const dtm_spelling spelling = dtm_spelling_at(system, i);
        if (spelling.text == text && dtm_view_has(view, &system->rows[spelling.row])) {
            dtm_fill_dtype(view, spelling.row, spelling.form, dtype);
            return DTM_OK;
        }
    }
    return dtm_no_dtype(dtype);
}

dtm_status dtm_parse_listed(const dtm_view *view, dtm_slice text, dtm_dtype *dtype)
{
    const dtm_system *system = view->system;
    dtm_spelling spelling;
    if (!find_spelling(system, text.text, text.length, &spelling))
        return dtm_no_dtype(dtype);
    if (!dtm_view_has(view, &system->rows[spelling.row]))
        return search_for_text(view, spelling.text, dtype);
    dtm_fill_dtype(view, spelling.row, spelling.form, dtype);
    return DTM_OK;
}

/* For a large number, or one that had another row in the view's version. Returns the index, plus 1,
 * of its first row that is no alias, else of an alias, else 0. */
static DTM_COLD uint32_t search_for_code(const dtm_view *view, int64_t code)
{
    uint32_t found = 0;
    for (uint32_t i = view->system->info.row_count; i; i--) {
        const dtm_stored_row *row = &view->system->rows[i - 1];
        if (row->code == code && dtm_view_has(view, row) &&
            !(found && (row->flags & DTM_DTYPE_ALIAS)))
            found = i;
    }
    return found;
}

dtm_status dtm_from_code(const dtm_view *view, int64_t code, dtm_dtype *dtype)
{
    const dtm_system *system = view->system;
    if (!dtm_view_is_valid(view))
        return dtm_invalid_view(dtype);
    if (code == DTM_NO_CODE || system->info.syntax == DTM_SYNTAX_TRIPLE)
        return dtm_no_dtype(dtype);
    uint32_t found = code >= 0 && code < system->code_limit ? system->code_rows[code] : 0;
    if (!found || !dtm_view_has(view, &system->rows[found - 1]))
        found = search_for_code(view, code);
    if (!found)
        return dtm_no_dtype(dtype);
    dtm_fill_dtype(view, found - 1, DTM_FORM_CODE, dtype);
    return DTM_OK;
}
