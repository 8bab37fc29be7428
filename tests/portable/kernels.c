/* Every kernel gives the reference's bits, counts and refusals. */
#include <fenv.h>

#include "portable.h"

#ifdef __SSE__
#include <xmmintrin.h>
#endif

static void store(const dtm_conversion *conversion, void *in, size_t index, uint64_t bits)
{
    const dtm_scalar scalar = {.type = conversion->from, .bits = {bits, bits}};
    REQUIRE(dtm_scalar_store(&scalar, &conversion->from_layout, in, SIZE_MAX, index) == DTM_OK,
            "store");
}

/* A refusal hides what follows it, so each piece starts again after its first two. Values are in
 * order: those that are still left out are refused too, and are compared under the other rules. */
static void compare_past_refusals(const dtm_conversion *conversion, const uint8_t *in, size_t count)
{
    const size_t size = size_of(conversion->from, &conversion->from_layout, 1);
    for (size_t done = 0, refusals = 0; done < count;) {
        const size_t more = compare_kernels(*conversion, in + done * size,
                                            count - done < 4096 ? count - done : 4096);
        refusals = more ? 0 : refusals + 1;
        done += more ? more : refusals < 3 ? 1 : 128 - done % 128;
        refusals %= 3;
    }
}

static void compare_under_every_rule(dtm_type from, dtm_type to, const void *in, size_t count)
{
    for (dtm_round round = 1; dtm_round_name(round)[0]; round++) {
        for (dtm_overflow overflow = 1; dtm_overflow_name(overflow)[0]; overflow++) {
            const dtm_conversion conversion = conversion_of(from, to, round, overflow);
            /* Rounding and overflow are steps apart, so long inputs skip some pairs of them. */
            if (count <= 4096 || round == DTM_ROUND_NEAREST_EVEN ||
                overflow == DTM_OVERFLOW_SATURATE)
                compare_past_refusals(&conversion, in, count);
        }
    }
}

/* Those of a byte come several times each, so that few share a block with one that is refused. */
static size_t fill_with_every_pattern(dtm_type type, void *in)
{
    const dtm_conversion conversion = conversion_of(type, type, 0, 0);
    const unsigned bits = dtm_type_get(type)->bits;
    const size_t patterns = (size_t)1 << bits, copies = bits <= 8 ? 16 : 1;
    for (size_t i = 0; i < patterns * copies; i++)
        store(&conversion, in, i, i / copies);
    return patterns * copies;
}

/* Every high half of a float32, with a low half at or beside a boundary. */
static size_t fill_with_singles(uint32_t *in)
{
    static const uint16_t lows[] = {0,      0,      1,      0x0fff, 0x1000, 0x1001,
                                    0x3000, 0x7fff, 0x8000, 0x8000, 0x8001, 0xffff};
    for (uint32_t high = 0; high <= UINT16_MAX; high++)
        in[high] = high << 16 | lows[mixed(high) % COUNT(lows)];
    return UINT16_MAX + 1;
}

void test_kernels_on_every_narrow_input(void)
{
    static uint32_t in[UINT16_MAX + 1];
    for (dtm_type from = 1; from <= dtm_type_count(); from++) {
        if (!is_narrow_float(from) && from != DTM_TYPE_FLOAT32)
            continue;
        const size_t count =
            is_narrow_float(from) ? fill_with_every_pattern(from, in) : fill_with_singles(in);
        for (dtm_type to = 1; to <= dtm_type_count(); to++) {
            if (to != from && (is_narrow_float(to) || to == DTM_TYPE_FLOAT32))
                compare_under_every_rule(from, to, in, count);
        }
    }
}

/* Random patterns of every length, and their complements: small and large values of both signs. */
void test_kernels_on_every_type_pair(void)
{
    enum { LENGTH = 320 };
    static uint64_t in[2 * LENGTH];
    for (dtm_type from = 1; from <= dtm_type_count(); from++) {
        for (dtm_type to = 1; to <= dtm_type_count(); to++) {
            const dtm_type_info *source = dtm_type_get(from);
            const uint64_t seed = mixed(from << 8 | to);
            const dtm_conversion conversion = conversion_of(from, to, 1 + (dtm_round)(seed % 5),
                                                            1 + (dtm_overflow)(seed / 5 % 3));
            if (!source->component != !dtm_type_get(to)->component)
                continue;
            for (size_t i = 0; i < LENGTH; i++) {
                const uint64_t bits = mixed(seed + i) >> (63 - i % source->bits % 64);
                /* A float64 is then near 1, or near the lowest of the narrow types. */
                store(&conversion, in, i,
                      bits ^ (uint64_t[]){0, UINT64_MAX, (uint64_t)0x3e8 << 52}[i / 64 % 3]);
            }
            const size_t size = size_of(from, &conversion.from_layout, 1);
            for (size_t done = 0; done < LENGTH; done += 7)
                done += compare_kernels(conversion, (uint8_t *)in + done * size, LENGTH - done);
        }
    }
}

#define LOW                                                                                        \
    {                                                                                              \
        .packing = DTM_PACKING_LOW_FIRST                                                           \
    }
#define HIGH                                                                                       \
    {                                                                                              \
        .packing = DTM_PACKING_HIGH_FIRST                                                          \
    }
#define DIRTY                                                                                      \
    {                                                                                              \
        .packing = DTM_PACKING_PADDED_DIRTY                                                        \
    }
#define LITTLE                                                                                     \
    {                                                                                              \
        .byte_order = DTM_ORDER_LITTLE                                                             \
    }
#define BIG                                                                                        \
    {                                                                                              \
        .byte_order = DTM_ORDER_BIG                                                                \
    }

/* Each way of loading and of storing. */
static const dtm_conversion routes[] = {
    {.from = DTM_TYPE_FLOAT32, .to = DTM_TYPE_FLOAT16},
    {.from = DTM_TYPE_FLOAT32, .to = DTM_TYPE_BFLOAT16},
    {.from = DTM_TYPE_FLOAT32, .to = DTM_TYPE_FLOAT8_E4M3FN},
    {.from = DTM_TYPE_FLOAT32, .to = DTM_TYPE_FLOAT4_E2M1FN, .to_layout = LOW},
    {.from = DTM_TYPE_FLOAT16, .to = DTM_TYPE_FLOAT32},
    {.from = DTM_TYPE_FLOAT16, .to = DTM_TYPE_FLOAT8_E5M2FNUZ},
    {.from = DTM_TYPE_BFLOAT16, .to = DTM_TYPE_FLOAT32},
    {.from = DTM_TYPE_BFLOAT16, .to = DTM_TYPE_FLOAT4_E2M1FN, .to_layout = HIGH},
    {.from = DTM_TYPE_FLOAT8_E5M2, .to = DTM_TYPE_FLOAT32},
    {.from = DTM_TYPE_FLOAT8_E4M3FN, .to = DTM_TYPE_FLOAT16},
    {.from = DTM_TYPE_FLOAT4_E2M1FN, .to = DTM_TYPE_FLOAT32, .from_layout = LOW},
    {.from = DTM_TYPE_FLOAT4_E2M1FN, .to = DTM_TYPE_BFLOAT16, .from_layout = HIGH},
    {.from = DTM_TYPE_INT4, .to = DTM_TYPE_INT4, .from_layout = DIRTY, .to_layout = LOW},
    {.from = DTM_TYPE_INT4, .to = DTM_TYPE_INT4, .from_layout = LOW, .to_layout = DIRTY},
    {.from = DTM_TYPE_INT16, .to = DTM_TYPE_INT16, .from_layout = BIG, .to_layout = LITTLE},
    {.from = DTM_TYPE_COMPLEX64, .to = DTM_TYPE_COMPLEX64, .from_layout = LITTLE, .to_layout = BIG},
    {.from = DTM_TYPE_FLOAT64, .to = DTM_TYPE_FLOAT64, .from_layout = BIG, .to_layout = LITTLE},
};

/* Random values, of which the wide floats are within every target's range. */
static uint8_t *ordinary_values(const dtm_conversion *conversion, size_t count)
{
    const size_t period = 1000, size = size_of(conversion->from, &conversion->from_layout, count);
    const size_t period_size = size_of(conversion->from, &conversion->from_layout, period);
    const unsigned bits = dtm_type_get(conversion->from)->bits;
    const uint64_t top_exponent_bit = bits == 16 || bits == 32 ? (uint64_t)1 << (bits - 2) : 0;
    uint8_t *in = allocated(size);
    for (size_t i = 0; i < count && i < period; i++)
        store(conversion, in, i, (mixed(i) & ~top_exponent_bit) | top_exponent_bit / 4 * 3);
    for (size_t i = period_size; i < size; i++)
        in[i] = in[i - period_size];
    return in;
}

/* The buffers end where their allocations do, for a sanitizer to see any access past them. */
static void compare_at_offsets(dtm_conversion conversion, const uint8_t *values, size_t count,
                               size_t in_offset, size_t out_offset, const result *expected)
{
    enum { GUARD = 0x5a };
    const size_t in_size = size_of(conversion.from, &conversion.from_layout, count);
    uint8_t *in = allocated(in_offset + in_size),
            *out = allocated(1 + out_offset + expected->size + out_offset % 2);
    memcpy(in + in_offset, values, in_size);
    uint8_t *before = out + out_offset,
            *after = out_offset % 2 ? before + 1 + expected->size : before;
    *before = *after = GUARD;
    FOR_EACH_FAST_KERNEL (conversion.kernel)
        require_result(&conversion, in + in_offset, count, before + 1, in_offset % 2, expected);
    REQUIRE(*before == GUARD && *after == GUARD, "%s", described(&conversion));
    free(in);
    free(out);
}

void test_kernels_at_every_length_and_alignment(void)
{
    for (const dtm_conversion *route = routes; route < routes + COUNT(routes); route++) {
        uint8_t *values = ordinary_values(route, 200);
        for (size_t count = 0; count <= 200; count++) {
            const result expected = expected_result(*route, values, count);
            REQUIRE(expected.status == DTM_OK, "%s", described(route));
            for (size_t offset = 0; offset < 64; offset++)
                compare_at_offsets(*route, values, count, offset, (offset + count / 3) % 64,
                                   &expected);
            free(expected.bytes);
        }
        free(values);
    }
}

/* Long ones are first aligned, and the longest are streamed. Each also gets a value that no loop
 * handles, or that is refused, in its middle. */
void test_kernels_on_large_buffers(void)
{
    for (size_t i = 0; i < COUNT(routes); i++) {
        const size_t bits = dtm_cell_bits(routes[i].from, &routes[i].from_layout) +
                            dtm_cell_bits(routes[i].to, &routes[i].to_layout);
        const bool streams = i % 4 == 2 || i == 3;
        const size_t count = streams ? ((size_t)25 << 23) / bits : 5003;
        uint8_t *values = ordinary_values(&routes[i], count);
        for (int planted = 0; planted <= !streams; planted++) {
            if (planted)
                store(&routes[i], values, count / 2, 0x7f7f7b7f);
            const result expected = expected_result(routes[i], values, count);
            for (size_t offset = streams ? 63 - 4 * i : 0; offset < 64; offset += streams ? 64 : 1)
                compare_at_offsets(routes[i], values, count, 63 - offset, offset, &expected);
            free(expected.bytes);
        }
        free(values);
    }
}

/* Rounds upward, flushes subnormals and, where the machine can, traps on every exception. */
static void spoil_environment(void)
{
    REQUIRE(fesetround(FE_UPWARD) == 0 && feclearexcept(FE_ALL_EXCEPT) == 0, "fesetround");
#if defined(__SSE__)
    _mm_setcsr((_mm_getcsr() & ~(unsigned)_MM_MASK_MASK) | 0x8040);
#elif defined(__aarch64__)
    /* Arm's alternative half format, default NaNs, and flushing. */
    __asm__ volatile("msr fpcr, %0" : : "r"((uint64_t)0x07480000));
#endif
}

void test_floating_point_environment(void)
{
    static uint32_t in[UINT16_MAX + 1];
    const size_t count = fill_with_singles(in);
    for (const dtm_conversion *route = routes; route < routes + COUNT(routes); route++) {
        dtm_conversion conversion = *route;
        conversion.rule.overflow = DTM_OVERFLOW_SATURATE;
        const size_t fitting = dtm_type_get(route->from)->bits > 32 ? count / 2 : count;
        const result expected = expected_result(conversion, in, fitting);
        void *out = allocated(expected.size);
        spoil_environment();
        for (conversion.kernel = DTM_KERNEL_REFERENCE; conversion.kernel;
             conversion.kernel = next_kernel(conversion.kernel))
            require_result(&conversion, in, fitting, out, true, &expected);
        REQUIRE(fegetround() == FE_UPWARD && !fetestexcept(FE_ALL_EXCEPT), "%s", described(route));
        fesetenv(FE_DFL_ENV);
        free(out);
        free(expected.bytes);
    }
}
