/* Turns a job into vector stages and their parameters. */
#include "vector.h"

/* The small-float stages work on bfloat16's bits. With more than 4 mantissa bits, the subnormals
 * outgrow their table of 16, and rounding through an odd bfloat16 is no longer safe. With more than
 * 6 exponent bits or a larger bias, values reach down to bfloat16's subnormals, which they do not
 * normalise. A type that is bfloat16's bare exponent needs neither. */
static bool is_small_float(const dtm_type_info *type)
{
    if (type->zero == DTM_ZERO_NONE)
        return type->exponent_bits == 8 && type->bias == 127 && type->bits == 8;
    return type->bits <= 8 && type->mantissa_bits <= 4 && type->exponent_bits <= 6 &&
           type->bias < 64;
}

static dtm_vector_format format_of(const dtm_type_info *type)
{
    switch (type->id) {
    case DTM_TYPE_BFLOAT16:
        return DTM_VECTOR_BFLOAT;
    case DTM_TYPE_FLOAT16:
        return DTM_VECTOR_HALF;
    case DTM_TYPE_FLOAT32:
        return DTM_VECTOR_SINGLE;
    case DTM_TYPE_FLOAT64:
        return DTM_VECTOR_DOUBLE;
    default:
        return type->kind != DTM_KIND_FLOAT ? DTM_VECTOR_INTEGER
               : is_small_float(type)       ? DTM_VECTOR_SMALL
                                            : DTM_VECTOR_UNSUPPORTED;
    }
}

static void describe_bits(const dtm_type_info *type, dtm_vector_type *described)
{
    described->format = DTM_VECTOR_INTEGER;
    described->size = (type->bits + 7u) / 8;
    described->mask = (uint8_t)dtm_low_mask(type->bits);
    described->is_bool = type->kind == DTM_KIND_BOOL;
}

static void describe_values(const dtm_type_info *type, dtm_vector_type *described)
{
    described->format = format_of(type);
    described->sign = dtm_sign_bit(type);
    described->zero = type->zero;
    described->nan = type->nan;
    if (type->kind != DTM_KIND_FLOAT || type->bits > 16)
        return;
    described->sign_scale = (uint16_t)(type->is_signed << (16 - type->bits));
    described->shift = (uint16_t)(7 - type->mantissa_bits);
    described->scale = (uint16_t)(128 >> type->mantissa_bits);
    described->offset = (uint16_t)((127 - type->bias) * 128);
    described->highest = (uint16_t)dtm_limits_of(type).highest_bits;

    /* The flips turn a NaN that is the pattern of -0 into the highest number. */
    const bool is_minus_zero = type->nan == DTM_NAN_NEGATIVE_ZERO;
    described->special_bits = (uint8_t)(described->mask & ~(is_minus_zero ? 0 : described->sign));
    described->special_flips = (uint8_t)(is_minus_zero ? described->highest : 0);
    described->last_finite = (uint8_t)(is_minus_zero ? described->mask - 1 : described->highest);
}

/* The stages decide nothing themselves: the reference tells them what special values become. */
static dtm_vector_special special_result(const dtm_caster *caster, uint8_t category)
{
    const dtm_number number = {category == DTM_FINITE, 2000, category, 0, 0};
    uint64_t bits;
    dtm_vector_special special;
    special.outcome = dtm_encode(caster, number, DTM_REST_NONE, &bits);
    special.bits = (uint16_t)bits;
    return special;
}

static void list_subnormals(const dtm_type_info *from, dtm_vector_cast *cast)
{
    dtm_caster widening;
    dtm_prepare_caster(from->id, DTM_TYPE_BFLOAT16, NULL, &widening, NULL);
    for (uint64_t bits = 0; bits <= dtm_low_mask(from->mantissa_bits); bits++) {
        uint64_t widened;
        dtm_cast_bits(&widening, bits, &widened);
        cast->subnormals[bits] =
            (uint16_t)(widened - (bits * cast->from.scale + cast->from.offset));
    }
}

/* Floats become integers through int32, whose two ends stand for what it lacks. */
static dtm_integer_range range_from_floats(const dtm_type_info *to)
{
    dtm_integer_range range = dtm_shared_range(to, dtm_type_get(DTM_TYPE_INT32));
    if (to->bits >= 32) {
        range.below -= to->is_signed;
        range.span -= 1u + to->is_signed;
    }
    return range;
}

static bool prepare_cast(dtm_cast_job *job, dtm_vector_cast *cast)
{
    const dtm_caster *caster = &job->caster;
    describe_values(caster->from, &cast->from);
    describe_values(caster->to, &cast->to);
    if (!cast->from.format || !cast->to.format || (caster->rule.range_first && !cast->to.highest))
        return false;
    /* Such a cast never rounds, and when rounding down, its x - x would be -0. */
    const bool is_exact = cast->to.format == DTM_VECTOR_DOUBLE && cast->from.size < 8;
    cast->round = is_exact ? (dtm_round)DTM_ROUND_NEAREST_EVEN : caster->rule.round;
    cast->rounding = dtm_rounding_of(cast->round);
    cast->tally = job->counting ? job->tally : NULL;
    cast->overflow = special_result(caster, DTM_FINITE);
    cast->infinity = special_result(caster, DTM_INFINITE);
    cast->nan = special_result(caster, DTM_NOT_A_NUMBER);
    if (caster->rule.range_first) {
        /* The highest value then looks like an overflow without a result, and stops the stage. */
        cast->to.highest--;
        cast->overflow.outcome = DTM_FAULT_RANGE;
    }
    if (cast->from.format == DTM_VECTOR_SMALL)
        list_subnormals(caster->from, cast);
    if (cast->to.format == DTM_VECTOR_INTEGER)
        cast->range = cast->from.format == DTM_VECTOR_INTEGER
                          ? dtm_shared_range(caster->from, caster->to)
                          : range_from_floats(caster->to);
    return true;
}

/* A field of `bits` fills as many bytes in each 8 cells. Of every three bytes of split packing, the
 * first two belong to the low field and the last to the top one. */
static void describe_field(dtm_cells cells, unsigned bits, unsigned shift, dtm_vector_field *field)
{
    const uint8_t nothing = 0x80;
    field->bits = bits;
    field->shift = shift;
    memset(field->gather, nothing, sizeof field->gather);
    memset(field->scatter, nothing, sizeof field->scatter);
    for (unsigned byte = 0; byte < bits; byte++) {
        const unsigned in_number = cells.packing == DTM_PACKING_LOW_FIRST ? byte : bits - 1 - byte;
        const unsigned in_memory = cells.packing != DTM_PACKING_SPLIT ? byte
                                   : shift                            ? 3 * byte + 2
                                                                      : byte / 2 * 3 + byte % 2;
        for (unsigned group = 0; group < 2; group++) {
            field->gather[8 * group + in_number] = (uint8_t)(cells.bits * group + in_memory);
            field->scatter[cells.bits * group + in_memory] = (uint8_t)(8 * group + in_number);
        }
    }
}

static void describe_packing(dtm_cells cells, dtm_vector_packing *packing)
{
    const unsigned top = cells.packing == DTM_PACKING_SPLIT ? cells.bits / 3u : 0;
    packing->bits = cells.bits;
    for (uint8_t i = 0; i < 16; i++)
        packing->order[i] = cells.packing == DTM_PACKING_LOW_FIRST ? i : i ^ 7;
    describe_field(cells, cells.bits - top, 0, &packing->fields[0]);
    if (top)
        describe_field(cells, top, cells.bits - top, &packing->fields[1]);
}

/* With one type on both sides, a cast of the bare bits clears padding, or makes each bool 0 or 1.
 */
static bool needs_cleaning(const dtm_cast_job *job)
{
    return job->source.bits == 8 &&
           (job->target.bits == 8 || job->caster.from->kind == DTM_KIND_BOOL);
}

static void add_stage(dtm_vector_job *vectors, dtm_stage stage)
{
    vectors->stages[vectors->stage_count++] = stage;
}

bool dtm_prepare_vectors(dtm_cast_job *job, dtm_kernel kernel, dtm_vector_job *vectors)
{
    const bool changes_type = job->caster.from != job->caster.to;
    memset(vectors, 0, sizeof *vectors);
    vectors->kernel = dtm_find_vector_kernel(kernel);
    describe_bits(job->caster.from, &vectors->cast.from);
    describe_bits(job->caster.to, &vectors->cast.to);
    vectors->cast.range.span = UINT64_MAX;
    if (!vectors->kernel || (changes_type && !prepare_cast(job, &vectors->cast)))
        return false;

    if (job->source.bits < 8) {
        describe_packing(job->source, &vectors->source_packing);
        add_stage(vectors, DTM_STAGE_UNPACK);
    } else if (job->source.swapped) {
        add_stage(vectors, DTM_STAGE_SWAP_SOURCE);
    }
    if (changes_type || needs_cleaning(job))
        add_stage(vectors, DTM_STAGE_CAST);
    if (job->target.bits < 8) {
        describe_packing(job->target, &vectors->target_packing);
        add_stage(vectors, DTM_STAGE_PACK);
    } else if (job->target.swapped) {
        add_stage(vectors, DTM_STAGE_SWAP_TARGET);
    }
    return true;
}
