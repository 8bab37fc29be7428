/* What a format can hold for a reader that has fewer types than the format. */
#include "convert.h"

static bool reader_has(const dtm_view *reader, const dtm_dtype *dtype)
{
    const dtm_request for_labels = {.label_only = 1};
    dtm_plan plan;
    return dtype->type && dtm_map_tensor(dtype, reader, &for_labels, &plan) == DTM_OK;
}

dtm_status dtm_narrow_to_reader(dtm_converter *self)
{
    const dtm_view *reader = self->options.reader;
    dtm_view *view = &self->view;
    if (!reader)
        return DTM_OK;
    dtm_row row;
    if (dtm_row_at(reader, 0, &row) == DTM_INVALID)
        return dtm_fail(self->task.error, DTM_INVALID, "the reader's view is malformed");
    *view = dtm_file_view(self->task.format->system());
    self->task.view = view;
    if (reader->system == view->system)
        view->version = reader->version;
    if (reader->system == view->system && !reader->among)
        return DTM_OK;
    const uint32_t row_count = dtm_system_get(view->system)->row_count;
    if (!(self->readable = calloc(row_count, sizeof *self->readable)))
        return dtm_out_of_memory(self->task.error);
    uint32_t count = 0;
    for (uint32_t i = 0; i < row_count; i++)
        if (dtm_row_at(view, i, &row) == DTM_OK && reader_has(reader, &row.dtype))
            self->readable[count++] = row.dtype;
    view->among = self->readable;
    view->among_count = count;
    return DTM_OK;
}
