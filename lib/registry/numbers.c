/* The values of a type, derived from its parameters. */
#include "internal.h"

static unsigned magnitude_bits(const dtm_type_info *type)
{
    return dtm_value_bits(type) - type->is_signed;
}

static uint64_t sign_pattern(const dtm_type_info *type)
{
    return type->is_signed ? (uint64_t)1 << magnitude_bits(type) : 0;
}

static uint64_t top_exponent_pattern(const dtm_type_info *type)
{
    return dtm_low_mask(type->exponent_bits) << type->mantissa_bits;
}

/* With an infinity and no IEEE NaNs, the table reader has refused the type. */
static uint8_t category_of(const dtm_type_info *type, uint64_t magnitude, bool negative)
{
    const uint64_t top = top_exponent_pattern(type);
    if (type->has_infinity && magnitude == top)
        return DTM_INFINITE;
    const bool is_nan =
        (type->nan == DTM_NAN_IEEE && magnitude > top) ||
        (type->nan == DTM_NAN_ALL_ONES && magnitude == dtm_low_mask(magnitude_bits(type))) ||
        (type->nan == DTM_NAN_NEGATIVE_ZERO && negative && !magnitude);
    return is_nan ? DTM_NOT_A_NUMBER : DTM_FINITE;
}

dtm_number dtm_number_of(const dtm_type_info *type, uint64_t bits)
{
    dtm_number number = {0, 0, DTM_FINITE, 0, 0};
    bits &= dtm_low_mask(type->bits);
    number.negative = (bits & sign_pattern(type)) != 0;
    if (type->kind != DTM_KIND_FLOAT) {
        number.significand = type->kind == DTM_KIND_BOOL ? (uint64_t)(bits != 0)
                             : number.negative           ? (0 - bits) & dtm_low_mask(type->bits)
                                                         : bits;
        return number;
    }
    const uint64_t magnitude = bits & ~sign_pattern(type);
    const int32_t field = (int32_t)(magnitude >> type->mantissa_bits);
    number.category = category_of(type, magnitude, number.negative);
    number.significand = magnitude & dtm_low_mask(type->mantissa_bits);
    if (number.category != DTM_FINITE) {
        /* The sign bit of that NaN is its encoding, not its sign. */
        number.negative = number.negative && type->nan != DTM_NAN_NEGATIVE_ZERO;
        return number;
    }
    const bool subnormal = !field && type->zero != DTM_ZERO_NONE;
    number.significand |= (uint64_t)!subnormal << type->mantissa_bits;
    number.exponent = field + subnormal - type->bias - type->mantissa_bits;
    return number;
}

dtm_status dtm_decode(dtm_type type, uint64_t bits, dtm_number *number)
{
    const dtm_type_info *info = dtm_type_get(type);
    if (!info || info->component)
        return DTM_INVALID;
    *number = dtm_number_of(info, bits);
    return DTM_OK;
}

static dtm_limits limit_patterns(const dtm_type_info *type)
{
    dtm_limits limits;
    memset(&limits, 0, sizeof limits);
    const uint64_t all_ones = dtm_low_mask(magnitude_bits(type));
    limits.highest_bits = all_ones;
    limits.lowest_bits = sign_pattern(type);
    limits.min_positive_bits = all_ones && type->zero != DTM_ZERO_NONE;
    if (type->kind != DTM_KIND_FLOAT)
        return limits;
    if (type->nan == DTM_NAN_IEEE) {
        limits.infinity_bits = top_exponent_pattern(type);
        limits.highest_bits = limits.infinity_bits - 1;
        limits.nan_bits = limits.infinity_bits | (uint64_t)1 << (type->mantissa_bits - 1);
    } else if (type->nan == DTM_NAN_ALL_ONES) {
        limits.highest_bits = all_ones - 1;
        limits.nan_bits = all_ones;
    } else if (type->nan == DTM_NAN_NEGATIVE_ZERO) {
        limits.nan_bits = sign_pattern(type);
    }
    if (type->is_signed)
        limits.lowest_bits |= limits.highest_bits;
    limits.min_normal_bits = limits.min_positive_bits << type->mantissa_bits;
    return limits;
}

static unsigned bit_length(uint64_t value)
{
    unsigned length = 0;
    for (; value; value >>= 1)
        length++;
    return length;
}

/* Built from bits, so that neither libm nor the floating-point environment has a say. Extra bits
 * can only be the ones of a highest 64-bit integer, which round up. */
static double to_double(dtm_number number)
{
    const int length = (int)bit_length(number.significand);
    const int top = number.exponent + length - 1;
    uint64_t bits = 0;
    if (length > 53)
        bits = (uint64_t)(top + 1023 + (int)(number.significand & 1)) << 52;
    else if (length && top < -1022)
        bits = number.significand << (number.exponent + 1074);
    else if (length)
        bits = ((uint64_t)(top + 1022) << 52) + (number.significand << (53 - length));
    bits |= (uint64_t)number.negative << 63;
    double value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

dtm_limits dtm_limits_of(const dtm_type_info *type)
{
    dtm_limits limits = limit_patterns(type);
    limits.lowest = to_double(dtm_number_of(type, limits.lowest_bits));
    limits.highest = to_double(dtm_number_of(type, limits.highest_bits));
    limits.min_positive = to_double(dtm_number_of(type, limits.min_positive_bits));
    if (type->kind == DTM_KIND_FLOAT) {
        const dtm_number step = {1, -(int32_t)type->mantissa_bits, DTM_FINITE, 0, 0};
        limits.min_normal = to_double(dtm_number_of(type, limits.min_normal_bits));
        limits.epsilon = to_double(step);
    }
    return limits;
}

dtm_status dtm_type_limits(dtm_type type, dtm_limits *limits)
{
    if (!dtm_type_get(type))
        return DTM_INVALID;
    *limits = dtm_limits_of(dtm_real_part(type));
    return DTM_OK;
}

/* Whether |a| <= |b|, both finite and `a` not zero. */
static bool is_within(dtm_number a, dtm_number b)
{
    const int a_length = (int)bit_length(a.significand), b_length = (int)bit_length(b.significand);
    if (!b_length || !a_length || a.exponent + a_length != b.exponent + b_length)
        return b_length && a.exponent + a_length < b.exponent + b_length;
    return a.significand << (64 - a_length) <= b.significand << (64 - b_length);
}

static bool has_value(const dtm_type_info *type, dtm_number number)
{
    if (number.category != DTM_FINITE)
        return number.category == DTM_NOT_A_NUMBER ? type->nan != DTM_NAN_NONE : type->has_infinity;
    if (!number.significand)
        return type->zero >= (number.negative ? DTM_ZERO_SIGNED : DTM_ZERO_SINGLE);
    for (; !(number.significand & 1); number.significand >>= 1)
        number.exponent++;
    const dtm_limits limits = limit_patterns(type);
    const uint64_t bound = number.negative ? limits.lowest_bits : limits.highest_bits;
    return (type->is_signed || !number.negative) && is_within(number, dtm_number_of(type, bound)) &&
           number.exponent >= dtm_number_of(type, limits.min_positive_bits).exponent &&
           (type->kind != DTM_KIND_FLOAT || !(number.significand >> (type->mantissa_bits + 1)));
}

bool dtm_find_lost_value(const dtm_type_info *wide, const dtm_type_info *narrow, dtm_number *lost)
{
    /* The two ends, the finest step, a full mantissa and the specials: a type with these has all.
     */
    const dtm_limits limits = limit_patterns(narrow);
    const uint64_t one = (uint64_t)narrow->bias << narrow->mantissa_bits;
    const uint64_t probes[] = {limits.highest_bits,
                               limits.lowest_bits,
                               one + 1,
                               limits.infinity_bits,
                               limits.min_positive_bits,
                               limits.nan_bits,
                               sign_pattern(narrow),
                               0};
    for (size_t i = 0; i < DTM_COUNT(probes); i++) {
        *lost = dtm_number_of(narrow, probes[i]);
        if (!has_value(wide, *lost))
            return true;
    }
    return false;
}

int32_t dtm_type_holds(dtm_type wide, dtm_type narrow)
{
    const dtm_type_info *wide_info = dtm_type_get(wide), *narrow_info = dtm_type_get(narrow);
    dtm_number lost;
    return wide_info && narrow_info && !wide_info->component == !narrow_info->component &&
           !dtm_find_lost_value(dtm_real_part(wide), dtm_real_part(narrow), &lost);
}
