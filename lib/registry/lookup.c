/* Exact lookups by name, number and row. */
#include "internal.h"

dtm_status dtm_no_dtype(dtm_dtype *dtype)
{
    memset(dtype, 0, sizeof *dtype);
    dtype->code = DTM_NO_CODE;
    return DTM_UNKNOWN;
}

static inline bool has_row(const dtm_view *view, const dtm_stored_row *row)
{
    if (!view->version)
        return row->newest_platforms & dtm_data_model(view->platform);
    const dtm_span *span = &view->system->spans[row->span];
    const int scale = dtm_pinned_scale(view);
    const uint32_t number = dtm_pinned_number(view);
    return (row->platforms & dtm_data_model(view->platform)) && span->since[scale] <= number &&
           (!span->until[scale] || number < span->until[scale]);
}

bool dtm_view_has(const dtm_view *view, const dtm_stored_row *row) { return has_row(view, row); }

static inline void fill_all_but_name(const dtm_system *system, const dtm_stored_row *row,
                                     uint32_t platform, uint32_t index, dtm_dtype *dtype)
{
    dtype->system = system;
    dtype->type = row->type;
    dtype->code = row->code;
    dtype->layout.byte_order = row->byte_order;
    dtype->layout.packing = row->packing;
    dtype->layout.lanes = row->lanes;
    dtype->layout.reserved = 0;
    dtype->row = (uint16_t)index;
    dtype->form = DTM_FORM_NAME;
    dtype->bits = row->bits;
    dtype->flags = row->flags;
    memset(dtype->reserved, 0, sizeof dtype->reserved);
    if (row->byte_order == DTM_ORDER_HOST)
        dtype->layout.byte_order = dtm_platform_order(platform);
}

/* A fixed size is a few vector moves; the name's terminator is among them. */
static inline void fill_name(const char *name, dtm_dtype *dtype)
{
    memcpy(dtype->name, name, sizeof dtype->name);
}

void dtm_fill_dtype(const dtm_view *view, uint32_t row, uint32_t form, dtm_dtype *dtype)
{
    fill_all_but_name(view->system, &view->system->rows[row], view->platform, row, dtype);
    fill_name(view->system->text + view->system->rows[row].name, dtype);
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

dtm_status dtm_parse_listed(const dtm_view *view, dtm_slice text, dtm_dtype *dtype)
{
    const dtm_system *system = view->system;
    dtm_spelling spelling;
    if (!find_spelling(system, text.text, text.length, &spelling))
        return dtm_no_dtype(dtype);
    /* In another version, or on another platform, the same text may have another row. */
    const dtm_text_ref wanted = spelling.text;
    for (uint32_t next = 0;
         spelling.text != wanted || !dtm_view_has(view, &system->rows[spelling.row]); next++) {
        if (next == system->spelling_count)
            return dtm_no_dtype(dtype);
        spelling = dtm_spelling_at(system, next);
    }
    dtm_fill_dtype(view, spelling.row, spelling.form, dtype);
    return DTM_OK;
}

static DTM_NOINLINE dtm_status parse_in_general(const dtm_view *view, const char *start,
                                                size_t length, dtm_dtype *dtype)
{
    const dtm_slice text = dtm_slice_at(start, length);
    if (dtm_parse_listed(view, text, dtype) == DTM_OK ||
        dtm_parse_structured(view, text, false, dtype) == DTM_OK)
        return DTM_OK;
    return dtm_parse_family(view, text, dtype);
}

dtm_status dtm_parse(const dtm_view *view, const char *text, size_t length, dtm_dtype *dtype)
{
    /* A row's name, as nearly every identifier in a file is. Keep this path short. */
    const dtm_system *system = view->system;
    const uint32_t index =
        (length - 1 < DTM_NAME_MAX - 1 ? system->find(system, text, length) : 0) - 1;
    if (index < system->info.row_count) {
        const dtm_stored_row *row = &system->rows[index];
        if (row->name_length == length && has_row(view, row)) {
            /* Filling first frees registers for the call. The name waits: `text` may be in it. */
            const char *name = system->text + row->name;
            fill_all_but_name(system, row, view->platform, index, dtype);
            if (memcmp(name, text, length) == 0) {
                fill_name(name, dtype);
                return DTM_OK;
            }
        }
    }
    return parse_in_general(view, text, length, dtype);
}

dtm_status dtm_from_code(const dtm_view *view, int64_t code, dtm_dtype *dtype)
{
    const dtm_system *system = view->system;
    if (code == DTM_NO_CODE || system->info.syntax == DTM_SYNTAX_TRIPLE)
        return dtm_no_dtype(dtype);
    uint32_t found = code >= 0 && code < system->code_limit ? system->code_rows[code] : 0;
    if (!found || !dtm_view_has(view, &system->rows[found - 1])) {
        /* A large number, or one that had another row in the view's version. */
        found = 0;
        for (uint32_t i = system->info.row_count; i; i--) {
            const dtm_stored_row *row = &system->rows[i - 1];
            if (row->code == code && dtm_view_has(view, row) &&
                !(found && (row->flags & DTM_DTYPE_ALIAS)))
                found = i;
        }
    }
    if (!found)
        return dtm_no_dtype(dtype);
    dtm_fill_dtype(view, found - 1, DTM_FORM_CODE, dtype);
    return DTM_OK;
}

dtm_status dtm_row_at(const dtm_view *view, uint32_t index, dtm_row *row)
{
    const dtm_system *system = view->system;
    memset(row, 0, sizeof *row);
    if (index >= system->info.row_count)
        return dtm_no_dtype(&row->dtype);
    const dtm_stored_row *stored = &system->rows[index];
    dtm_fill_dtype(view, index, DTM_FORM_NAME, &row->dtype);
    row->since = system->text + system->spans[stored->span].since_text;
    row->until = system->text + system->spans[stored->span].until_text;
    row->source = system->text + stored->source;
    row->note = system->text + stored->note;
    row->platforms = stored->platforms;
    row->in_view = dtm_view_has(view, stored);
    return DTM_OK;
}

const char *dtm_note_of(const dtm_dtype *dtype)
{
    return dtype->system ? dtype->system->text + dtype->system->rows[dtype->row].note : "";
}
