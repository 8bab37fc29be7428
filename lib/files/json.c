#include "json.h"

#include <errno.h>
#include <float.h>

#include "write.h"

static dtm_status out_of_memory(const dtm_json *json)
{
    return dtm_out_of_memory(json->where.error);
}

dtm_status dtm_json_duplicate(const dtm_json *json, dtm_slice key)
{
    return dtm_damaged(json->where, "duplicate key %s in the JSON", dtm_quote(key).text);
}

dtm_status dtm_json_string(dtm_json *json, dtm_slice key, dtm_slice *arena_value)
{
    dtm_json_token token;
    DTM_TRY(dtm_json_next(json, &token));
    if (token.kind != DTM_JSON_STRING)
        return dtm_damaged(json->where, "the value of %s is not a string", dtm_quote(key).text);
    *arena_value = dtm_arena_text(json->file, token.text);
    return json->file->out_of_memory ? out_of_memory(json) : DTM_OK;
}

/* ---- Numbers ---- */

dtm_status dtm_json_integer(dtm_json_token token, int64_t *value)
{
    uint64_t magnitude;
    if (token.kind != DTM_JSON_NUMBER)
        return DTM_INVALID;
    const bool is_negative = token.text.text[0] == '-';
    if (!dtm_read_digits(dtm_slice_from(token.text, is_negative), &magnitude) ||
        (is_negative && !magnitude))
        return DTM_INVALID;
    if (magnitude > INT64_MAX)
        return DTM_OVERFLOW;
    *value = is_negative ? -(int64_t)magnitude : (int64_t)magnitude;
    return DTM_OK;
}

/* False if it is past the range of a double. Unlike strtod, this ignores the locale. */
static bool read_double(dtm_slice number, double *value)
{
    dtm_scalar scalar;
    if (dtm_scalar_parse(DTM_TYPE_FLOAT64, number.text, number.length, NULL, &scalar, NULL, NULL) !=
        DTM_OK)
        return false;
    memcpy(value, &scalar.bits[0], sizeof *value);
    return true;
}

static bool is_huge(dtm_slice number)
{
    double value;
    const bool may_be_huge = number.length > DBL_MAX_10_EXP ||
                             memchr(number.text, 'e', number.length) ||
                             memchr(number.text, 'E', number.length);
    return may_be_huge && !read_double(number, &value);
}

/* ---- Objects ---- */

/* Once the opening brace has been taken. */
static dtm_status visit_members(dtm_json *json, dtm_json_visitor *visit, void *context)
{
    const dtm_slice outer_tensor = json->where.tensor;
    for (;;) {
        dtm_json_token key;
        DTM_TRY(dtm_json_next(json, &key));
        if (key.kind == DTM_JSON_CLOSE)
            return DTM_OK;
        DTM_TRY(visit(json, key.text, context));
        json->where.tensor = outer_tensor;
    }
}

static dtm_status visit_object(dtm_json *json, bool may_be_null, dtm_json_visitor *visit,
                               void *context)
{
    dtm_json_token token;
    DTM_TRY(dtm_json_next(json, &token));
    if (token.kind == DTM_JSON_NULL && may_be_null)
        return DTM_OK;
    if (token.kind != DTM_JSON_OBJECT)
        return dtm_damaged(json->where, "bad JSON: expected an object in braces");
    return visit_members(json, visit, context);
}

dtm_status dtm_json_large_object(dtm_json *json, dtm_json_visitor *visit, void *context)
{
    return visit_object(json, true, visit, context);
}

/* Stands between an object and its visitor, to remember the keys. */
typedef struct key_keeper {
    dtm_json_visitor *visit;
    void *context;
    dtm_name *keys;
} key_keeper;

static dtm_status visit_new_key(dtm_json *json, dtm_slice key, void *context)
{
    key_keeper *keeper = context;
    if (dtm_names_find(keeper->keys, key))
        return dtm_json_duplicate(json, key);
    key = dtm_arena_text(json->file, key);
    dtm_names_add(json->file, &keeper->keys, key, keeper);
    return json->file->out_of_memory ? out_of_memory(json)
                                     : keeper->visit(json, key, keeper->context);
}

dtm_status dtm_json_object(dtm_json *json, dtm_json_visitor *visit, void *context)
{
    key_keeper keeper = {visit, context, NULL};
    const dtm_status status = dtm_json_large_object(json, visit_new_key, &keeper);
    dtm_names_clear(&keeper.keys);
    return status;
}

/* ---- Values of any kind ---- */

dtm_status dtm_json_skip(dtm_json *json, bool *has_huge_number)
{
    size_t depth = 0;
    do {
        dtm_json_token token;
        DTM_TRY(dtm_json_next(json, &token));
        depth += token.kind == DTM_JSON_OBJECT || token.kind == DTM_JSON_ARRAY;
        depth -= token.kind == DTM_JSON_CLOSE;
        if (has_huge_number && token.kind == DTM_JSON_NUMBER && is_huge(token.text))
            *has_huge_number = true;
    } while (depth);
    return DTM_OK;
}

/* A scalar, or an object or array that is still empty. NULL if memory runs out. */
static json_t *new_value(dtm_json_token token)
{
    int64_t integer;
    double real = 0;
    switch (token.kind) {
    case DTM_JSON_OBJECT:
        return json_object();
    case DTM_JSON_ARRAY:
        return json_array();
    case DTM_JSON_STRING:
        return json_stringn_nocheck(token.text.text, token.text.length);
    case DTM_JSON_NUMBER:
        if (dtm_json_integer(token, &integer) == DTM_OK)
            return json_integer(integer);
        return read_double(token.text, &real) ? json_real(real) : NULL;
    case DTM_JSON_NULL:
        return json_null();
    default:
        return json_boolean(token.kind == DTM_JSON_TRUE);
    }
}

static dtm_status build_member(dtm_json *json, dtm_slice key, void *object)
{
    if (json_object_getn(object, key.text, key.length))
        return dtm_json_duplicate(json, key);
    char *copy = malloc(key.length + 1); /* the next token overwrites the key */
    if (!copy)
        return out_of_memory(json);
    memcpy(copy, key.text, key.length);
    json_t *value;
    dtm_status status = dtm_json_value(json, &value);
    if (status == DTM_OK && json_object_setn_new_nocheck(object, copy, key.length, value) != 0)
        status = out_of_memory(json);
    free(copy);
    return status;
}

static dtm_status build_value(dtm_json *json, dtm_json_token first, json_t **value);

static dtm_status build_items(dtm_json *json, json_t *array)
{
    for (;;) {
        dtm_json_token token;
        json_t *item = NULL;
        DTM_TRY(dtm_json_next(json, &token));
        if (token.kind == DTM_JSON_CLOSE)
            return DTM_OK;
        DTM_TRY(build_value(json, token, &item));
        if (json_array_append_new(array, item) != 0)
            return out_of_memory(json);
    }
}

static dtm_status build_value(dtm_json *json, dtm_json_token first, json_t **value)
{
    dtm_status status = DTM_OK;
    if (first.kind == DTM_JSON_NUMBER && is_huge(first.text))
        return dtm_damaged(json->where, "bad JSON: the number %s is out of range",
                           dtm_quote(first.text).text);
    if (!(*value = new_value(first)))
        return out_of_memory(json);
    if (first.kind == DTM_JSON_OBJECT)
        status = visit_members(json, build_member, *value);
    else if (first.kind == DTM_JSON_ARRAY)
        status = build_items(json, *value);
    if (status != DTM_OK) {
        json_decref(*value);
        *value = NULL;
    }
    return status;
}

dtm_status dtm_json_value(dtm_json *json, json_t **value)
{
    dtm_json_token first;
    *value = NULL;
    DTM_TRY(dtm_json_next(json, &first));
    return build_value(json, first, value);
}

/* Numbers keep their digits, which jansson would round. */
static dtm_status put_value(dtm_json *json, dtm_json_token first, FILE *stream)
{
    static const char *const words[] = {[DTM_JSON_NULL] = "null",
                                        [DTM_JSON_FALSE] = "false",
                                        [DTM_JSON_TRUE] = "true",
                                        [DTM_JSON_OBJECT] = "{",
                                        [DTM_JSON_ARRAY] = "["};
    const bool is_object = first.kind == DTM_JSON_OBJECT;
    if (first.kind == DTM_JSON_STRING)
        dtm_put_string(stream, "", first.text);
    else if (first.kind == DTM_JSON_NUMBER)
        fwrite(first.text.text, first.text.length, 1, stream);
    else
        fputs(words[first.kind], stream);
    if (!is_object && first.kind != DTM_JSON_ARRAY)
        return DTM_OK;
    for (size_t count = 0;; count++) {
        dtm_json_token token;
        DTM_TRY(dtm_json_next(json, &token));
        if (token.kind == DTM_JSON_CLOSE)
            break;
        if (count)
            fputc(is_object && count % 2 ? ':' : ',', stream);
        DTM_TRY(put_value(json, token, stream));
    }
    fputc(is_object ? '}' : ']', stream);
    return DTM_OK;
}

dtm_status dtm_json_as_text(dtm_json *json, dtm_slice *arena_text)
{
    dtm_json_token first;
    DTM_TRY(dtm_json_next(json, &first));
    char *text = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&text, &length);
    if (!stream)
        return out_of_memory(json);
    errno = 0; /* glibc sets no error on a memory stream that fails to grow */
    const dtm_status status = put_value(json, first, stream);
    if ((ferror(stream) | fclose(stream)) || !text || errno == ENOMEM)
        json->file->out_of_memory = true;
    else
        *arena_text = dtm_arena_text(json->file, dtm_slice_at(text, length));
    free(text);
    return json->file->out_of_memory ? out_of_memory(json) : status;
}

/* ---- Documents ---- */

static dtm_status read_document(dtm_file *file, dtm_source_file *source, dtm_json_extent extent,
                                dtm_json_visitor *visit, void *context, dtm_json_quirks *quirks,
                                dtm_error *error)
{
    dtm_json json = {file, source, dtm_in_source(source, error), dtm_json_tokens_open(extent)};
    dtm_json_token end;
    if (!json.tokens)
        return dtm_out_of_memory(error);
    dtm_status status = visit_object(&json, false, visit, context);
    if (status == DTM_OK)
        status = dtm_json_next(&json, &end);
    if (quirks)
        *quirks = dtm_json_tokens_quirks(json.tokens);
    dtm_json_tokens_close(json.tokens);
    return status;
}

dtm_status dtm_json_read_large(dtm_file *file, const dtm_input *input, uint64_t offset,
                               uint64_t size, dtm_json_visitor *visit, void *context,
                               dtm_json_quirks *quirks, dtm_error *error)
{
    const dtm_error_site where = dtm_in_source(input->source, error);
    if (size > DTM_FILE_JSON_MAX)
        return dtm_fail_at(where, DTM_OVERFLOW,
                           "its JSON would take %" PRIu64 " bytes, and the limit is %d", size,
                           DTM_FILE_JSON_MAX);
    if (offset + size > input->source->size)
        return dtm_truncated(where, offset + size, input->source->size);
    return read_document(file, (dtm_source_file *)input->source,
                         (dtm_json_extent){input, offset, size, NULL}, visit, context, quirks,
                         error);
}

dtm_status dtm_json_read(dtm_file *file, const dtm_input *input, uint64_t offset, uint64_t size,
                         dtm_json_visitor *visit, void *context, dtm_error *error)
{
    key_keeper keeper = {visit, context, NULL};
    const dtm_status status =
        dtm_json_read_large(file, input, offset, size, visit_new_key, &keeper, NULL, error);
    dtm_names_clear(&keeper.keys);
    return status;
}

dtm_status dtm_json_read_text(dtm_file *file, dtm_slice text, dtm_json_visitor *visit,
                              void *context, dtm_error *error)
{
    key_keeper keeper = {visit, context, NULL};
    const dtm_json_extent extent = {.size = text.length, .memory = text.text};
    const dtm_status status =
        read_document(file, file->sources.items[0], extent, visit_new_key, &keeper, NULL, error);
    dtm_names_clear(&keeper.keys);
    return status;
}

dtm_status dtm_visit_metadata(dtm_json *json, dtm_slice key, void *context)
{
    (void)context;
    dtm_slice value = {0};
    DTM_TRY(dtm_json_string(json, key, &value));
    return dtm_json_add_metadata(json, key, value);
}

dtm_status dtm_json_add_metadata(const dtm_json *json, dtm_slice key, dtm_slice value)
{
    dtm_file *file = json->file;
    dtm_metadata *pair = dtm_arena_alloc(file, sizeof *pair);
    if (!pair)
        return dtm_out_of_memory(json->where.error);
    *pair = (dtm_metadata){key.text, value.text, key.length, value.length};
    dtm_list_add(file, &json->source->metadata, pair);
    const dtm_metadata *earlier = dtm_names_find(file->metadata_keys, key);
    if (!earlier) {
        dtm_names_add(file, &file->metadata_keys, key, pair);
        dtm_list_add(file, &file->metadata, pair);
    } else if (!dtm_same(value, dtm_slice_at(earlier->value, (size_t)earlier->value_length))) {
        file->conflicting_metadata = earlier;
    }
    return DTM_OK;
}
