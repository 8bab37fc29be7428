/* Reading a JSON object, one member at a time. Only what a reader asks for is built in memory.
 * jansson holds such values, but its parser is not used: it drops letters when memory runs out. */
#ifndef DTM_FILES_JSON_H
#define DTM_FILES_JSON_H

#include <jansson.h>

#include "formats.h"
#include "json_tokens.h"

typedef struct dtm_json {
    dtm_file *file;
    dtm_source_file *source;
    dtm_error_site where; /* a visitor may set the tensor, which lasts for its member */
    dtm_json_tokens *tokens;
} dtm_json;

/* Must take the member's value off `json`. */
typedef dtm_status dtm_json_visitor(dtm_json *json, dtm_slice key, void *context);

/* ---- Documents. Each is one object, which is read as by dtm_json_object. ---- */

/* `size` bytes of the input. */
dtm_status dtm_json_read(dtm_file *file, const dtm_input *input, uint64_t offset, uint64_t size,
                         dtm_json_visitor *visit, void *context, dtm_error *error);

/* Text that was found in the file's first source. */
dtm_status dtm_json_read_text(dtm_file *file, dtm_slice text, dtm_json_visitor *visit,
                              void *context, dtm_error *error);

/* The same as dtm_json_read, but read as by dtm_json_large_object. */
dtm_status dtm_json_read_large(dtm_file *file, const dtm_input *input, uint64_t offset,
                               uint64_t size, dtm_json_visitor *visit, void *context,
                               dtm_json_quirks *quirks, dtm_error *error);

/* ---- Each takes the next thing off `json`. ---- */

static inline dtm_status dtm_json_next(dtm_json *json, dtm_json_token *token)
{
    return dtm_json_tokens_next(json->tokens, token, &json->where);
}

/* Visits each member; null counts as empty. The keys must differ, and live as long as the file. */
dtm_status dtm_json_object(dtm_json *json, dtm_json_visitor *visit, void *context);

/* The same, but nothing is remembered: a key is good until the visitor takes a token, and it is
 * for the visitor to notice one that is repeated. */
dtm_status dtm_json_large_object(dtm_json *json, dtm_json_visitor *visit, void *context);

dtm_status dtm_json_string(dtm_json *json, dtm_slice key, dtm_slice *arena_value);

/* Any value as compact JSON, which takes far less memory than building it. */
dtm_status dtm_json_as_text(dtm_json *json, dtm_slice *arena_text);

/* Builds any value, for the caller to release. */
dtm_status dtm_json_value(dtm_json *json, json_t **value);

/* Passes over any value. Sets `*has_huge_number`, unless that is NULL, if a number in it is past
 * the range of a double. */
dtm_status dtm_json_skip(dtm_json *json, bool *has_huge_number);

/* ---- Helpers ---- */

/* Reads a number without a fraction or an exponent. DTM_OVERFLOW if it is past 63 bits, and
 * DTM_INVALID for any other token, or -0. Writes no message. */
dtm_status dtm_json_integer(dtm_json_token token, int64_t *value);

/* The kind of the next token, which is not taken. It ends the life of the one before. */
static inline dtm_status dtm_json_peek(dtm_json *json, dtm_json_kind *kind)
{
    return dtm_json_tokens_peek(json->tokens, kind, &json->where);
}

dtm_status dtm_json_duplicate(const dtm_json *json, dtm_slice key);

/* Adds a member to the metadata of the source file and of the model. */
dtm_json_visitor dtm_visit_metadata;

/* The same once the value is read. Both texts are in the arena. */
dtm_status dtm_json_add_metadata(const dtm_json *json, dtm_slice key, dtm_slice value);

/* Empty if it is no string. */
static inline dtm_slice dtm_json_text(const json_t *string)
{
    return dtm_slice_at(json_string_value(string), json_string_length(string));
}

#endif
