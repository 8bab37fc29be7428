/* The loops, and the choice among them. See vector_types.h.
 *
 * There is one loop for each format of the target. Within it the source's format and both layouts
 * are branches, which go the same way for every block, so values pass from any source to any target
 * in registers. Where those branches would cost most, the source is a constant too: among integers,
 * and from float32 to the narrow floats. */
#include "vector_lanes.h"

#include "vector_layouts.h"
#include "vector_sources.h"
#include "vector_to_floats.h"
#include "vector_to_integers.h"

/* No store can change a copy, so its fields stay in registers. */
VECTOR_INLINE dtm_vector_cast V(copy_of)(const dtm_vector_cast *shared, bool from_singles)
{
    dtm_vector_cast cast = *shared;
    if (from_singles) {
        cast.from.format = DTM_VECTOR_SINGLE;
        cast.from.size = 4;
        cast.from.cell_bits = 32;
    }
    return cast;
}

/* Defines a loop around `cast_block`, an expression of `cast`, `run` and `tally`. A block is
 * counted only once it is stored. */
#define CAST_LOOP(name, from_singles, cast_block)                                                  \
    VECTOR_TARGET __attribute__((noinline)) static size_t V(name)(const dtm_vector_cast *shared,   \
                                                                  dtm_run run)                     \
    {                                                                                              \
        const dtm_vector_cast own = V(copy_of)(shared, from_singles), *cast = &own;                \
        V(tally) counted = V(empty_tally)();                                                       \
        size_t done = 0;                                                                           \
        for (; done < run.count; done += VECTOR_SIZE) {                                            \
            V(tally) next = counted, *tally = &next;                                               \
            if (!(cast_block))                                                                     \
                break;                                                                             \
            counted = next;                                                                        \
            run.in += VECTOR_SIZE / 8 * cast->from.cell_bits;                                      \
            run.out += VECTOR_SIZE / 8 * cast->to.cell_bits;                                       \
        }                                                                                          \
        if (cast->tally)                                                                           \
            V(report)(shared, counted);                                                            \
        return done;                                                                               \
    }

#define INTEGER_LOOPS(from)                                                                        \
    CAST_LOOP(integers_##from##_1, false, V(block_of_integers)(cast, run, tally, from, 1))         \
    CAST_LOOP(integers_##from##_2, false, V(block_of_integers)(cast, run, tally, from, 2))         \
    CAST_LOOP(integers_##from##_4, false, V(block_of_integers)(cast, run, tally, from, 4))         \
    CAST_LOOP(integers_##from##_8, false, V(block_of_integers)(cast, run, tally, from, 8))

INTEGER_LOOPS(1)
INTEGER_LOOPS(2)
INTEGER_LOOPS(4)
INTEGER_LOOPS(8)
CAST_LOOP(singles_to_integers, false, V(block_of_floats)(cast, run, tally, 4))
CAST_LOOP(doubles_to_integers, false, V(block_of_floats)(cast, run, tally, 8))
CAST_LOOP(any_to_doubles, false, V(block_to_doubles)(cast, run, tally))
CAST_LOOP(any_to_singles, false, V(block_to_singles)(cast, run, tally))
CAST_LOOP(any_to_bfloats, false, V(block_to_bfloats)(cast, run, tally))
CAST_LOOP(any_to_halves, false, V(block_to_halves)(cast, run, tally))
CAST_LOOP(any_to_small, false, V(block_to_small)(cast, run, tally, false))
CAST_LOOP(any_to_small_plainly, false, V(block_to_small)(cast, run, tally, true))
CAST_LOOP(singles_to_halves, true, V(block_to_halves)(cast, run, tally))
CAST_LOOP(singles_to_small, true, V(block_to_small)(cast, run, tally, false))
CAST_LOOP(singles_to_small_plainly, true, V(block_to_small)(cast, run, tally, true))

VECTOR_TARGET size_t V(run)(const dtm_vector_cast *cast, dtm_run run)
{
    static dtm_vector_kernel *const among_integers[4][4] = {
        {V(integers_1_1), V(integers_1_2), V(integers_1_4), V(integers_1_8)},
        {V(integers_2_1), V(integers_2_2), V(integers_2_4), V(integers_2_8)},
        {V(integers_4_1), V(integers_4_2), V(integers_4_4), V(integers_4_8)},
        {V(integers_8_1), V(integers_8_2), V(integers_8_4), V(integers_8_8)}};
    const dtm_vector_type *from = &cast->from, *to = &cast->to;
    const bool from_singles = from->format == DTM_VECTOR_SINGLE;
    switch (to->format) {
    case DTM_VECTOR_DOUBLE:
        return V(any_to_doubles)(cast, run);
    case DTM_VECTOR_SINGLE:
        return V(any_to_singles)(cast, run);
    case DTM_VECTOR_BFLOAT:
        return V(any_to_bfloats)(cast, run);
    case DTM_VECTOR_HALF:
        return from_singles ? V(singles_to_halves)(cast, run) : V(any_to_halves)(cast, run);
    case DTM_VECTOR_SMALL:
        if (!cast->tally && cast->round == DTM_ROUND_NEAREST_EVEN)
            return from_singles ? V(singles_to_small_plainly)(cast, run)
                                : V(any_to_small_plainly)(cast, run);
        return from_singles ? V(singles_to_small)(cast, run) : V(any_to_small)(cast, run);
    default:
        if (from->format == DTM_VECTOR_INTEGER)
            return among_integers[__builtin_ctz(from->size)][__builtin_ctz(to->size)](cast, run);
        return from->size == 8 ? V(doubles_to_integers)(cast, run)
                               : V(singles_to_integers)(cast, run);
    }
}

#undef CAST_LOOP
#undef FOR_VECTORS
#undef INTEGER_LOOPS
#undef UNROLLED
#undef V
#undef VEC
#undef VECTOR_SIZE
#undef VECTOR_TARGET
