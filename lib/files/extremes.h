/* The loops over a buffer's cells that statistics need. Cells are aligned integers of `width` bytes
 * in the host's order. */
#ifndef DTM_FILES_EXTREMES_H
#define DTM_FILES_EXTREMES_H

#include "base.h"

enum { DTM_SIGNED_MIN, DTM_SIGNED_MAX, DTM_UNSIGNED_MIN, DTM_UNSIGNED_MAX, DTM_EXTREME_COUNT };

/* The extreme bit patterns, read both as signed and as unsigned integers. Whatever the real type,
 * its least and greatest values are among them. If any value is finite, so is one of them; if any
 * is not, nor is one of them. And -0 is the least signed pattern of all. */
typedef struct dtm_extremes {
    uint64_t bits[DTM_EXTREME_COUNT];
    uint64_t any;             /* the bits that are set in any cell */
    uint64_t least_magnitude; /* without the top bit, the least cell other than 0; or 0 */
} dtm_extremes;

/* `count` is not 0. */
dtm_extremes dtm_find_extremes(const void *cells, size_t count, size_t width);

/* How to tell a float type's NaNs and infinities. */
typedef struct dtm_nonfinite_patterns {
    uint64_t magnitude_mask, highest; /* every magnitude above the highest is one */
    uint64_t lone_nan;                /* and so is this pattern */
    uint64_t infinity;                /* the magnitude; 1 if the type has none */
} dtm_nonfinite_patterns;

typedef struct dtm_nonfinite_counts {
    uint32_t all, infinite;
} dtm_nonfinite_counts;

/* Counts the NaNs and infinities, and puts `filler` in their place. */
dtm_nonfinite_counts dtm_replace_nonfinite(void *cells, size_t count, size_t width,
                                           const dtm_nonfinite_patterns *patterns, uint64_t filler);

#endif
