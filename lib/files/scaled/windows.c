#include "../gguf/gguf.h"
#include "derived.h"

enum { WINDOW_TENSOR_MAX = 36 << 20 }; /* only a hand-made weight comes near */

static bool can_start_anywhere(const dtm_tensor *tensor)
{
    dtm_data_opener *open = dtm_entry_of(tensor)->details->open;
    return open == dtm_open_swapped_blocks ||
           (open == dtm_open_plain &&
            !(tensor->flags & (DTM_TENSOR_BIG_ENDIAN | DTM_TENSOR_FORTRAN)));
}

/* The buffer grows with what really arrives: a zip member may lie about its size. */
static dtm_status read_all(dtm_reader *reader, uint64_t bytes, uint8_t **data, dtm_error *error)
{
    size_t length = 0;
    for (uint64_t done = 0; done < bytes; done += length) {
        const uint64_t capacity = dtm_min(bytes, 2 * done + (1 << 20));
        uint8_t *grown = capacity < SIZE_MAX ? realloc(*data, (size_t)capacity) : NULL;
        if (!grown)
            return dtm_out_of_memory(error);
        *data = grown;
        DTM_TRY(dtm_reader_read(reader, grown + done, (size_t)(capacity - done), &length, error));
    }
    return DTM_OK;
}

static dtm_status open_tensor(const dtm_tensor *tensor, dtm_window_tensor *opened, dtm_error *error)
{
    DTM_TRY(dtm_reader_open(tensor, &opened->reader, error));
    return can_start_anywhere(tensor)
               ? DTM_OK
               : read_all(opened->reader, tensor->bytes, &opened->whole, error);
}

static bool is_shared(const dtm_weight *weight, int32_t tensor)
{
    return weight->tensors[tensor].size == dtm_type_get(weight->tensors[tensor].type)->bits / 8u;
}

/* Whether the matrices, one under the other, are a matrix in the same encoding. */
static bool has_rows_alike(const dtm_recognized *recognized)
{
    const dtm_weight *weight = &recognized->weight;
    const dtm_encoding_info *info = weight->encoding.info;
    for (uint32_t i = 0; i < info->part_count; i++) {
        const dtm_encoding_part *part = info->parts[i];
        if (part->tensor == DTM_NO_TENSOR || !recognized->tensors[part->tensor])
            continue;
        const int32_t rows = dtm_part_block(&weight->encoding, part).rows;
        if (rows == DTM_BLOCK_ALL
                ? !is_shared(weight, part->tensor)
                : rows != 1 || (strncmp(part->order, "n,", 2) != 0 && !part->record_stride))
            return false;
    }
    return true;
}

dtm_status dtm_window_open(dtm_window *self, bool may_join, dtm_error *error)
{
    self->held = self->weight->weight;
    self->matrices = self->held.matrices;
    self->held.matrices = 1;
    if (may_join && has_rows_alike(self->weight)) {
        self->held.rows *= self->matrices;
        self->matrices = 1;
    }
    for (size_t i = 0; i < DTM_PARTS_MAX; i++)
        if (self->weight->tensors[i])
            DTM_TRY(open_tensor(self->weight->tensors[i], &self->tensors[i], error));
    return DTM_OK;
}

static dtm_status load_tensor(dtm_window *self, uint32_t index, uint64_t matrix, dtm_error *error)
{
    const dtm_tensor *tensor = self->weight->tensors[index];
    const dtm_error_site where = dtm_in_entry(dtm_entry_of(tensor), error);
    dtm_window_tensor *loaded = &self->tensors[index];
    dtm_extent extent;
    DTM_TRY(dtm_weight_extent(&self->held, index, &extent, error));
    const uint64_t size = extent.length * extent.count;
    if (!is_shared(&self->weight->weight, (int32_t)index))
        extent.offset += matrix * (tensor->bytes / self->matrices);
    if (size > WINDOW_TENSOR_MAX)
        return dtm_fail_at(where, DTM_OVERFLOW,
                           "one row of its weight needs more than %d bytes of it",
                           WINDOW_TENSOR_MAX);
    if (extent.offset + (extent.count - 1) * extent.stride + extent.length > tensor->bytes)
        return dtm_damaged(where, "it is too short for its weight");
    if (size > loaded->capacity) {
        free(loaded->bytes);
        loaded->capacity = 0;
        if (!(loaded->bytes = malloc((size_t)size)))
            return dtm_out_of_memory(error);
        loaded->capacity = (size_t)size;
    }
    for (uint64_t run = 0; run < extent.count; run++, extent.offset += extent.stride) {
        uint8_t *out = loaded->bytes + run * extent.length;
        loaded->reader->done = extent.offset;
        if (loaded->whole)
            memcpy(out, loaded->whole + extent.offset, (size_t)extent.length);
        else
            DTM_TRY(dtm_reader_advance(loaded->reader, out, (size_t)extent.length, error));
    }
    self->held.tensors[index].data = loaded->bytes;
    self->held.tensors[index].size = (size_t)size;
    return DTM_OK;
}

dtm_status dtm_window_move(dtm_window *self, uint64_t matrix, dtm_region region, dtm_error *error)
{
    self->held.window = region;
    for (uint32_t i = 0; i < DTM_PARTS_MAX; i++)
        if (self->weight->tensors[i])
            DTM_TRY(load_tensor(self, i, matrix, error));
    return DTM_OK;
}

void dtm_window_close(dtm_window *self)
{
    for (size_t i = 0; i < DTM_PARTS_MAX; i++) {
        dtm_reader_close(self->tensors[i].reader);
        free(self->tensors[i].whole);
        free(self->tensors[i].bytes);
    }
}
