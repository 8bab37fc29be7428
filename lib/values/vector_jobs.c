/* Turns a job into the parameters of the vector stages. */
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
    described->has_long_range = type->exponent_bits >= 5;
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

/* What floats may round to on the quick way, through int32. Its two ends stand for what it lacks.
 * To round ties away from zero, a float32 must also have two bits of fraction. */
static dtm_integer_range range_from_floats(const dtm_type_info *to, dtm_round round)
{
    if (to->bits <= 16)
        return dtm_shared_range(to, to);
    const uint64_t most = round == DTM_ROUND_NEAREST_AWAY ? (1 << 22) - 1 : INT32_MAX - 1;
    const dtm_integer_range range = {most * to->is_signed, most + most * to->is_signed};
    return range;
}

/* It has nothing to count. The stages to other types know when that is so, or count for free. */
static bool is_narrow_widening(const dtm_caster *caster)
{
    const dtm_type_info *from = caster->from, *to = caster->to;
    return to->kind == DTM_KIND_FLOAT && to->bits <= 16 && from->bits <= 8 &&
           !(from->has_infinity && caster->rule.infinity == DTM_OVERFLOW_SATURATE) &&
           dtm_type_holds(to->id, from->id);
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
    cast->tally = job->counting && !is_narrow_widening(caster) ? job->tally : NULL;
    cast->overflow = special_result(caster, DTM_FINITE);
    if (caster->from->kind == DTM_KIND_FLOAT) {
        cast->infinity = special_result(caster, DTM_INFINITE);
        cast->nan = special_result(caster, DTM_NOT_A_NUMBER);
    }
    if (caster->rule.range_first) {
        /* The highest value then looks like an overflow without a result, and stops the stage. */
        cast->to.highest--;
        cast->overflow.outcome = DTM_FAULT_RANGE;
    }
    const bool is_nearest =
        cast->round == DTM_ROUND_NEAREST_EVEN || cast->round == DTM_ROUND_NEAREST_AWAY;
    cast->last_safe = (uint16_t)(cast->to.highest * cast->to.scale + cast->to.offset +
                                 (is_nearest ? cast->to.scale / 2 : 0) - 1);
    if (cast->from.format == DTM_VECTOR_SMALL)
        list_subnormals(caster->from, cast);
    if (cast->to.format == DTM_VECTOR_INTEGER)
        cast->range = cast->from.format == DTM_VECTOR_INTEGER
                          ? dtm_shared_range(caster->from, caster->to)
                          : range_from_floats(caster->to, cast->round);
    return true;
}

/* ---- Short cuts ---- */

static bool suits_fast_loops(const dtm_vector_cast *cast)
{
    const dtm_vector_type *from = &cast->from, *to = &cast->to;
    if ((from->swapped && from->size < to->size) ||
        (to->format == DTM_VECTOR_INTEGER && to->packing))
        return false;
    if (from->format != DTM_VECTOR_INTEGER)
        return cast->round != DTM_ROUND_NEAREST_AWAY;
    /* They read a byte as an int8 or a uint8. A check of its range makes that safe for any type. */
    return to->format == DTM_VECTOR_INTEGER
               ? !from->packing
               : from->mask == 0xff && !from->is_bool && cast->round != DTM_ROUND_NEAREST_AWAY;
}

/* Among bytes, a look-up is quicker than the stages for floats. There is no table if too few cells
 * would repay its making, or the kernel has no instruction that reaches all of it. */
static void prepare_table(const dtm_cast_job *job, dtm_kernel kernel, uint64_t count,
                          dtm_vector_table *table)
{
    enum { CELLS_PER_ENTRY = 256 };
    /* By outcome: exact, rounded, flushed. */
    static const uint16_t flags[] = {0, DTM_ENTRY_INEXACT, DTM_ENTRY_INEXACT | DTM_ENTRY_FLUSHED};
    const uint16_t out_of_range = DTM_ENTRY_OUT_OF_RANGE;
    const dtm_type_info *from = job->caster.from, *to = job->caster.to;
    if (from->bits > 8 || to->bits > 8 ||
        (from->kind != DTM_KIND_FLOAT && to->kind != DTM_KIND_FLOAT))
        return;
    const unsigned entries = 1u << dtm_value_bits(from);
    if (entries > (kernel == DTM_KERNEL_AVX512 ? 256 : 16) || count / CELLS_PER_ENTRY < entries)
        return;
    table->count = entries;
    for (unsigned pattern = 0; pattern < table->count; pattern++) {
        uint64_t result;
        const dtm_outcome outcome = dtm_cast_bits(&job->caster, pattern, &result);
        table->entries[pattern] =
            (uint16_t)(result | (outcome < DTM_COUNT(flags) ? flags[outcome] : out_of_range));
    }
}

/* ---- Layouts ---- */

/* Where a byte of a field's bit stream is in a group. Of every three bytes of split packing, the
 * first two belong to the low field and the last to the top one. */
static uint8_t place_of_byte(dtm_cells cells, bool is_top, unsigned byte)
{
    return (uint8_t)(cells.packing != DTM_PACKING_SPLIT ? byte
                     : is_top                           ? 3 * byte + 2
                                                        : byte / 2 * 3 + byte % 2);
}

enum { NO_BYTE = 0x80 }; /* which a shuffle turns into 0 */

/* For the field that has `bits` of each cell, from bit `shift` up. */
static void describe_unpacking(dtm_cells cells, unsigned bits, unsigned shift,
                               dtm_vector_field *field)
{
    const bool is_low_first = cells.packing == DTM_PACKING_LOW_FIRST;
    for (unsigned cell = 0; cell < 16; cell++) {
        /* The cell's lowest bit, counted along the stream and within its byte. */
        const unsigned lowest = is_low_first ? cell * bits : (cell + 1) * bits - 1;
        unsigned position = is_low_first ? lowest % 8 : 7 - lowest % 8;
        uint8_t *picks = &field->picks[cell % 2][cell / 2 * 2];
        picks[0] = picks[1] = place_of_byte(cells, shift, lowest / 8);
        if (position + bits > 8)
            picks[1] = place_of_byte(cells, shift, is_low_first ? lowest / 8 + 1 : lowest / 8 - 1);
        /* The high half of a product shifts right by at least 1, so take the upper copy. */
        if (cell % 2 == 0 && position <= shift)
            position += 8;
        field->factors[cell % 2][cell / 2] =
            (uint16_t)(1u << ((cell % 2 ? 8 : 16) + shift - position));
    }
}

static void describe_field(dtm_cells cells, unsigned bits, unsigned shift, dtm_vector_field *field)
{
    static const uint64_t in_each_lane[] = {0x0001000100010001, 0x0000000100000001, 1};
    describe_unpacking(cells, bits, shift, field);
    for (unsigned step = 0; step < 3; step++) {
        field->shifts[step] = (8 - bits) << step;
        field->staying[step] = dtm_low_mask(bits << step) * in_each_lane[step];
    }
    /* Each 8 cells fill `bits` bytes, which run the other way if they are packed high first. */
    memset(field->scatter, NO_BYTE, sizeof field->scatter);
    for (unsigned byte = 0; byte < 2 * bits; byte++) {
        const unsigned in_number =
            cells.packing == DTM_PACKING_LOW_FIRST ? byte % bits : bits - 1 - byte % bits;
        field->scatter[place_of_byte(cells, shift, byte)] = (uint8_t)(byte / bits * 8 + in_number);
    }
}

static void describe_packing(dtm_cells cells, dtm_vector_packing *packing)
{
    const unsigned top = cells.packing == DTM_PACKING_SPLIT ? cells.bits / 3u : 0;
    if (8 % cells.bits == 0 && cells.packing == DTM_PACKING_LOW_FIRST) {
        packing->cells_in_byte = 8u / cells.bits;
        return;
    }
    memset(packing, 0, sizeof *packing);
    packing->groups.size = 2u * cells.bits;
    packing->groups.used = (uint32_t)dtm_low_mask(4u * cells.bits);
    for (unsigned group = 0; group < 4; group++) {
        for (unsigned lane = 0; lane < cells.bits; lane++) {
            packing->groups.spread[8 * group + lane] = (uint16_t)(cells.bits * group + lane);
            packing->groups.close[cells.bits * group + lane] = (uint16_t)(8 * group + lane);
        }
    }
    for (uint8_t i = 0; i < 16; i++)
        packing->order[i] = cells.packing == DTM_PACKING_LOW_FIRST ? i : i ^ 7;
    describe_field(cells, cells.bits - top, 0, &packing->low);
    if (top) {
        describe_field(cells, top, cells.bits - top, &packing->top);
        packing->top_shift = cells.bits - top;
    }
}

/* As an unsigned integer, which is all that a move between layouts needs. */
static void describe_cells(const dtm_type_info *type, dtm_cells cells, dtm_vector_type *described,
                           dtm_vector_packing *packing)
{
    described->format = DTM_VECTOR_INTEGER;
    described->cell_bits = cells.bits;
    described->swapped = cells.swapped;
    described->size = (cells.bits + 7u) / 8;
    described->mask = (uint8_t)dtm_low_mask(cells.value_bits);
    described->is_bool = type->kind == DTM_KIND_BOOL;
    if (cells.bits < 8) {
        describe_packing(cells, packing);
        described->packing = packing;
    }
}

bool dtm_prepare_vectors(dtm_cast_job *job, dtm_kernel kernel, uint64_t count,
                         dtm_vector_job *vectors)
{
    const dtm_caster *caster = &job->caster;
    dtm_vector_cast *cast = &vectors->cast;
    dtm_loop_chooser *const choose_loops = dtm_find_loop_chooser(kernel);
    if (!choose_loops)
        return false;
    memset(cast, 0, sizeof *cast);
    describe_cells(caster->from, job->source, &cast->from, &vectors->source_packing);
    describe_cells(caster->to, job->target, &cast->to, &vectors->target_packing);
    cast->range.span = UINT64_MAX;
    if (caster->from != caster->to) {
        if (!prepare_cast(job, cast))
            return false;
        cast->is_fast = suits_fast_loops(cast);
        prepare_table(job, kernel, count, &cast->table);
    }
    vectors->loops = choose_loops(cast);
    return true;
}
