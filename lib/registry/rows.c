/* What reads a system row by row, where speed matters little. */
#include "internal.h"

dtm_status dtm_row_at(const dtm_view *view, uint32_t index, dtm_row *row)
{
    const dtm_system *system = view->system;
    memset(row, 0, sizeof *row);
    if (!dtm_view_is_valid(view))
        return dtm_invalid_view(&row->dtype);
    if (index >= system->info.row_count)
        return dtm_no_dtype(&row->dtype);
    const dtm_stored_row *stored = &system->rows[index];
    dtm_fill_dtype(view, index, DTM_FORM_NAME, &row->dtype);
    row->since = system->text + system->spans[stored->span].since_text;
    row->until = system->text + system->spans[stored->span].until_text;
    row->source = system->text + stored->source;
    row->note = system->text + stored->note;
    row->platforms = stored->platforms;
    row->block_elements = dtm_block_of_row(system, index).elements;
    row->block_bytes = dtm_block_of_row(system, index).bytes;
    row->in_view = dtm_view_has(view, stored);
    return DTM_OK;
}

const char *dtm_note_of(const dtm_dtype *dtype)
{
    return dtype->system ? dtype->system->text + dtype->system->rows[dtype->row].note : "";
}

uint32_t dtm_family_of(const dtm_dtype *dtype)
{
    return dtype->system ? dtype->system->rows[dtype->row].family : 0u;
}

dtm_status dtm_parse_folded(const dtm_view *view, dtm_slice text, dtm_dtype *dtype)
{
    const dtm_system *system = view->system;
    const dtm_stored_row *found = NULL;
    for (uint32_t i = 0; i < system->spelling_count; i++) {
        const dtm_spelling spelling = dtm_spelling_at(system, i);
        const dtm_stored_row *row = &system->rows[spelling.row];
        if (spelling.length != text.length ||
            !dtm_same_folded(text, dtm_spelling_text(system, spelling)) || !dtm_view_has(view, row))
            continue;
        if ((system->exact_case_forms >> spelling.form & 1) ||
            (found && !dtm_same_meaning(row, found)))
            return dtm_no_dtype(dtype);
        if (!found)
            dtm_fill_dtype(view, spelling.row, spelling.form, dtype);
        found = row;
    }
    return found ? (dtm_status)DTM_OK : dtm_no_dtype(dtype);
}

void dtm_write_dtype(dtm_writer *writer, const char *before, const dtm_dtype *dtype)
{
    const dtm_system *system = dtype->system;
    dtm_write(writer, "%s%s%s%s", before, system ? system->info.name : "", system ? ":" : "",
              dtype->name);
}
