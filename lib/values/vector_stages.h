/* The loops, and the choice among them. See vector_types.h.
 *
 * There is one general loop for each format of the target. Within it the source's format and both
 * layouts are branches, which go the same way for every block, so values pass from any source to
 * any target in registers.
 *
 * The commonest pairs also have a fast loop: the same stages, compiled with both formats as
 * constants and without the code for rare values. It stops at one of those, and the general loop
 * takes over for a while. */
#include "vector_lanes.h"

#include "vector_layouts.h"
#include "vector_sources.h"
#include "vector_to_floats.h"
#include "vector_to_integers.h"

#include "vector_table.h"

/* Defines a loop around `cast_step`, an expression of `cast`, `run` and `tally` that converts
 * `blocks` blocks. They are counted only once they are stored. No store can change the copy of the
 * parameters, so its fields stay in registers. */
#define CAST_LOOP(name, copy, blocks, cast_step)                                                   \
    VECTOR_TARGET __attribute__((noinline)) static size_t V(name)(const dtm_vector_cast *shared,   \
                                                                  dtm_run run)                     \
    {                                                                                              \
        const dtm_vector_cast own = (copy), *cast = &own;                                          \
        const size_t step = (size_t)(blocks)*VECTOR_SIZE, count = run.count / step * step;         \
        V(tally) counted = V(empty_tally)();                                                       \
        size_t done = 0;                                                                           \
        for (; done < count; done += step) {                                                       \
            V(tally) next = counted, *tally = &next;                                               \
            (void)tally;                                                                           \
            if (DTM_SELDOM(run.prefetches))                                                        \
                V(prefetch)(run.in, step / 8 * cast->from.cell_bits);                              \
            if (DTM_SELDOM(!(cast_step)))                                                          \
                break;                                                                             \
            counted = next;                                                                        \
            run.in += step / 8 * cast->from.cell_bits;                                             \
            run.out += step / 8 * cast->to.cell_bits;                                              \
        }                                                                                          \
        if (cast->tally)                                                                           \
            V(report)(shared, counted);                                                            \
        return done;                                                                               \
    }

/* ---- General loops ---- */

VECTOR_INLINE dtm_vector_cast V(general_copy)(const dtm_vector_cast *shared)
{
    dtm_vector_cast cast = *shared;
    cast.is_fast = false;
    return cast;
}

#define GENERAL_LOOP(name, cast_block) CAST_LOOP(name, V(general_copy)(shared), 1, cast_block)

GENERAL_LOOP(from_1_byte_integers, V(block_of_integers)(cast, run, tally, 1))
GENERAL_LOOP(from_2_byte_integers, V(block_of_integers)(cast, run, tally, 2))
GENERAL_LOOP(from_4_byte_integers, V(block_of_integers)(cast, run, tally, 4))
GENERAL_LOOP(from_8_byte_integers, V(block_of_integers)(cast, run, tally, 8))
GENERAL_LOOP(singles_to_integers, V(block_of_floats)(cast, run, tally, 4))
GENERAL_LOOP(doubles_to_integers, V(block_of_floats)(cast, run, tally, 8))
GENERAL_LOOP(any_to_doubles, V(block_to_doubles)(cast, run, tally))
GENERAL_LOOP(any_to_singles, V(block_to_singles)(cast, run, tally))
GENERAL_LOOP(any_to_bfloats, V(block_to_bfloats)(cast, run, tally))
GENERAL_LOOP(any_to_halves, V(block_to_halves)(cast, run, tally))
GENERAL_LOOP(any_to_small, V(block_to_small)(cast, run, tally))

VECTOR_INLINE dtm_vector_kernel *V(general_loop)(const dtm_vector_cast *cast)
{
    static dtm_vector_kernel *const among_integers[] = {
        V(from_1_byte_integers), V(from_2_byte_integers), V(from_4_byte_integers),
        V(from_8_byte_integers)};
    const dtm_vector_type *from = &cast->from, *to = &cast->to;
    switch (to->format) {
    case DTM_VECTOR_DOUBLE:
        return V(any_to_doubles);
    case DTM_VECTOR_SINGLE:
        return V(any_to_singles);
    case DTM_VECTOR_BFLOAT:
        return V(any_to_bfloats);
    case DTM_VECTOR_HALF:
        return V(any_to_halves);
    case DTM_VECTOR_SMALL:
        return V(any_to_small);
    default:
        if (from->format == DTM_VECTOR_INTEGER)
            return among_integers[__builtin_ctz(from->size)];
        return from->size == 8 ? V(doubles_to_integers) : V(singles_to_integers);
    }
}

/* ---- Fast loops ---- */

VECTOR_INLINE void V(fix_type)(dtm_vector_type *type, dtm_vector_format format, unsigned size)
{
    type->format = format;
    type->size = size;
    type->is_bool &= size == 1;
    if (format != DTM_VECTOR_SMALL) {
        type->cell_bits = 8 * size;
        type->packing = NULL;
    }
}

VECTOR_INLINE dtm_vector_cast V(fast_copy)(const dtm_vector_cast *shared, dtm_vector_format from,
                                           unsigned from_size, dtm_vector_format to,
                                           unsigned to_size)
{
    dtm_vector_cast cast = *shared;
    cast.is_fast = true;
    cast.from.swapped &= from_size >= to_size;
    V(fix_type)(&cast.from, from, from_size);
    V(fix_type)(&cast.to, to, to_size);
    return cast;
}

/* The format and size of the source and of the target, the blocks in a step, and the step. */
#define FAST_PAIRS(PAIR)                                                                           \
    AMONG_INTEGERS(PAIR, 1, 4)                                                                     \
    AMONG_INTEGERS(PAIR, 2, 2)                                                                     \
    AMONG_INTEGERS(PAIR, 4, 1)                                                                     \
    AMONG_INTEGERS(PAIR, 8, 1)                                                                     \
    TO_INTEGERS(PAIR, BFLOAT, 2)                                                                   \
    TO_INTEGERS(PAIR, SINGLE, 4)                                                                   \
    FROM_INTEGERS(PAIR, 1)                                                                         \
    FROM_INTEGERS(PAIR, 2)                                                                         \
    FROM_INTEGERS(PAIR, 4)                                                                         \
    PAIR(SINGLE, 4, DOUBLE, 8, 1, V(block_to_doubles)(cast, run, tally))                           \
    PAIR(DOUBLE, 8, SINGLE, 4, 1, V(block_to_singles)(cast, run, tally))                           \
    PAIR(HALF, 2, SINGLE, 4, 1, V(block_to_singles)(cast, run, tally))                             \
    PAIR(BFLOAT, 2, SINGLE, 4, 1, V(block_to_singles)(cast, run, tally))                           \
    PAIR(SMALL, 1, SINGLE, 4, 1, V(block_to_singles)(cast, run, tally))                            \
    PAIR(DOUBLE, 8, BFLOAT, 2, 1, V(block_to_bfloats)(cast, run, tally))                           \
    PAIR(SINGLE, 4, BFLOAT, 2, 1, V(block_to_bfloats)(cast, run, tally))                           \
    PAIR(SMALL, 1, BFLOAT, 2, 1, V(block_to_bfloats)(cast, run, tally))                            \
    PAIR(DOUBLE, 8, HALF, 2, 1, V(block_to_halves)(cast, run, tally))                              \
    PAIR(SINGLE, 4, HALF, 2, 1, V(block_to_halves)(cast, run, tally))                              \
    PAIR(SINGLE, 4, SMALL, 1, 1, V(block_to_small)(cast, run, tally))                              \
    PAIR(BFLOAT, 2, SMALL, 1, 1, V(block_to_small)(cast, run, tally))

#define AMONG_INTEGERS(PAIR, size, blocks)                                                         \
    PAIR(INTEGER, size, INTEGER, 1, blocks, V(resize_integers)(cast, run, size, 1, blocks))        \
    PAIR(INTEGER, size, INTEGER, 2, blocks, V(resize_integers)(cast, run, size, 2, blocks))        \
    PAIR(INTEGER, size, INTEGER, 4, blocks, V(resize_integers)(cast, run, size, 4, blocks))        \
    PAIR(INTEGER, size, INTEGER, 8, blocks, V(resize_integers)(cast, run, size, 8, blocks))
#define TO_INTEGERS(PAIR, format, size)                                                            \
    PAIR(format, size, INTEGER, 1, 1, V(block_of_floats)(cast, run, tally, 4))                     \
    PAIR(format, size, INTEGER, 2, 1, V(block_of_floats)(cast, run, tally, 4))                     \
    PAIR(format, size, INTEGER, 4, 1, V(block_of_floats)(cast, run, tally, 4))
#define FROM_INTEGERS(PAIR, size)                                                                  \
    PAIR(INTEGER, size, DOUBLE, 8, 1, V(block_to_doubles)(cast, run, tally))                       \
    PAIR(INTEGER, size, SINGLE, 4, 1, V(block_to_singles)(cast, run, tally))                       \
    PAIR(INTEGER, size, BFLOAT, 2, 1, V(block_to_bfloats)(cast, run, tally))

#define FAST_LOOP(from, from_size, to, to_size, blocks, cast_step)                                 \
    CAST_LOOP(from##from_size##_to_##to##to_size,                                                  \
              V(fast_copy)(shared, DTM_VECTOR_##from, from_size, DTM_VECTOR_##to, to_size),        \
              blocks, cast_step)
FAST_PAIRS(FAST_LOOP)

/* This one too leaves what is out of range to the general loop. */
CAST_LOOP(by_table, *shared, 1, V(block_by_table)(cast, run, tally))

/* NULL if there is none. */
VECTOR_INLINE dtm_vector_kernel *V(fast_loop)(const dtm_vector_cast *cast)
{
#define KEY(from, from_size, to, to_size) ((from) << 12 | (from_size) << 8 | (to) << 4 | (to_size))
#define FAST_CASE(from, from_size, to, to_size, blocks, cast_step)                                 \
    case KEY(DTM_VECTOR_##from, from_size, DTM_VECTOR_##to, to_size):                              \
        return V(from##from_size##_to_##to##to_size);
    if (cast->table.count)
        return V(by_table);
    if (!cast->is_fast)
        return NULL;
    switch (KEY((unsigned)cast->from.format, cast->from.size, (unsigned)cast->to.format,
                cast->to.size)) {
        FAST_PAIRS(FAST_CASE)
    default:
        return NULL;
    }
}

VECTOR_TARGET dtm_vector_loops V(loops)(const dtm_vector_cast *cast)
{
    const dtm_vector_loops loops = {V(general_loop)(cast), V(fast_loop)(cast)};
    return loops;
}

#undef AMONG_INTEGERS
#undef CAST_LOOP
#undef FAST_CASE
#undef FAST_LOOP
#undef FAST_PAIRS
#undef FOR_VECTORS
#undef FROM_INTEGERS
#undef GENERAL_LOOP
#undef KEY
#undef TO_INTEGERS
#undef UNROLLED
#undef V
#undef VEC
#undef VECTOR_SIZE
#undef VECTOR_TARGET
