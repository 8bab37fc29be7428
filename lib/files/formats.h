/* What a format's code needs, and what it provides. To add a format, write its reader in a folder
 * of its own, declare that here, and add its descriptor to formats.c. */
#ifndef DTM_FILES_FORMATS_H
#define DTM_FILES_FORMATS_H

#include "reader.h"
#include "records.h"

typedef struct dtm_write_task dtm_write_task;

/* Reads the headers of the open input into the file. */
typedef dtm_status dtm_format_reader(dtm_file *file, const dtm_input *input, dtm_error *error);
typedef dtm_status dtm_format_writer(dtm_write_task *task);

/* Frees what the reader left in the file outside its arena, even if the reader failed. */
typedef void dtm_format_closer(dtm_file *file);

/* Bytes that a file has near its start. */
typedef struct dtm_magic {
    const char *bytes;
    uint8_t length, offset;
} dtm_magic;

/* Whether the format's own library finds that a shape overflows, though a 0 makes it empty. */
typedef bool dtm_shape_check(const dtm_shape *shape, unsigned element_bits);

typedef struct dtm_format_descriptor {
    dtm_format id;
    bool is_bare_array; /* one tensor, with no name, tag or metadata */
    const char *name;
    const char *extensions[2];
    const char *usual_ending; /* for messages, if that is more than the first extension */
    dtm_magic magics[2];      /* each identifies the format, whatever the file is called */
    dtm_magic weak_magic;     /* counts only if the file has no known extension */
    dtm_format_reader *read;
    dtm_format_closer *close;          /* may be NULL */
    dtm_format_writer *write;          /* NULL if the format is only read */
    dtm_shape_check *refuses_shape;    /* given with `write` */
    const dtm_system *(*system)(void); /* whose labels it stores */
} dtm_format_descriptor;

/* NULL if there is no such format. */
const dtm_format_descriptor *dtm_format_describe(dtm_format format);

/* The same for a format that is written; else DTM_INVALID, with a list of those that are. */
dtm_status dtm_format_to_write(dtm_format format, const dtm_format_descriptor **descriptor,
                               dtm_error *error);

dtm_format_reader dtm_read_safetensors;
dtm_format_writer dtm_write_safetensors;
dtm_shape_check dtm_safetensors_refuses_shape;

dtm_format_reader dtm_read_shards;
dtm_format_writer dtm_write_shards;

dtm_format_reader dtm_read_npy;
dtm_format_writer dtm_write_npy;
dtm_shape_check dtm_numpy_refuses_shape;

dtm_format_reader dtm_read_npz;
dtm_format_closer dtm_close_npz;
dtm_format_writer dtm_write_npz;

dtm_format_reader dtm_read_onnx;

dtm_format_reader dtm_read_paddle;

dtm_format_reader dtm_read_gguf;

#endif
