/* JSON, one member at a time. jansson reads each key and each value; taking the outer objects
 * apart here keeps memory small, lets a failure name its tensor, and admits NUL in a name. */
#ifndef DTM_FILES_JSON_H
#define DTM_FILES_JSON_H

#include <jansson.h>

#include "formats.h"

typedef struct dtm_json {
    dtm_file *file;
    dtm_source_file *source;
    dtm_slice text;
    size_t at;
    dtm_error_site where;
} dtm_json;

/* Must take the member's value off `json`. The key lives as long as the file. */
typedef dtm_status dtm_json_visitor(dtm_json *json, dtm_slice key, void *context);

/* Visits the members of the object that is all of `json`. */
dtm_status dtm_json_document(dtm_json *json, dtm_json_visitor *visit, void *context);

/* dtm_json_document on `size` bytes of the input. */
dtm_status dtm_json_read(dtm_file *file, const dtm_input *input, uint64_t offset, uint64_t size,
                         dtm_json_visitor *visit, void *context, dtm_error *error);

/* Each takes the next thing off `json`. An object's keys must differ; null counts as empty. */
dtm_status dtm_json_object(dtm_json *json, dtm_json_visitor *visit, void *context);
dtm_status dtm_json_value(dtm_json *json, json_t **value);
dtm_status dtm_json_string(dtm_json *json, dtm_slice key, dtm_slice *arena_value);

/* Adds a member to the metadata of the source file and of the model. */
dtm_json_visitor dtm_visit_metadata;

/* Empty if it is no string. */
static inline dtm_slice dtm_json_text(const json_t *string)
{
    return dtm_slice_at(json_string_value(string), json_string_length(string));
}

#endif
