/* Scaled and block types: how a weight's values are spread over elements, scales and zero points.
 * The encodings are in docs/encodings.md. Nothing here allocates, locks or needs a set-up call, and
 * no result depends on the floating-point environment or the machine. */
#ifndef DTYPEMAP_SCALED_H
#define DTYPEMAP_SCALED_H

#include "values.h"

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Encodings ----
 * A weight is a matrix of N rows (outputs) and K columns (inputs). Each of its values is the exact
 * real number
 *     (element - subtract) * multiply... / divide + add - minimum * minimum
 * of the parts that its encoding has. The library owns the descriptions, may add fields at their
 * ends, and keeps them as long as the program. */

typedef uint32_t dtm_part_role;
enum {
    DTM_PART_ELEMENT = 1,
    DTM_PART_HIGH = 2,  /* the upper bits of an unsigned element */
    DTM_PART_GROUP = 3, /* for each column, the group whose scale and zero point it takes */
    DTM_PART_SUBTRACT = 4,
    DTM_PART_MULTIPLY = 5,
    DTM_PART_DIVIDE = 6,
    DTM_PART_ADD = 7,
    DTM_PART_MINIMUM = 8 /* a factor of what is subtracted last */
};

/* "element", "high", "group", "subtract", "multiply", "divide", "add", "minimum"; else "". */
DTM_API const char *dtm_part_role_name(dtm_part_role role);

enum { DTM_PARTS_MAX = 8, DTM_PART_TYPES_MAX = 6, DTM_NO_TENSOR = -1 };

/* A side of a block, besides a number of elements. */
enum {
    DTM_BLOCK_DECLARED = 0, /* each checkpoint declares it */
    DTM_BLOCK_ALL = -1      /* the whole axis */
};

/* The elements that share one value of a part. Blocks at the edges may be partial. */
typedef struct dtm_block_size {
    int32_t rows, columns;
} dtm_block_size;

typedef struct dtm_encoding_part {
    dtm_part_role role;
    int32_t tensor;      /* an index into the encoding's tensors; DTM_NO_TENSOR for a constant */
    int32_t constant;    /* its value without a tensor */
    int32_t stored_less; /* what must be added to a stored value: 1 for GPTQ v1's zero points */
    dtm_type
        types[DTM_PART_TYPES_MAX]; /* those that it may have, the usual one first; then zeros */
    dtm_type carrier;              /* the words that it is packed into, or DTM_TYPE_NONE */
    uint32_t carrier_axis; /* if not 0, the tensor has one more axis, of this many carriers */
    dtm_block_size block;
    const char *order; /* the digits of its own indices n and k, slowest first: "k/8,n,k%8" */
    /* Where parts share a tensor: so many bytes at this offset of each record. Else zeros. */
    uint32_t record_offset, record_bytes, record_stride;
} dtm_encoding_part;

typedef struct dtm_encoding_tensor {
    const char *names; /* beside the weight, `*` being its own, `|` between others: "*_scale" */
    uint32_t is_optional;
} dtm_encoding_tensor;

typedef struct dtm_encoding_info {
    const char *name;   /* "gptq/v1" */
    const char *family; /* "nvfp4" */
    const char *label;  /* the identifier that stands for it, "ggml:Q4_0", or "" */
    const char *source, *note;
    uint32_t is_run; /* checked against the package that owns it, not only read */
    uint32_t part_count, tensor_count;
    uint32_t record_columns;    /* K must be a multiple of this */
    dtm_block_size usual_block; /* for the declared sides, where nearly all agree; else zeros */
    const dtm_encoding_part *parts[DTM_PARTS_MAX];
    const dtm_encoding_tensor *tensors[DTM_PARTS_MAX];
} dtm_encoding_info;

/* An encoding, with the block that a checkpoint declares. A plain value. */
typedef struct dtm_encoding {
    const dtm_encoding_info *info;
    dtm_block_size block; /* a side that is DTM_BLOCK_DECLARED is the usual one, or not known */
    uint64_t reserved[2];
} dtm_encoding;

/* NULL past the last. */
DTM_API const dtm_encoding_info *dtm_encoding_at(uint32_t index);

/* Reads "gptq/v1", in any letter case, with or without a leading "encoding:", or a label such as
 * "ggml:Q4_0". A block may follow: "@128" (a group along K), "@128x128", "@channel" or "@tensor".
 * DTM_UNKNOWN, with suggestions; DTM_INVALID for a block that the encoding cannot have. */
DTM_CHECKED dtm_status dtm_encoding_parse(const char *text, size_t length, dtm_encoding *encoding,
                                          dtm_error *error);

/* Writes what dtm_encoding_parse reads: "gptq/v1@128". */
DTM_API size_t dtm_encoding_text(const dtm_encoding *encoding, char *out, size_t size);

/* The encoding that an identifier such as ggml's Q4_0 stands for, or NULL. */
DTM_API const dtm_encoding_info *dtm_encoding_of(const dtm_dtype *dtype);

/* 1 if the word, in any letter case, is the encoding's family ("mxfp4") or owner ("gptq"). */
DTM_API int32_t dtm_encoding_is_in(const dtm_encoding_info *info, const char *word, size_t length);

/* The block of one of the encoding's parts, with what is declared filled in. */
DTM_API dtm_block_size dtm_part_block(const dtm_encoding *encoding, const dtm_encoding_part *part);

/* Writes that block as the table has it: "1x32", "1xG", "all". */
DTM_API size_t dtm_block_text(dtm_block_size block, char *out, size_t size);

/* May the tensors of `from` be read as those of `to`? DTM_VERDICT_EXACT if the bytes stay, though
 * names, labels and shapes may change; DTM_VERDICT_REPACK if dtm_repack must permute them; else
 * DTM_VERDICT_REFUSED. `why` takes one line, as snprintf writes it, which fits in DTM_MESSAGE_MAX:
 * what differs, and any condition. */
DTM_API dtm_verdict dtm_encoding_relabel(const dtm_encoding *from, const dtm_encoding *to,
                                         char *why, size_t size);

/* ---- Weights in memory ---- */

enum { DTM_COLUMN_MULTIPLE = 256 };

/* A rectangle of a weight. Zeroed, it is all of it. The rows run on through the matrices. Its
 * columns start at a multiple of DTM_COLUMN_MULTIPLE. */
typedef struct dtm_region {
    uint64_t first_row, rows, first_column, columns;
} dtm_region;

/* The bytes of one of an encoding's tensors: little-endian, of any alignment. */
typedef struct dtm_weight_tensor {
    const void *data; /* NULL leaves out an optional tensor */
    size_t size;
    dtm_type type; /* which of its part's types it has; a carrier or 0 is the first that fits */
    uint32_t reserved;
} dtm_weight_tensor;

typedef struct dtm_weight {
    dtm_encoding encoding;
    /* The product of any leading axes, such as experts; 0 means 1. Each tensor has one matrix after
     * another, but a part with one value for all of a matrix may have one for all matrices. */
    uint64_t matrices;
    uint64_t rows, columns;
    dtm_weight_tensor tensors[DTM_PARTS_MAX]; /* in the order of the encoding's */
    dtm_region window; /* to stream a single matrix: the tensors hold only what this region needs */
    uint64_t reserved[4];
} dtm_weight;

/* `count` runs of `length` bytes, `stride` apart, from `offset` on. */
typedef struct dtm_extent {
    uint64_t offset, length, stride, count;
} dtm_extent;

/* The bytes of the whole tensor that weight->tensors[tensor] must hold, end to end. Without a
 * window that is one run, whose length is the tensor's size. Reads no data. DTM_INVALID for a
 * shape, block, type or window that does not suit the encoding; DTM_OVERFLOW past 2^48 elements. */
DTM_CHECKED dtm_status dtm_weight_extent(const dtm_weight *weight, uint32_t tensor,
                                         dtm_extent *extent, dtm_error *error);

/* Completes a weight from the shapes that its tensors have in a checkpoint, which are NULL for
 * those left out, and checks them. Set its encoding and each tensor's type, which is the label that
 * its shape counts in; and `columns` only if the rows are padded. It fills in the rest but the
 * data, and `shape` with the weight's own. A block that is not declared is taken only where the
 * shapes leave no choice: one scale for each matrix, or for each row. Else DTM_UNKNOWN; DTM_INVALID
 * for a tensor that is missing or does not fit, and as dtm_weight_extent. */
DTM_CHECKED dtm_status dtm_weight_from_shapes(dtm_weight *weight, const dtm_shape *const *shapes,
                                              dtm_shape *shape, dtm_error *error);

typedef struct dtm_dequantization {
    dtm_type to; /* any real float type */
    dtm_kernel kernel;
    dtm_layout layout;
    dtm_rule rule;
    dtm_region region;    /* what to write, row by row; it lies within any window */
    uint64_t first_index; /* of the weight in its tensor, so that a message names the element */
    uint64_t reserved[4];
} dtm_dequantization;

/* Writes each exact value, rounded once. A NaN among the parts gives NaN. `counts` may be NULL.
 *   DTM_REFUSED  a value has no result under the rule, and the message names it
 *   DTM_DAMAGED  a column's group does not exist
 *   DTM_INVALID  a tensor is not of exactly its size, or `out` is too small
 * and as dtm_weight_extent and dtm_rule_resolve. */
DTM_CHECKED dtm_status dtm_dequantize(const dtm_weight *weight, const dtm_dequantization *how,
                                      void *out, size_t out_size, dtm_counts *counts,
                                      dtm_error *error);

/* Describes the same weight in the encoding `to`: fills its shape, its block, and each tensor's
 * type and size. A size is 0 for an optional tensor that is not needed. DTM_REFUSED where
 * dtm_encoding_relabel refuses, or this weight misses its condition; else fails as dtm_dequantize.
 * The weight has no window. */
DTM_CHECKED dtm_status dtm_repack_plan(const dtm_weight *weight, const dtm_encoding *to,
                                       dtm_weight *planned, dtm_error *error);

/* Writes the tensors that dtm_repack_plan describes. `out` has a buffer of the planned size for
 * each, apart from the weight's own. Padding is zeroed. Fails as dtm_repack_plan. */
DTM_CHECKED dtm_status dtm_repack(const dtm_weight *weight, const dtm_encoding *to,
                                  void *const *out, dtm_error *error);

/* ---- Moving a power of two between elements and their scales ---- */

/* For two 8-bit floats that differ in their bias and not their fields, such as float8_e4m3fn and
 * float8_e4m3fnuz: the power of two that the scales must gain if the elements keep their bits. 0
 * for any other pair. */
DTM_API int32_t dtm_rescale_power(dtm_type from, dtm_type to);

/* dtm_cast, between little-endian floats of one width, of each value times 2^power. Nothing may
 * round or overflow, so the rule is not used; NaN stays NaN, and -0 may become 0. DTM_REFUSED names
 * the first element without an exact result. `out` may equal `in`. */
DTM_CHECKED dtm_status dtm_rescale(const dtm_conversion *conversion, int32_t power, const void *in,
                                   void *out, size_t size, dtm_error *error);

#ifdef __cplusplus
}
#endif
#endif
