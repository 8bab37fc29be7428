/* What the files of the scaled layer share. */
#ifndef DTM_SCALED_INTERNAL_H
#define DTM_SCALED_INTERNAL_H

#include <inttypes.h>

#include "../values/internal.h"
#include "store.h"

static inline uint64_t dtm_divide_up(uint64_t a, uint64_t b) { return a / b + (a % b != 0); }
static inline uint64_t dtm_smaller(uint64_t a, uint64_t b) { return a < b ? a : b; }

/* ---- encodings.c ---- */

bool dtm_part_may_be(const dtm_encoding_part *part, dtm_type type);

/* "scales", "zero points": for messages. */
const char *dtm_part_words(const dtm_encoding_part *part);

/* ---- Where a part's cells are: grids.c ---- */

/* One part of one matrix. A cell is one stored value; it serves a block of elements. */
typedef struct dtm_grid {
    const dtm_encoding_part *part;
    const dtm_tiling *tiling;
    const dtm_type_info *type; /* NULL for a constant */
    const uint8_t *data;       /* NULL if the part is absent, or a constant */
    size_t size;
    bool has_runs; /* the cells that a tile has of one row are side by side, in their order */
    uint64_t block_rows, block_columns, rows, columns; /* the last two in cells */

    /* In bits. `origin` is that of tile (0, 0), and wraps around if a window leaves that out. */
    uint64_t origin, row_step, column_step, matrix_step;
    uint16_t row_offsets[1 << DTM_TILE_BITS_MAX], column_offsets[1 << DTM_TILE_BITS_MAX];
} dtm_grid;

/* A weight whose sizes have been checked. */
typedef struct dtm_grids {
    dtm_grid parts[DTM_PARTS_MAX];
    uint32_t count;
    const dtm_grid *groups; /* if some column is not in the group that its place gives; or NULL */
    uint64_t matrices;
    dtm_region window; /* never zeroed */
} dtm_grids;

/* The part that stands for one of an encoding's tensors: the first, if several share it. */
const dtm_encoding_part *dtm_part_in_tensor(const dtm_encoding_info *info, uint32_t tensor);

/* The part's type, given its tensor's label; or NULL if it cannot have that. */
const dtm_type_info *dtm_type_of_part(const dtm_encoding_part *part, dtm_type given);

/* Fails as dtm_dequantize. */
dtm_status dtm_find_grids(const dtm_weight *weight, dtm_grids *grids, dtm_error *error);

/* Fills in a zeroed region, and checks that it lies within `bounds`. */
dtm_status dtm_resolve_region(dtm_region region, dtm_region bounds, dtm_region *resolved,
                              dtm_error *error);

static inline uint64_t dtm_row_address(const dtm_grid *grid, uint64_t matrix, uint64_t row)
{
    const unsigned bits = grid->tiling->row_bit_count;
    return grid->origin + matrix * grid->matrix_step + (row >> bits) * grid->row_step +
           grid->row_offsets[row & ((1u << bits) - 1)];
}

static inline uint64_t dtm_column_address(const dtm_grid *grid, uint64_t column)
{
    const unsigned bits = grid->tiling->column_bit_count;
    return (column >> bits) * grid->column_step + grid->column_offsets[column & ((1u << bits) - 1)];
}

/* The bit patterns of `count` cells of the row at `address`. */
void dtm_read_grid(const dtm_grid *grid, uint64_t address, uint64_t column, size_t count,
                   uint32_t *cells);

static inline uint32_t dtm_grid_cell(const dtm_grid *grid, uint64_t address, uint64_t column)
{
    uint32_t cell = 0;
    dtm_read_grid(grid, address, column, 1, &cell);
    return cell;
}

/* ---- The definition of a value: exact.c ---- */

/* One call of dtm_dequantize. */
typedef struct dtm_dequantizer {
    dtm_grids grids;
    dtm_caster caster;
    dtm_cells cells; /* of the output */
    uint8_t *out;
    bool counts;
    uint64_t tally[DTM_FAULT_NAN + 1];

    /* After a value without a result. */
    dtm_outcome fault;
    uint64_t fault_row, fault_column;
} dtm_dequantizer;

/* Some columns of one row, and the element of the output where they go. */
typedef struct dtm_stretch {
    uint64_t matrix, row, column, count, out_index;
} dtm_stretch;

/* All that the elements of one group share. */
typedef struct dtm_operands {
    int64_t zero_point;
    dtm_number scale, divisor, bias;
    bool divides, adds;
} dtm_operands;

/* Those of a column in the run's row. Returns the column at which they next change. */
uint64_t dtm_find_operands(const dtm_grids *grids, dtm_stretch run, uint64_t column,
                           dtm_operands *found);

/* False at a value without a result. */
bool dtm_dequantize_exactly(dtm_dequantizer *work, dtm_stretch run);

/* ---- portable.c ---- */

/* By code. */
typedef struct dtm_portable_job {
    double elements[256];
    bool is_special[256];
} dtm_portable_job;

void dtm_prepare_portable(const dtm_grids *grids, dtm_portable_job *job);

/* The exact values of at most DTM_COLUMN_MULTIPLE columns. False if they are left to the
 * definition. */
bool dtm_dequantize_portably(const dtm_grids *grids, const dtm_portable_job *job, dtm_stretch run,
                             double *values);

#endif
