/* Exact spellings of every kind, with a short path for the names of rows. */
#include "fill.h"

static DTM_NOINLINE dtm_status parse_in_general(const dtm_view *view, const char *start,
                                                size_t length, dtm_dtype *dtype)
{
    const dtm_slice text = dtm_slice_at(start, length);
    if (dtm_parse_listed(view, text, dtype) == DTM_OK ||
        dtm_parse_structured(view, text, false, dtype) == DTM_OK)
        return DTM_OK;
    return dtm_parse_pattern(view, text, dtype);
}

dtm_status dtm_parse(const dtm_view *view, const char *text, size_t length, dtm_dtype *dtype)
{
    if (!dtm_view_is_valid(view))
        return dtm_invalid_view(dtype);
    /* A row's name, as nearly every identifier in a file is. Keep this path short. */
    const dtm_system *system = view->system;
    const uint32_t index =
        (length - 1 < DTM_NAME_MAX - 1 ? system->find(system, text, length) : 0) - 1;
    if (index < system->info.row_count) {
        const dtm_stored_row *row = &system->rows[index];
        if (row->name_length == length && dtm_has_row(view, row)) {
            /* Filling before memcmp leaves fewer registers to save. The name is written after it,
             * because `text` may point into dtype->name. */
            const char *name = system->text + row->name;
            dtm_fill_all_but_name(system, row, view->platform, index, dtype);
            if (memcmp(name, text, length) == 0) {
                dtm_fill_name(name, dtype);
                return DTM_OK;
            }
        }
    }
    return parse_in_general(view, text, length, dtype);
}
