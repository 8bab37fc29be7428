/* Building up a file's tensors and findings, with the checks that all formats share. */
#include <stdio.h>

#include "entries.h"

typedef struct shape_text {
    char text[160];
} shape_text;

static shape_text shape_of(const dtm_entry *entry)
{
    shape_text shown;
    dtm_shape shape;
    dtm_tensor_shape(&entry->tensor, &shape, NULL);
    dtm_shape_text(&shape, shown.text, sizeof shown.text);
    return shown;
}

void dtm_clear_file(dtm_file *file)
{
    dtm_names_clear(&file->source_names);
    free(file->entry_index.slots);
    dtm_names_clear(&file->metadata_keys);
    dtm_arena_free(file);
}

void dtm_add_finding(dtm_file *file, dtm_entry *entry, dtm_severity severity, const char *kind,
                     const char *format, ...)
{
    char message[DTM_MESSAGE_MAX];
    va_list arguments;
    va_start(arguments, format);
    dtm_format_message(message, format, arguments);
    va_end(arguments);
    const char *stored = dtm_arena_text(file, dtm_slice_of(message)).text;
    dtm_entry *owner = entry ? dtm_owner_of(entry) : NULL;
    if (owner && severity == DTM_DATA_FAULT && !owner->details->fault && dtm_own_details(owner)) {
        owner->details->fault = stored;
        owner->tensor.flags |= DTM_TENSOR_UNREADABLE;
    }
    dtm_file_finding *finding = dtm_arena_alloc(file, sizeof *finding);
    if (!finding)
        return;
    *finding = (dtm_file_finding){kind, stored, (const dtm_tensor *)owner, severity != DTM_WARNING};
    dtm_list_add(file, &file->findings, finding);
}

dtm_details *dtm_own_details(dtm_entry *entry)
{
    if (!entry->details->is_shared)
        return entry->details;
    dtm_details *own = dtm_arena_alloc(entry->file, sizeof *own);
    if (!own)
        return NULL;
    *own = *entry->details;
    own->is_shared = false;
    return entry->details = own;
}

dtm_entry *dtm_new_plain_entry(dtm_file *file, const dtm_source_file *source, dtm_slice arena_name)
{
    static const dtm_details blank = {.open = dtm_open_plain, .is_shared = true};
    dtm_entry *entry = dtm_arena_alloc(file, sizeof *entry);
    if (entry)
        *entry = (dtm_entry){.tensor = {.name = arena_name.text,
                                        .name_length = arena_name.length,
                                        .label = "",
                                        .location = "",
                                        .tag = "",
                                        .dtype.code = DTM_NO_CODE},
                             .file = file,
                             .details = (dtm_details *)&blank,
                             .source = source};
    return entry;
}

dtm_entry *dtm_new_entry(dtm_file *file, const dtm_source_file *source, dtm_slice arena_name)
{
    dtm_entry *entry = dtm_new_plain_entry(file, source, arena_name);
    return entry && dtm_own_details(entry) ? entry : NULL;
}

void dtm_label_by_text(dtm_entry *entry, const dtm_system *system, dtm_slice text)
{
    const dtm_view view = dtm_file_view(system);
    dtm_tensor *tensor = &entry->tensor;
    const bool known = dtm_parse(&view, text.text, text.length, &tensor->dtype) == DTM_OK;
    tensor->label = known && dtm_same(text, dtm_slice_of(tensor->dtype.name))
                        ? tensor->dtype.name
                        : dtm_arena_escaped(entry->file, text);
    if (known)
        return;
    char why[DTM_MESSAGE_MAX];
    dtm_explain_unknown(&view, text.text, text.length, why, sizeof why);
    dtm_add_finding(entry->file, entry, DTM_FAULT, "label", "%s", why);
}

void dtm_label_by_code(dtm_entry *entry, const dtm_system *system, int64_t code)
{
    const dtm_view view = dtm_file_view(system);
    char digits[24];
    entry->tensor.label = entry->tensor.dtype.name;
    if (dtm_from_code(&view, code, &entry->tensor.dtype) == DTM_OK)
        return;
    snprintf(digits, sizeof digits, "%" PRId64, code);
    dtm_label_by_text(entry, system, dtm_slice_of(digits));
}

dtm_status dtm_add_dimension(dtm_shape *shape, int64_t size, dtm_error_site where)
{
    if (size < 0)
        return dtm_damaged(where, "dimension %" PRIu32 " is negative: %" PRId64, shape->rank, size);
    if (shape->rank == DTM_RANK_MAX)
        return dtm_fail_at(where, DTM_OVERFLOW, "it has more than %d dimensions", DTM_RANK_MAX);
    shape->dims[shape->rank++] = (uint64_t)size;
    return DTM_OK;
}

dtm_dims dtm_arena_dims(dtm_file *file, const dtm_shape *shape)
{
    const size_t size = shape->rank * sizeof shape->dims[0];
    uint64_t *sizes = dtm_arena_alloc(file, size);
    return sizes ? (dtm_dims){memcpy(sizes, shape->dims, size), shape->rank} : (dtm_dims){0};
}

static bool has_shape(const dtm_details *details, const dtm_shape *shape)
{
    return details && details->stored.rank == shape->rank &&
           memcmp(details->stored.sizes, shape->dims, shape->rank * sizeof shape->dims[0]) == 0;
}

static void store_shape(dtm_entry *entry, const dtm_shape *shape)
{
    size_t hash = shape->rank;
    for (uint32_t i = 0; i < shape->rank; i++)
        hash = (hash * 31 + (size_t)shape->dims[i]) % 65521;
    dtm_details **recent = &entry->file->recent_details[hash % DTM_RECENT_SHAPES];
    const bool shares = entry->details->is_shared;
    if (shares && has_shape(*recent, shape)) {
        entry->details = *recent;
        return;
    }
    dtm_details *details = dtm_own_details(entry);
    if (!details)
        return;
    details->stored = details->held = dtm_arena_dims(entry->file, shape);
    details->is_shared = shares;
    if (shares && details->stored.sizes)
        *recent = details;
}

dtm_status dtm_set_shape(dtm_entry *entry, const dtm_shape *shape, dtm_error *error)
{
    static const dtm_dtype any_byte = {.type = DTM_TYPE_UINT8};
    dtm_tensor *tensor = &entry->tensor;
    tensor->type = tensor->dtype.type;
    tensor->layout = tensor->dtype.layout;
    store_shape(entry, shape);
    dtm_error cause;
    dtm_status status = dtm_size(&any_byte, shape, &tensor->elements, NULL, NULL);
    if (status == DTM_OK && dtm_has_width(&tensor->dtype))
        status = dtm_size(&tensor->dtype, shape, NULL, &tensor->bytes, &cause);
    if (status == DTM_OVERFLOW)
        return dtm_fail_at(dtm_in_entry(entry, error), status,
                           "the size of %.64s %s overflows 63 bits", tensor->dtype.name,
                           shape_of(entry).text);
    if (status != DTM_OK)
        dtm_add_finding(entry->file, entry, DTM_DATA_FAULT, "size", "%s", cause.message);
    return DTM_OK;
}

void dtm_set_bytes(dtm_entry *entry, uint64_t bytes)
{
    dtm_tensor *tensor = &entry->tensor;
    const uint64_t expected = tensor->bytes, elements = tensor->elements;
    tensor->bytes = bytes;
    if (bytes == expected || !dtm_has_width(&tensor->dtype) || dtm_owner_of(entry)->details->fault)
        return;
    char hint[80] = "";
    if (tensor->dtype.bits < 8 && bytes == elements)
        snprintf(hint, sizeof hint, ": it looks unpacked, with a byte for each element");
    else if (bytes && elements && bytes % elements == 0 && bytes / elements <= 16)
        snprintf(hint, sizeof hint, ", which would suit a type of %" PRIu64 " bits",
                 bytes / elements * 8);
    dtm_add_finding(entry->file, entry, DTM_DATA_FAULT, "size",
                    "%s %s takes %" PRIu64 " bytes, but its data has %" PRIu64 "%s", tensor->label,
                    shape_of(entry).text, expected, bytes, hint);
}

static int order(uint64_t a, uint64_t b) { return (a > b) - (a < b); }

int dtm_by_position(const void *a, const void *b)
{
    const dtm_entry *left = *(void *const *)a, *right = *(void *const *)b;
    return 4 * order(left->source->index, right->source->index) +
           2 * order(left->offset, right->offset) + order(left->tensor.bytes, right->tensor.bytes);
}

dtm_status dtm_overlapping(const dtm_entry *earlier, const dtm_entry *entry, uint64_t origin,
                           dtm_error *error)
{
    const uint64_t start = entry->offset - origin, earlier_start = earlier->offset - origin;
    return dtm_damaged(dtm_in_entry(entry, error),
                       "it overlaps %s: its data is at [%" PRIu64 ",%" PRIu64
                       "], and the other's at [%" PRIu64 ",%" PRIu64 "]",
                       dtm_quote(dtm_name_of(&earlier->tensor)).text, start,
                       start + entry->tensor.bytes, earlier_start,
                       earlier_start + earlier->tensor.bytes);
}
