/* An open model, and the calls with which a format's reader fills it. An entry is the library's
 * side of a dtm_tensor. */
#ifndef DTM_FILES_ENTRIES_H
#define DTM_FILES_ENTRIES_H

#include "sources.h"

typedef struct dtm_entry dtm_entry;
typedef dtm_status dtm_data_opener(const dtm_entry *entry, dtm_reader **reader, dtm_error *error);

/* Reads plain bytes from `offset` of the source file. */
dtm_data_opener dtm_open_plain;

typedef struct dtm_dims {
    const uint64_t *sizes;
    uint32_t rank;
} dtm_dims;

/* What most tensors of a large checkpoint have in common, and so may share. */
typedef struct dtm_details {
    dtm_dims stored, held;
    dtm_entry *owner;              /* the sparse tensor that the entry is a component of, or NULL */
    const char *fault;             /* why it is unreadable, or NULL */
    const dtm_tensor *mislabelled; /* the tensor that --correct has this entry replace, or NULL */
    dtm_data_opener *open;
    bool is_shared; /* and so never changed: see dtm_new_plain_entry */
    union {
        uint64_t zip_member;
        struct {
            uint64_t end;
            uint32_t number; /* 0 for raw or external data */
            bool has_negative;
        } field;
        struct {
            const dtm_entry *values, *indices;
        } sparse;
    };
} dtm_details;

/* A model may have millions of these, so a new field belongs in the details. */
struct dtm_entry {
    dtm_tensor tensor; /* first, so that either pointer gives the other */
    dtm_file *file;
    dtm_details *details;
    const dtm_source_file *source;
    uint64_t offset; /* in the source file, or in the zip member */
    uint32_t index;  /* among the file's tensors */
    uint32_t name_hash;
};

/* The file's entries by name: index.c. */
typedef struct dtm_entry_index {
    uint32_t *slots; /* each is 0, or 1 more than an entry's index */
    size_t size;
} dtm_entry_index;

enum { DTM_RECENT_SHAPES = 256 };

struct dtm_file {
    dtm_file_info info;
    dtm_list sources, entries, findings, metadata;
    dtm_entry_index entry_index;
    dtm_name *source_names, *metadata_keys;
    dtm_details *recent_details[DTM_RECENT_SHAPES]; /* shared ones, by a hash of the shape */
    const dtm_metadata *conflicting_metadata; /* metadata on which the shards disagree, or NULL */
    dtm_list index_metadata;                  /* of shards: dtm_metadata whose values are JSON */
    struct zip *archive;                      /* of a .npz file */
    struct dtm_graph_summary *graph;          /* NULL if the model has none */
    struct dtm_onnx_model *onnx;
    const char *folder;     /* as it was given, if the model was opened by its folder */
    const char *first_flaw; /* see salvage.h; or NULL */
    struct dtm_scan *scan;  /* see scan.h; or NULL */
    dtm_arena arena;
    bool out_of_memory;
};

static inline const dtm_entry *dtm_entry_of(const dtm_tensor *tensor)
{
    return (const dtm_entry *)tensor;
}

/* The entry that takes this one's findings. */
static inline dtm_entry *dtm_owner_of(dtm_entry *entry)
{
    return entry->details->owner ? entry->details->owner : entry;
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

/* Frees all that the file has, but for what its format's `close` does. */
void dtm_clear_file(dtm_file *file);

/* `entry` may be NULL. */
DTM_PRINTF(5)
void dtm_add_finding(dtm_file *file, dtm_entry *entry, dtm_severity severity, const char *kind,
                     const char *format, ...);

/* A tensor whose data is plain bytes at `offset` of the source file, until told otherwise; or NULL.
 */
dtm_entry *dtm_new_entry(dtm_file *file, const dtm_source_file *source, dtm_slice arena_name);

/* The same in less memory, for a tensor whose data stays plain bytes. Its details are shared with
 * others of its shape, so it takes dtm_own_details to change them. */
dtm_entry *dtm_new_plain_entry(dtm_file *file, const dtm_source_file *source, dtm_slice arena_name);

/* The entry's details, copied first if they are shared; or NULL. */
dtm_details *dtm_own_details(dtm_entry *entry);

/* Each gives the entry a label and its meaning, or a finding if the system has no such label. */
void dtm_label_by_text(dtm_entry *entry, const dtm_system *system, dtm_slice text);
void dtm_label_by_code(dtm_entry *entry, const dtm_system *system, int64_t code);

/* Refuses a negative size, and a rank past the limit. */
dtm_status dtm_add_dimension(dtm_shape *shape, int64_t size, dtm_error_site where);
dtm_dims dtm_arena_dims(dtm_file *file, const dtm_shape *shape);

/* Sets the shape of a labelled entry, its elements, and the bytes that they should take. */
dtm_status dtm_set_shape(dtm_entry *entry, const dtm_shape *shape, dtm_error *error);

/* Sets the bytes that an entry with a shape really has, with a finding if they are wrong. */
void dtm_set_bytes(dtm_entry *entry, uint64_t bytes);

/* Makes the entry one of the file's tensors. Refuses a name that is taken. */
dtm_status dtm_add_tensor(dtm_entry *entry, dtm_error *error);

/* NULL if no tensor has the name. */
dtm_entry *dtm_find_entry(const dtm_file *file, dtm_slice name);

/* For dtm_list_sort: entries by source file, then by where they begin and end. */
int dtm_by_position(const void *a, const void *b);

/* Fails with both ranges, counted from `origin` as the header counts them. */
dtm_status dtm_overlapping(const dtm_entry *earlier, const dtm_entry *entry, uint64_t origin,
                           dtm_error *error);

static inline bool dtm_has_width(const dtm_dtype *dtype)
{
    return dtype->type || (dtype->flags & DTM_DTYPE_OPAQUE);
}

#endif
