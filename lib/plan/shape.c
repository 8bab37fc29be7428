/* Shapes and sizes, all checked against 2^63 - 1: the file formats count in signed 64 bits. */
#include <inttypes.h>

#include "internal.h"

static bool multiply_size(uint64_t *size, uint64_t factor)
{
    if (*size > INT64_MAX || (factor && *size > INT64_MAX / factor))
        return false;
    *size *= factor;
    return true;
}

bool dtm_count_items(const dtm_shape *shape, uint64_t per_item, uint64_t *count)
{
    if (shape->rank > DTM_RANK_MAX)
        return false;
    *count = per_item;
    for (uint32_t i = 0; i < shape->rank; i++)
        if (!shape->dims[i])
            *count = 0;
    for (uint32_t i = 0; i < shape->rank; i++)
        if (shape->dims[i] > INT64_MAX || !multiply_size(count, shape->dims[i]))
            return false;
    return true;
}

bool dtm_append_dimension(dtm_shape *shape, uint64_t size)
{
    if (shape->rank >= DTM_RANK_MAX || size > INT64_MAX)
        return false;
    shape->dims[shape->rank++] = size;
    return true;
}

bool dtm_scale_last(dtm_shape *shape, uint64_t factor)
{
    if (!shape->rank)
        return factor == 1 || dtm_append_dimension(shape, factor);
    return multiply_size(&shape->dims[shape->rank - 1], factor);
}

bool dtm_same_shape(const dtm_shape *a, const dtm_shape *b)
{
    return a->rank == b->rank && memcmp(a->dims, b->dims, a->rank * sizeof a->dims[0]) == 0;
}

uint32_t dtm_missing_factor(uint32_t have, uint32_t period)
{
    uint32_t divisor = period;
    while (have) {
        const uint32_t remainder = divisor % have;
        divisor = have;
        have = remainder;
    }
    return divisor ? period / divisor : 1;
}

uint32_t dtm_packing_period(dtm_type type, uint32_t packing)
{
    if (!dtm_is_packed(packing))
        return 1;
    return dtm_missing_factor(dtm_value_bits(dtm_real_part(type)),
                              packing == DTM_PACKING_SPLIT ? 24 : 8);
}

dtm_status dtm_shape_parse(const char *text, size_t length, dtm_shape *shape, dtm_error *error)
{
    const dtm_slice whole = dtm_trim(dtm_slice_at(text, length));
    dtm_slice rest = whole;
    memset(shape, 0, sizeof *shape);
    if (rest.length >= 2 && ((rest.text[0] == '[' && rest.text[rest.length - 1] == ']') ||
                             (rest.text[0] == '(' && rest.text[rest.length - 1] == ')')))
        rest = dtm_trim(dtm_slice_at(rest.text + 1, rest.length - 2));
    while (rest.length) {
        uint64_t size;
        if (!dtm_read_digits(dtm_next_field(&rest, ",x"), &size) ||
            (rest.text && !rest.length && rest.text[-1] == 'x'))
            return dtm_fail(error, DTM_INVALID,
                            "%s is not a valid shape; write whole numbers, as in 2,8",
                            dtm_quote(whole).text);
        if (!dtm_append_dimension(shape, size))
            return dtm_fail(error, DTM_OVERFLOW,
                            "the shape %s is too large: at most %d dimensions, each below 2^63",
                            dtm_quote(whole).text, DTM_RANK_MAX);
    }
    return DTM_OK;
}

size_t dtm_shape_text(const dtm_shape *shape, char *out, size_t size)
{
    dtm_writer writer = dtm_writer_on(out, size);
    dtm_write(&writer, "[");
    for (uint32_t i = 0; i < shape->rank && i < DTM_RANK_MAX; i++)
        dtm_write(&writer, "%s%" PRIu64, i ? "," : "", shape->dims[i]);
    dtm_write(&writer, "]");
    return writer.length;
}

static bool count_bytes(const dtm_dtype *dtype, dtm_row_block block, const dtm_shape *shape,
                        uint64_t count, uint64_t *bytes)
{
    if (block.elements) {
        *bytes = count / block.elements;
        return multiply_size(bytes, block.bytes);
    }
    return dtype->flags & DTM_DTYPE_OPAQUE
               ? dtm_count_items(shape, dtype->bits / 8u, bytes)
               : dtm_byte_size(dtype->type, &dtype->layout, count, bytes) == DTM_OK;
}

dtm_status dtm_size(const dtm_dtype *dtype, const dtm_shape *shape, uint64_t *elements,
                    uint64_t *bytes, dtm_error *error)
{
    const bool opaque = dtype->flags & DTM_DTYPE_OPAQUE;
    if (dtype->layout.reserved)
        return dtm_fail(error, DTM_INVALID, "a reserved field of the layout is not zero");
    const dtm_row_block block = dtm_block_of_row(dtype->system, dtype->row);
    if (!opaque && !block.elements && !dtm_cell_bits(dtype->type, &dtype->layout))
        return dtm_fail(error, DTM_REFUSED, "%s has no size: %s", dtype->name,
                        dtype->type ? "its packing is unspecified" : "it has no canonical type");
    uint64_t count, size;
    if (!dtm_count_items(shape, dtm_lanes(&dtype->layout), &count) ||
        !count_bytes(dtype, block, shape, count, &size)) {
        char text[DTM_TAG_MAX];
        dtm_shape_text(shape, text, sizeof text);
        return dtm_fail(error, DTM_OVERFLOW, "the size of %s %s overflows 63 bits", dtype->name,
                        text);
    }
    const uint64_t row_length = shape->rank ? shape->dims[shape->rank - 1] : 1;
    if (block.elements && row_length % block.elements)
        return dtm_fail(error, DTM_REFUSED, "a row of %" PRIu64 " values is not whole blocks of %u",
                        row_length, (unsigned)block.elements);
    const uint32_t period = dtm_packing_period(dtype->type, dtype->layout.packing);
    if ((dtype->flags & DTM_DTYPE_WHOLE_BYTES) && count % period)
        return dtm_fail(error, DTM_REFUSED,
                        "%" PRIu64 " elements of %s do not end on a byte: it takes multiples of %u",
                        count, dtype->name, (unsigned)period);
    if (elements)
        *elements = count;
    if (bytes)
        *bytes = size;
    return DTM_OK;
}
