/* Protobuf on disk, field by field. nanopb decodes keys and numbers from a small window, and
 * whatever is skipped is never read. The wire remembers its first failure, which ends every loop
 * over it, so callers check the status once, at the end. */
#ifndef DTM_FILES_WIRE_H
#define DTM_FILES_WIRE_H

#include <pb_decode.h>

#include "formats.h"

typedef struct dtm_wire {
    dtm_input input;
    dtm_error_site where;
    dtm_status status;
    uint64_t needed_size; /* the size that the fields so far need the file to have */
    uint64_t window_start;
    size_t window_length;
    uint8_t window[8192];
} dtm_wire;

/* The bytes of a message that are still to be read. A copy reads them again. */
typedef struct dtm_message {
    dtm_wire *wire;
    uint64_t at, end;
    uint32_t depth;
} dtm_message;

/* A field's number and wire type in one value, to switch on. */
#define DTM_KEY(number, wire_type) ((uint64_t)(number) << 3 | (wire_type))
#define DTM_NUMBER(number) DTM_KEY(number, PB_WT_VARINT)
#define DTM_BYTES(number) DTM_KEY(number, PB_WT_STRING)

typedef struct dtm_field {
    uint64_t key;
    uint64_t value;   /* of a number */
    dtm_message body; /* the bytes of the value, whatever its wire type */
} dtm_field;

/* The numbers of one repeated field, packed or not. */
typedef struct dtm_numbers {
    dtm_message message;
    uint32_t number;
    pb_wire_type_t wire_type;
    dtm_message run;
} dtm_numbers;

static inline dtm_wire dtm_wire_on(const dtm_input *input, dtm_error *error)
{
    return (dtm_wire){.input = *input, .where = dtm_in_source(input->source, error)};
}

/* The message that is the whole file. */
static inline dtm_message dtm_wire_all(dtm_wire *wire)
{
    return (dtm_message){wire, 0, UINT64_MAX, 0};
}

/* Each is false at the end, or after a failure. */
bool dtm_wire_next(dtm_message *message, dtm_field *field);
bool dtm_wire_next_number(dtm_numbers *numbers, uint64_t *value);

/* The last field with this key, which is the one that counts; else an empty one, whose key is 0. */
dtm_field dtm_wire_find(dtm_message message, uint64_t key);

/* Records `status`, if it is the first failure. True while there is none. */
bool dtm_wire_check(dtm_wire *wire, dtm_status status);
DTM_PRINTF(3) void dtm_wire_fail(dtm_wire *wire, dtm_status status, const char *format, ...);

/* The repeated int64 field `number`, as a shape. */
void dtm_wire_shape(dtm_message message, uint32_t number, dtm_shape *shape);

/* A string that lives as long as the file. */
dtm_slice dtm_wire_text(dtm_file *file, dtm_message body);

/* A string that may last only until the wire is read again. */
dtm_slice dtm_wire_peek_text(dtm_file *file, dtm_message body);

/* The start of a string, escaped: enough to compare with a keyword, or to show. */
typedef struct dtm_word {
    char text[64];
} dtm_word;

dtm_word dtm_wire_word(dtm_message body);

#endif
