/* GGUF, versions 2 and 3: a header of metadata and tensor entries, then aligned data. */
#include <stdio.h>

#include "gguf.h"

/* What ggml loads; the format and gguf-py allow more. */
enum { GGML_RANK_MAX = 4, GGML_NAME_MAX = 63 };

enum { LEAST_PAIR_BYTES = 13, LEAST_ENTRY_BYTES = 24 };

static dtm_status read_version(dtm_gguf_cursor *cursor)
{
    char magic[4] = "";
    uint64_t version;
    DTM_TRY(dtm_gguf_bytes(cursor, magic, sizeof magic));
    if (memcmp(magic, "GGUF", sizeof magic) != 0)
        return dtm_damaged(cursor->where, "it begins with %s, not with GGUF",
                           dtm_quote(dtm_slice_at(magic, sizeof magic)).text);
    DTM_TRY(dtm_gguf_number(cursor, 4, &version));
    /* Nothing else tells the byte order. */
    cursor->is_big_endian = version && !(version & 0xffffff);
    version >>= cursor->is_big_endian ? 24 : 0;
    if (version != 2 && version != 3)
        return dtm_fail_at(cursor->where, DTM_UNKNOWN,
                           "this is GGUF version %" PRIu64 "; only 2 and 3 are read", version);
    cursor->file->info.version = version == 2 ? "2" : "3";
    return DTM_OK;
}

/* The file has the fastest dimension first. */
static dtm_status read_shape(dtm_gguf_cursor *cursor, dtm_shape *shape)
{
    uint64_t rank;
    DTM_TRY(dtm_gguf_number(cursor, 4, &rank));
    if (rank > DTM_RANK_MAX)
        return dtm_fail_at(cursor->where, DTM_OVERFLOW,
                           "it has %" PRIu64 " dimensions, more than %d", rank, DTM_RANK_MAX);
    *shape = (dtm_shape){.rank = (uint32_t)rank};
    while (rank--)
        DTM_TRY(dtm_gguf_number(cursor, 8, &shape->dims[rank]));
    return DTM_OK;
}

static dtm_status measure_blocks(dtm_entry *entry, const dtm_shape *shape, dtm_error *error)
{
    dtm_tensor *tensor = &entry->tensor;
    const dtm_view view = dtm_file_view(dtm_ggml());
    dtm_row row;
    dtm_error cause;
    if (!tensor->dtype.name[0] || dtm_row_at(&view, tensor->dtype.row, &row) != DTM_OK ||
        !row.block_elements) {
        dtm_add_finding(entry->file, entry, DTM_DATA_FAULT, "size",
                        "the size of the type %s is not known, so its data is not checked",
                        tensor->label);
        return DTM_OK;
    }
    const dtm_status status = dtm_size(&tensor->dtype, shape, NULL, &tensor->bytes, &cause);
    if (status != DTM_OK)
        return dtm_fail_at(dtm_in_entry(entry, error),
                           status == DTM_OVERFLOW ? status : DTM_DAMAGED, "%s", cause.message);
    if (tensor->flags & DTM_TENSOR_BIG_ENDIAN)
        entry->details->open = dtm_open_swapped_blocks;
    return DTM_OK;
}

/* Its offset is still counted from the start of the data. */
static dtm_status read_entry(dtm_gguf_cursor *cursor, const char *location)
{
    dtm_file *file = cursor->file;
    dtm_error *error = cursor->where.error;
    dtm_slice name;
    dtm_shape shape = {0};
    uint64_t type;
    cursor->where.tensor = (dtm_slice){0};
    DTM_TRY(dtm_gguf_name(cursor, &name));
    cursor->where.tensor = name;
    dtm_entry *entry = dtm_new_entry(file, cursor->input->source, name);
    if (!entry)
        return dtm_out_of_memory(error);
    DTM_TRY(read_shape(cursor, &shape));
    DTM_TRY(dtm_gguf_number(cursor, 4, &type));
    DTM_TRY(dtm_gguf_number(cursor, 8, &entry->offset));
    entry->tensor.location = location;
    entry->tensor.flags |= cursor->is_big_endian ? DTM_TENSOR_BIG_ENDIAN : 0;
    dtm_label_by_code(entry, dtm_ggml(), (int64_t)type);
    DTM_TRY(dtm_set_shape(entry, &shape, error));
    if (!entry->tensor.type)
        DTM_TRY(measure_blocks(entry, &shape, error));
    if (shape.rank > GGML_RANK_MAX || name.length > GGML_NAME_MAX)
        dtm_add_finding(file, entry, DTM_WARNING, "ggml",
                        "ggml refuses to load more than %d dimensions, or a name of more than %d "
                        "bytes",
                        GGML_RANK_MAX, GGML_NAME_MAX);
    return dtm_add_tensor(entry, error);
}

static uint64_t aligned(uint64_t offset, uint64_t alignment)
{
    return offset + (alignment - offset % alignment) % alignment;
}

static dtm_status check_overlaps(dtm_gguf_cursor *cursor, size_t first, uint64_t origin)
{
    dtm_file *file = cursor->file;
    dtm_list sorted = {0};
    for (size_t i = first; i < file->entries.count; i++)
        if (((dtm_tensor *)file->entries.items[i])->bytes)
            dtm_list_add(file, &sorted, file->entries.items[i]);
    dtm_list_sort(&sorted, dtm_by_position);
    for (size_t i = 1; i < sorted.count; i++) {
        const dtm_entry *earlier = sorted.items[i - 1], *entry = sorted.items[i];
        if (earlier->offset + earlier->tensor.bytes > entry->offset)
            return dtm_overlapping(earlier, entry, origin, cursor->where.error);
    }
    return DTM_OK;
}

/* Makes the offsets of the entries from `first` on count from the start of the file. */
static dtm_status place_data(dtm_gguf_cursor *cursor, size_t first, uint64_t alignment)
{
    dtm_file *file = cursor->file;
    const uint64_t origin = aligned(cursor->at, alignment), size = cursor->input->source->size;
    uint64_t expected = 0;
    bool is_in_order = true, has_all_sizes = true;
    for (size_t i = first; i < file->entries.count; i++) {
        dtm_entry *entry = file->entries.items[i];
        const dtm_error_site where = dtm_in_entry(entry, cursor->where.error);
        if (entry->offset % alignment || entry->offset > INT64_MAX - origin)
            return dtm_damaged(where, "its offset %" PRIu64 " is %s %" PRIu64, entry->offset,
                               entry->offset % alignment ? "no multiple of the alignment"
                                                         : "far past the file's size of",
                               entry->offset % alignment ? alignment : size);
        if (entry->tensor.bytes && origin + entry->offset + entry->tensor.bytes > size)
            return dtm_truncated(where, origin + entry->offset + entry->tensor.bytes, size);
        is_in_order &= entry->offset == expected;
        has_all_sizes &= !(entry->tensor.flags & DTM_TENSOR_UNREADABLE);
        expected = aligned(entry->offset + entry->tensor.bytes, alignment);
        entry->offset += origin;
    }
    DTM_TRY(check_overlaps(cursor, first, origin));
    if (has_all_sizes && expected && (!is_in_order || origin + expected > size))
        dtm_add_finding(file, NULL, DTM_WARNING, "ggml", "ggml refuses to load a file whose %s",
                        is_in_order ? "last tensor is not padded to the alignment"
                                    : "data has gaps, or is not in the order of its entries");
    return DTM_OK;
}

static void warn_of_swapped_blocks(dtm_file *file, size_t first)
{
    for (size_t i = first; i < file->entries.count; i++)
        if (((dtm_entry *)file->entries.items[i])->details->open == dtm_open_swapped_blocks) {
            dtm_add_finding(file, NULL, DTM_WARNING, "order",
                            "the scales inside blocks are read as big-endian, like the rest of the "
                            "file; gguf-py's writer leaves them unswapped, which nothing shows");
            return;
        }
}

/* One file, which is the whole model or one of its splits. */
static dtm_status read_part(dtm_file *file, const dtm_input *input, dtm_gguf_layout *layout,
                            dtm_error *error)
{
    dtm_gguf_cursor cursor = {
        .file = file, .input = input, .where = dtm_in_source(input->source, error)};
    const size_t first = file->entries.count;
    uint64_t tensor_count, pair_count;
    DTM_TRY(read_version(&cursor));
    DTM_TRY(dtm_gguf_count(&cursor, "tensors", LEAST_ENTRY_BYTES, &tensor_count));
    DTM_TRY(dtm_gguf_count(&cursor, "metadata keys", LEAST_PAIR_BYTES, &pair_count));
    if (tensor_count > DTM_FILE_TENSORS_MAX - first)
        return dtm_too_many_tensors(cursor.where);
    DTM_TRY(dtm_gguf_metadata(&cursor, pair_count, layout));
    const uint64_t alignment = layout->alignment;
    if (!alignment || alignment > UINT32_MAX)
        return dtm_damaged(cursor.where, "its alignment is %" PRIu64, alignment);
    if (alignment & (alignment - 1))
        dtm_add_finding(file, NULL, DTM_WARNING, "ggml",
                        "ggml refuses the alignment %" PRIu64 ", which is no power of two",
                        alignment);
    const char *location =
        layout->split_count > 1
            ? dtm_arena_escaped(file, dtm_slice_of(dtm_base_name(input->source->path)))
            : "";
    while (tensor_count--)
        DTM_TRY(read_entry(&cursor, location));
    warn_of_swapped_blocks(file, first);
    return place_data(&cursor, first, alignment);
}

typedef struct split_ending {
    char text[64];
} split_ending;

static split_ending ending_of_split(uint64_t number, uint64_t count)
{
    split_ending ending;
    snprintf(ending.text, sizeof ending.text, "-%05" PRIu64 "-of-%05" PRIu64 ".gguf", number + 1,
             count);
    return ending;
}

static dtm_status read_split(dtm_file *file, dtm_slice stem, uint64_t number, uint64_t count,
                             dtm_error_site where)
{
    char name[DTM_MESSAGE_MAX];
    dtm_source_file *source;
    dtm_input input;
    dtm_gguf_layout layout = {0};
    snprintf(name, sizeof name, "%.*s%s", (int)stem.length, stem.text,
             ending_of_split(number, count).text);
    DTM_TRY(dtm_find_source(file, dtm_slice_of(name), where, &source));
    DTM_TRY(dtm_input_open(source, &input, where.error));
    const dtm_status status = read_part(file, &input, &layout, where.error);
    dtm_input_close(&input);
    if (status != DTM_OK || (layout.split_number == number && layout.split_count == count))
        return status;
    return dtm_damaged(dtm_in_source(source, where.error),
                       "it says that it is split %" PRIu64 " of %" PRIu64 ", not %" PRIu64
                       " of %" PRIu64,
                       layout.split_number + 1, layout.split_count, number + 1, count);
}

dtm_status dtm_read_gguf(dtm_file *file, const dtm_input *input, dtm_error *error)
{
    const dtm_error_site where = dtm_in_source(input->source, error);
    dtm_gguf_layout layout = {0};
    DTM_TRY(read_part(file, input, &layout, error));
    const uint64_t count = layout.split_count;
    if (count <= 1)
        return DTM_OK;
    if (layout.split_number) {
        dtm_add_finding(file, NULL, DTM_WARNING, "index",
                        "this is only split %" PRIu64 " of %" PRIu64
                        "; open the first for the whole model",
                        layout.split_number + 1, count);
        return DTM_OK;
    }
    const dtm_slice name = dtm_slice_of(dtm_base_name(input->source->path));
    const dtm_slice stem = dtm_without_suffix(name, ending_of_split(0, count).text);
    if (stem.length == name.length)
        return dtm_damaged(where,
                           "it is the first of %" PRIu64 " splits, but the others cannot be found "
                           "unless its name ends in %s",
                           count, ending_of_split(0, count).text);
    for (uint64_t number = 1; number < count; number++)
        DTM_TRY(read_split(file, stem, number, count, where));
    if (layout.split_tensor_count && layout.split_tensor_count != file->entries.count)
        return dtm_damaged(where, "it announces %" PRIu64 " tensors, but its splits have %zu",
                           layout.split_tensor_count, file->entries.count);
    return DTM_OK;
}
