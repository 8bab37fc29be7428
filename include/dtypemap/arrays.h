/* Arrays: tensors in the caller's memory, with strides. Nothing here allocates, locks or needs a
 * set-up call. <dtypemap/dlpack.h> makes one of a DLTensor, and dtm_file_add puts one in a file. */
#ifndef DTYPEMAP_ARRAYS_H
#define DTYPEMAP_ARRAYS_H

#include "values.h"

#ifdef __cplusplus
extern "C" {
#endif

/* An item is what the shape counts: one element, or all the lanes of one. */
typedef struct dtm_array {
    dtm_dtype dtype;
    dtm_shape shape;
    const void *data;  /* the item at index 0 of every dimension; may be NULL if there is none */
    const char *holds; /* the tag of what it carries; none if NULL or empty */
    size_t holds_length;
    uint32_t has_strides; /* 0 for a dense, row-major array */
    uint32_t reserved[9];
    int64_t strides[DTM_RANK_MAX]; /* in bytes, of any sign; only for items of whole bytes */
} dtm_array;

/* The bits of one item: 8 for two lanes of packed float4. 0 if the identifier has no width. */
DTM_API uint32_t dtm_item_bits(const dtm_dtype *dtype);

/* Checks an array, and gives the size of its dense form unless `bytes` is NULL. Every call below
 * fails as this does. DTM_INVALID for data that is missing, strides between items that are not
 * whole bytes, or nonzero `reserved`; DTM_OVERFLOW if the strides reach past any address; and as
 * dtm_size. It cannot check that the memory is there. */
DTM_CHECKED dtm_status dtm_array_check(const dtm_array *array, uint64_t *bytes, dtm_error *error);

/* 1 if the items of a checked array follow each other in row-major order, else 0. */
DTM_API int32_t dtm_array_is_dense(const dtm_array *array);

/* Copies `size` bytes of the dense, row-major form, from `offset` on. DTM_INVALID past its end. */
DTM_CHECKED dtm_status dtm_array_read(const dtm_array *array, uint64_t offset, void *out,
                                      size_t size, dtm_error *error);

/* What moving data needs no permission for: swapping, repacking, and which carrier is used. */
enum { DTM_ALLOW_FOR_DATA = DTM_ALLOW_REPACK | DTM_ALLOW_COMPLEX_IN_INTEGERS };

/* Plans the array into a view, after a cast to `cast` unless that is DTM_TYPE_NONE. It adds
 * DTM_ALLOW_FOR_DATA to `allow`, and what is cast is never widened too. On DTM_OK,
 * `conversion` turns the array's plan->elements into the plan's bytes: set its rule if you cast,
 * and give it to dtm_array_cast. `plan` is always filled, and the error explains it. Statuses as
 * dtm_map_tensor. */
DTM_CHECKED dtm_status dtm_array_plan(const dtm_array *array, dtm_type cast, const dtm_view *to,
                                      uint32_t allow, dtm_plan *plan, dtm_conversion *conversion,
                                      dtm_error *error);

/* dtm_cast of `count` of the array's elements, from conversion->first_index on, which is a
 * multiple of DTM_PIECE_MULTIPLE. `out` takes these elements alone. */
DTM_CHECKED dtm_status dtm_array_cast(const dtm_array *array, const dtm_conversion *conversion,
                                      void *out, size_t out_size, uint64_t count,
                                      dtm_counts *counts, dtm_error *error);

/* The plan from the array to what it really is, behind any carrier and lanes: its `to` is a
 * canonical type in the array's own byte order and packing. Fails as dtm_array_plan. */
DTM_CHECKED dtm_status dtm_array_contents(const dtm_array *array, dtm_plan *plan, dtm_error *error);

#ifdef __cplusplus
}
#endif
#endif
