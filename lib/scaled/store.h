/* Encodings in memory, as the generator writes them. */
#ifndef DTM_SCALED_STORE_H
#define DTM_SCALED_STORE_H

#include <stdbool.h>

#include "dtypemap/scaled.h"

enum { DTM_TILE_BITS_MAX = 8 }; /* along each axis */

/* The 6-bit scales and minimums of Q4_K and Q5_K are split over bytes, as no order can say. */
enum { DTM_SCATTER_NONE, DTM_SCATTER_SCALES, DTM_SCATTER_MINIMUMS };

/* A part's order, compiled. Its cells lie in tiles, and the tiles in lines: a line runs along k, or
 * if `is_transposed` along n. A record is one tile. Every digit is a power of two, so a cell's
 * index in its tile is a shuffle of the low bits of its row and its column. */
typedef struct dtm_tiling {
    bool is_transposed;
    uint8_t scatter;
    uint8_t row_bit_count, column_bit_count;
    uint8_t row_bits[DTM_TILE_BITS_MAX], column_bits[DTM_TILE_BITS_MAX]; /* where each bit goes */
    uint16_t reversed; /* the bits of that index that count down */
} dtm_tiling;

typedef struct dtm_stored_part {
    dtm_encoding_part info; /* first, so that either pointer gives the other */
    dtm_tiling tiling;
} dtm_stored_part;

static inline const dtm_tiling *dtm_tiling_of(const dtm_encoding_part *part)
{
    return &((const dtm_stored_part *)part)->tiling;
}

/* Defined in lib/generated. */
extern const dtm_encoding_info *const dtm_builtin_encodings[];
extern const uint32_t dtm_builtin_encoding_count;

#endif
