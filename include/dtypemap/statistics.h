/* libdtypemap-files: what the values of a tensor are, as `dtypemap inspect --values` tells. */
#ifndef DTYPEMAP_STATISTICS_H
#define DTYPEMAP_STATISTICS_H

#include "files.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A type keeps a value if a cast to it and back gives the same value, and -0 for -0. All NaNs count
 * as one value. */
typedef struct dtm_statistics {
    dtm_type type; /* the tensor's; DTM_TYPE_NONE, and all else zero, if it was not read */
    /* The narrowest type of its kind (bool, integer, float, complex) that keeps every value, or
     * DTM_TYPE_NONE if there are no elements. Among types of one width it is the tensor's own, else
     * one that is signed if the tensor's is, else the one with the lowest id. */
    dtm_type fits;
    uint64_t nan, infinite; /* elements; a complex one counts if either part is such */
    /* Of the finite values, with -0 below 0. They have no type if there is no such value, or the
     * tensor is complex. */
    dtm_scalar min, max;
    uint64_t keepers[4]; /* private: see dtm_statistics_fit */
    uint64_t reserved[3];
} dtm_statistics;

/* Reads `count` tensors of one file, and fills as many statistics. A tensor that is unreadable or
 * has no type is passed over. DTM_INVALID if they are of several files; else fails as
 * dtm_reader_read. */
DTM_CHECKED dtm_status dtm_read_statistics(const dtm_tensor *const *tensors, size_t count,
                                           dtm_statistics *statistics, dtm_error *error);

/* 1 if `type` is of the tensor's kind, is no wider than the tensor's, and keeps every value. */
DTM_API int32_t dtm_statistics_fit(const dtm_statistics *statistics, dtm_type type);

/* The identifier of `to` for the widest such type, which is the least change for whatever computes
 * with the tensor. DTM_REFUSED if there is none; DTM_INVALID if the view is malformed. */
DTM_CHECKED dtm_status dtm_statistics_map(const dtm_statistics *statistics, const dtm_view *to,
                                          dtm_dtype *dtype);

#ifdef __cplusplus
}
#endif
#endif
