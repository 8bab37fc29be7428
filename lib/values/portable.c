/* The kernel in plain C: short cuts for ordinary values, and the reference for the others. */
#include "internal.h"

/* Settles one value by the reference; false if it has no result. */
static bool cast_unusual(dtm_cast_job *job, uint64_t *value)
{
    return dtm_cast_by_reference(job, value, 1) != 0;
}

static size_t cast_by_table(dtm_cast_job *job, uint64_t *values, size_t count)
{
    for (uint64_t bits = 0; !job->has_table && bits <= dtm_low_mask(job->source.value_bits); bits++)
        job->table_outcomes[bits] = (uint8_t)dtm_cast_bits(&job->caster, bits, &job->table[bits]);
    job->has_table = true;
    for (size_t i = 0; i < count; i++) {
        const dtm_outcome outcome = job->table_outcomes[values[i]];
        if (dtm_is_fault(outcome))
            return i;
        if (outcome != DTM_OUTCOME_EXACT)
            job->tally[outcome]++;
        values[i] = job->table[values[i]];
    }
    return count;
}

static size_t cast_integers(dtm_cast_job *job, uint64_t *values, size_t count)
{
    const dtm_limits *limits = &job->caster.limits;
    const uint64_t sign = dtm_sign_bit(job->caster.from), mask = dtm_low_mask(job->caster.to->bits);
    /* Counted from the lowest value that both types have, those in range come first. */
    const uint64_t below = sign < limits->lowest_bits ? sign : limits->lowest_bits;
    const uint64_t highest = dtm_low_mask(job->caster.from->bits) - sign;
    const uint64_t span = below + (highest < limits->highest_bits ? highest : limits->highest_bits);
    for (size_t i = 0; i < count; i++) {
        const uint64_t extended = (values[i] ^ sign) - sign;
        if (extended + below <= span)
            values[i] = extended & mask;
        else if (!cast_unusual(job, &values[i]))
            return i;
    }
    return count;
}

/* The target has all the source's normal values as its own. */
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

/* Both types have a sign and a zero. The usual value is zero, or normal and in range. */
static size_t cast_floats(dtm_cast_job *job, uint64_t *values, size_t count)
{
    const dtm_type_info from = *job->caster.from, to = *job->caster.to;
    const dtm_round round = job->caster.rule.round;
    const uint64_t highest = job->caster.limits.highest_bits;
    const int32_t top_field = (1 << from.exponent_bits) - 1;
    uint64_t inexact = 0, flushed = 0;
    size_t i = 0;
    for (; i < count; i++) {
        const uint64_t negative = values[i] >> (from.bits - 1);
        const int32_t field = (int32_t)(values[i] >> from.mantissa_bits) & top_field;
        const int32_t wanted = field - from.bias + to.bias, own = wanted < 1 ? 1 : wanted;

        /* With the implicit bit at bit 61, even the smallest values need a cut of only 63. */
        const uint64_t significand = values[i] << (64 - from.mantissa_bits) >> 3 | (uint64_t)1
                                                                                       << 61;
        const int32_t full_cut = 61 - to.mantissa_bits + own - wanted;
        const int32_t cut = full_cut < 63 ? full_cut : 63;
        const uint64_t below = significand << (64 - cut);
        const dtm_rest rest = dtm_rest_of(below >> 63, below << 1 != 0);
        uint64_t pattern = ((uint64_t)(own - 1) << to.mantissa_bits) + (significand >> cut);
        pattern += dtm_rounds_away(round, negative, pattern & 1, rest);

        if (field && field != top_field && pattern <= highest) {
            inexact += below != 0;
            flushed += !pattern;
            const uint64_t has_sign = (pattern != 0) | (to.zero == DTM_ZERO_SIGNED);
            values[i] = pattern | (negative & has_sign) << (to.bits - 1);
        } else if (values[i] && !cast_unusual(job, &values[i])) {
            break;
        }
    }
    job->tally[DTM_OUTCOME_ROUNDED] += inexact - flushed;
    job->tally[DTM_OUTCOME_FLUSHED] += flushed;
    return i;
}

static bool is_signed_float(const dtm_type_info *type)
{
    return type->kind == DTM_KIND_FLOAT && type->is_signed && type->zero != DTM_ZERO_NONE;
}

size_t dtm_cast_portably(dtm_cast_job *job, uint64_t *values, size_t count)
{
    const dtm_type_info *from = job->caster.from, *to = job->caster.to;
    if (from == to)
        return count;
    /* A table pays once there are as many values as it has entries. */
    if (from->bits <= 8 && (job->has_table || count >> job->source.value_bits))
        return cast_by_table(job, values, count);
    if (from->kind == DTM_KIND_INTEGER && to->kind == DTM_KIND_INTEGER)
        return cast_integers(job, values, count);
    if (!is_signed_float(from) || !is_signed_float(to))
        return dtm_cast_by_reference(job, values, count);
    const bool widens =
        from->nan == DTM_NAN_IEEE && to->nan == DTM_NAN_IEEE &&
        to->mantissa_bits >= from->mantissa_bits && to->bias >= from->bias &&
        (1 << to->exponent_bits) - to->bias >= (1 << from->exponent_bits) - from->bias;
    return widens ? widen_floats(job, values, count) : cast_floats(job, values, count);
}
