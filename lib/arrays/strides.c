/* Checking an array's strides, and reading it as if it were dense. */
#include <string.h>

#include "../base/text.h"
#include "dtypemap/arrays.h"

/* Rows are copied in squares of this many runs each way, so that a transposed array's cache lines
 * are used whole. */
enum { TILE_SIDE = 16 };

/* An array with as few axes as it can have. A run is the longest stretch of bytes that is
 * contiguous everywhere, and the last axis is a row of runs. */
typedef struct strided_runs {
    uint64_t run_bytes;
    uint32_t rank;
    uint64_t dims[DTM_RANK_MAX];
    int64_t strides[DTM_RANK_MAX];
} strided_runs;

static uint64_t magnitude(int64_t value)
{
    return value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
}
static uint64_t smaller(uint64_t a, uint64_t b) { return a < b ? a : b; }

uint32_t dtm_item_bits(const dtm_dtype *dtype)
{
    const dtm_shape eight = {1, 0, {8}};
    uint64_t bytes;
    return dtm_size(dtype, &eight, NULL, &bytes, NULL) == DTM_OK ? (uint32_t)bytes : 0;
}

static dtm_status check_strides(const dtm_array *array, dtm_error *error)
{
    if (dtm_item_bits(&array->dtype) % 8)
        return dtm_fail(error, DTM_INVALID,
                        "the items of %s are packed, so they cannot have strides in bytes",
                        array->dtype.name);
    uint64_t room = PTRDIFF_MAX;
    for (uint32_t axis = 0; axis < array->shape.rank; axis++) {
        const uint64_t steps = array->shape.dims[axis] - 1, step = magnitude(array->strides[axis]);
        if (steps && step > room / steps)
            return dtm_fail(error, DTM_OVERFLOW, "the array's strides reach past any address");
        room -= steps * step;
    }
    return DTM_OK;
}

dtm_status dtm_array_check(const dtm_array *array, uint64_t *bytes, dtm_error *error)
{
    static const uint32_t zeros[sizeof array->reserved / sizeof array->reserved[0]] = {0};
    uint64_t size;
    if (memcmp(array->reserved, zeros, sizeof zeros) != 0)
        return dtm_fail(error, DTM_INVALID, "the array's reserved fields must be zero");
    const dtm_status status = dtm_size(&array->dtype, &array->shape, NULL, &size, error);
    if (status != DTM_OK)
        return status;
    if (!dtm_item_bits(&array->dtype))
        return dtm_fail(error, DTM_REFUSED, "%s comes in blocks, so an array has no items of it",
                        array->dtype.name);
    if (bytes)
        *bytes = size;
    if (size && !array->data)
        return dtm_fail(error, DTM_INVALID, "the array has items, but no data");
    return size && array->has_strides ? check_strides(array, error) : (dtm_status)DTM_OK;
}

/* For an array that has strides and is not empty. */
static void find_runs(const dtm_array *array, strided_runs *runs)
{
    uint32_t rank = array->shape.rank;
    runs->run_bytes = dtm_item_bits(&array->dtype) / 8;
    for (; rank; rank--) {
        const uint64_t size = array->shape.dims[rank - 1];
        if (size > 1 && (uint64_t)array->strides[rank - 1] != runs->run_bytes)
            break;
        runs->run_bytes *= size;
    }
    runs->rank = 0;
    for (uint32_t axis = 0; axis < rank; axis++) {
        if (array->shape.dims[axis] == 1)
            continue;
        runs->dims[runs->rank] = array->shape.dims[axis];
        runs->strides[runs->rank++] = array->strides[axis];
    }
}

int32_t dtm_array_is_dense(const dtm_array *array)
{
    if (!array->has_strides)
        return 1;
    for (uint32_t axis = 0; axis < array->shape.rank; axis++)
        if (!array->shape.dims[axis])
            return 1;
    strided_runs runs;
    find_runs(array, &runs);
    return runs.rank == 0;
}

static ptrdiff_t offset_of_run(const strided_runs *runs, uint64_t index)
{
    int64_t offset = 0;
    for (uint32_t axis = runs->rank; axis--; index /= runs->dims[axis])
        offset += (int64_t)(index % runs->dims[axis]) * runs->strides[axis];
    return (ptrdiff_t)offset;
}

static inline void copy_each(uint8_t *out, const uint8_t *in, ptrdiff_t stride, size_t count,
                             size_t size)
{
    for (size_t i = 0; i < count; i++)
        memcpy(out + i * size, in + (ptrdiff_t)i * stride, size);
}

/* With a constant size, the compiler makes each memcpy a single move. */
static void copy_runs(uint8_t *out, const uint8_t *in, ptrdiff_t stride, size_t count, size_t size)
{
    if (size == 1)
        copy_each(out, in, stride, count, 1);
    else if (size == 2)
        copy_each(out, in, stride, count, 2);
    else if (size == 4)
        copy_each(out, in, stride, count, 4);
    else if (size == 8)
        copy_each(out, in, stride, count, 8);
    else
        copy_each(out, in, stride, count, size);
}

/* Copies some of the `wanted` whole runs from `index` on, and returns how many. */
static size_t copy_rows(const strided_runs *runs, const uint8_t *in, uint64_t index, size_t wanted,
                        uint8_t *out)
{
    const uint32_t last = runs->rank - 1;
    const uint64_t columns = runs->dims[last], column = index % columns;
    const ptrdiff_t stride = (ptrdiff_t)runs->strides[last];
    const size_t size = (size_t)runs->run_bytes;
    const bool is_transposed = last && magnitude(runs->strides[last - 1]) < magnitude(stride);
    if (!is_transposed || column || wanted < columns) {
        const size_t count = (size_t)smaller(wanted, columns - column);
        copy_runs(out, in, stride, count, size);
        return count;
    }
    const uint64_t rows_left = runs->dims[last - 1] - index / columns % runs->dims[last - 1];
    const size_t rows = (size_t)smaller(smaller(wanted / columns, rows_left), TILE_SIDE);
    const ptrdiff_t row_stride = (ptrdiff_t)runs->strides[last - 1];
    for (size_t at = 0; at < columns; at += TILE_SIDE)
        for (size_t row = 0; row < rows; row++)
            copy_runs(out + (row * (size_t)columns + at) * size,
                      in + (ptrdiff_t)row * row_stride + (ptrdiff_t)at * stride, stride,
                      (size_t)smaller(TILE_SIDE, columns - at), size);
    return rows * (size_t)columns;
}

static void gather(const dtm_array *array, uint64_t offset, uint8_t *out, size_t size)
{
    strided_runs runs;
    find_runs(array, &runs);
    for (size_t done = 0, length; runs.run_bytes && done < size; done += length) {
        const uint64_t index = (offset + done) / runs.run_bytes,
                       within = (offset + done) % runs.run_bytes;
        const uint8_t *in = (const uint8_t *)array->data + offset_of_run(&runs, index);
        const size_t whole_runs =
            within || !runs.rank ? 0 : (size_t)((size - done) / runs.run_bytes);
        if (whole_runs) {
            length = copy_rows(&runs, in, index, whole_runs, out + done) * (size_t)runs.run_bytes;
        } else {
            length = (size_t)smaller(size - done, runs.run_bytes - within);
            memcpy(out + done, in + within, length);
        }
    }
}

dtm_status dtm_array_read(const dtm_array *array, uint64_t offset, void *out, size_t size,
                          dtm_error *error)
{
    uint64_t bytes = 0;
    const dtm_status status = dtm_array_check(array, &bytes, error);
    if (status != DTM_OK)
        return status;
    if (offset > bytes || size > bytes - offset)
        return dtm_fail(error, DTM_INVALID, "the bytes to read are not all within the array");
    if (size && array->has_strides)
        gather(array, offset, (uint8_t *)out, size);
    else if (size)
        memcpy(out, (const uint8_t *)array->data + offset, size);
    return DTM_OK;
}
