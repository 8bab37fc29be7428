/* The kernel in plain C. It works out in float64 only values that are exact there, so the rounding
 * mode does not count, and leaves their one rounding to a cast. */
#include "internal.h"

enum { FLOAT64_PRECISION = 53, ELEMENT_BITS_MAX = 9 };

/* Of a finite number of at most 53 bits. No part's is near the ends of the range. */
static double double_of(dtm_number number)
{
    const uint64_t bits = (uint64_t)number.negative << 63 | (uint64_t)(1023 + number.exponent)
                                                                << 52;
    double unit;
    memcpy(&unit, &bits, sizeof unit);
    return (double)(int64_t)number.significand * unit;
}

static int32_t top_of(dtm_number number)
{
    return number.exponent + 64 - dtm_leading_zeros(number.significand | 1);
}

/* Whether every element's value is. A sum is only tried with integer elements. */
static bool is_exact_in_float64(const dtm_operands *group, bool is_integer)
{
    const dtm_number scale = group->scale, bias = group->bias;
    if (group->divides || scale.category != DTM_FINITE)
        return false;
    int32_t top = top_of(scale) + ELEMENT_BITS_MAX, bottom = scale.exponent;
    if (group->adds && (!is_integer || bias.category != DTM_FINITE))
        return false;
    if (group->adds && bias.significand) {
        top = 1 + (top > top_of(bias) ? top : top_of(bias));
        bottom = bottom < bias.exponent ? bottom : bias.exponent;
    }
    return top - bottom <= FLOAT64_PRECISION;
}

void dtm_prepare_portable(const dtm_grids *grids, dtm_portable_job *job)
{
    const dtm_type_info *type = grids->parts[0].type;
    for (uint32_t code = 0; code < DTM_COUNT(job->elements); code++) {
        const dtm_number unsigned_code = {code, 0, DTM_FINITE, 0, 0}; /* with any high bits */
        const dtm_number number =
            type->is_signed ? dtm_number_of(type, code & dtm_low_mask(type->bits)) : unsigned_code;
        job->is_special[code] = number.category != DTM_FINITE;
        job->elements[code] = job->is_special[code] ? 0 : double_of(number);
    }
}

/* False if some code is not finite, or has too many bits. */
static bool read_codes(const dtm_grids *grids, const dtm_portable_job *job, dtm_stretch run,
                       uint32_t *codes)
{
    const dtm_grid *elements = grids->parts, *high = elements + 1;
    const size_t count = (size_t)run.count;
    dtm_read_grid(elements, dtm_row_address(elements, run.matrix, run.row), run.column, count,
                  codes);
    if (high->part->role == DTM_PART_HIGH) {
        uint32_t tops[DTM_COLUMN_MULTIPLE];
        dtm_read_grid(high, dtm_row_address(high, run.matrix, run.row), run.column, count, tops);
        for (size_t i = 0; i < count; i++)
            codes[i] |= tops[i] << elements->type->bits;
    }
    for (size_t i = 0; i < count; i++)
        if (codes[i] >= DTM_COUNT(job->elements) || job->is_special[codes[i]])
            return false;
    return true;
}

bool dtm_dequantize_portably(const dtm_grids *grids, const dtm_portable_job *job, dtm_stretch run,
                             double *values)
{
    const bool is_integer = grids->parts[0].type->kind == DTM_KIND_INTEGER;
    uint32_t codes[DTM_COLUMN_MULTIPLE];
    if (!read_codes(grids, job, run, codes))
        return false;
    for (size_t i = 0; i < run.count;) {
        dtm_operands group;
        const uint64_t group_end = dtm_find_operands(grids, run, run.column + i, &group);
        const size_t end = (size_t)dtm_smaller(group_end - run.column, run.count);
        if (!is_exact_in_float64(&group, is_integer))
            return false;
        const double scale = double_of(group.scale), bias = group.adds ? double_of(group.bias) : 0;
        /* The sign of a sum of 0 would follow the rounding mode. Adding -0 changes nothing. */
        const bool adds = group.adds && (group.bias.significand || !group.bias.negative);
        for (; i < end; i++) {
            const double element = job->elements[codes[i]];
            const double product =
                (is_integer ? (int32_t)element - (int32_t)group.zero_point : element) * scale;
            values[i] = !adds ? product : product == -bias ? 0 : product + bias;
        }
    }
    return true;
}
