/* safetensors: a 64-bit length, a JSON header of that length, and data that it covers exactly. */
#include "../json.h"
#include "flaws.h"

enum {
    LENGTH_SIZE = 8,
    KEYS_NAMED_MAX = 10,  /* of metadata that is not a string; further ones share a finding */
    SERDE_DEPTH_MAX = 127 /* the deepest nesting that safetensors' own parser reads */
};

typedef struct header {
    uint64_t data_start;
    size_t first_entry; /* its place among the model's, which other shards may come before */
    bool has_metadata, has_huge_number;
    size_t nonstring_count; /* of the metadata */
    dtm_list records;       /* of record */
} header;

/* What the header says of one tensor. */
typedef struct description {
    header *header;
    dtm_entry *entry;
    bool has_dtype, has_shape, has_offsets;
    dtm_shape shape;
    int64_t begin, end;
} description;

typedef struct record {
    dtm_slice name, text;
} record;

static const char kept_as_text[] = "the JSON text is kept as a string";

static dtm_status read_metadata(dtm_json *json, dtm_slice key, header *self)
{
    dtm_json_kind kind;
    DTM_TRY(dtm_json_peek(json, &kind));
    if (kind == DTM_JSON_STRING)
        return dtm_visit_metadata(json, key, NULL);
    if (dtm_same(key, DTM_LITERAL("data_offsets")))
        return dtm_damaged(json->where, "a tensor is named \"__metadata__\", which clashes with "
                                        "the key that safetensors keeps for its metadata");
    if (self->nonstring_count++ < KEYS_NAMED_MAX)
        dtm_note_flaw(json->file, json->where, kept_as_text,
                      "in the metadata, the value of %s is not a string", dtm_quote(key).text);
    dtm_slice value = {0};
    DTM_TRY(dtm_json_as_text(json, &value));
    return dtm_json_add_metadata(json, key, value);
}

static dtm_status visit_metadata(dtm_json *json, dtm_slice key, void *context)
{
    const dtm_slice prefix = dtm_slice_of(DTM_RECORD_KEY);
    if (!dtm_starts_with(key, prefix))
        return read_metadata(json, key, context);
    record *found = dtm_arena_alloc(json->file, sizeof *found);
    if (!found)
        return dtm_out_of_memory(json->where.error);
    found->name = dtm_slice_from(key, prefix.length);
    dtm_list_add(json->file, &((header *)context)->records, found);
    return dtm_json_string(json, key, &found->text);
}

static const char needs_dtype[] = "it needs a \"dtype\" that is a string",
                  needs_shape[] = "it needs a \"shape\" that is a list of whole numbers",
                  needs_offsets[] = "it needs \"data_offsets\" that are two whole numbers";

/* Takes the next token, which must be of this kind; else the failure says `need`. */
static dtm_status expect(dtm_json *json, dtm_json_kind kind, const char *need,
                         dtm_json_token *token)
{
    DTM_TRY(dtm_json_next(json, token));
    return token->kind == kind ? DTM_OK : dtm_damaged(json->where, "%s", need);
}

static dtm_status read_integer(const dtm_json *json, dtm_json_token token, const char *need,
                               int64_t *value)
{
    const dtm_status status = dtm_json_integer(token, value);
    if (status == DTM_OVERFLOW)
        return dtm_damaged(json->where, "the number %s overflows 63 bits",
                           dtm_quote(token.text).text);
    return status == DTM_OK ? DTM_OK : dtm_damaged(json->where, "%s", need);
}

static dtm_status read_dtype(dtm_json *json, description *self)
{
    dtm_json_token token;
    DTM_TRY(expect(json, DTM_JSON_STRING, needs_dtype, &token));
    dtm_label_by_text(self->entry, dtm_safetensors(), token.text);
    self->has_dtype = true;
    return DTM_OK;
}

static dtm_status read_shape(dtm_json *json, description *self)
{
    dtm_json_token token;
    DTM_TRY(expect(json, DTM_JSON_ARRAY, needs_shape, &token));
    self->has_shape = true;
    for (;;) {
        int64_t size = 0;
        DTM_TRY(dtm_json_next(json, &token));
        if (token.kind == DTM_JSON_CLOSE)
            return DTM_OK;
        DTM_TRY(read_integer(json, token, needs_shape, &size));
        DTM_TRY(dtm_add_dimension(&self->shape, size, json->where));
    }
}

static dtm_status read_offsets(dtm_json *json, description *self)
{
    dtm_json_token token;
    DTM_TRY(expect(json, DTM_JSON_ARRAY, needs_offsets, &token));
    DTM_TRY(dtm_json_next(json, &token));
    DTM_TRY(read_integer(json, token, needs_offsets, &self->begin));
    DTM_TRY(dtm_json_next(json, &token));
    DTM_TRY(read_integer(json, token, needs_offsets, &self->end));
    DTM_TRY(expect(json, DTM_JSON_CLOSE, needs_offsets, &token));
    self->has_offsets = true;
    if (self->begin < 0 || self->end < self->begin)
        return dtm_damaged(json->where,
                           "its data_offsets [%" PRId64 ",%" PRId64 "] are not a valid range",
                           self->begin, self->end);
    return DTM_OK;
}

static dtm_status visit_field(dtm_json *json, dtm_slice key, void *context)
{
    description *self = context;
    if (dtm_same(key, DTM_LITERAL("dtype")))
        return self->has_dtype ? dtm_json_duplicate(json, key) : read_dtype(json, self);
    if (dtm_same(key, DTM_LITERAL("shape")))
        return self->has_shape ? dtm_json_duplicate(json, key) : read_shape(json, self);
    if (dtm_same(key, DTM_LITERAL("data_offsets")))
        return self->has_offsets ? dtm_json_duplicate(json, key) : read_offsets(json, self);
    return dtm_json_skip(json, &self->header->has_huge_number);
}

/* safetensors multiplies from the left, so it refuses a shape that overflows before its zero. */
bool dtm_safetensors_refuses_shape(const dtm_shape *shape, unsigned element_bits)
{
    (void)element_bits;
    uint64_t product = 1;
    for (uint32_t i = 0; i < shape->rank; i++)
        if (__builtin_mul_overflow(product, shape->dims[i], &product))
            return true;
    return false;
}

static dtm_status read_tensor(dtm_json *json, dtm_slice arena_name, header *in)
{
    dtm_error *error = json->where.error;
    dtm_entry *entry = dtm_new_plain_entry(json->file, json->source, arena_name);
    if (json->file->out_of_memory)
        return dtm_out_of_memory(error);
    description self = {.header = in, .entry = entry};
    json->where.tensor = arena_name;
    DTM_TRY(dtm_json_large_object(json, visit_field, &self));
    if (!self.has_dtype || !self.has_shape || !self.has_offsets)
        return dtm_damaged(json->where, "%s",
                           !self.has_dtype   ? needs_dtype
                           : !self.has_shape ? needs_shape
                                             : needs_offsets);
    DTM_TRY(dtm_set_shape(entry, &self.shape, error));
    if (dtm_safetensors_refuses_shape(&self.shape, 0))
        dtm_add_finding(json->file, entry, DTM_FAULT, "header",
                        "safetensors refuses its shape, whose size overflows before the 0 in it");
    entry->offset = in->data_start + (uint64_t)self.begin;
    dtm_set_bytes(entry, (uint64_t)(self.end - self.begin));
    return dtm_add_tensor(entry, error);
}

static dtm_status visit_header(dtm_json *json, dtm_slice key, void *context)
{
    header *self = context;
    if (!dtm_same(key, DTM_LITERAL("__metadata__")))
        return read_tensor(json, dtm_arena_text(json->file, key), self);
    if (self->has_metadata)
        return dtm_json_duplicate(json, key);
    self->has_metadata = true;
    dtm_json_kind kind;
    DTM_TRY(dtm_json_peek(json, &kind));
    if (kind != DTM_JSON_OBJECT && kind != DTM_JSON_NULL) {
        dtm_note_flaw(json->file, json->where, "it is left out",
                      "\"__metadata__\" is not an object in braces");
        return dtm_json_skip(json, NULL);
    }
    DTM_TRY(dtm_json_object(json, visit_metadata, self));
    if (self->nonstring_count > KEYS_NAMED_MAX)
        dtm_note_flaw(json->file, json->where, kept_as_text,
                      "in the metadata, %zu more values are not strings",
                      self->nonstring_count - KEYS_NAMED_MAX);
    return DTM_OK;
}

/* What leaves no doubt of the tensors, but makes safetensors itself refuse the file. */
static void check_quirks(dtm_file *file, const header *self, dtm_json_quirks quirks,
                         const dtm_source_file *source)
{
    const char *faults[] = {
        quirks.has_byte_order_mark ? "starts with a byte-order mark" : NULL,
        quirks.greatest_depth > SERDE_DEPTH_MAX ? "is nested more than 127 deep" : NULL,
        self->has_huge_number ? "has a number past the range of a double" : NULL};
    for (size_t i = 0; i < sizeof faults / sizeof faults[0]; i++)
        if (faults[i])
            dtm_add_finding(file, NULL, DTM_FAULT, "header",
                            "the header of %s %s, so safetensors refuses it; dtypemap convert "
                            "writes a clean copy",
                            dtm_quote(dtm_slice_of(dtm_base_name(source->path))).text, faults[i]);
}

/* The entries are in the order of their data. */
static dtm_status check_coverage(dtm_file *file, const header *self, dtm_list entries,
                                 const dtm_input *input, dtm_error *error)
{
    const dtm_source_file *source = input->source;
    uint64_t covered = self->data_start;
    const dtm_entry *previous = NULL, *first_cut = NULL;
    for (size_t i = 0; i < entries.count; i++) {
        const dtm_entry *entry = entries.items[i];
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
        return dtm_check_trailing(file, input, self->data_start, covered, error);
    return DTM_OK;
}

static void check_alignment(dtm_file *file, const header *self, dtm_list entries)
{
    if (self->data_start % 8) {
        dtm_add_finding(file, NULL, DTM_WARNING, "alignment",
                        "the header is unaligned: data starts at byte %" PRIu64
                        ", so loaders that map the file get misaligned pointers",
                        self->data_start);
        return;
    }
    for (size_t i = 0; i < entries.count; i++) {
        dtm_entry *entry = entries.items[i];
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
        dtm_entry *entry = dtm_find_entry(file, found->name);
        if (entry && entry->source == source)
            dtm_apply_record(entry, found->text);
        else
            dtm_add_finding(file, NULL, DTM_WARNING, "tag",
                            "a tag is recorded for %s, but there is no such tensor beside it",
                            dtm_quote(found->name).text);
    }
}

static bool is_in_order(dtm_list entries)
{
    for (size_t i = 1; i < entries.count; i++)
        if (dtm_by_position(&entries.items[i - 1], &entries.items[i]) > 0)
            return false;
    return true;
}

static dtm_status check_positions(dtm_file *file, const header *self, const dtm_input *input,
                                  dtm_error *error)
{
    dtm_list entries = {.count = file->entries.count - self->first_entry};
    if (entries.count)
        entries.items = file->entries.items + self->first_entry;
    /* Most headers list the tensors in the order of their data, and need no sorted copy. */
    void **copy = NULL;
    if (entries.count > 1 && !is_in_order(entries)) {
        if (!(copy = malloc(entries.count * sizeof *copy)))
            return dtm_out_of_memory(error);
        entries.items = memcpy(copy, entries.items, entries.count * sizeof *copy);
        dtm_list_sort(&entries, dtm_by_position);
    }
    const dtm_status status = check_coverage(file, self, entries, input, error);
    check_alignment(file, self, entries);
    free(copy);
    return status;
}

dtm_status dtm_read_safetensors(dtm_file *file, const dtm_input *input, dtm_error *error)
{
    uint8_t length_bytes[LENGTH_SIZE];
    DTM_TRY(dtm_input_read(input, 0, length_bytes, sizeof length_bytes, error));
    uint64_t length = dtm_little_endian(length_bytes, sizeof length_bytes);
    header self = {.data_start = LENGTH_SIZE + length, .first_entry = file->entries.count};
    dtm_json_quirks quirks;
    DTM_TRY(dtm_trim_header(file, input, LENGTH_SIZE, &length, error));
    DTM_TRY(
        dtm_json_read_large(file, input, LENGTH_SIZE, length, visit_header, &self, &quirks, error));
    check_quirks(file, &self, quirks, input->source);
    DTM_TRY(check_positions(file, &self, input, error));
    apply_records(file, &self, input->source);
    return DTM_OK;
}
