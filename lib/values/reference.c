/* The definition of every cast: take the exact value, round it once, then judge its range. It uses
 * integers alone, and the types' parameters alone. Every kernel must agree with it. */
#include "internal.h"

/* The exponent of a nonzero number's leading bit. */
static int32_t leading_exponent(dtm_number number)
{
    return number.exponent + 63 - dtm_leading_zeros(number.significand);
}

/* The magnitude in whole steps of 2^step, which must fit in 64 bits. What is cut joins `rest`. */
static uint64_t whole_steps(dtm_number number, int32_t step, dtm_rest *rest)
{
    if (step <= number.exponent)
        return number.significand << (number.exponent - step);
    const unsigned cut = (unsigned)(step - number.exponent);
    *rest = dtm_rest_of(cut <= 64 && (number.significand >> (cut - 1) & 1),
                        *rest != DTM_REST_NONE || (number.significand & dtm_low_mask(cut - 1)));
    return cut < 64 ? number.significand >> cut : 0;
}

static uint64_t with_sign(const dtm_type_info *type, uint64_t magnitude, bool negative)
{
    const bool has_sign = negative && (magnitude || type->zero == DTM_ZERO_SIGNED);
    return magnitude | (has_sign ? dtm_sign_bit(type) : 0);
}

static dtm_outcome rounding_outcome(uint64_t pattern, dtm_rest rest)
{
    return rest == DTM_REST_NONE ? DTM_OUTCOME_EXACT
           : pattern             ? DTM_OUTCOME_ROUNDED
                                 : DTM_OUTCOME_FLUSHED;
}

/* A NaN is quiet, and keeps its sign and as much of its payload as the target has room for. */
static dtm_outcome encode_nan(const dtm_caster *caster, dtm_number number, uint64_t *bits)
{
    const dtm_type_info *to = caster->to;
    const uint64_t payload =
        to->nan == DTM_NAN_IEEE ? number.significand >> (64 - to->mantissa_bits) : 0;
    *bits = with_sign(to, caster->limits.nan_bits | payload, number.negative);
    return to->nan == DTM_NAN_NONE ? (dtm_outcome)DTM_FAULT_NAN : (dtm_outcome)DTM_OUTCOME_EXACT;
}

/* A value that is above the target's range, or `below` it. */
static dtm_outcome encode_overflow(const dtm_caster *caster, dtm_overflow rule, bool below,
                                   uint64_t *bits)
{
    const dtm_limits *limits = &caster->limits;
    if (rule == DTM_OVERFLOW_SATURATE) {
        *bits = below ? limits->lowest_bits : limits->highest_bits;
        return DTM_OUTCOME_CLAMPED;
    }
    if (rule == DTM_OVERFLOW_ERROR || caster->to->nan == DTM_NAN_NONE)
        return DTM_FAULT_RANGE;
    *bits = with_sign(caster->to,
                      caster->to->has_infinity ? limits->infinity_bits : limits->nan_bits, below);
    return DTM_OUTCOME_NONFINITE;
}

static dtm_outcome encode_infinity(const dtm_caster *caster, bool negative, uint64_t *bits)
{
    if (!caster->to->has_infinity || caster->rule.infinity == DTM_OVERFLOW_SATURATE)
        return encode_overflow(caster, caster->rule.infinity, negative, bits);
    *bits = with_sign(caster->to, caster->limits.infinity_bits, negative);
    return DTM_OUTCOME_EXACT;
}

/* Whether a magnitude that was cut short goes one step further. From the end of the range, a rule
 * that judges the range first always does. */
static bool steps_away(const dtm_rule *rule, bool negative, bool odd, bool is_last, dtm_rest rest)
{
    if (rule->range_first && is_last)
        return rest != DTM_REST_NONE;
    return dtm_rounds_away(rule->round, negative, odd, rest);
}

static dtm_outcome encode_float(const dtm_caster *caster, dtm_number number, dtm_rest rest,
                                uint64_t *bits)
{
    const dtm_type_info *to = caster->to;
    const bool has_zero = to->zero != DTM_ZERO_NONE;
    int32_t field = leading_exponent(number) + to->bias;
    if (field >= 1 << to->exponent_bits)
        return encode_overflow(caster, caster->rule.overflow, number.negative, bits);
    if (has_zero && field < 1)
        field = 1; /* subnormals have the step of the lowest normals */

    /* Patterns count up through the values. The implicit bit, if there is one, adds 1 to the
     * exponent field, and so does a mantissa that rounds up past its end. */
    const uint64_t steps = whole_steps(number, field - to->bias - to->mantissa_bits, &rest);
    int64_t pattern = (field - 1) * ((int64_t)1 << to->mantissa_bits) + (int64_t)steps;
    const int64_t last =
        (int64_t)(number.negative && !to->is_signed ? 0 : caster->limits.highest_bits);
    if (pattern <= last)
        pattern +=
            steps_away(&caster->rule, number.negative, pattern % 2 != 0, pattern == last, rest);

    if (pattern < 0)
        return encode_overflow(caster, caster->rule.underflow, true, bits);
    if (pattern > last)
        return encode_overflow(caster, caster->rule.overflow, number.negative, bits);
    *bits = with_sign(to, (uint64_t)pattern, number.negative);
    return rounding_outcome(pattern || !has_zero, rest);
}

static dtm_outcome encode_integer(const dtm_caster *caster, dtm_number number, dtm_rest rest,
                                  uint64_t *bits)
{
    /* The lowest integer's pattern is also its magnitude. */
    const uint64_t most =
        number.negative ? caster->limits.lowest_bits : caster->limits.highest_bits;
    if (leading_exponent(number) >= 64)
        return encode_overflow(caster, caster->rule.overflow, number.negative, bits);
    uint64_t magnitude = whole_steps(number, 0, &rest);
    const bool away =
        steps_away(&caster->rule, number.negative, magnitude & 1, magnitude == most, rest);
    if (magnitude > most || (magnitude == most && away))
        return encode_overflow(caster, caster->rule.overflow, number.negative, bits);
    magnitude += away;
    *bits = (number.negative ? 0 - magnitude : magnitude) & dtm_low_mask(caster->to->bits);
    return rounding_outcome(magnitude, rest);
}

/* Nothing rounds to false: any value but 0 and 1 is out of range, and saturates to true. */
static dtm_outcome encode_true(const dtm_caster *caster, dtm_number number, dtm_rest rest,
                               uint64_t *bits)
{
    *bits = 1;
    if (!number.negative && leading_exponent(number) == 0 && whole_steps(number, 0, &rest) &&
        rest == DTM_REST_NONE)
        return DTM_OUTCOME_EXACT;
    return encode_overflow(caster, caster->rule.overflow, false, bits);
}

dtm_outcome dtm_encode(const dtm_caster *caster, dtm_number number, dtm_rest rest, uint64_t *bits)
{
    const dtm_type_info *to = caster->to;
    const bool is_zero = number.category == DTM_FINITE && !number.significand;
    *bits = 0;
    if (number.category == DTM_NOT_A_NUMBER)
        return encode_nan(caster, number, bits);
    if (is_zero && to->zero == DTM_ZERO_NONE)
        return encode_overflow(caster, caster->rule.zero, true, bits);
    if (is_zero) {
        *bits = with_sign(to, 0, number.negative);
        return DTM_OUTCOME_EXACT;
    }
    if (number.negative && to->zero == DTM_ZERO_NONE)
        return DTM_FAULT_NEGATIVE;
    if (number.category == DTM_INFINITE)
        return encode_infinity(caster, number.negative && to->kind != DTM_KIND_BOOL, bits);
    return to->kind == DTM_KIND_FLOAT     ? encode_float(caster, number, rest, bits)
           : to->kind == DTM_KIND_INTEGER ? encode_integer(caster, number, rest, bits)
                                          : encode_true(caster, number, rest, bits);
}

dtm_outcome dtm_cast_bits(const dtm_caster *caster, uint64_t bits, uint64_t *result)
{
    const dtm_type_info *from = caster->from;
    if (from == caster->to) {
        *result = bits & dtm_low_mask(from->bits);
        return DTM_OUTCOME_EXACT;
    }
    dtm_number number = dtm_number_of(from, bits);
    if (number.category == DTM_NOT_A_NUMBER)
        number.significand =
            from->nan == DTM_NAN_IEEE ? number.significand << (64 - from->mantissa_bits) : 0;
    return dtm_encode(caster, number, DTM_REST_NONE, result);
}

size_t dtm_cast_by_reference(dtm_cast_job *job, uint64_t *values, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const dtm_outcome outcome = dtm_cast_bits(&job->caster, values[i], &values[i]);
        if (dtm_is_fault(outcome))
            return i;
        job->tally[outcome]++;
    }
    return count;
}
