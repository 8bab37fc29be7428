/* Fortran order into row-major order. Each row draws on the whole tensor, so that is in memory. */
#include "reader.h"

typedef struct transposer {
    dtm_reader base;
    uint8_t *data;
    uint64_t at;                    /* the offset in `data` of the next element */
    uint64_t index[DTM_RANK_MAX];   /* its coordinates */
    uint64_t strides[DTM_RANK_MAX]; /* in bytes */
} transposer;

static void step(transposer *self, dtm_dims dims)
{
    for (uint32_t axis = dims.rank; axis--;) {
        self->at += self->strides[axis];
        if (++self->index[axis] < dims.sizes[axis])
            return;
        self->at -= self->strides[axis] * dims.sizes[axis];
        self->index[axis] = 0;
    }
}

static dtm_status read_transposed(dtm_reader *reader, uint8_t *out, size_t size, dtm_error *error)
{
    (void)error;
    transposer *self = (transposer *)reader;
    const size_t width = reader->entry->tensor.dtype.bits / 8u;
    for (size_t done = 0; done < size; done += width) {
        memcpy(out + done, self->data + self->at, width);
        step(self, reader->entry->stored);
    }
    return DTM_OK;
}

static void release_transposed(dtm_reader *reader) { free(((transposer *)reader)->data); }

dtm_status dtm_open_transposed(const dtm_entry *entry, dtm_reader **reader, dtm_error *error)
{
    transposer self = {.base = {entry, 0, read_transposed, release_transposed}};
    uint64_t stride = entry->tensor.dtype.bits / 8u;
    for (uint32_t axis = 0; axis < entry->stored.rank; axis++) {
        self.strides[axis] = stride;
        stride *= entry->stored.sizes[axis];
    }
    DTM_TRY(dtm_read_whole(entry, &self.data, error));
    return dtm_reader_to_heap(&self.base, sizeof self, reader, error);
}
