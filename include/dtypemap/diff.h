/* libdtypemap-files: comparing whole models, as `dtypemap diff` does. */
#ifndef DTYPEMAP_DIFF_H
#define DTYPEMAP_DIFF_H

#include "files.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Two values are within it if |a - b| <= absolute + relative * max(|a|, |b|), if both are NaN, or
 * if they are the same infinity. The parts of complex values are judged apart. */
typedef struct dtm_tolerance {
    double relative, absolute;
} dtm_tolerance;

typedef struct dtm_diff_options {
    /* If not NULL, tensors with values (`has_values`) are equal within it, whatever their types.
     * Others have DTM_DIFFERS_VALUES alone, and their `count`, `first` and `nonfinite` are of the
     * elements beyond it. */
    const dtm_tolerance *tolerance;
    uint64_t reserved[8];
} dtm_diff_options;

enum { DTM_DIFFERS_VALUES = 8, DTM_DIFFERS_MISSING = 16 };

typedef struct dtm_difference {
    dtm_tensor_pair pair;
    dtm_comparison comparison; /* with DTM_DIFFERS_MISSING, all else is zero */
} dtm_difference;

/* The largest error of one kind in any pair, equal or not. */
typedef struct dtm_largest_error {
    double error;
    const dtm_tensor *tensor; /* the first model's; NULL if the error is 0 */
} dtm_largest_error;

/* The library owns it, and may add fields at its end. */
typedef struct dtm_diff_result {
    const dtm_difference *differences; /* none if the models are equal */
    size_t difference_count;
    size_t pair_count;
    size_t close_count; /* the pairs that are equal only by the tolerance */
    /* Sums over the pairs that have values: all their elements, and as in dtm_comparison. */
    uint64_t elements, count, nonfinite;
    dtm_largest_error absolute, relative;
} dtm_diff_result;

/* Compares the pairs of dtm_next_pair. `options` may be NULL. DTM_INVALID if a tolerance is
 * negative or not finite; else fails as dtm_tensor_compare. On failure `*result` is NULL. */
DTM_CHECKED dtm_status dtm_diff(const dtm_selection *a, const dtm_selection *b,
                                const dtm_diff_options *options, dtm_diff_result **result,
                                dtm_error *error);

/* NULL is fine. A result is of no use once either file is closed. */
DTM_API void dtm_diff_result_free(dtm_diff_result *result);

#ifdef __cplusplus
}
#endif
#endif
