/* Between each two neighbours of a narrow float, what each mode must give is known beforehand. */
#include <math.h>

#include "portable.h"

enum { LOW, JUST_ABOVE_LOW, JUST_BELOW_TIE, TIE, JUST_ABOVE_TIE, JUST_BELOW_HIGH, POINTS };

static double value_of(dtm_type type, uint64_t bits)
{
    dtm_number number;
    REQUIRE(dtm_decode(type, bits, &number) == DTM_OK, "decode");
    return ldexp((double)number.significand, number.exponent);
}

static bool goes_high(dtm_round round, int point, uint64_t low, bool negative)
{
    if (round == DTM_ROUND_NEAREST_EVEN)
        return point > TIE || (point == TIE && low % 2);
    if (round == DTM_ROUND_NEAREST_AWAY)
        return point >= TIE;
    return point > LOW && round == (negative ? DTM_ROUND_DOWN : DTM_ROUND_UP);
}

static void require_rounded(dtm_type type, dtm_round round, const double *in, size_t gaps,
                            bool negative)
{
    const dtm_type_info *info = dtm_type_get(type);
    const dtm_conversion conversion = conversion_of(DTM_TYPE_FLOAT64, type, round, 0);
    const result cast = expected_result(conversion, in, gaps * POINTS);
    dtm_counts counts = {.done = gaps * POINTS};
    for (size_t i = 0; i < gaps * POINTS; i++) {
        const int point = (int)(i % POINTS);
        uint64_t wanted = i / POINTS + goes_high(round, point, i / POINTS, negative);
        *(wanted || info->zero == DTM_ZERO_NONE ? &counts.rounded : &counts.flushed) +=
            point != LOW;
        if (negative && (wanted || info->zero == DTM_ZERO_SIGNED))
            wanted |= (uint64_t)1 << (info->bits - 1);
        uint16_t got = cast.bytes[i];
        if (info->bits == 16)
            memcpy(&got, cast.bytes + 2 * i, 2);
        REQUIRE(got == wanted, "%s: %a", described(&conversion), in[i]);
    }
    REQUIRE(memcmp(&counts, &cast.counts, sizeof counts) == 0, "%s", described(&conversion));
    free(cast.bytes);
}

static void require_boundaries(dtm_type type, bool negative)
{
    dtm_limits limits;
    REQUIRE(dtm_type_limits(type, &limits) == DTM_OK, "limits");
    const size_t gaps = (size_t)limits.highest_bits;
    double *in = allocated(gaps * POINTS * sizeof *in);
    for (size_t gap = 0; gap < gaps; gap++) {
        const double low = value_of(type, gap), high = value_of(type, gap + 1),
                     tie = (low + high) / 2;
        const double points[POINTS] = {low, nextafter(low, high), nextafter(tie, low),
                                       tie, nextafter(tie, high), nextafter(high, low)};
        for (size_t i = 0; i < POINTS; i++)
            in[gap * POINTS + i] = negative ? -points[i] : points[i];
    }
    for (dtm_round round = 1; dtm_round_name(round)[0]; round++)
        require_rounded(type, round, in, gaps, negative);
    free(in);
}

void test_rounding_boundaries(void)
{
    for (dtm_type type = 1; type <= dtm_type_count(); type++)
        for (int negative = 0; is_narrow_float(type) && negative <= dtm_type_get(type)->is_signed;
             negative++)
            require_boundaries(type, negative);
}
