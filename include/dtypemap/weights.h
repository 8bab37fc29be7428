/* libdtypemap-files: the scaled weights of a model file. See docs/scaled.md. */
#ifndef DTYPEMAP_WEIGHTS_H
#define DTYPEMAP_WEIGHTS_H

#include "files.h"
#include "scaled.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The library owns these structs, may add fields at their ends, and frees them in dtm_file_close.
 * Strings without a length are safe to print. */

typedef struct dtm_scaled_weight {
    const char *name; /* that it had before it was quantised; any bytes, and terminated as well */
    uint64_t name_length;
    /* The encoding's name, or that of a scheme that is only recognised, such as "gguf/q2_k" or
     * "onnx/DequantizeLinear"; "" if it is in doubt. */
    const char *scheme;
    dtm_encoding encoding; /* has no info unless it is one of the library's */
    const uint64_t *dims;  /* its own shape; NULL if that is not known */
    uint32_t rank;
    uint32_t part_count;
    const dtm_tensor *const *parts;             /* the elements first, unless they are missing */
    const dtm_encoding_info *const *candidates; /* if it is in doubt, those that would fit */
    uint32_t candidate_count;
    dtm_status status;    /* DTM_OK if it can be dequantised */
    const char *obstacle; /* else why not, and any way out; or "" */
} dtm_scaled_weight;

typedef struct dtm_scaled_weights {
    const dtm_scaled_weight *const *items; /* in the file's order */
    size_t count;
    const char *obstacle; /* what stops any dequantisation, such as an unknown scheme; or "" */
} dtm_scaled_weights;

/* Recognises the file's scaled weights by its declarations: the config.json beside it, its
 * metadata, marker tensors, GGUF types and ONNX operators. Each of `encodings` is "NAME", for every
 * weight that it fits, or "GLOB=NAME"; dtm_encoding_parse reads NAME. Doubt is no failure: it is in
 * the result. Fails as dtm_encoding_parse and dtm_reader_read. */
DTM_CHECKED dtm_status dtm_file_scaled(dtm_file *file, dtm_strings encodings,
                                       const dtm_scaled_weights **weights, dtm_error *error);

/* dtm_select for the tensors that dtm_convert would write, to read instead: each scaled weight is
 * one tensor of the type `dequantize`, without the parts that it uses up. Of the options only
 * `select`, `keep`, `dequantize`, `encodings` and the rule count. DTM_UNKNOWN if an encoding fits
 * no weight; else fails as dtm_select and dtm_convert, and `*selection` is then NULL. */
DTM_CHECKED dtm_status dtm_select_dequantized(dtm_file *file, const dtm_convert_options *options,
                                              dtm_selection **selection, dtm_error *error);

/* Once one of those tensors has been read: writes why its values may not be those that its writer
 * meant, which fits in DTM_MESSAGE_MAX. Usually that is nothing. */
DTM_API size_t dtm_dequantized_caveat(const dtm_tensor *tensor, char *out, size_t size);

#ifdef __cplusplus
}
#endif
#endif
