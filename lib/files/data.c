/* Delivers a tensor's data in one form, whatever the format: row-major and little-endian. */
#include "reader.h"

dtm_status dtm_reader_open(const dtm_tensor *tensor, dtm_reader **reader, dtm_error *error)
{
    const dtm_entry *entry = dtm_entry_of(tensor);
    *reader = NULL;
    if (entry->details->fault)
        return dtm_damaged(dtm_in_entry(entry, error), "%s", entry->details->fault);
    const bool transposed = (tensor->flags & DTM_TENSOR_FORTRAN) && tensor->bytes;
    return (transposed ? dtm_open_transposed : entry->details->open)(entry, reader, error);
}

int32_t dtm_tensor_offset(const dtm_tensor *tensor, const char **path, uint64_t *offset)
{
    const dtm_entry *entry = dtm_entry_of(tensor);
    const uint32_t rearranged = DTM_TENSOR_UNREADABLE | DTM_TENSOR_BIG_ENDIAN | DTM_TENSOR_FORTRAN;
    if (entry->details->open != dtm_open_plain || (tensor->flags & rearranged))
        return 0;
    *path = entry->source->path;
    *offset = entry->offset;
    return 1;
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
    DTM_TRY(dtm_reader_advance(reader, out, wanted, error));
    *length = wanted;
    return swap_to_little_endian(tensor, out, wanted, error);
}
