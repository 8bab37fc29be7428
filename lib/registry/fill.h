/* From a row to an identifier. These are inline so that dtm_parse makes no call for them. */
#ifndef DTM_FILL_H
#define DTM_FILL_H

#include "internal.h"

static inline bool dtm_has_row(const dtm_view *view, const dtm_stored_row *row)
{
    if (!view->version)
        return row->newest_platforms & dtm_data_model(view->platform);
    const dtm_span *span = &view->system->spans[row->span];
    const int scale = dtm_pinned_scale(view);
    const uint32_t number = dtm_pinned_number(view);
    return (row->platforms & dtm_data_model(view->platform)) && span->since[scale] <= number &&
           (!span->until[scale] || number < span->until[scale]);
}

static inline void dtm_fill_all_but_name(const dtm_system *system, const dtm_stored_row *row,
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

/* Copying a fixed size takes a few vector moves, and includes the name's terminator. */
static inline void dtm_fill_name(const char *name, dtm_dtype *dtype)
{
    memcpy(dtype->name, name, sizeof dtype->name);
}

#endif
