/* safetensors: a 64-bit length, a JSON header of that length, and data that it covers exactly. */
#include "../json.h"

enum { LENGTH_SIZE = 8 };

typedef struct header {
    uint64_t data_start;
    dtm_list entries;
    dtm_list records; /* of record */
} header;

typedef struct record {
    dtm_slice name, text;
} record;

static dtm_status visit_metadata(dtm_json *json, dtm_slice key, void *context)
{
    const dtm_slice prefix = dtm_slice_of(DTM_RECORD_KEY);
    if (!dtm_starts_with(key, prefix)) {
        const dtm_status status = dtm_visit_metadata(json, key, NULL);
        if (status != DTM_DAMAGED || !dtm_is_word(key, "shape"))
            return status;
        return dtm_damaged(json->where, "a tensor is named \"__metadata__\", which clashes with "
                                        "the key that safetensors keeps for its metadata");
    }
    record *found = dtm_arena_alloc(json->file, sizeof *found);
    if (!found)
        return dtm_out_of_memory(json->where.error);
    found->name = dtm_slice_from(key, prefix.length);
    dtm_list_add(json->file, &((header *)context)->records, found);
    return dtm_json_string(json, key, &found->text);
}

static bool are_integers(const json_t *array)
{
    for (size_t i = 0; i < json_array_size(array); i++)
        if (!json_is_integer(json_array_get(array, i)))
            return false;
    return json_is_array(array);
}

static dtm_status describe(dtm_entry *entry, const json_t *fields, uint64_t data_start,
                           dtm_error_site where)
{
    const json_t *dtype = json_object_get(fields, "dtype"),
                 *dims = json_object_get(fields, "shape"),
                 *offsets = json_object_get(fields, "data_offsets");
    if (!json_is_string(dtype))
        return dtm_damaged(where, "it needs a \"dtype\" that is a string");
    if (!are_integers(dims))
        return dtm_damaged(where, "it needs a \"shape\" that is a list of whole numbers");
    if (!are_integers(offsets) || json_array_size(offsets) != 2)
        return dtm_damaged(where, "it needs \"data_offsets\" that are two whole numbers");
    const int64_t begin = json_integer_value(json_array_get(offsets, 0)),
                  end = json_integer_value(json_array_get(offsets, 1));
    if (begin < 0 || end < begin)
        return dtm_damaged(where, "its data_offsets [%" PRId64 ",%" PRId64 "] are no range", begin,
                           end);
    dtm_shape shape;
    shape.rank = 0;
    for (size_t i = 0; i < json_array_size(dims); i++)
        DTM_TRY(dtm_add_dimension(&shape, json_integer_value(json_array_get(dims, i)), where));
    dtm_label_by_text(entry, dtm_safetensors(), dtm_json_text(dtype));
    DTM_TRY(dtm_set_shape(entry, &shape, where.error));
    entry->offset = data_start + (uint64_t)begin;
    dtm_set_bytes(entry, (uint64_t)(end - begin));
    return dtm_add_tensor(entry, where.error);
}

static dtm_status visit_header(dtm_json *json, dtm_slice key, void *context)
{
    header *self = context;
    if (dtm_same(key, dtm_slice_of("__metadata__")))
        return dtm_json_object(json, visit_metadata, self);
    json->where.tensor = key;
    dtm_entry *entry = dtm_new_entry(json->file, json->source, key);
    if (!entry)
        return dtm_out_of_memory(json->where.error);
    dtm_list_add(json->file, &self->entries, entry);
    json_t *fields;
    DTM_TRY(dtm_json_value(json, &fields));
    const dtm_status status = describe(entry, fields, self->data_start, json->where);
    json_decref(fields);
    return status;
}

/* The entries are in the order of their data. */
static dtm_status check_coverage(const header *self, const dtm_source_file *source,
                                 dtm_error *error)
{
    uint64_t covered = self->data_start;
    const dtm_entry *previous = NULL, *first_cut = NULL;
    for (size_t i = 0; i < self->entries.count; i++) {
        const dtm_entry *entry = self->entries.items[i];
        if (previous && entry->offset < covered)
            return dtm_overlapping(previous, entry, self->data_start, error);
        if (entry->offset > covered)
            return dtm_damaged(dtm_in_entry(entry, error),
                               "there is a gap before it: the data at [%" PRIu64 ",%" PRIu64
                               "] belongs to no tensor",
                               covered - self->data_start, entry->offset - self->data_start);
        covered += entry->tensor.bytes;
        previous = entry;
        if (covered > source->size && !first_cut)
            first_cut = entry;
    }
    if (first_cut)
        return dtm_truncated(dtm_in_entry(first_cut, error), covered, source->size);
    if (covered < source->size)
        return dtm_damaged(dtm_in_source(source, error),
                           "%" PRIu64 " trailing bytes: expected %" PRIu64 " bytes, found %" PRIu64,
                           source->size - covered, covered, source->size);
    return DTM_OK;
}

static void check_alignment(dtm_file *file, const header *self)
{
    if (self->data_start % 8) {
        dtm_add_finding(file, NULL, DTM_WARNING, "alignment",
                        "the header is unaligned: data starts at byte %" PRIu64
                        ", so loaders that map the file get misaligned pointers",
                        self->data_start);
        return;
    }
    for (size_t i = 0; i < self->entries.count; i++) {
        dtm_entry *entry = self->entries.items[i];
        const unsigned width = entry->tensor.dtype.bits / 8u;
        if (width && entry->tensor.bytes && entry->offset % width) {
            dtm_add_finding(file, entry, DTM_WARNING, "alignment",
                            "it is the first that is unaligned: its elements take %u bytes, and "
                            "start at byte %" PRIu64,
                            width, entry->offset);
            return;
        }
    }
}

static void apply_records(dtm_file *file, const header *self, const dtm_source_file *source)
{
    for (size_t i = 0; i < self->records.count; i++) {
        const record *found = self->records.items[i];
        dtm_entry *entry = dtm_names_find(file->entry_names, found->name);
        if (entry && entry->source == source)
            dtm_apply_record(entry, found->text);
        else
            dtm_add_finding(file, NULL, DTM_WARNING, "tag",
                            "a tag is recorded for %s, but there is no such tensor beside it",
                            dtm_quote(found->name).text);
    }
}

dtm_status dtm_read_safetensors(dtm_file *file, const dtm_input *input, dtm_error *error)
{
    uint8_t length_bytes[LENGTH_SIZE];
    DTM_TRY(dtm_input_read(input, 0, length_bytes, sizeof length_bytes, error));
    const uint64_t length = dtm_little_endian(length_bytes, sizeof length_bytes);
    header self = {.data_start = LENGTH_SIZE + length};
    DTM_TRY(dtm_json_read(file, input, LENGTH_SIZE, length, visit_header, &self, error));
    dtm_list_sort(&self.entries, dtm_by_position);
    DTM_TRY(check_coverage(&self, input->source, error));
    check_alignment(file, &self);
    apply_records(file, &self, input->source);
    return DTM_OK;
}
