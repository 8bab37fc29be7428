/* The blocks of a big-endian file, whose wider parts are swapped where the encoding says they are.
 */
#include "dtypemap/scaled.h"
#include "gguf.h"

enum { RECORD_MAX = 512 };

typedef struct swapping_reader {
    dtm_reader base;
    dtm_input input;
    const dtm_encoding_info *encoding;
} swapping_reader;

static void swap_record(const dtm_encoding_info *encoding, uint8_t *record)
{
    for (uint32_t i = 0; i < encoding->part_count; i++) {
        const dtm_encoding_part *part = encoding->parts[i];
        if (!part->record_stride)
            continue;
        const size_t width =
            dtm_type_get(part->carrier ? part->carrier : part->types[0])->bits / 8u;
        uint8_t *bytes = record + part->record_offset;
        for (size_t start = 0; width > 1 && start < part->record_bytes; start += width)
            for (size_t low = start, high = start + width - 1; low < high; low++, high--) {
                const uint8_t byte = bytes[low];
                bytes[low] = bytes[high];
                bytes[high] = byte;
            }
    }
}

static dtm_status read_swapped(dtm_reader *reader, uint8_t *out, size_t size, dtm_error *error)
{
    const swapping_reader *self = (swapping_reader *)reader;
    const size_t stride = self->encoding->parts[0]->record_stride;
    for (uint64_t at = reader->done; size;) {
        /* Whole records are swapped where they land; a cut one goes by way of `record`. */
        uint8_t record[RECORD_MAX];
        const size_t skip = (size_t)(at % stride);
        const bool is_cut = skip || size < stride;
        const size_t length = is_cut ? stride : size - size % stride;
        uint8_t *records = is_cut ? record : out;
        DTM_TRY(dtm_input_read(&self->input, reader->entry->offset + at - skip, records, length,
                               error));
        for (size_t i = 0; i < length; i += stride)
            swap_record(self->encoding, records + i);
        const size_t taken = (size_t)dtm_min(size, length - skip);
        if (is_cut)
            memcpy(out, record + skip, taken);
        at += taken;
        out += taken;
        size -= taken;
    }
    return DTM_OK;
}

static void release_swapped(dtm_reader *reader)
{
    dtm_input_close(&((swapping_reader *)reader)->input);
}

dtm_status dtm_open_swapped_blocks(const dtm_entry *entry, dtm_reader **reader, dtm_error *error)
{
    swapping_reader made = {.base = {entry, 0, read_swapped, release_swapped},
                            .encoding = dtm_encoding_of(&entry->tensor.dtype)};
    if (!made.encoding || made.encoding->parts[0]->record_stride > RECORD_MAX) {
        dtm_damaged(dtm_in_entry(entry, error), "big-endian blocks of %s cannot be read",
                    entry->tensor.label);
        return DTM_DAMAGED;
    }
    DTM_TRY(dtm_input_open(entry->source, &made.input, error));
    return dtm_reader_to_heap(&made.base, sizeof made, reader, error);
}
