/* Trying an encoding on the tensors of one weight. */
#ifndef DTM_FILES_SCALED_FIT_H
#define DTM_FILES_SCALED_FIT_H

#include "dtypemap/scaled.h"
#include "names.h"

/* From worst to best. */
typedef enum dtm_fitness {
    DTM_OTHER_ELEMENTS, /* they have another name or type */
    DTM_PART_MISSING,
    DTM_MISFIT,
    DTM_NEEDS_BLOCK,
    DTM_FITS
} dtm_fitness;

typedef struct dtm_fit {
    dtm_fitness fitness;
    dtm_weight weight;
    dtm_shape shape;
    const dtm_tensor *tensors[DTM_PARTS_MAX];
    dtm_error why; /* it does not fit */
} dtm_fit;

/* A tensor that may be a weight's elements. */
typedef struct dtm_subject {
    const dtm_tensor *elements;
    dtm_weight_site site;
    const dtm_tensor *shape_tensor; /* compressed-tensors', or NULL */
    uint64_t columns;               /* that it gives, or 0 */
    bool is_distinctive; /* its name says that it is a weight: "weight" or "qweight", not "mask" */
} dtm_subject;

/* False unless some encoding has elements of this name and type. */
bool dtm_find_subject(const dtm_tensor *tensor, dtm_subject *subject);

/* Reads the subject's shape tensor, if it has one. Fails as dtm_reader_read. */
dtm_status dtm_read_columns(dtm_name_finder *names, dtm_subject *subject, dtm_error *error);

void dtm_try_encoding(dtm_name_finder *names, const dtm_subject *subject, dtm_encoding encoding,
                      dtm_fit *fit);

/* Makes it no fit if an optional tensor is missing. */
void dtm_require_all_parts(dtm_name_finder *names, const dtm_subject *subject, dtm_fit *fit);

/* Whether two fits read the same tensors as the same values. */
bool dtm_fits_agree(const dtm_fit *a, const dtm_fit *b);

#endif
