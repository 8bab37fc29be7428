/* libdtypemap-files: reading, converting and comparing model files. The formats are in
 * docs/files.md. Paths are terminated. An open file serves one thread at a time; different ones
 * share nothing. */
#ifndef DTYPEMAP_FILES_H
#define DTYPEMAP_FILES_H

#include "arrays.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Past any of these, a file is refused with DTM_OVERFLOW. */
enum {
    DTM_FILE_JSON_MAX = 100000000,  /* bytes of a header, an index or a program */
    DTM_FILE_TEXT_MAX = 1 << 20,    /* bytes of a .npy header, or of a name in a protobuf */
    DTM_FILE_TENSORS_MAX = 2000000, /* in all of a model's files */
    DTM_FILE_NESTING_MAX = 100,     /* protobuf messages or GGUF arrays within each other */
    DTM_FILE_CONFIG_MAX = 16 << 20, /* bytes of a config.json, or of a declaration in a header */
    DTM_FILE_KEYS_MAX = 65536,      /* of GGUF's metadata */
    DTM_FILE_VALUES_MAX = 8000000,  /* in the arrays of that metadata */
    DTM_FILE_SPARSE_BITS_MAX = 36   /* a sparse tensor stands for at most 2^36 bytes */
};

typedef uint32_t dtm_format;
enum {
    DTM_FORMAT_SAFETENSORS = 1,
    DTM_FORMAT_SHARDS = 2, /* an index.json and the safetensors files that it names */
    DTM_FORMAT_NPY = 3,
    DTM_FORMAT_NPZ = 4,
    DTM_FORMAT_ONNX = 5,   /* written only as a corrected copy */
    DTM_FORMAT_PADDLE = 6, /* .pdiparams; read only */
    DTM_FORMAT_GGUF = 7    /* read only */
};

/* "safetensors", "safetensors-index", "npy", "npz", "onnx", "pdiparams", "gguf"; "" for anything
 * else. */
DTM_API const char *dtm_format_name(dtm_format format);

/* The format that the path's extension stands for, in any letter case, or 0. */
DTM_API dtm_format dtm_format_of_path(const char *path);

/* The same for a file to be written. DTM_INVALID, with the extensions that would do, if it stands
 * for none or for a format that is only read. */
DTM_CHECKED dtm_status dtm_format_of_output(const char *path, dtm_format *format, dtm_error *error);

/* ---- What a file holds ----
 * The library owns the structs of this section, may add fields at their ends, and frees them and
 * their strings in dtm_file_close. Strings without a length are safe to print. */

typedef struct dtm_file dtm_file;

typedef struct dtm_file_info {
    dtm_format format;
    uint32_t tensor_count, finding_count, metadata_count;
    const char *version; /* "1.0" of a .npy file, "ir10 opset21" of an ONNX model; else "" */
} dtm_file_info;

/* How a tensor is stored, ORed. A reader undoes all but the first. */
enum {
    DTM_TENSOR_UNREADABLE = 1, /* a finding says why */
    DTM_TENSOR_BIG_ENDIAN = 2,
    DTM_TENSOR_FORTRAN = 4,
    DTM_TENSOR_COMPRESSED = 8,
    DTM_TENSOR_EXTERNAL = 16,
    DTM_TENSOR_SPARSE = 32
};

typedef struct dtm_tensor {
    const char *name; /* any bytes, unique in the file, and terminated as well */
    uint64_t name_length;
    const char *label;    /* the dtype as the file writes it: "BF16", ">f4", "FLOAT" */
    const char *location; /* its shard, or its place in an ONNX model; else "" */
    const char *tag;      /* what the label hides, or "" */
    dtm_dtype dtype;      /* the label's meaning, little-endian; has no name if it is unknown */
    dtm_type type;        /* what the data really is, behind any carrier; or DTM_TYPE_NONE */
    uint32_t flags;       /* DTM_TENSOR_* */
    dtm_layout layout;    /* of `type`, as a reader delivers it */
    uint64_t elements;    /* of `type`; without one, the product of the dimensions */
    uint64_t bytes;
} dtm_tensor;

/* Something amiss that still lets the file be listed. */
typedef struct dtm_file_finding {
    const char *kind; /* one word; docs/files.md lists them */
    const char *message;
    const dtm_tensor *tensor; /* NULL if it is about the whole file */
    uint32_t is_fault;        /* 0 for a warning */
} dtm_file_finding;

/* Both strings are UTF-8, and terminated as well. */
typedef struct dtm_metadata {
    const char *key, *value;
    uint64_t key_length, value_length;
} dtm_metadata;

/* Reads and checks the headers of the file, and of those that it refers to. A folder stands for the
 * model in it. DTM_DAMAGED; DTM_UNKNOWN for another format; DTM_OVERFLOW; DTM_IO; DTM_NO_MEMORY. On
 * failure `*file` is NULL. Readers open the paths again, and fail with DTM_IO if a file has
 * changed. */
DTM_CHECKED dtm_status dtm_file_open(const char *path, dtm_file **file, dtm_error *error);

/* dtm_file_open, but it also takes a file that is refused only for flaws that leave no tensor in
 * doubt; docs/files.md lists them. Findings of this kind say what was left out or changed. */
#define DTM_FINDING_SALVAGED "salvaged"
DTM_CHECKED dtm_status dtm_file_salvage(const char *path, dtm_file **file, dtm_error *error);

/* dtm_file_open for a file's bytes, which must stay as they are until it is closed. `name` stands
 * for the path in messages, and tells the format where the bytes do not. Nothing on disk is looked
 * at, so an index of shards or external data is DTM_IO. */
DTM_CHECKED dtm_status dtm_file_open_buffer(const char *name, const void *data, size_t size,
                                            dtm_file **file, dtm_error *error);

/* Call it after closing the file's readers. NULL is fine. */
DTM_API void dtm_file_close(dtm_file *file);

DTM_API const dtm_file_info *dtm_file_get(const dtm_file *file);

/* In the file's order; NULL past the last. Of shards' metadata, each key is given once. */
DTM_API const dtm_tensor *dtm_file_tensor(const dtm_file *file, uint32_t index);
DTM_API const dtm_file_finding *dtm_file_finding_at(const dtm_file *file, uint32_t index);
DTM_API const dtm_metadata *dtm_file_metadata(const dtm_file *file, uint32_t index);

/* The tensor with exactly this name, or NULL. */
DTM_API const dtm_tensor *dtm_file_find(const dtm_file *file, const char *name, size_t length);

/* The shape that the file gives, and the shape of what is behind the carrier. They differ only
 * where there is a tag. Either pointer may be NULL. */
DTM_API void dtm_tensor_shape(const dtm_tensor *tensor, dtm_shape *stored, dtm_shape *held);

/* Says what one of the file's tensors carries, as a recorded tag would. DTM_INVALID for a
 * malformed tag; DTM_REFUSED if it does not fit, or another is recorded; DTM_NO_MEMORY. */
DTM_CHECKED dtm_status dtm_file_hold(dtm_file *file, const dtm_tensor *tensor, const char *tag,
                                     size_t length, dtm_error *error);

/* dtm_map_tensor with the tensor's label, shape and tag. */
DTM_CHECKED dtm_status dtm_tensor_map(const dtm_tensor *tensor, const dtm_view *to, uint32_t allow,
                                      dtm_plan *plan);

/* ---- Tensors in memory ----
 * To save arrays, add them to a new file and give that to dtm_convert. It can be read and compared
 * like any other, and its format is 0. After DTM_NO_MEMORY it can only be closed. */

/* An empty file. On failure `*file` is NULL. */
DTM_CHECKED dtm_status dtm_file_new(dtm_file **file, dtm_error *error);

/* Adds a tensor, with the array's tag. The array's data is not copied, and must stay until the file
 * is closed, as must a loaded system. DTM_INVALID if the name is taken or the file was opened;
 * DTM_OVERFLOW past DTM_FILE_TENSORS_MAX; and as dtm_array_contents and dtm_array_check. */
DTM_CHECKED dtm_status dtm_file_add(dtm_file *file, const char *name, size_t length,
                                    const dtm_array *array, dtm_error *error);

/* Adds a copy of one entry of metadata. DTM_INVALID if either text is not UTF-8, the key is taken
 * or is that of a recorded tag, or the file was opened. */
DTM_CHECKED dtm_status dtm_file_add_metadata(dtm_file *file, const char *key, size_t key_length,
                                             const char *value, size_t value_length,
                                             dtm_error *error);

/* ---- Selecting tensors ---- */

/* `count` terminated strings. */
typedef struct dtm_strings {
    const char *const *items;
    size_t count;
} dtm_strings;

/* A glob is as in the shell, and also matches the name that it spells. */
typedef struct dtm_select_options {
    dtm_strings only; /* globs; with none, every tensor is selected */
    /* What selected carriers hold. "GLOB=TAG" must fit every tensor that it names. "TAG" goes to
     * the raw tensors (V2) that it fits, or if there are none, to every tensor that it fits. */
    dtm_strings holds;
    uint64_t reserved[8];
} dtm_select_options;

/* The library owns it, and may add fields at its end. */
typedef struct dtm_selection {
    const dtm_file *file;
    const dtm_tensor *const *tensors; /* in the file's order */
    size_t tensor_count;
    /* The findings about the file or those tensors, except what `holds` has answered. */
    const dtm_file_finding *const *findings;
    size_t finding_count;
} dtm_selection;

/* Makes one selection for each of `count` files; an option need match in only one of them. The
 * tags of `holds` stay with the files. `options` may be NULL. DTM_UNKNOWN if a glob or a tag
 * matches nothing; else fails as dtm_file_hold. After a failure, every selection is NULL. */
DTM_CHECKED dtm_status dtm_select(dtm_file *const *files, size_t count,
                                  const dtm_select_options *options, dtm_selection **selections,
                                  dtm_error *error);

/* NULL is fine. A selection is of no use once its file is closed. */
DTM_API void dtm_selection_free(dtm_selection *selection);

/* ---- Reading data ---- */

typedef struct dtm_reader dtm_reader;

enum { DTM_READ_MIN = 128 };

/* Starts on the tensor's `bytes`: dense, row-major and little-endian. DTM_DAMAGED, DTM_IO or
 * DTM_NO_MEMORY; `*reader` is then NULL. */
DTM_CHECKED dtm_status dtm_reader_open(const dtm_tensor *tensor, dtm_reader **reader,
                                       dtm_error *error);

/* Delivers all that is left if it fits in `size`, else as many groups of DTM_PIECE_MULTIPLE
 * elements as do. `*length` is 0 at the end. DTM_INVALID if nothing fits, which cannot be from
 * DTM_READ_MIN on; else fails as dtm_reader_open, after which the reader can only be closed. */
DTM_CHECKED dtm_status dtm_reader_read(dtm_reader *reader, void *out, size_t size, size_t *length,
                                       dtm_error *error);

/* NULL is fine. */
DTM_API void dtm_reader_close(dtm_reader *reader);

/* For mapping a file in place of reading it. Returns 1 if the tensor's bytes are stored just as a
 * reader would deliver them, and gives their file and their offset in it or in its buffer; else 0.
 * The path lives as long as the open file. */
DTM_API int32_t dtm_tensor_offset(const dtm_tensor *tensor, const char **path, uint64_t *offset);

/* ---- Writing ---- */

/* One tensor to write. */
typedef struct dtm_transfer {
    const dtm_tensor *tensor;
    dtm_type cast;     /* if not DTM_TYPE_NONE, the type to cast it to first */
    uint32_t padding;  /* zero */
    dtm_counts counts; /* filled in: what the cast did */
    uint64_t reserved[4];
} dtm_transfer;

/* Told how many of the source's bytes are done. Returns nonzero to cancel. */
typedef int32_t (*dtm_progress)(void *context, uint64_t done, uint64_t total);

enum {
    DTM_WRITE_REPLACE = 1,
    DTM_WRITE_NO_METADATA = 2,
    DTM_WRITE_DRY_RUN = 4 /* checks, casts, counts and fails as ever, but keeps no output */
};

typedef struct dtm_write_options {
    dtm_format format;
    uint32_t allow; /* DTM_ALLOW_* */
    uint32_t flags; /* DTM_WRITE_* */
    uint32_t padding;
    dtm_rule rule;         /* for the casts */
    dtm_progress progress; /* may be NULL */
    void *context;
    uint64_t reserved[6];
} dtm_write_options;

/* The plan that dtm_file_write follows for this tensor, after any cast. A tensor that is in a
 * carrier already may stay in one. `plan` is always filled, and the error says why it is no good:
 * DTM_NOT_ALLOWED; DTM_REFUSED; DTM_DAMAGED for an unreadable tensor; DTM_INVALID for a format
 * that is not written, or an unknown flag; or as dtm_map_tensor and dtm_rule_resolve. */
DTM_CHECKED dtm_status dtm_transfer_plan(const dtm_transfer *transfer,
                                         const dtm_write_options *options, dtm_plan *plan,
                                         dtm_error *error);

/* Writes `count` different tensors of `source` to `path`, with their tags and its metadata (a .npy
 * file takes one tensor, and neither of those). It checks every plan and name first, and writes
 * under a temporary name: a failure leaves nothing behind, and an old file as it was.
 *   DTM_NOT_ALLOWED  also if the file exists, without DTM_WRITE_REPLACE
 *   DTM_REFUSED      also for a name, metadata or a value that the target cannot keep
 *   DTM_INVALID      also if `path` is one of the source's files
 *   DTM_CANCELLED    if `progress` said so
 * and as dtm_transfer_plan and dtm_reader_read. */
DTM_CHECKED dtm_status dtm_file_write(const char *path, const dtm_file *source,
                                      dtm_transfer *transfers, size_t count,
                                      const dtm_write_options *options, dtm_error *error);

/* ---- Converting: all that `dtypemap convert` does ---- */

typedef struct dtm_type_cast {
    dtm_type from, to;
} dtm_type_cast;

/* The tensors that the glob matches have the wrong label: their bytes really are `type`. */
typedef struct dtm_label_correction {
    const char *glob;
    dtm_type type;
} dtm_label_correction;

enum { DTM_CORRECTION_TEXT_MAX = 64 };

/* One corrected tensor, and one of its elements as each type reads it; "" if it has none. */
typedef struct dtm_correction {
    const dtm_tensor *tensor; /* the source's, with the old label */
    dtm_type type;
    uint64_t index;
    char before[DTM_CORRECTION_TEXT_MAX], after[DTM_CORRECTION_TEXT_MAX];
} dtm_correction;

enum {
    DTM_CONVERT_STRICT = 1, /* a warning is a refusal */
    DTM_CONVERT_RESCALE = 2 /* a cast between fn and fnuz changes scales, and keeps every value */
};

typedef struct dtm_convert_options {
    dtm_write_options write; /* a format of 0 is that of the path */
    dtm_select_options select;
    const dtm_type_cast *casts; /* each applies to every tensor whose data is of type `from` */
    size_t cast_count;
    dtm_strings keep; /* globs: the tensors that are spared from the casts */
    uint32_t flags;   /* DTM_CONVERT_* */
    uint32_t padding;
    /* Each must match a tensor (else DTM_INVALID) of its type's width (else DTM_REFUSED). With
     * these alone, an ONNX model may be written as ONNX: see docs/graphs.md. */
    const dtm_label_correction *corrections;
    size_t correction_count;
    /* For scaled weights: see weights.h. `keep` spares them from `dequantize` too. */
    dtm_strings encodings; /* as in dtm_file_scaled */
    dtm_type dequantize; /* if not DTM_TYPE_NONE, the float type that each scaled weight becomes */
    uint32_t more_padding;
    /* If not NULL, the output has only types that this view has: an older version of the format's
     * own system, or any other that is to load the file. */
    const dtm_view *reader;
    uint64_t reserved[26];
} dtm_convert_options;

/* The library owns it, and may add fields at its end. */
typedef struct dtm_convert_result {
    dtm_format format;
    uint32_t written;               /* 1 if the output is in place */
    const dtm_selection *selection; /* of the source's tensors */
    const dtm_transfer *transfers;  /* one for each tensor of the output */
    size_t transfer_count;
    size_t obstacle_count; /* the transfers whose plans are refused or not allowed */
    /* What was done as asked, but is probably not what was meant; docs/files.md lists the kinds. */
    const dtm_file_finding *const *warnings;
    size_t warning_count;
    dtm_counts counts;                 /* the sum over the transfers */
    const dtm_correction *corrections; /* in the file's order */
    size_t correction_count;
    uint64_t changed_declaration_count; /* of an ONNX output, which has no transfers */
} dtm_convert_result;

/* Selects tensors, plans them, and writes them to `path` as dtm_file_write does. If the source was
 * opened as a folder and `path` has no format's extension, it becomes a folder too. `options` and
 * `result` may be NULL. `*result` is set on success, and where it explains a refusal: with
 * obstacles, or with warnings under DTM_CONVERT_STRICT. Otherwise it is NULL.
 *   DTM_REFUSED      a plan is refused, there is a warning under DTM_CONVERT_STRICT, or the target
 *                    cannot keep a name, the metadata or a value
 *   DTM_NOT_ALLOWED  a plan needs more than `allow`, and none is refused
 *   DTM_UNKNOWN      also if a weight to dequantise or rescale has an encoding that is in doubt
 *   DTM_IO           also if the file exists, without DTM_WRITE_REPLACE
 *   DTM_INVALID      also if a type is given two different casts
 * and as dtm_select and dtm_file_write, except that `holds` without a match is only a warning. */
DTM_CHECKED dtm_status dtm_convert(dtm_file *source, const char *path,
                                   const dtm_convert_options *options, dtm_convert_result **result,
                                   dtm_error *error);

/* dtm_transfer_plan for transfer `index` of the result; DTM_INVALID past the last. */
DTM_CHECKED dtm_status dtm_convert_plan(const dtm_convert_result *result, size_t index,
                                        dtm_plan *plan, dtm_error *error);

/* Call it before closing the source. NULL is fine. */
DTM_API void dtm_convert_result_free(dtm_convert_result *result);

/* ---- Comparing ---- */

/* Either is NULL if only the other file has the tensor. */
typedef struct dtm_tensor_pair {
    const dtm_tensor *a, *b;
} dtm_tensor_pair;

/* Steps through the tensors to compare, from `*cursor` = 0, and returns 0 after the last. They are
 * paired by name, except that a .npy file, which gives no name, goes with any lone tensor. */
DTM_API int32_t dtm_next_pair(const dtm_selection *a, const dtm_selection *b, size_t *cursor,
                              dtm_tensor_pair *pair);

enum { DTM_DIFFERS_LABEL = 1, DTM_DIFFERS_SHAPE = 2, DTM_DIFFERS_BITS = 4 };

/* Tensors are compared as what they really are: carriers, packing, byte order and memory order
 * make no difference. */
typedef struct dtm_comparison {
    uint32_t differs;    /* DTM_DIFFERS_*, ORed; bits only where label and shape agree */
    uint16_t same_bytes; /* 1 if readers deliver the same bytes for both */
    uint16_t has_values; /* 1 if the rest is filled: one shape, and both real or both complex */
    uint64_t count;      /* elements that differ: in bits within one type, else in value */
    uint64_t first;      /* the index of the first of them */
    uint64_t nonfinite;  /* those of them that are infinite or NaN on either side */
    /* Over the others, and over each part of a complex one: |a - b|, and that over the larger of
     * |a| and |b|. The first is infinite if it is past the range of a double. */
    double max_absolute, max_relative;
    uint64_t reserved[6];
} dtm_comparison;

/* The tensors may be of different files. Fails as dtm_reader_read. */
DTM_CHECKED dtm_status dtm_tensor_compare(const dtm_tensor *a, const dtm_tensor *b,
                                          dtm_comparison *comparison, dtm_error *error);

#ifdef __cplusplus
}
#endif
#endif
