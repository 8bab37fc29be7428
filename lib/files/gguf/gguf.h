/* What the GGUF reader's files share. */
#ifndef DTM_FILES_GGUF_H
#define DTM_FILES_GGUF_H

#include "../formats.h"

/* ---- The header, which has no length and is read from front to back: cursor.c ---- */

typedef struct dtm_gguf_cursor {
    dtm_file *file;
    const dtm_input *input;
    dtm_error_site where;
    bool is_big_endian;
    uint64_t at;
    uint64_t buffer_start, buffer_end;
    uint8_t buffer[16 << 10];
} dtm_gguf_cursor;

dtm_status dtm_gguf_bytes(dtm_gguf_cursor *cursor, void *out, size_t size);
dtm_status dtm_gguf_number(dtm_gguf_cursor *cursor, size_t size, uint64_t *number);

/* Reads how many things follow, each of at least `least` bytes, and checks that they can. */
dtm_status dtm_gguf_count(dtm_gguf_cursor *cursor, const char *things, uint64_t least,
                          uint64_t *count);

/* A key or a tensor's name. */
dtm_status dtm_gguf_name(dtm_gguf_cursor *cursor, dtm_slice *arena_name);

/* ---- metadata.c ---- */

/* What the metadata says of the file itself. */
typedef struct dtm_gguf_layout {
    uint64_t alignment;
    uint64_t split_number, split_count, split_tensor_count; /* zeros if it is not split */
} dtm_gguf_layout;

/* Adds the pairs to the model's metadata as text, arrays as JSON. */
dtm_status dtm_gguf_metadata(dtm_gguf_cursor *cursor, uint64_t count, dtm_gguf_layout *layout);

/* ---- blocks.c ---- */

/* Delivers a big-endian file's blocks as a little-endian one has them. Like dtm_open_plain, its
 * reader starts from wherever `done` says. */
dtm_data_opener dtm_open_swapped_blocks;

#endif
