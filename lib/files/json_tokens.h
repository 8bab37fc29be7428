/* JSON as a stream of tokens. yajl parses it a piece at a time, so memory does not grow with the
 * length of the text. The tokens that come out are always well nested, and their strings UTF-8. */
#ifndef DTM_FILES_JSON_TOKENS_H
#define DTM_FILES_JSON_TOKENS_H

#include "sources.h"

typedef enum dtm_json_kind {
    DTM_JSON_END, /* of the text */
    DTM_JSON_NULL,
    DTM_JSON_FALSE,
    DTM_JSON_TRUE,
    DTM_JSON_NUMBER,
    DTM_JSON_STRING, /* a key too */
    DTM_JSON_OBJECT,
    DTM_JSON_ARRAY,
    DTM_JSON_CLOSE /* of an object or an array */
} dtm_json_kind;

typedef struct dtm_json_token {
    dtm_json_kind kind;
    dtm_slice text; /* of a number or a string; good until the next token is taken */
} dtm_json_token;

/* The text to read: `size` bytes at `offset` of the input, or without an input at `memory`. */
typedef struct dtm_json_extent {
    const dtm_input *input;
    uint64_t offset, size;
    const char *memory;
} dtm_json_extent;

/* What the text has had so far that other parsers refuse. */
typedef struct dtm_json_quirks {
    bool has_byte_order_mark;
    uint32_t greatest_depth;
} dtm_json_quirks;

typedef struct dtm_json_tokens dtm_json_tokens;

/* NULL if memory runs out. */
dtm_json_tokens *dtm_json_tokens_open(dtm_json_extent extent);
dtm_status dtm_json_tokens_next(dtm_json_tokens *self, dtm_json_token *token,
                                const dtm_error_site *where);
dtm_status dtm_json_tokens_peek(dtm_json_tokens *self, dtm_json_kind *kind,
                                const dtm_error_site *where);
dtm_json_quirks dtm_json_tokens_quirks(const dtm_json_tokens *self);
void dtm_json_tokens_close(dtm_json_tokens *self);

#endif
