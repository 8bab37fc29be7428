/* What scaled weights add to a conversion. */
#ifndef DTM_FILES_SCALED_STEPS_H
#define DTM_FILES_SCALED_STEPS_H

#include "../convert.h"
#include "derived.h"

/* It lives as long as the file. */
typedef struct dtm_scaled_steps {
    dtm_scaled_model *model;
    size_t dequantized, rescaled, left; /* of the weights that are written */
} dtm_scaled_steps;

/* ---- steps.c, in the order in which they run ---- */

/* Selects the tensors as dtm_select_or_warn does, and recognises the weights, which --only and
 * --keep may name as they will be called. */
dtm_status dtm_select_with_weights(dtm_converter *self, dtm_file *source, dtm_warnings *warnings);

/* Once casts are assigned: puts derived tensors in the place of parts, and warns of what is done to
 * the others. */
dtm_status dtm_apply_scaled_steps(dtm_converter *self);

/* Once the data is written: takes over what dequantising counted and noticed. */
void dtm_finish_scaled_steps(dtm_converter *self);

/* ---- guards.c ---- */

/* `transfers` has, for each of the source's tensors, its transfer or NULL. */
void dtm_guard_weights(dtm_converter *self, dtm_transfer *const *transfers);
void dtm_guard_config(dtm_converter *self);

/* Replaces the advice to saturate, where a scaled weight's elements were refused. Returns `status`,
 * which is the writing's. */
dtm_status dtm_advise_on_refusal(dtm_converter *self, dtm_status status);

/* The dtype that a config should give the output, or DTM_TYPE_NONE if nothing changes it. */
dtm_type dtm_new_config_dtype(const dtm_converter *self);

static inline bool dtm_is_all_dequantized(const dtm_scaled_steps *steps)
{
    return steps->dequantized && !steps->left && !steps->rescaled;
}

#endif
