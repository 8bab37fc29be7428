/* The extreme bit patterns of a buffer, read both as signed and as unsigned integers. Whatever the
 * real type, its least and greatest values are among these four. So is a NaN or an infinity, if
 * there is one, and -0 is the least signed pattern of all. */
#ifndef DTM_FILES_EXTREMES_H
#define DTM_FILES_EXTREMES_H

#include "base.h"

enum { DTM_EXTREMES_MULTIPLE = 64 };

typedef struct dtm_extremes {
    uint64_t signed_min, signed_max, unsigned_min, unsigned_max; /* zero-extended */
} dtm_extremes;

/* `cells` are `count` aligned integers of `width` bytes in the host's order. `count` is a positive
 * multiple of DTM_EXTREMES_MULTIPLE. */
dtm_extremes dtm_find_extremes(const void *cells, size_t count, size_t width);

#endif
