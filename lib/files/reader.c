/* Reading a tensor's data, whatever the format. */
#include "internal.h"

enum { FIRST_CAPACITY = 1 << 20 };

typedef struct plain_reader {
    dtm_reader base;
    dtm_input input;
} plain_reader;

static dtm_status read_plain(dtm_reader *reader, uint8_t *out, size_t size, dtm_error *error)
{
    return dtm_input_read(&((plain_reader *)reader)->input, reader->entry->offset + reader->done,
                          out, size, error);
}

static void release_plain(dtm_reader *reader) { dtm_input_close(&((plain_reader *)reader)->input); }

dtm_status dtm_open_plain(const dtm_entry *entry, dtm_reader **reader, dtm_error *error)
{
    plain_reader plain = {.base = {entry, 0, read_plain, release_plain}};
    DTM_TRY(dtm_input_open(entry->source, &plain.input, error));
    return dtm_reader_to_heap(&plain.base, sizeof plain, reader, error);
}

dtm_status dtm_reader_to_heap(dtm_reader *made, size_t size, dtm_reader **reader, dtm_error *error)
{
    if (!(*reader = malloc(size))) {
        made->release(made);
        return dtm_out_of_memory(error);
    }
    memcpy(*reader, made, size);
    return DTM_OK;
}

static dtm_status advance(dtm_reader *reader, uint8_t *out, size_t size, dtm_error *error)
{
    DTM_TRY(reader->read(reader, out, size, error));
    reader->done += size;
    return DTM_OK;
}

/* The buffer grows with what really arrives: a zip member may lie about its size. */
static dtm_status read_growing(dtm_reader *reader, uint8_t **data, dtm_error *error)
{
    const uint64_t bytes = reader->entry->tensor.bytes;
    while (reader->done < bytes) {
        const uint64_t capacity = dtm_min(bytes, 2 * reader->done + FIRST_CAPACITY);
        uint8_t *grown = capacity < SIZE_MAX ? realloc(*data, (size_t)capacity) : NULL;
        if (!grown)
            return dtm_out_of_memory(error);
        *data = grown;
        DTM_TRY(advance(reader, grown + reader->done, (size_t)(capacity - reader->done), error));
    }
    return DTM_OK;
}

dtm_status dtm_read_whole(const dtm_entry *entry, uint8_t **data, dtm_error *error)
{
    dtm_reader *reader;
    *data = NULL;
    DTM_TRY(entry->open(entry, &reader, error));
    const dtm_status status = read_growing(reader, data, error);
    dtm_reader_close(reader);
    if (status != DTM_OK) {
        free(*data);
        *data = NULL;
    }
    return status;
}

dtm_status dtm_reader_open(const dtm_tensor *tensor, dtm_reader **reader, dtm_error *error)
{
    const dtm_entry *entry = dtm_entry_of(tensor);
    *reader = NULL;
    if (entry->fault)
        return dtm_damaged(dtm_in_entry(entry, error), "%s", entry->fault);
    const bool transposed = (tensor->flags & DTM_TENSOR_FORTRAN) && dtm_has_width(&tensor->dtype);
    return (transposed ? dtm_open_transposed : entry->open)(entry, reader, error);
}

static dtm_status swap_to_little_endian(const dtm_tensor *tensor, void *data, size_t size,
                                        dtm_error *error)
{
    /* Raw bytes have no order until a tag says what they are. */
    const dtm_type type = tensor->dtype.type ? tensor->dtype.type : tensor->type;
    if (!type || !(tensor->flags & DTM_TENSOR_BIG_ENDIAN))
        return DTM_OK;
    const dtm_conversion swap = {.from = type,
                                 .to = type,
                                 .from_layout.byte_order = DTM_ORDER_BIG,
                                 .to_layout.byte_order = DTM_ORDER_LITTLE};
    return dtm_cast(&swap, data, size, data, size, size / (tensor->dtype.bits / 8u), NULL, error);
}

/* Eight elements take as many bytes as one takes bits. */
static size_t group_size(const dtm_tensor *tensor)
{
    return tensor->type                    ? dtm_cell_bits(tensor->type, &tensor->layout)
           : dtm_has_width(&tensor->dtype) ? tensor->dtype.bits
                                           : 1;
}

dtm_status dtm_reader_read(dtm_reader *reader, void *out, size_t size, size_t *length,
                           dtm_error *error)
{
    const dtm_tensor *tensor = &reader->entry->tensor;
    const uint64_t left = tensor->bytes - reader->done;
    const size_t wanted = left <= size ? (size_t)left : size - size % group_size(tensor);
    *length = 0;
    if (!left)
        return DTM_OK;
    if (!wanted)
        return dtm_fail(error, DTM_INVALID, "a buffer of %zu bytes is too small to read into",
                        size);
    DTM_TRY(advance(reader, out, wanted, error));
    *length = wanted;
    return swap_to_little_endian(tensor, out, wanted, error);
}

void dtm_reader_close(dtm_reader *reader)
{
    if (reader)
        reader->release(reader);
    free(reader);
}
