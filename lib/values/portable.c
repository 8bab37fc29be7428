/* The kernel in plain C, on integers alone. Ordinary values take a path without branches, and the
 * reference settles the others. */
#include "internal.h"

/* False if the value has no result. */
static bool cast_unusual(dtm_cast_job *job, uint64_t *value)
{
    return dtm_cast_by_reference(job, value, 1) != 0;
}

/* What becomes of values far outside the target's range: of positive, and of negative ones. */
typedef struct far_results {
    uint64_t bits[2];
    dtm_outcome outcomes[2];
} far_results;

static far_results far_results_of(const dtm_caster *caster)
{
    far_results results;
    for (uint8_t negative = 0; negative < 2; negative++) {
        const dtm_number number = {1, 2000, DTM_FINITE, negative, 0};
        results.outcomes[negative] =
            dtm_encode(caster, number, DTM_REST_NONE, &results.bits[negative]);
    }
    return results;
}

/* False if the value has no result. */
static inline bool cast_far(dtm_cast_job *job, const far_results *results, bool negative,
                            uint64_t *value)
{
    if (dtm_is_fault(results->outcomes[negative]))
        return false;
    job->tally[results->outcomes[negative]]++;
    *value = results->bits[negative];
    return true;
}

static size_t cast_by_table(dtm_cast_job *job, uint64_t *values, size_t count)
{
    for (uint64_t bits = 0; !job->has_table && bits <= dtm_low_mask(job->source.value_bits); bits++)
        job->table_outcomes[bits] = (uint8_t)dtm_cast_bits(&job->caster, bits, &job->table[bits]);
    job->has_table = true;
    /* Each outcome has 12 bits of one counter, which no batch can fill. */
    uint64_t counter = 0;
    size_t i = 0;
    for (; i < count && !dtm_is_fault(job->table_outcomes[values[i]]); i++) {
        counter += (uint64_t)1 << 12 * job->table_outcomes[values[i]];
        values[i] = job->table[values[i]];
    }
    for (dtm_outcome outcome = 0; !dtm_is_fault(outcome); outcome++)
        job->tally[outcome] += counter >> 12 * outcome & 0xfff;
    return i;
}

static uint64_t highest_integer(const dtm_type_info *type)
{
    return dtm_low_mask(dtm_value_bits(type) - type->is_signed);
}

dtm_integer_range dtm_shared_range(const dtm_type_info *a, const dtm_type_info *b)
{
    const uint64_t highest = highest_integer(a) & highest_integer(b);
    const uint64_t below = a->is_signed && b->is_signed ? highest + 1 : 0;
    const dtm_integer_range range = {below, below + highest};
    return range;
}

static size_t cast_integers(dtm_cast_job *job, uint64_t *values, size_t count)
{
    const dtm_integer_range range = dtm_shared_range(job->caster.from, job->caster.to);
    const uint64_t sign = dtm_sign_bit(job->caster.from), mask = dtm_low_mask(job->caster.to->bits);
    const far_results results = far_results_of(&job->caster);
    for (size_t i = 0; i < count; i++) {
        const uint64_t extended = (values[i] ^ sign) - sign;
        if (extended + range.below <= range.span)
            values[i] = extended & mask;
        else if (!cast_far(job, &results, values[i] & sign, &values[i]))
            return i;
    }
    return count;
}

/* ---- Casts with a float on either side ---- */

/* significand * 2^(exponent - 63). The top bit of the significand is set, unless the value is zero;
 * then the exponent is below every type's range. */
typedef struct ordinary_value {
    uint64_t significand, negative;
    int32_t exponent;
} ordinary_value;

enum { EXPONENT_OF_ZERO = -4096 };

/* What the loop needs to know of a type, where no store can change it. */
typedef struct real_type {
    uint64_t sign, mask, lowest, highest;
    int32_t mantissa_bits, bias, top_field;
    bool has_zero, has_signed_zero, is_bool;
} real_type;

static real_type real_type_of(const dtm_type_info *type, const dtm_limits *limits)
{
    const real_type real = {dtm_sign_bit(type),
                            dtm_low_mask(type->bits),
                            limits->lowest_bits,
                            limits->highest_bits,
                            type->mantissa_bits,
                            type->bias,
                            (1 << type->exponent_bits) - 1,
                            type->zero != DTM_ZERO_NONE,
                            type->zero == DTM_ZERO_SIGNED,
                            type->kind == DTM_KIND_BOOL};
    return real;
}

/* Always true, unlike decode_float. */
static inline bool decode_integer(const real_type *from, uint64_t bits, ordinary_value *value)
{
    value->negative = (bits & from->sign) != 0;
    const uint64_t magnitude = ((bits ^ (0 - value->negative)) + value->negative) & from->mask;
    const int zeros = dtm_leading_zeros(magnitude | 1);
    value->significand = magnitude << zeros;
    value->exponent = 63 - zeros + (EXPONENT_OF_ZERO & -(int32_t)!magnitude);
    return true;
}

/* For an IEEE type. False for subnormals, infinities and NaNs. */
static inline bool decode_float(const real_type *from, uint64_t bits, ordinary_value *value)
{
    const uint64_t magnitude = bits & ~from->sign;
    const int32_t field = (int32_t)(magnitude >> from->mantissa_bits);
    value->negative = bits != magnitude;
    value->significand = magnitude << (63 - from->mantissa_bits) | (uint64_t)(field != 0) << 63;
    value->exponent = field - from->bias + (EXPONENT_OF_ZERO & -(int32_t)!field);
    return field != from->top_field && (field != 0) == (magnitude != 0);
}

/* Shifts right by at least 1, and leaves in `*rest` what that loses. Past 64 bits, all that matters
 * of the rest is that it is there and less than half. */
static inline uint64_t cut_off(uint64_t significand, int32_t bits, uint64_t *rest)
{
    const int32_t shift = bits < 64 ? bits : 64;
    *rest = significand << (64 - shift) >> (bits > 64);
    return significand >> (shift - 1) >> 1;
}

/* These two give the magnitude's pattern, and false unless the value is in range. */

static inline bool encode_float_magnitude(const real_type *to, const dtm_rounding *rounding,
                                          ordinary_value value, uint64_t *pattern, uint64_t *rest)
{
    const int32_t wanted = value.exponent + to->bias, field = wanted < 1 ? 1 : wanted;
    const uint64_t cut = cut_off(value.significand, 63 - to->mantissa_bits + field - wanted, rest);
    *pattern = dtm_round_cut(rounding, value.negative,
                             ((uint64_t)(field - 1) << to->mantissa_bits) + cut, *rest);
    return *pattern <= to->highest && (to->sign || !value.negative) && (to->has_zero || wanted > 0);
}

static inline bool encode_integer_magnitude(const real_type *to, const dtm_rounding *rounding,
                                            ordinary_value value, uint64_t *pattern, uint64_t *rest)
{
    if (value.exponent >= 63)
        return false;
    const uint64_t cut = cut_off(value.significand, 63 - value.exponent, rest);
    *pattern = dtm_round_cut(rounding, value.negative, cut, *rest);
    /* The lowest integer's pattern is also its magnitude. */
    const uint64_t most = to->highest ^ ((to->highest ^ to->lowest) & (0 - value.negative));
    return *pattern <= most && !(to->is_bool && *rest);
}

/* The two flags are constants, so each combination gets a loop of its own. */
static inline size_t cast_reals(dtm_cast_job *job, bool from_float, bool to_float, uint64_t *values,
                                size_t count)
{
    const real_type from = real_type_of(job->caster.from, &job->caster.limits);
    const real_type to = real_type_of(job->caster.to, &job->caster.limits);
    const dtm_rounding rounding = dtm_rounding_of(job->caster.rule.round);
    const far_results results = far_results_of(&job->caster);
    const int32_t far_exponent = to_float ? to.top_field + 1 - to.bias : job->caster.to->bits;
    uint64_t inexact = 0, flushed = 0;
    size_t i = 0;
    for (; i < count; i++) {
        ordinary_value value;
        uint64_t pattern, rest;
        const bool is_ordinary = from_float ? decode_float(&from, values[i], &value)
                                            : decode_integer(&from, values[i], &value);
        if (is_ordinary && value.exponent >= far_exponent) {
            if (!cast_far(job, &results, value.negative, &values[i]))
                break;
        } else if (is_ordinary &&
                   (to_float ? encode_float_magnitude(&to, &rounding, value, &pattern, &rest)
                             : encode_integer_magnitude(&to, &rounding, value, &pattern, &rest))) {
            const uint64_t has_sign = value.negative & ((pattern != 0) | to.has_signed_zero);
            inexact += rest != 0;
            flushed += (rest != 0) & !pattern;
            values[i] = to_float ? pattern | (to.sign & (0 - has_sign))
                                 : ((pattern ^ (0 - has_sign)) + has_sign) & to.mask;
        } else if (!cast_unusual(job, &values[i])) {
            break;
        }
    }
    job->tally[DTM_OUTCOME_ROUNDED] += inexact - flushed;
    job->tally[DTM_OUTCOME_FLUSHED] += flushed;
    return i;
}

/* Between IEEE types, where the target has all the source's normal values as its own. */
static size_t widen_floats(dtm_cast_job *job, uint64_t *values, size_t count)
{
    const dtm_type_info from = *job->caster.from, to = *job->caster.to;
    const uint64_t sign = dtm_sign_bit(&from), lowest = (uint64_t)1 << from.mantissa_bits;
    const uint64_t offset = (uint64_t)(to.bias - from.bias) << to.mantissa_bits;
    for (size_t i = 0; i < count; i++) {
        const uint64_t magnitude = values[i] & ~sign;
        if (magnitude >= lowest && magnitude < sign - lowest)
            values[i] = ((magnitude << (to.mantissa_bits - from.mantissa_bits)) + offset) |
                        (values[i] & sign) << (to.bits - from.bits);
        else if (values[i] && !cast_unusual(job, &values[i]))
            return i;
    }
    return count;
}

size_t dtm_cast_portably(dtm_cast_job *job, uint64_t *values, size_t count)
{
    const dtm_type_info *from = job->caster.from, *to = job->caster.to;
    const bool to_float = to->kind == DTM_KIND_FLOAT;
    if (from == to)
        return count;
    /* A table pays once there are as many values as it has entries. */
    if (from->bits <= 8 && (job->has_table || count >> job->source.value_bits))
        return cast_by_table(job, values, count);
    if (job->caster.rule.range_first)
        return dtm_cast_by_reference(job, values, count);
    if (from->kind == DTM_KIND_INTEGER)
        return to_float ? cast_reals(job, false, true, values, count)
                        : cast_integers(job, values, count);
    if (from->nan != DTM_NAN_IEEE)
        return dtm_cast_by_reference(job, values, count);
    if (!to_float)
        return cast_reals(job, true, false, values, count);
    const bool widens =
        to->nan == DTM_NAN_IEEE && to->mantissa_bits >= from->mantissa_bits &&
        to->bias >= from->bias &&
        (1 << to->exponent_bits) - to->bias >= (1 << from->exponent_bits) - from->bias;
    return widens ? widen_floats(job, values, count) : cast_reals(job, true, true, values, count);
}
