/* The vector stages are written once. Each instruction set's file defines V, VECTOR_SIZE and
 * VECTOR_TARGET, includes this file, defines the primitives, and includes vector_stages.h. So none
 * of these files has an include guard. V(name) is that instruction set's own `name`.
 *
 * A VEC has lanes of 16 bits, unless a function takes a `size`: that is the bytes in a lane, and a
 * constant once the function is inlined. A mask has all bits of a lane set, or none.
 *
 * The primitives:
 *   repeat                   loads 16 bytes into each 16 of a vector
 *   load_widened             loads integers of one size into lanes of a larger one
 *   load_widened_floats      loads float16 as float32, or float32 as float64
 *   load_groups, store_groups   move each 16 bytes of a vector at the next multiple of a stride
 *   store_low_bytes          of each lane
 *   stream                   stores to an aligned address, past the cache
 *   any_of, any_above        whether any of some bits is set, or any lane is above a limit
 *   opaque                   hides a value from the optimiser, whatever -ffast-math allows it
 *   widen                    the first or second half of the lanes, zero-extended
 *   narrow                   the low or high half of each lane of two vectors
 *   pack, pack_signed        saturate two vectors to half the size; in_order then sorts the lanes
 *   minimum, maximum         without sign, for lanes of 2 or 4 bytes; the minimum also of bytes
 *   signed_maximum           with sign
 *   subtract_to_zero         a - b, or 0 if b is larger
 *   multiply_high            a * b >> 16
 *   multiply_rounded         a * b >> 15, with sign, and with ties rounded up
 *   shift_power              2^exponent >> counts; 0 or 1 where the count is larger
 *   look_up                  in a table of 16; other indices give 0
 *   look_up_cells            in a dtm_vector_table
 *   shuffle_bytes            picks bytes within each 16; the index 0x80 gives 0
 *   round                    to whole floats
 *   to_integers              rounds floats to int32; NaN and overflow give INT32_MIN or INT32_MAX
 *   from_integers, from_bfloats, from_halves, from_doubles, to_halves, to_doubles
 *                            convert to and from float32
 * Those that round do so in the mode of float_state.h. */

typedef uint8_t V(u8) __attribute__((vector_size(VECTOR_SIZE)));
typedef uint16_t V(u16) __attribute__((vector_size(VECTOR_SIZE)));
typedef uint32_t V(u32) __attribute__((vector_size(VECTOR_SIZE)));
typedef uint64_t V(u64) __attribute__((vector_size(VECTOR_SIZE)));
typedef int8_t V(s8) __attribute__((vector_size(VECTOR_SIZE)));
typedef int16_t V(s16) __attribute__((vector_size(VECTOR_SIZE)));
typedef int32_t V(s32) __attribute__((vector_size(VECTOR_SIZE)));
typedef int64_t V(s64) __attribute__((vector_size(VECTOR_SIZE)));
typedef float V(f32) __attribute__((vector_size(VECTOR_SIZE)));
typedef double V(f64) __attribute__((vector_size(VECTOR_SIZE)));

#define VEC V(u16)

/* A loop over the vectors of a block, which stay in registers only if it is unrolled. */
#if defined(DTM_FULL_SPEED) && defined(__clang__)
#define UNROLLED _Pragma("unroll")
#elif defined(DTM_FULL_SPEED) && __GNUC__ >= 8
#define UNROLLED _Pragma("GCC unroll 8")
#else
#define UNROLLED
#endif
/* NOLINTNEXTLINE(bugprone-macro-parentheses): `i` is declared */
#define FOR_VECTORS(i, count) UNROLLED for (unsigned i = 0; (i) < (count); (i)++)

VECTOR_INLINE VEC V(load)(const void *in)
{
    VEC vector;
    memcpy(&vector, in, sizeof vector);
    return vector;
}

VECTOR_INLINE VEC V(splat)(uint64_t value, unsigned size)
{
    const V(u8) bytes = {0};
    if (size <= 2)
        return size == 1 ? (VEC)(bytes + (uint8_t)value) : (VEC)bytes + (uint16_t)value;
    return size == 4 ? (VEC)((V(u32))bytes + (uint32_t)value) : (VEC)((V(u64))bytes + value);
}
