/* GGUF's typed metadata, as text: a string as it is, and anything else as JSON. */
#include <stdio.h>

#include "../utf8.h"
#include "gguf.h"

enum { VALUE_STRING = 8, VALUE_ARRAY = 9 };

/* By GGUF's number for a value's type. */
static const dtm_type scalar_types[] = {
    DTM_TYPE_UINT8,  DTM_TYPE_INT8,    DTM_TYPE_UINT16, DTM_TYPE_INT16, DTM_TYPE_UINT32,
    DTM_TYPE_INT32,  DTM_TYPE_FLOAT32, DTM_TYPE_BOOL,   DTM_TYPE_NONE,  DTM_TYPE_NONE,
    DTM_TYPE_UINT64, DTM_TYPE_INT64,   DTM_TYPE_FLOAT64};

typedef struct growing_text {
    char *text;
    size_t length, capacity;
} growing_text;

typedef struct metadata_reader {
    dtm_gguf_cursor *cursor;
    dtm_slice key;
    growing_text value, string;
    uint64_t last_number;
    uint64_t values_read, text_made; /* in all */
    bool has_odd_bytes, has_nested_array;
} metadata_reader;

static dtm_status past_limit(const metadata_reader *self, int limit, const char *things)
{
    return dtm_fail_at(self->cursor->where, DTM_OVERFLOW, "its metadata has more than %d %s", limit,
                       things);
}

static dtm_status make_room(const metadata_reader *self, growing_text *grown, size_t size)
{
    if (self->text_made + self->value.length + size > DTM_FILE_JSON_MAX)
        return past_limit(self, DTM_FILE_JSON_MAX, "bytes as text");
    if (grown->length + size < grown->capacity)
        return DTM_OK;
    const size_t capacity = grown->length + grown->length / 2 + size + 256;
    char *text = realloc(grown->text, capacity);
    if (!text)
        return dtm_out_of_memory(self->cursor->where.error);
    grown->text = text;
    grown->capacity = capacity;
    return DTM_OK;
}

static dtm_status append(metadata_reader *self, dtm_slice text)
{
    DTM_TRY(make_room(self, &self->value, text.length));
    memcpy(self->value.text + self->value.length, text.text, text.length);
    self->value.length += text.length;
    return DTM_OK;
}

static dtm_status read_string(metadata_reader *self, bool is_quoted)
{
    uint64_t length;
    DTM_TRY(dtm_gguf_count(self->cursor, "bytes of a string", 1, &length));
    DTM_TRY(make_room(self, &self->string, (size_t)length));
    DTM_TRY(dtm_gguf_bytes(self->cursor, self->string.text, (size_t)length));
    const dtm_slice string = dtm_slice_at(self->string.text, (size_t)length);
    const bool is_utf8 = dtm_is_utf8(string);
    self->has_odd_bytes |= !is_utf8;
    DTM_TRY(append(self, dtm_slice_of(is_quoted ? "\"" : "")));
    for (size_t i = 0; i < string.length; i++) {
        const unsigned char c = (unsigned char)string.text[i];
        char shown[8] = {(char)c};
        int size = 1;
        if (c >= 0x80 && !is_utf8)
            size = snprintf(shown, sizeof shown, "<0x%02X>", c); /* as tokenizers spell a byte */
        else if (is_quoted && (c < ' ' || c == '"' || c == '\\'))
            size = snprintf(shown, sizeof shown, c < ' ' ? "\\u%04x" : "\\%c", c);
        DTM_TRY(append(self, dtm_slice_at(shown, (size_t)size)));
    }
    return append(self, dtm_slice_of(is_quoted ? "\"" : ""));
}

static dtm_status read_scalar(metadata_reader *self, dtm_type type, bool is_in_array)
{
    char text[DTM_SCALAR_TEXT_MAX];
    dtm_number number;
    DTM_TRY(dtm_gguf_number(self->cursor, dtm_type_get(type)->bits / 8u, &self->last_number));
    DTM_TRY(dtm_decode(type, self->last_number, &number));
    const dtm_scalar scalar = {.type = type, .bits = {self->last_number}};
    const dtm_slice quote = dtm_slice_of(is_in_array && number.category != DTM_FINITE ? "\"" : "");
    DTM_TRY(append(self, quote));
    DTM_TRY(append(self, dtm_slice_at(text, dtm_scalar_text(&scalar, text, sizeof text))));
    return append(self, quote);
}

static dtm_status read_type(metadata_reader *self, uint64_t *type)
{
    DTM_TRY(dtm_gguf_number(self->cursor, 4, type));
    if (*type < sizeof scalar_types / sizeof scalar_types[0])
        return DTM_OK;
    dtm_damaged(self->cursor->where,
                "the metadata %s has the unknown type %" PRIu64 ", at byte %" PRIu64,
                dtm_quote(self->key).text, *type, self->cursor->at - 4);
    return DTM_DAMAGED;
}

static dtm_status read_value(metadata_reader *self, uint64_t type, unsigned depth)
{
    if (type == VALUE_STRING)
        return read_string(self, depth > 0);
    if (type != VALUE_ARRAY)
        return read_scalar(self, scalar_types[type], depth > 0);
    uint64_t count;
    if (depth == DTM_FILE_NESTING_MAX)
        return past_limit(self, DTM_FILE_NESTING_MAX, "arrays within each other");
    self->has_nested_array |= depth > 0;
    DTM_TRY(read_type(self, &type));
    DTM_TRY(dtm_gguf_count(self->cursor, "values of an array",
                           scalar_types[type] ? dtm_type_get(scalar_types[type])->bits / 8u : 8,
                           &count));
    if ((self->values_read += count) > DTM_FILE_VALUES_MAX)
        return past_limit(self, DTM_FILE_VALUES_MAX, "values");
    DTM_TRY(append(self, dtm_slice_of("[")));
    for (uint64_t i = 0; i < count; i++) {
        DTM_TRY(append(self, dtm_slice_of(i ? "," : "")));
        DTM_TRY(read_value(self, type, depth + 1));
    }
    return append(self, dtm_slice_of("]"));
}

/* NULL unless the key describes the file, and so not the model. */
static uint64_t *layout_field(dtm_gguf_layout *layout, dtm_slice key)
{
    return dtm_same(key, dtm_slice_of("general.alignment"))     ? &layout->alignment
           : dtm_same(key, dtm_slice_of("split.no"))            ? &layout->split_number
           : dtm_same(key, dtm_slice_of("split.count"))         ? &layout->split_count
           : dtm_same(key, dtm_slice_of("split.tensors.count")) ? &layout->split_tensor_count
                                                                : NULL;
}

static dtm_status keep_pair(metadata_reader *self)
{
    dtm_file *file = self->cursor->file;
    if (dtm_names_find(file->metadata_keys, self->key)) /* an earlier split has it */
        return DTM_OK;
    const dtm_slice value =
        dtm_arena_text(file, dtm_slice_at(self->value.text, self->value.length));
    dtm_metadata *pair = dtm_arena_alloc(file, sizeof *pair);
    if (!pair)
        return dtm_out_of_memory(self->cursor->where.error);
    *pair = (dtm_metadata){self->key.text, value.text, self->key.length, value.length};
    self->text_made += value.length;
    dtm_names_add(file, &file->metadata_keys, self->key, pair);
    dtm_list_add(file, &file->metadata, pair);
    return DTM_OK;
}

static dtm_status read_pair(metadata_reader *self, dtm_name **keys, dtm_gguf_layout *layout)
{
    dtm_gguf_cursor *cursor = self->cursor;
    uint64_t type;
    DTM_TRY(dtm_gguf_name(cursor, &self->key));
    if (dtm_names_find(*keys, self->key) || !dtm_is_utf8(self->key))
        return dtm_damaged(cursor->where, "the metadata key %s is %s", dtm_quote(self->key).text,
                           dtm_is_utf8(self->key) ? "a duplicate" : "not UTF-8");
    dtm_names_add(cursor->file, keys, self->key, self);
    self->value.length = 0;
    DTM_TRY(read_type(self, &type));
    DTM_TRY(read_value(self, type, 0));
    uint64_t *field = layout_field(layout, self->key);
    if (field &&
        (!scalar_types[type] || dtm_type_get(scalar_types[type])->kind != DTM_KIND_INTEGER))
        return dtm_damaged(cursor->where, "the metadata %s is not an integer",
                           dtm_quote(self->key).text);
    if (field)
        *field = self->last_number;
    return field && field != &layout->alignment ? DTM_OK : keep_pair(self);
}

dtm_status dtm_gguf_metadata(dtm_gguf_cursor *cursor, uint64_t count, dtm_gguf_layout *layout)
{
    metadata_reader self = {.cursor = cursor};
    dtm_name *keys = NULL;
    dtm_status status = count + cursor->file->metadata.count > DTM_FILE_KEYS_MAX
                            ? past_limit(&self, DTM_FILE_KEYS_MAX, "keys")
                            : DTM_OK;
    *layout = (dtm_gguf_layout){.alignment = 32};
    for (uint64_t i = 0; status == DTM_OK && i < count; i++)
        status = read_pair(&self, &keys, layout);
    if (self.has_odd_bytes)
        dtm_add_finding(
            cursor->file, NULL, DTM_WARNING, "metadata",
            "some strings of the metadata are not UTF-8; their bytes are given as <0xNN>");
    if (self.has_nested_array)
        dtm_add_finding(cursor->file, NULL, DTM_WARNING, "ggml",
                        "the metadata has an array of arrays, which ggml refuses to load");
    dtm_names_clear(&keys);
    free(self.value.text);
    free(self.string.text);
    return status;
}
