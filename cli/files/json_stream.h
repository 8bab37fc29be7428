/* One line of JSON, printed as it is made, so that a list of any length takes no memory. `key` is
 * a literal in an object, and NULL in an array or at the top. */
#ifndef CLI_JSON_STREAM_H
#define CLI_JSON_STREAM_H

#include "tensors.h"

/* `bracket` is '{' or '[', and then '}' or ']'. The last close ends the line. */
void cli_stream_open(const char *key, char bracket);
void cli_stream_close(char bracket);

/* Prints any value, and releases it. */
void cli_stream_value(const char *key, json_t *value);

/* The same for a member whose key is any string. */
void cli_stream_member(json_t *key, json_t *value);

/* These are quicker, for what a model has millions of. Text is UTF-8, and NULL is null. */
void cli_stream_text(const char *key, const char *text);
void cli_stream_literal(const char *key, const char *json); /* a number, true, false or null */
void cli_stream_count(const char *key, uint64_t count);
void cli_stream_shape(const char *key, const dtm_shape *shape);

/* The members that cli_tensor_json starts an object with. */
void cli_stream_name(const dtm_tensor *tensor);

#endif
