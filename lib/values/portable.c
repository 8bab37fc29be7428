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

/* False unless all DTM_STRIP values are in range. */
static inline bool cast_strip(dtm_integer_range range, uint64_t sign, uint64_t mask,
                              uint64_t *values)
{
    uint64_t seen = 0;
    for (size_t i = 0; i < DTM_STRIP; i++)
        seen |= (values[i] ^ sign) + (range.below - sign);
    if (seen > range.span)
        return false;
    for (size_t i = 0; i < DTM_STRIP; i++)
        values[i] = ((values[i] ^ sign) - sign) & mask;
    return true;
}

static size_t cast_integers(dtm_cast_job *job, uint64_t *values, size_t count)
{
    const dtm_integer_range range = dtm_shared_range(job->caster.from, job->caster.to);
    const uint64_t sign = dtm_sign_bit(job->caster.from), mask = dtm_low_mask(job->caster.to->bits);
    size_t i = 0;
    while (count - i >= DTM_STRIP && cast_strip(range, sign, mask, values + i))
        i += DTM_STRIP;
    if (i == count)
        return count;
    const far_results results = far_results_of(&job->caster);
    for (; i < count; i++) {
        const uint64_t extended = (values[i] ^ sign) - sign;
        if (extended + range.below <= range.span)
            values[i] = extended & mask;
        else if (!cast_far(job, &results, values[i] & sign, &values[i]))
            break;
    }
    return i;
}

/* ---- Casts with a float on either side ---- */

/* Values that were flushed are also inexact. */
static void add_to_tally(dtm_cast_job *job, uint64_t inexact, uint64_t flushed)
{
    job->tally[DTM_OUTCOME_ROUNDED] += inexact - flushed;
    job->tally[DTM_OUTCOME_FLUSHED] += flushed;
}

/* No integer is subnormal in any float, so each loses the same bits once it is normalised. */
static size_t cast_integers_to_floats(dtm_cast_job *job, uint64_t *values, size_t count)
{
    const dtm_type_info from = *job->caster.from, to = *job->caster.to;
    const dtm_rounding rounding = dtm_rounding_of(job->caster.rule.round);
    const far_results results = far_results_of(&job->caster);
    const uint64_t from_sign = dtm_sign_bit(&from), to_sign = dtm_sign_bit(&to);
    const uint64_t highest[2] = {job->caster.limits.highest_bits,
                                 to_sign ? job->caster.limits.highest_bits : 0};
    uint64_t inexact = 0;
    size_t i = 0;
    for (; i < count; i++) {
        const uint64_t negative = (values[i] & from_sign) != 0, signs = 0 - negative;
        const uint64_t magnitude = (((values[i] ^ from_sign) - from_sign) ^ signs) + negative;
        const int zeros = dtm_leading_zeros(magnitude | 1);
        const uint64_t significand = magnitude << zeros,
                       rest = significand << to.mantissa_bits << 1;
        const uint64_t field = (uint64_t)(62 + to.bias - zeros) & (0 - (significand >> 63));
        const uint64_t cut = (field << to.mantissa_bits) + (significand >> (63 - to.mantissa_bits));
        const uint64_t pattern = dtm_round_cut(&rounding, negative, cut, rest);
        if (to.zero == DTM_ZERO_NONE && (negative || !magnitude)) {
            if (!cast_unusual(job, &values[i]))
                break;
        } else if (pattern <= highest[negative]) {
            values[i] = pattern | (to_sign & signs);
            inexact += rest != 0;
        } else if (!cast_far(job, &results, negative, &values[i])) {
            break;
        }
    }
    add_to_tally(job, inexact, 0);
    return i;
}

/* How an IEEE float is cut short. Its magnitude is first shifted to float64's 52 mantissa bits. An
 * integer target is treated as a float that has only subnormals, whose step is 1. */
typedef struct shortening {
    unsigned sign_at, align, normal_cut;  /* the last is what a normal result loses, in bits */
    int64_t normal_field;                 /* the source's, at the target's lowest normal value */
    uint64_t magnitude_bits, least, span; /* the ordinary magnitudes are least to least + span */
    uint64_t too_large, too_large_span;   /* from there up to infinity, all are out of range */
    uint64_t highest[2];                  /* the largest patterns: positive, and negative */
    dtm_rounding rounding;
} shortening;

static shortening shortening_of(const dtm_caster *caster)
{
    const dtm_type_info *from = caster->from, *to = caster->to;
    const bool to_float = to->kind == DTM_KIND_FLOAT;
    shortening how;
    how.sign_at = from->bits - 1u;
    how.align = 52u - from->mantissa_bits;
    how.normal_cut = to_float ? 52u - to->mantissa_bits : 1;
    how.normal_field = from->bias + (to_float ? 1 - to->bias : 51);
    how.magnitude_bits = dtm_low_mask(how.sign_at);
    how.rounding = dtm_rounding_of(caster->rule.round);
    how.highest[0] = caster->limits.highest_bits;
    /* The lowest integer's pattern is also its magnitude. */
    how.highest[1] = to_float ? how.highest[0] * to->is_signed : caster->limits.lowest_bits;

    /* The reference takes subnormals that become normal, what is below a type without zero, and
     * what is too large to have a fraction. */
    const int64_t infinite = ((int64_t)1 << from->exponent_bits) - 1;
    const int64_t past = from->bias + (to_float ? (1 << to->exponent_bits) - to->bias : to->bits);
    int64_t first = how.normal_field < 1, end = past < infinite ? past : infinite;
    how.too_large = (uint64_t)end << 52;
    how.too_large_span = (uint64_t)(infinite - end) << 52;
    if (to_float && to->zero == DTM_ZERO_NONE && how.normal_field > first)
        first = how.normal_field;
    if (!to_float && how.normal_field < end)
        end = how.normal_field + 1;
    how.least = (uint64_t)first << 52;
    how.span = ((uint64_t)(end - first) << 52) - 1;
    return how;
}

/* The pattern of an ordinary magnitude, which may be past the target's highest. Each step that its
 * exponent is below the normal ones cuts one more bit. */
static inline uint64_t shorten(const shortening *how, uint64_t magnitude, bool negative,
                               uint64_t *rest)
{
    const int64_t field = (int64_t)(magnitude >> 52), nonzero = field + !field;
    const int64_t base = nonzero < how->normal_field ? nonzero : how->normal_field;
    const uint64_t unshifted = magnitude - ((uint64_t)(base - 1) << 52);
    const int64_t wanted = how->normal_cut + how->normal_field - base;
    const unsigned cut = wanted < 63 ? (unsigned)wanted : 63;
    *rest = unshifted << (64 - cut);
    return dtm_round_cut(&how->rounding, negative, unshifted >> cut, *rest);
}

/* From an IEEE float to an integer, or to a float with fewer mantissa bits than float64. */
static size_t shorten_floats(dtm_cast_job *job, uint64_t *values, size_t count)
{
    const dtm_type_info *to = job->caster.to;
    const shortening how = shortening_of(&job->caster);
    const far_results results = far_results_of(&job->caster);
    const bool to_float = to->kind == DTM_KIND_FLOAT, is_bool = to->kind == DTM_KIND_BOOL;
    const bool has_negatives = !to_float || to->zero != DTM_ZERO_NONE;
    /* A negative result is (pattern ^ flips) + carry: a sign bit, or two's complement. */
    const uint64_t flips = to_float ? dtm_sign_bit(to) : dtm_low_mask(to->bits), carry = !to_float;
    const uint64_t signed_zero = to_float && to->zero == DTM_ZERO_SIGNED;
    uint64_t inexact = 0, flushed = 0;
    size_t i = 0;
    for (; i < count; i++) {
        const uint64_t negative = values[i] >> how.sign_at;
        const uint64_t magnitude = (values[i] & how.magnitude_bits) << how.align;
        if (magnitude - how.least > how.span || (!has_negatives && negative)) {
            if (magnitude - how.too_large < how.too_large_span
                    ? !cast_far(job, &results, negative, &values[i])
                    : !cast_unusual(job, &values[i]))
                break;
            continue;
        }
        uint64_t rest;
        const uint64_t pattern = shorten(&how, magnitude, negative, &rest);
        if (pattern <= how.highest[negative] && !(is_bool && rest)) {
            const uint64_t signs = 0 - (negative & ((pattern != 0) | signed_zero));
            values[i] = (pattern ^ (flips & signs)) + (carry & signs);
            inexact += rest != 0;
            flushed += (rest != 0) & !pattern;
        } else if (!cast_far(job, &results, negative, &values[i])) {
            break;
        }
    }
    add_to_tally(job, inexact, flushed);
    return i;
}

/* The same for a signed target, where every result is normal and so loses the same bits. Returns
 * how many values it did: it stops before the first strip that has another. */
static size_t shorten_normal_floats(dtm_cast_job *job, uint64_t *values, size_t count)
{
    const shortening how = shortening_of(&job->caster);
    const unsigned cut = how.normal_cut, sign_at = job->caster.to->bits - 1u;
    const uint64_t offset = (uint64_t)(how.normal_field - 1) << 52, rests = dtm_low_mask(cut);
    const uint64_t least = (uint64_t)(how.normal_field < 1 ? 1 : how.normal_field) << 52;
    const uint64_t highest = (how.highest[0] << cut) + offset, finite = how.least + how.span;
    const uint64_t most = highest < finite ? highest : finite;
    /* Added to a rest, these carry if it is above the rounding's limit. */
    const uint64_t positive = ~how.rounding.limits[0] >> (64 - cut),
                   negative = ~how.rounding.limits[1] >> (64 - cut);
    uint64_t inexact = 0;
    size_t done = 0;
    for (; count - done >= DTM_STRIP; done += DTM_STRIP) {
        uint64_t *strip = values + done, outside = 0;
        for (size_t i = 0; i < DTM_STRIP; i++) {
            const uint64_t magnitude = (strip[i] & how.magnitude_bits) << how.align;
            outside |= (magnitude - least) | (most - magnitude);
        }
        if (outside >> 63)
            break;
        for (size_t i = 0; i < DTM_STRIP; i++) {
            const uint64_t sign = strip[i] >> how.sign_at;
            const uint64_t unshifted = ((strip[i] & how.magnitude_bits) << how.align) - offset;
            const uint64_t carry = positive ^ ((positive ^ negative) & (0 - sign));
            const uint64_t odd = unshifted >> cut & how.rounding.to_even;
            strip[i] = (unshifted + odd + carry) >> cut | sign << sign_at;
            inexact += ((unshifted & rests) + rests) >> cut;
        }
    }
    add_to_tally(job, inexact, 0);
    return done;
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
    if (from->kind == DTM_KIND_INTEGER && !to_float)
        return cast_integers(job, values, count);
    /* A table pays once there are as many values as it has entries. */
    if (from->bits <= 8 && (job->has_table || count >> job->source.value_bits))
        return cast_by_table(job, values, count);
    if (job->caster.rule.range_first)
        return dtm_cast_by_reference(job, values, count);
    if (from->kind == DTM_KIND_INTEGER)
        return cast_integers_to_floats(job, values, count);
    if (from->nan != DTM_NAN_IEEE)
        return dtm_cast_by_reference(job, values, count);
    const bool widens =
        to_float && to->nan == DTM_NAN_IEEE && to->mantissa_bits >= from->mantissa_bits &&
        to->bias >= from->bias &&
        (1 << to->exponent_bits) - to->bias >= (1 << from->exponent_bits) - from->bias;
    if (widens)
        return widen_floats(job, values, count);
    const size_t done = to_float && to->is_signed ? shorten_normal_floats(job, values, count) : 0;
    return done == count ? done : done + shorten_floats(job, values + done, count - done);
}
