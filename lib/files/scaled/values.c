/* Reads a scaled weight as its values. A window of its parts is loaded, and decoded in batches that
 * stay in the processor's cache. */
#include "../write.h"
#include "derived.h"

enum {
    WINDOW_BYTES = 256 << 10,
    /* Rows of a column-major part take one read for each of its lines, so many are read at once. */
    STRIDED_WINDOW_BYTES = 32 << 20,
    BAND_ROWS = 64, /* the kernels transpose this many together */
    BAND_BYTES = 8 << 20,
    COLUMNS_MAX = 1 << 20, /* a longer row is taken in stretches */
    BATCH_BYTES_MAX = 24 << 20
};

typedef struct values_reader {
    dtm_reader base;
    dtm_window window;
    dtm_dequantization how;
    size_t width;                              /* of a value */
    uint64_t window_rows, batch_rows, columns; /* the most that are taken at once */
    uint64_t matrix, row, column;              /* what is to be decoded next */
    bool has_window;
    uint8_t *batch; /* decoded, and not delivered yet */
    size_t batch_size, batch_done;
} values_reader;

static const dtm_derived *derived_of(const values_reader *self)
{
    return (const dtm_derived *)self->base.entry;
}

static void look_for_doubtful_zero_points(const values_reader *self)
{
    const dtm_weight *held = &self->window.held;
    for (uint32_t i = 0; i < held->encoding.info->part_count; i++) {
        const dtm_encoding_part *part = held->encoding.info->parts[i];
        if (!part->stored_less)
            continue;
        const uint8_t *bytes = held->tensors[part->tensor].data;
        const unsigned bits = dtm_type_get(part->types[0])->bits, ones = (1u << bits) - 1;
        bool found = false;
        for (size_t at = 0; at < held->tensors[part->tensor].size; at++)
            for (unsigned shift = 0; shift < 8; shift += bits)
                found |= (bytes[at] >> shift & ones) == ones;
        derived_of(self)->report->has_doubtful_zero_point |= found;
    }
}

static dtm_status load_window(values_reader *self, dtm_error *error)
{
    const dtm_weight *held = &self->window.held;
    if (self->has_window)
        return DTM_OK;
    const dtm_region region = {self->row, dtm_min(self->window_rows, held->rows - self->row),
                               self->column, dtm_min(self->columns, held->columns - self->column)};
    DTM_TRY(dtm_window_move(&self->window, self->matrix, region, error));
    look_for_doubtful_zero_points(self);
    self->has_window = true;
    return DTM_OK;
}

static dtm_status decode(values_reader *self, dtm_region region, uint8_t *out, dtm_error *error)
{
    const dtm_weight *held = &self->window.held;
    dtm_counts counts;
    dtm_error cause;
    self->how.region = region;
    self->how.first_index = self->matrix * held->rows * held->columns;
    const dtm_status status =
        dtm_dequantize(held, &self->how, out, (size_t)(region.rows * region.columns) * self->width,
                       &counts, &cause);
    if (status != DTM_OK)
        return dtm_fail_at(dtm_in_entry(self->base.entry, error), status, "%s", cause.message);
    dtm_add_counts(&derived_of(self)->report->counts, &counts);
    return DTM_OK;
}

/* ---- Row by row ---- */

/* Decodes the window's next rows, and steps past them. */
static dtm_status decode_rows(values_reader *self, uint64_t rows, uint8_t *out, dtm_error *error)
{
    const dtm_weight *held = &self->window.held;
    const dtm_region window = held->window;
    DTM_TRY(decode(self, (dtm_region){self->row, rows, window.first_column, window.columns}, out,
                   error));
    self->row += rows;
    if (self->row < window.first_row + window.rows)
        return DTM_OK;
    self->has_window = false;
    self->column += window.columns;
    if (self->column < held->columns)
        self->row = window.first_row;
    else
        self->column = 0;
    if (self->row == held->rows) {
        self->row = 0;
        self->matrix++;
    }
    return DTM_OK;
}

/* Decodes straight into `out` if enough rows fit there, and gives their size; else into the batch.
 */
static dtm_status next_rows(values_reader *self, uint8_t *out, size_t size, size_t *taken,
                            dtm_error *error)
{
    const dtm_region window = self->window.held.window;
    const bool has_bands = dtm_is_column_major(self->window.held.encoding.info->parts[0]);
    const size_t row_bytes = (size_t)window.columns * self->width;
    const uint64_t rows = dtm_min(self->batch_rows, window.first_row + window.rows - self->row);
    const uint64_t least = has_bands ? rows : 1, fitting = dtm_min(rows, size / row_bytes);
    if (fitting >= least) {
        *taken = (size_t)fitting * row_bytes;
        return decode_rows(self, fitting, out, error);
    }
    self->batch_size = (size_t)least * row_bytes;
    self->batch_done = 0;
    return decode_rows(self, least, self->batch, error);
}

/* ---- Column by column ---- */

/* Three interleavings transpose a square of 8, and compilers make vector code of each. */
static void transpose_square(const uint8_t *in, size_t in_pitch, uint8_t *out, size_t out_pitch)
{
    uint16_t square[4][64];
#pragma GCC unroll 8
    for (size_t row = 0; row < 8; row++)
        memcpy(square[0] + 8 * row, in + row * in_pitch, 16);
#pragma GCC unroll 3
    for (size_t step = 0; step < 3; step++)
        for (size_t i = 0; i < 32; i++) {
            square[step + 1][2 * i] = square[step][i];
            square[step + 1][2 * i + 1] = square[step][32 + i];
        }
#pragma GCC unroll 8
    for (size_t row = 0; row < 8; row++)
        memcpy(out + row * out_pitch, square[3] + 8 * row, 16);
}

static void transpose_tile(const uint8_t *tile, dtm_region region, size_t width, uint8_t *out,
                           size_t out_pitch)
{
    const size_t pitch = (size_t)region.columns * width;
    const size_t side = width == 2 && region.rows % 8 == 0 && region.columns % 8 == 0 ? 8 : 1;
    for (size_t column = 0; column < region.columns; column += side)
        for (size_t row = 0; row < region.rows; row += side) {
            const uint8_t *from = tile + row * pitch + column * width;
            uint8_t *to = out + column * out_pitch + row * width;
            if (side == 8)
                transpose_square(from, pitch, to, out_pitch);
            else
                memcpy(to, from, width);
        }
}

/* Fills the batch with the window's next columns, and steps past them. */
static dtm_status next_columns(values_reader *self, dtm_error *error)
{
    const dtm_weight *held = &self->window.held;
    const uint64_t end = held->window.first_column + held->window.columns;
    const size_t pitch = (size_t)held->rows * self->width;
    dtm_region region = {0, 0, self->column, dtm_min(DTM_COLUMN_MULTIPLE, end - self->column)};
    self->batch_size = (size_t)region.columns * pitch;
    self->batch_done = 0;
    uint8_t *tile = self->batch + self->batch_size;
    for (; region.first_row < held->rows; region.first_row += region.rows) {
        region.rows = dtm_min(BAND_ROWS, held->rows - region.first_row);
        DTM_TRY(decode(self, region, tile, error));
        transpose_tile(tile, region, self->width, self->batch + region.first_row * self->width,
                       pitch);
    }
    self->column += region.columns;
    self->has_window = self->column < end;
    if (self->column == held->columns) {
        self->column = 0;
        self->matrix++;
    }
    return DTM_OK;
}

/* ---- The reader ---- */

static dtm_status read_values(dtm_reader *reader, uint8_t *out, size_t size, dtm_error *error)
{
    values_reader *self = (values_reader *)reader;
    for (size_t taken; size; out += taken, size -= taken) {
        if ((taken = (size_t)dtm_min(size, self->batch_size - self->batch_done))) {
            memcpy(out, self->batch + self->batch_done, taken);
            self->batch_done += taken;
            continue;
        }
        DTM_TRY(load_window(self, error));
        DTM_TRY(derived_of(self)->is_transposed ? next_columns(self, error)
                                                : next_rows(self, out, size, &taken, error));
    }
    return DTM_OK;
}

static void release_values(dtm_reader *reader)
{
    values_reader *self = (values_reader *)reader;
    dtm_window_close(&self->window);
    free(self->batch);
}

/* Each of these gives the number of values that the batch needs room for. */
static uint64_t plan_rows(values_reader *self, uint64_t matrix_bytes)
{
    const dtm_weight *held = &self->window.held;
    const bool has_bands = dtm_is_column_major(held->encoding.info->parts[0]);
    self->columns = dtm_min(held->columns, COLUMNS_MAX);
    self->window_rows =
        (has_bands ? STRIDED_WINDOW_BYTES : WINDOW_BYTES) / (matrix_bytes / held->rows + 1);
    /* An odd number of bands, so that a column's words do not compete for one set of the cache. */
    if (self->window_rows > BAND_ROWS)
        self->window_rows = ((self->window_rows / BAND_ROWS - 1) | 1) * BAND_ROWS;
    if (!self->window_rows || self->columns < held->columns)
        self->window_rows = 1;
    self->batch_rows =
        has_bands ? dtm_min(BAND_ROWS, BAND_BYTES / (self->columns * self->width)) : UINT64_MAX;
    return (has_bands ? self->batch_rows : 1) * self->columns;
}

static uint64_t plan_columns(values_reader *self, uint64_t matrix_bytes)
{
    const dtm_weight *held = &self->window.held;
    const uint64_t fitting = STRIDED_WINDOW_BYTES / (matrix_bytes / held->columns + 1);
    self->window_rows = held->rows;
    self->columns = fitting > DTM_COLUMN_MULTIPLE ? fitting - fitting % DTM_COLUMN_MULTIPLE
                                                  : DTM_COLUMN_MULTIPLE;
    return (held->rows + BAND_ROWS) * dtm_min(held->columns, DTM_COLUMN_MULTIPLE); /* and a tile */
}

static dtm_status prepare(values_reader *self, dtm_error *error)
{
    const dtm_weight *held = &self->window.held;
    const bool is_transposed = derived_of(self)->is_transposed;
    DTM_TRY(dtm_window_open(&self->window, !is_transposed, error));
    if (!self->base.entry->tensor.elements)
        return DTM_OK;
    uint64_t stored = 0;
    for (size_t i = 0; i < DTM_PARTS_MAX; i++)
        stored += held->tensors[i].size;
    const uint64_t size =
        (is_transposed ? plan_columns : plan_rows)(self, stored / self->window.matrices) *
        self->width;
    if (size > BATCH_BYTES_MAX)
        return dtm_fail_at(dtm_in_entry(self->base.entry, error), DTM_OVERFLOW,
                           "it has too many rows to be transposed: %" PRIu64, held->rows);
    return (self->batch = malloc((size_t)size)) ? DTM_OK : dtm_out_of_memory(error);
}

dtm_status dtm_open_values(const dtm_entry *entry, dtm_reader **reader, dtm_error *error)
{
    const dtm_derived *derived = (const dtm_derived *)entry;
    const dtm_tensor *tensor = &entry->tensor;
    values_reader made = {
        .base = {entry, 0, read_values, release_values},
        .window = {.weight = derived->weight},
        .how = {.to = tensor->type, .layout = tensor->layout, .rule = derived->rule},
        .width = dtm_cell_bits(tensor->type, &tensor->layout) / 8};
    *derived->report = (dtm_derived_report){0};
    const dtm_status status = prepare(&made, error);
    if (status != DTM_OK) {
        release_values(&made.base);
        return status;
    }
    return dtm_reader_to_heap(&made.base, sizeof made, reader, error);
}
