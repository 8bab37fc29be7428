/* Tensors that are computed from a scaled weight's parts while they are read. */
#ifndef DTM_FILES_SCALED_DERIVED_H
#define DTM_FILES_SCALED_DERIVED_H

#include "model.h"

/* What the last reading of one found. */
typedef struct dtm_derived_report {
    dtm_counts counts;
    bool has_doubtful_zero_point; /* one that is stored less 1, with every bit set */
} dtm_derived_report;

typedef struct dtm_derived {
    dtm_entry entry; /* first, so that either pointer gives the other */
    dtm_details details;
    const dtm_tensor *parent;
    dtm_derived_report *report;
    /* To dequantise. */
    const dtm_recognized *weight;
    dtm_rule rule;
    bool is_transposed;
    /* To rescale: the parent's values, whatever its label, are of the first type. */
    dtm_type from, to;
    int32_t power;
} dtm_derived;

/* ---- derived.c. Each gives NULL for want of memory. ---- */

/* The weight's values. With `is_transposed`, its last two axes are swapped. */
dtm_derived *dtm_derive_values(const dtm_recognized *weight, dtm_type type, const dtm_rule *rule,
                               bool is_transposed);

/* The tensor's values, read as `from`, times 2^power. */
dtm_derived *dtm_derive_rescaled(const dtm_tensor *tensor, dtm_type from, dtm_type to,
                                 int32_t power);

/* NULL if the tensor is one of the file's own. */
const dtm_derived *dtm_derived_of(const dtm_tensor *tensor);

/* ---- windows.c: the bytes of a weight's tensors that one region needs ---- */

typedef struct dtm_window_tensor {
    dtm_reader *reader; /* if it can start anywhere */
    uint8_t *whole;     /* else all of the tensor */
    uint8_t *bytes;
    size_t capacity;
} dtm_window_tensor;

/* Start from {weight}, and close it in any case. */
typedef struct dtm_window {
    const dtm_recognized *weight;
    dtm_weight held; /* one matrix, with the data for its window */
    uint64_t matrices;
    dtm_window_tensor tensors[DTM_PARTS_MAX];
} dtm_window;

/* With `may_join`, matrices whose rows are alike become one. */
dtm_status dtm_window_open(dtm_window *self, bool may_join, dtm_error *error);
dtm_status dtm_window_move(dtm_window *self, uint64_t matrix, dtm_region region, dtm_error *error);
void dtm_window_close(dtm_window *self);

static inline bool dtm_is_column_major(const dtm_encoding_part *part)
{
    return part->order[0] == 'k';
}

/* ---- values.c ---- */

dtm_data_opener dtm_open_values;

#endif
