/* The files on disk that a model is made of: its main file, shards and external data. */
#ifndef DTM_FILES_SOURCES_H
#define DTM_FILES_SOURCES_H

#include "arena.h"
#include "errors.h"

typedef struct dtm_source_file {
    const char *path;
    const void *memory; /* the caller's buffer, or NULL for a file on disk */
    struct stat seen;
    uint64_t size;
    uint32_t index;
    dtm_list metadata; /* of dtm_metadata */
} dtm_source_file;

typedef struct dtm_input {
    const dtm_source_file *source;
    int descriptor; /* -1 for a buffer */
} dtm_input;

/* Adds a regular file that is no Git LFS pointer. */
dtm_status dtm_add_source(dtm_file *file, const char *path, dtm_source_file **source,
                          dtm_error *error);

/* Adds the caller's buffer as the model's only source; `path` is for messages. */
dtm_status dtm_add_buffer(dtm_file *file, const char *path, const void *data, size_t size,
                          dtm_source_file **source, dtm_error *error);

/* Such a model has no folder: nothing may be looked for beside it. */
bool dtm_is_in_memory(const dtm_file *file);

/* Finds or adds the file that the model, at `referrer`, names within its own folder. */
dtm_status dtm_find_source(dtm_file *file, dtm_slice name, dtm_error_site referrer,
                           dtm_source_file **source);

/* DTM_IO if the file has been written to, replaced or removed since it was added. */
dtm_status dtm_check_unchanged(const dtm_source_file *source, dtm_error *error);

dtm_status dtm_input_open(const dtm_source_file *source, dtm_input *input, dtm_error *error);
dtm_status dtm_input_read(const dtm_input *input, uint64_t offset, void *out, size_t size,
                          dtm_error *error);
void dtm_input_close(const dtm_input *input);

const char *dtm_base_name(const char *path);
dtm_slice dtm_without_suffix(dtm_slice text, const char *suffix); /* in any letter case */

static inline dtm_error_site dtm_in_source(const dtm_source_file *source, dtm_error *error)
{
    return (dtm_error_site){.path = source->path, .error = error};
}

#endif
