#include "json.h"

static bool take(dtm_json *json, const char *token)
{
    while (json->at < json->text.length && json->text.text[json->at] &&
           strchr(" \t\r\n", json->text.text[json->at]))
        json->at++;
    if (!dtm_starts_with(dtm_slice_from(json->text, json->at), dtm_slice_of(token)))
        return false;
    json->at += strlen(token);
    return true;
}

static dtm_status expected(const dtm_json *json, const char *what)
{
    const dtm_slice rest = dtm_slice_from(json->text, json->at);
    return dtm_damaged(json->where, "bad JSON at byte %zu of %zu: expected %s, found %s", json->at,
                       json->text.length, what,
                       rest.length
                           ? dtm_quote(dtm_slice_at(rest.text, dtm_min(rest.length, 12))).text
                           : "the end; it may be truncated");
}

dtm_status dtm_json_value(dtm_json *json, json_t **value)
{
    json_error_t problem;
    *value = json_loadb(json->text.text + json->at, json->text.length - json->at,
                        JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK | JSON_ALLOW_NUL |
                            JSON_REJECT_DUPLICATES,
                        &problem);
    json->at += (size_t)problem.position;
    if (*value)
        return DTM_OK;
    const enum json_error_code code = json_error_code(&problem);
    if (code == json_error_out_of_memory)
        return dtm_out_of_memory(json->where.error);
    char why[2 * JSON_ERROR_TEXT_LENGTH];
    dtm_escape(problem.text, strlen(problem.text), why, sizeof why);
    return dtm_damaged(json->where, "bad JSON at byte %zu of %zu: %s%s", json->at,
                       json->text.length, why,
                       code == json_error_numeric_overflow         ? ", which overflows 63 bits"
                       : code == json_error_premature_end_of_input ? "; it may be truncated"
                                                                   : "");
}

dtm_status dtm_json_string(dtm_json *json, dtm_slice key, dtm_slice *arena_value)
{
    json_t *value;
    DTM_TRY(dtm_json_value(json, &value));
    const bool is_string = json_is_string(value);
    *arena_value = dtm_arena_text(json->file, dtm_json_text(value));
    json_decref(value);
    return is_string
               ? DTM_OK
               : dtm_damaged(json->where, "the value of %s is no string", dtm_quote(key).text);
}

static dtm_status visit_members(dtm_json *json, dtm_name **keys, dtm_json_visitor *visit,
                                void *context)
{
    do {
        dtm_slice key;
        if (!take(json, "\""))
            return expected(json, "a key");
        json->at--;
        DTM_TRY(dtm_json_string(json, dtm_slice_of(""), &key));
        if (dtm_names_find(*keys, key))
            return dtm_damaged(json->where, "duplicate key %s at byte %zu of the JSON",
                               dtm_quote(key).text, json->at);
        dtm_names_add(json->file, keys, key, json);
        if (!take(json, ":"))
            return expected(json, "a colon");
        DTM_TRY(visit(json, key, context));
        json->where.tensor.text = NULL;
    } while (take(json, ","));
    return take(json, "}") ? DTM_OK : expected(json, "a comma or }");
}

dtm_status dtm_json_object(dtm_json *json, dtm_json_visitor *visit, void *context)
{
    if (take(json, "null"))
        return DTM_OK;
    if (!take(json, "{"))
        return expected(json, "an object");
    if (take(json, "}"))
        return DTM_OK;
    dtm_name *keys = NULL;
    const dtm_status status = visit_members(json, &keys, visit, context);
    dtm_names_clear(&keys);
    return status;
}

dtm_status dtm_json_document(dtm_json *json, dtm_json_visitor *visit, void *context)
{
    if (take(json, "\xff\xfe") || take(json, "\xfe\xff"))
        return dtm_damaged(json->where, "the JSON is in UTF-16; save it as UTF-8");
    take(json, "\xef\xbb\xbf");
    DTM_TRY(dtm_json_object(json, visit, context));
    take(json, "");
    return json->at == json->text.length ? DTM_OK : expected(json, "the end");
}

dtm_status dtm_json_read(dtm_file *file, const dtm_input *input, uint64_t offset, uint64_t size,
                         dtm_json_visitor *visit, void *context, dtm_error *error)
{
    const dtm_error_site where = dtm_in_source(input->source, error);
    if (size > DTM_FILE_JSON_MAX)
        return dtm_fail_at(where, DTM_OVERFLOW,
                           "its JSON would take %" PRIu64 " bytes, and the limit is %d", size,
                           DTM_FILE_JSON_MAX);
    if (offset + size > input->source->size)
        return dtm_truncated(where, offset + size, input->source->size);
    char *text = malloc((size_t)size + 1);
    if (!text)
        return dtm_out_of_memory(error);
    dtm_json json = {
        file, file->sources.items[input->source->index], {text, (size_t)size}, 0, where};
    dtm_status status = dtm_input_read(input, offset, text, (size_t)size, error);
    if (status == DTM_OK)
        status = dtm_json_document(&json, visit, context);
    free(text);
    return status;
}

dtm_status dtm_visit_metadata(dtm_json *json, dtm_slice key, void *context)
{
    (void)context;
    dtm_file *file = json->file;
    dtm_slice value;
    DTM_TRY(dtm_json_string(json, key, &value));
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
