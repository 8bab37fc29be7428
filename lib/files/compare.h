/* Comparing many pairs of tensors with one set of buffers. */
#ifndef DTM_FILES_COMPARE_H
#define DTM_FILES_COMPARE_H

#include "dtypemap/diff.h"
#include "entries.h"

typedef struct dtm_comparer dtm_comparer;

/* For the caller to free; or NULL. `tolerance` may be NULL, and else must outlive it. */
dtm_comparer *dtm_new_comparer(const dtm_tolerance *tolerance);

/* dtm_tensor_compare. `*is_close` tells whether the tensors are equal only by the tolerance. */
dtm_status dtm_compare_with(dtm_comparer *comparer, dtm_tensor_pair pair,
                            dtm_comparison *comparison, bool *is_close, dtm_error *error);

#endif
