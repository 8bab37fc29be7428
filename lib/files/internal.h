/* What the readers of all formats share. */
#ifndef DTM_FILES_INTERNAL_H
#define DTM_FILES_INTERNAL_H

#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "../base/text.h"
#include "dtypemap/files.h"

/* Returns from the caller unless the call succeeds. */
#define DTM_TRY(call)                                                                              \
    do {                                                                                           \
        const dtm_status tried = (call);                                                           \
        if (tried != DTM_OK)                                                                       \
            return tried;                                                                          \
    } while (0)

static inline uint64_t dtm_min(uint64_t a, uint64_t b) { return a < b ? a : b; }

static inline uint64_t dtm_little_endian(const uint8_t *bytes, size_t size)
{
    uint64_t value = 0;
    while (size--)
        value = value << 8 | bytes[size];
    return value;
}

/* ---- Memory that lives as long as the file: arena.c ----
 * Running out sets file->out_of_memory, which fails the open; callers need only not crash. */

typedef struct dtm_list {
    void **items;
    size_t count, capacity;
} dtm_list;

typedef struct dtm_name dtm_name; /* a map from names; NULL is the empty one */

void *dtm_arena_alloc(dtm_file *file, size_t size);            /* zeroed, or NULL */
dtm_slice dtm_arena_text(dtm_file *file, dtm_slice text);      /* terminated; empty on failure */
const char *dtm_arena_escaped(dtm_file *file, dtm_slice text); /* the same, escaped */
void dtm_list_add(dtm_file *file, dtm_list *list, void *item);
void dtm_list_sort(dtm_list *list, int (*compare)(const void *, const void *));
void dtm_names_add(dtm_file *file, dtm_name **names, dtm_slice arena_name, void *value);
void *dtm_names_find(const dtm_name *names, dtm_slice name);
void dtm_names_clear(dtm_name **names);
void dtm_arena_free(dtm_file *file);

/* ---- Failures: errors.c ---- */

/* What a failure is about, and where it goes. */
typedef struct dtm_error_site {
    const char *path;
    dtm_slice tensor; /* its text is NULL for the whole file */
    dtm_error *error;
} dtm_error_site;

/* Each writes `path: tensor "name": cause`, and returns the status. */
dtm_status dtm_fail_with(dtm_error_site where, dtm_status status, const char *format,
                         va_list arguments);
DTM_PRINTF(3)
dtm_status dtm_fail_at(dtm_error_site where, dtm_status status, const char *format, ...);
DTM_PRINTF(2) dtm_status dtm_damaged(dtm_error_site where, const char *format, ...);
dtm_status dtm_truncated(dtm_error_site where, uint64_t expected, uint64_t actual);
dtm_status dtm_system_failed(dtm_error_site where, const char *verb); /* "cannot VERB: errno" */
dtm_status dtm_out_of_memory(dtm_error *error);

/* ---- The files on disk that a model is made of: sources.c ---- */

typedef struct dtm_source_file {
    const char *path;
    struct stat seen;
    uint64_t size;
    uint32_t index;
    dtm_list metadata; /* of dtm_metadata */
} dtm_source_file;

typedef struct dtm_input {
    const dtm_source_file *source;
    int descriptor;
} dtm_input;

/* Adds a regular file that is no Git LFS pointer. */
dtm_status dtm_add_source(dtm_file *file, const char *path, dtm_source_file **source,
                          dtm_error *error);

/* Finds or adds the file that the model, at `referrer`, names within its own folder. */
dtm_status dtm_find_source(dtm_file *file, dtm_slice name, dtm_error_site referrer,
                           dtm_source_file **source);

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

/* ---- Files and their tensors: file.c, entries.c ---- */

typedef struct dtm_entry dtm_entry;
typedef dtm_status dtm_data_opener(const dtm_entry *entry, dtm_reader **reader, dtm_error *error);

typedef struct dtm_dims {
    const uint64_t *sizes;
    uint32_t rank;
} dtm_dims;

struct dtm_entry {
    dtm_tensor tensor; /* first, so that either pointer gives the other */
    dtm_file *file;
    dtm_entry *owner; /* takes its findings: itself, or the sparse tensor that it is a half of */
    dtm_dims stored, held;
    const char *fault; /* why it is unreadable */
    uint32_t index;    /* among the file's tensors */
    dtm_data_opener *open;
    const dtm_source_file *source;
    uint64_t offset; /* in the source file, or in the zip member */
    union {
        uint64_t zip_member;
        struct {
            uint64_t end;
            uint32_t number;
        } field;
        struct {
            const dtm_entry *values, *indices;
        } sparse;
    };
};

struct dtm_file {
    dtm_file_info info;
    dtm_list sources, entries, findings, metadata;
    dtm_name *source_names, *entry_names, *metadata_keys;
    const dtm_metadata *conflicting_metadata; /* metadata on which the shards disagree, or NULL */
    struct json_t *index_metadata;
    struct zip *archive;
    union dtm_block *arena;
    bool out_of_memory;
};

static inline const dtm_entry *dtm_entry_of(const dtm_tensor *tensor)
{
    return (const dtm_entry *)tensor;
}

static inline dtm_slice dtm_name_of(const dtm_tensor *tensor)
{
    return dtm_slice_at(tensor->name, (size_t)tensor->name_length);
}

static inline dtm_error_site dtm_in_entry(const dtm_entry *entry, dtm_error *error)
{
    return (dtm_error_site){entry->source->path, dtm_name_of(&entry->tensor), error};
}

/* A system as files have it. */
static inline dtm_view dtm_file_view(const dtm_system *system)
{
    return (dtm_view){.system = system, .platform = DTM_PLATFORM_LITTLE};
}

typedef enum dtm_severity {
    DTM_WARNING,
    DTM_FAULT,
    DTM_DATA_FAULT /* makes the tensor unreadable */
} dtm_severity;

/* `entry` may be NULL. */
DTM_PRINTF(5)
void dtm_add_finding(dtm_file *file, dtm_entry *entry, dtm_severity severity, const char *kind,
                     const char *format, ...);

/* A tensor whose data is plain bytes at `offset` of the source file, until told otherwise; or NULL.
 */
dtm_entry *dtm_new_entry(dtm_file *file, const dtm_source_file *source, dtm_slice arena_name);

/* Each gives the entry a label and its meaning, or a finding if the system has no such label. */
void dtm_label_by_text(dtm_entry *entry, const dtm_system *system, dtm_slice text);
void dtm_label_by_code(dtm_entry *entry, const dtm_system *system, int64_t code);

/* Refuses a negative size, and a rank past the limit. */
dtm_status dtm_add_dimension(dtm_shape *shape, int64_t size, dtm_error_site where);
dtm_dims dtm_arena_dims(dtm_file *file, const dtm_shape *shape);

/* Sets the shape of a labelled entry, its elements, and the bytes that they should take. */
dtm_status dtm_set_shape(dtm_entry *entry, const dtm_shape *shape, dtm_error *error);

/* Sets the bytes that a measured entry really has, with a finding if they are wrong. */
void dtm_set_bytes(dtm_entry *entry, uint64_t bytes);

/* Makes the entry one of the file's tensors. Refuses a name that is taken. */
dtm_status dtm_add_tensor(dtm_entry *entry, dtm_error *error);

/* For dtm_list_sort: entries by source file, then by where they begin and end. */
int dtm_by_position(const void *a, const void *b);

/* Fails with both ranges, counted from `origin` as the header counts them. */
dtm_status dtm_overlapping(const dtm_entry *earlier, const dtm_entry *entry, uint64_t origin,
                           dtm_error *error);

static inline bool dtm_has_width(const dtm_dtype *dtype)
{
    return dtype->type || (dtype->flags & DTM_DTYPE_OPAQUE);
}

/* ---- What this library records in files: records.c. The format is in docs/files.md. ---- */

#define DTM_RECORD_LEAD "dtypemap 1 " /* the version is the second word */
#define DTM_RECORD_KEY "dtypemap:"    /* in safetensors metadata, before the tensor's name */
#define DTM_RECORD_METADATA DTM_RECORD_LEAD "metadata "

/* Gives the entry the tag that `text` records, or a finding. Ignores text that is no record. */
void dtm_apply_record(dtm_entry *entry, dtm_slice text);

/* ---- Data: reader.c, transpose.c ---- */

/* Each kind of reader begins with this. */
struct dtm_reader {
    const dtm_entry *entry;
    uint64_t done; /* bytes delivered before this call of `read` */
    dtm_status (*read)(dtm_reader *reader, uint8_t *out, size_t size, dtm_error *error);
    void (*release)(dtm_reader *reader);
};

/* Moves a reader of `size` bytes from the stack to the heap, or releases it. */
dtm_status dtm_reader_to_heap(dtm_reader *made, size_t size, dtm_reader **reader, dtm_error *error);

dtm_data_opener dtm_open_plain;

/* The whole of an entry as it is stored, for the caller to free. */
dtm_status dtm_read_whole(const dtm_entry *entry, uint8_t **data, dtm_error *error);

/* Delivers a Fortran-order entry row by row. */
dtm_data_opener dtm_open_transposed;

/* ---- Formats. Each reads the open input into the file. ---- */

typedef dtm_status dtm_format_reader(dtm_file *file, const dtm_input *input, dtm_error *error);
dtm_format_reader dtm_read_safetensors, dtm_read_shards, dtm_read_npy, dtm_read_npz, dtm_read_onnx,
    dtm_read_paddle;

#endif
