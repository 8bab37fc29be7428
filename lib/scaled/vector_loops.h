/* The kernel, once for every instruction set. The file that includes it defines V(name),
 * VECTOR_TARGET, VECTOR_BYTES, the types floats, ints and halves, and the primitives. */
#include "vector_codes.h"

#define LANES (VECTOR_BYTES / 4)

typedef int16_t V(signed_halves) __attribute__((vector_size(VECTOR_BYTES / 2)));
typedef uint32_t V(bits) __attribute__((vector_size(VECTOR_BYTES)));

/* One value for each group of a stretch. */
typedef struct V(operands) {
    float zero[DTM_GROUPS_MAX], scale[DTM_GROUPS_MAX], last[DTM_GROUPS_MAX];
} V(operands);

VECTOR_INLINE V(floats) V(load)(const float *in)
{
    V(floats) values;
    memcpy(&values, in, sizeof values);
    return values;
}

VECTOR_INLINE V(floats) V(splat)(float value)
{
    const V(floats) zeros = {0};
    return value - zeros;
}

VECTOR_INLINE uint32_t V(sum)(V(ints) lanes)
{
    uint32_t sum = 0;
    for (size_t i = 0; i < LANES; i++)
        sum += (uint32_t)lanes[i];
    return sum;
}

/* ---- Small floats: their fields are moved to where float16 has them ---- */

typedef struct V(small_float) {
    int up, down;
    int16_t mask;
    float factor; /* makes up for the other bias */
} V(small_float);

VECTOR_INLINE V(small_float) V(describe)(const dtm_type_info *type)
{
    const unsigned magnitude = (unsigned)dtm_low_mask(type->bits - 1u);
    const V(small_float) described = {16 - type->bits, 5 - type->exponent_bits,
                                      (int16_t)(0x8000 | magnitude << (10 - type->mantissa_bits)),
                                      (float)(1u << (15 - type->bias))};
    return described;
}

VECTOR_INLINE V(floats) V(widen_small)(V(halves) codes, V(small_float) type)
{
    return V(widen)((V(halves))((V(signed_halves))(codes << type.up) >> type.down & type.mask));
}

/* A code is not finite if it has these bits under this mask. */
VECTOR_INLINE void V(nonfinite_pattern)(const dtm_type_info *type, uint8_t *mask, uint8_t *bits)
{
    const uint8_t magnitude = (uint8_t)dtm_low_mask(type->bits - 1u);
    const uint8_t exponent = (uint8_t)(magnitude >> type->mantissa_bits << type->mantissa_bits);
    *mask = *bits = type->nan == DTM_NAN_IEEE ? exponent : magnitude;
    if (type->nan == DTM_NAN_NEGATIVE_ZERO) {
        *mask = UINT8_MAX;
        *bits = (uint8_t)(magnitude + 1);
    }
}

VECTOR_INLINE bool V(has_nonfinite)(const dtm_type_info *type, const uint8_t *codes, size_t count)
{
    uint8_t mask, bits;
    V(bytes) found = {0}, some;
    V(nonfinite_pattern)(type, &mask, &bits);
    for (size_t i = 0; i < count; i += VECTOR_BYTES) {
        if (count - i >= VECTOR_BYTES)
            memcpy(&some, codes + i, sizeof some);
        else
            memcpy(memset(&some, 0, sizeof some), codes + i, count - i);
        found |= (V(bytes))((some & mask) == bits);
    }
    return V(any)((V(ints))found);
}

/* ---- Operands ---- */

/* Reads a cell for each of the stretch's groups, and repeats the last to the end of a vector. */
VECTOR_INLINE void V(read_cells)(const dtm_stretch_job *job, const dtm_grid *grid, dtm_stretch run,
                                 size_t groups, uint32_t *cells)
{
    const uint64_t block = grid->block_columns, group = (uint64_t)1 << job->group_bits;
    const uint64_t address = dtm_row_address(
        grid, run.matrix, grid->block_rows == 1 ? run.row : run.row / grid->block_rows);
    const dtm_grid *indices = job->grids->groups;
    uint32_t distinct[DTM_GROUPS_MAX];
    if (indices) {
        const bool has_few = grid->columns <= DTM_GROUPS_MAX;
        dtm_read_grid(indices, dtm_row_address(indices, run.matrix, 0), run.column, groups, cells);
        dtm_read_grid(grid, address, 0, has_few ? (size_t)grid->columns : 0, distinct);
        for (size_t i = 0; i < groups; i++)
            cells[i] = has_few ? distinct[cells[i]] : dtm_grid_cell(grid, address, cells[i]);
    } else if (block == group) {
        dtm_read_grid(grid, address, run.column >> job->group_bits, groups, cells);
    } else {
        const uint64_t first = run.column / block, last = (run.column + run.count - 1) / block;
        dtm_read_grid(grid, address, first, (size_t)(last - first + 1), distinct);
        size_t done = 0;
        for (uint64_t cell = first; cell <= last; cell++) {
            const size_t end = cell == last
                                   ? groups
                                   : (size_t)(((cell + 1) * block - run.column) >> job->group_bits);
            const V(bits) zeros = {0}, repeated = zeros + distinct[cell - first];
            for (; done < end; done += LANES)
                memcpy(cells + done, &repeated, sizeof repeated);
            done = end;
        }
    }
    const V(bits) zeros = {0}, repeated = zeros + cells[groups - 1];
    memcpy(cells + groups, &repeated, sizeof repeated);
}

/* What is not finite comes out too large. */
VECTOR_INLINE V(floats) V(decode)(const dtm_type_info *type, V(ints) cells)
{
    if (type->kind == DTM_KIND_INTEGER) {
        const int32_t sign = (int32_t)dtm_sign_bit(type);
        return __builtin_convertvector((cells ^ sign) - sign, V(floats));
    }
    if (type->zero == DTM_ZERO_NONE) /* its lowest value is one of float32's subnormals */
        return (V(floats))(cells << 23 | ((cells == 0) & 1 << 22));
    if (type->exponent_bits == 8)
        return (V(floats))((V(bits))cells << (32 - type->bits));
    if (type->bits == 16)
        return V(widen)(V(low_halves)(cells));
    uint8_t mask, bits;
    const V(small_float) small = V(describe)(type);
    V(nonfinite_pattern)(type, &mask, &bits);
    return (V(floats))((V(ints))(V(widen_small)(V(low_halves)(cells), small) * small.factor) |
                       ((cells & mask) == bits));
}

/* Multiplies the part's values into `out`. False unless each is 0, or from 2^-38 to 2^38: within
 * those no step overflows, and none underflows, the errors of its roundings included. */
VECTOR_TARGET static bool V(multiply_by_part)(const dtm_stretch_job *job, const dtm_grid *grid,
                                              dtm_stretch run, size_t groups, float *out)
{
    const int32_t lowest = (127 - 38) << 23, highest = (127 + 38) << 23;
    const dtm_type_info type = *grid->type;
    uint32_t cells[DTM_GROUPS_MAX + LANES];
    V(ints) outside = {0}, zeros = {0};
    V(read_cells)(job, grid, run, groups, cells);
    for (size_t i = 0; i < groups; i += LANES) {
        V(ints) some;
        memcpy(&some, cells + i, sizeof some);
        const V(floats) values = V(decode)(&type, some + grid->part->stored_less);
        const V(floats) products = V(load)(out + i) * values;
        const V(ints) magnitudes = (V(ints))values & INT32_MAX;
        outside |= (magnitudes > highest) | ((magnitudes < lowest) & (magnitudes != 0));
        zeros |= magnitudes == 0;
        memcpy(out + i, &products, sizeof products);
    }
    return !V(any)(grid->part->role == DTM_PART_DIVIDE ? outside | zeros : outside);
}

VECTOR_INLINE void V(fill)(float *out, size_t count, float value)
{
    const V(floats) values = V(splat)(value);
    for (size_t i = 0; i < count; i += LANES)
        memcpy(out + i, &values, sizeof values);
}

VECTOR_INLINE bool V(read_operands)(const dtm_stretch_job *job, dtm_stretch run,
                                    V(operands) *operands)
{
    const dtm_grids *grids = job->grids;
    const dtm_type_info *element = grids->parts[0].type;
    const size_t groups = (size_t)((run.count - 1) >> job->group_bits) + 1;
    const bool has_minimum = grids->parts[grids->count - 1].part->role == DTM_PART_MINIMUM;
    V(fill)(operands->zero, groups, 0);
    V(fill)(operands->scale, groups,
            element->kind == DTM_KIND_FLOAT ? V(describe)(element).factor : 1);
    V(fill)(operands->last, groups, has_minimum ? -1 : 1);
    for (const dtm_grid *grid = grids->parts; grid < grids->parts + grids->count; grid++) {
        const dtm_part_role role = grid->part->role;
        float *out = role == DTM_PART_SUBTRACT                               ? operands->zero
                     : role == DTM_PART_MULTIPLY && grid != job->last_factor ? operands->scale
                                                                             : operands->last;
        if (role == DTM_PART_SUBTRACT)
            V(fill)(out, groups, grid->data ? 1 : (float)grid->part->constant);
        if (role >= DTM_PART_SUBTRACT && grid->data &&
            !V(multiply_by_part)(job, grid, run, groups, out))
            return false;
    }
    return true;
}

/* ---- Values ---- */

/* a + b, and exactly what its rounding lost (Knuth's two-sum). */
VECTOR_INLINE V(floats) V(two_sum)(V(floats) a, V(floats) b, V(floats) *lost)
{
    const V(floats) sum = a + b, from_b = sum - a;
    *lost = (a - (sum - from_b)) + (b - from_b);
    return sum;
}

/* The nearest float32. `*lost` has the sign of the exact value less that, and is 0 if they agree.
 */
VECTOR_INLINE V(floats) V(nearest)(dtm_last_step step, bool is_product_exact, V(floats) x,
                                   V(floats) scale, V(floats) last, V(floats) *lost)
{
    V(floats) product = x * scale, value, low;
    *lost = V(splat)(0);
    if (step == DTM_LAST_NONE)
        return product;
    if (step == DTM_LAST_MULTIPLY) {
        value = product * last;
        *lost = V(fused)(product, last, -value);
    } else if (step == DTM_LAST_DIVIDE) {
        value = product / last;
        *lost = (V(floats))((V(ints))V(fused)(-value, last, product) ^ ((V(ints))last & INT32_MIN));
    } else if (is_product_exact) {
        V(two_sum)(product, last, lost);
        value = V(fused)(x, scale, last);
    } else { /* the error of a fused multiply-add, after Boldo and Muller */
        VECTOR_KEEP_ROUNDED(product);
        value = V(fused)(x, scale, last);
        const V(floats) high = V(two_sum)(last, V(fused)(x, scale, -product), &low);
        const V(floats) sum = V(two_sum)(product, high, lost);
        *lost = sum - value + *lost + low;
    }
    return value;
}

/* An inexact value becomes its odd neighbour, which is never a tie in a narrower type. */
VECTOR_INLINE V(ints) V(round_to_odd)(V(floats) nearest, V(floats) lost)
{
    const V(ints) bits = (V(ints))nearest;
    return V(choose_if_nonzero)(lost, (bits + ((bits ^ (V(ints))lost) >> 31)) | 1, bits);
}

typedef struct V(tally) {
    V(ints) changed, flushed, too_large;
} V(tally);

VECTOR_INLINE void V(write)(dtm_stretch_target target, bool can_round, bool counts, bool streams,
                            V(floats) value, V(floats) lost, uint8_t *out, V(tally) *tally)
{
    const int32_t largest_half = 0x477fe000; /* 65504 */
    const V(ints) odd = can_round ? V(round_to_odd)(value, lost) : (V(ints))value;
    if (target == DTM_INTO_BFLOAT16) {
        const V(bits) bits = (V(bits))odd;
        V(store_halves)(out, V(low_halves)((V(ints))((bits + 0x7fff + (bits >> 16 & 1)) >> 16)),
                        streams);
        if (counts)
            tally->changed = V(count_nonzero)(tally->changed, odd & 0xffff);
    } else if (target == DTM_INTO_FLOAT16) {
        const V(halves) halves = V(narrow)((V(floats))odd);
        V(store_halves)(out, halves, streams);
        tally->too_large |= (largest_half - (odd & INT32_MAX)) & INT32_MIN;
        if (counts) {
            const V(ints) back = (V(ints))V(widen)(halves);
            tally->changed = V(count_nonzero)(tally->changed, back ^ odd);
            tally->flushed -= ((back & INT32_MAX) == 0) & (back != odd);
        }
    } else {
        V(store_floats)(out, target == DTM_INTO_ODD ? (V(floats))odd : value, streams);
        if (counts && can_round)
            tally->changed = V(count_nonzero)(tally->changed, (V(ints))lost & INT32_MAX);
    }
}

VECTOR_INLINE bool V(apply)(dtm_stretch_job *job, dtm_last_step step, dtm_stretch_target target,
                            const uint8_t *codes, size_t count, const V(operands) *operands,
                            uint8_t *out)
{
    const dtm_type_info *type = job->grids->parts[0].type;
    const bool is_float = type->kind == DTM_KIND_FLOAT, is_signed = type->is_signed;
    const bool counts = job->counts, streams = job->streams, is_exact = job->is_product_exact;
    const V(small_float) unused = {0, 0, 0, 0}, small = is_float ? V(describe)(type) : unused;
    const unsigned shift = job->group_bits;
    const size_t width = target == DTM_INTO_FLOAT32 || target == DTM_INTO_ODD ? 4 : 2;
    V(tally) tally = {{0}, {0}, {0}};
#pragma GCC unroll 2
    for (size_t i = 0; i < count; i += LANES) {
#define OPERAND(name) (shift ? V(splat)(operands->name[i >> shift]) : V(load)(operands->name + i))
        const V(floats) x =
            is_float ? V(widen_small)(V(bytes_to_halves)(codes + i), small)
                     : __builtin_convertvector(V(bytes_to_ints)(codes + i, is_signed), V(floats)) -
                           OPERAND(zero);
        V(floats) lost;
        const V(floats) value = V(nearest)(step, is_exact, x, OPERAND(scale), OPERAND(last), &lost);
        V(write)(target, step != DTM_LAST_NONE, counts, streams, value, lost, out + i * width,
                 &tally);
#undef OPERAND
    }
    job->flushed = counts ? V(sum)(tally.flushed) : 0;
    job->rounded = counts ? V(sum)(tally.changed) - job->flushed : 0;
    return !V(any)(tally.too_large);
}

VECTOR_INLINE bool V(apply_step)(dtm_stretch_job *job, dtm_last_step step, const uint8_t *codes,
                                 size_t count, const V(operands) *operands, uint8_t *out)
{
    switch (job->target) {
    case DTM_INTO_FLOAT32:
        return V(apply)(job, step, DTM_INTO_FLOAT32, codes, count, operands, out);
    case DTM_INTO_BFLOAT16:
        return V(apply)(job, step, DTM_INTO_BFLOAT16, codes, count, operands, out);
    case DTM_INTO_FLOAT16:
        return V(apply)(job, step, DTM_INTO_FLOAT16, codes, count, operands, out);
    default:
        return V(apply)(job, step, DTM_INTO_ODD, codes, count, operands, out);
    }
}

VECTOR_TARGET static bool V(stretch)(dtm_stretch_job *job, dtm_stretch run, uint8_t *out)
{
    const dtm_type_info *type = job->grids->parts[0].type;
    const size_t count = (size_t)run.count;
    uint8_t unpacked[DTM_STRETCH_MAX + DTM_SLACK] __attribute__((aligned(64)));
    V(operands) operands;
    const uint8_t *codes = V(read_codes)(job, run, unpacked);
    if (!codes || (type->nan && V(has_nonfinite)(type, codes, count)) ||
        !V(read_operands)(job, run, &operands))
        return false;
    switch (job->last_step) {
    case DTM_LAST_NONE:
        return V(apply_step)(job, DTM_LAST_NONE, codes, count, &operands, out);
    case DTM_LAST_MULTIPLY:
        return V(apply_step)(job, DTM_LAST_MULTIPLY, codes, count, &operands, out);
    case DTM_LAST_DIVIDE:
        return V(apply_step)(job, DTM_LAST_DIVIDE, codes, count, &operands, out);
    default:
        return V(apply_step)(job, DTM_LAST_ADD, codes, count, &operands, out);
    }
}

const dtm_scaled_kernel V(kernel) = {V(transpose), V(stretch)};

#undef LANES
#undef V
#undef VECTOR_TARGET
#undef VECTOR_BYTES
#undef VECTOR_KEEP_ROUNDED
