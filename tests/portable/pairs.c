/* For every pair of types, every kernel gives the reference's bits, counts and refusals. The vector
 * kernels choose their path by all the values of a block, so the samples come in three orders. */
#include <fenv.h>

#include "portable.h"

#ifdef __SSE__
#include <xmmintrin.h>
#endif

typedef void pair_test(dtm_type from, dtm_type to, samples list);

/* DTM_FEWER_PAIRS, for slow emulators, leaves out three in four. Those never enter the digest. */
static void for_each_real_pair(pair_test *test)
{
    for (dtm_type from = 1; from <= dtm_type_count(); from++) {
        for (dtm_type to = 1; to <= dtm_type_count(); to++) {
            if (from == to || dtm_type_get(from)->component || dtm_type_get(to)->component)
                continue;
            const bool is_optional = (from + to) % 4;
            if (is_optional && getenv("DTM_FEWER_PAIRS"))
                continue;
            const uint64_t before = digest;
            const samples list = samples_of(from, to, 4);
            test(from, to, list);
            free(list.bits);
            if (is_optional)
                digest = before;
        }
    }
}

static void compare_in_order(dtm_type from, dtm_type to, samples list)
{
    uint8_t *in = stored(from, list.bits, list.count);
    const bool can_round =
        dtm_type_get(from)->kind == DTM_KIND_FLOAT || dtm_type_get(to)->kind == DTM_KIND_FLOAT;
    const dtm_round last =
        can_round && !dtm_type_holds(to, from) ? DTM_ROUND_DOWN : DTM_ROUND_NEAREST_EVEN;
    /* Rounding and overflow are steps apart, so not every pair of them is tried. */
    for (dtm_round round = 1; round <= last; round++) {
        for (dtm_overflow overflow = 1; dtm_overflow_name(overflow)[0]; overflow++) {
            const dtm_conversion conversion = conversion_of(from, to, round, overflow);
            if (round == DTM_ROUND_NEAREST_EVEN || overflow == DTM_OVERFLOW_SATURATE)
                compare_past_refusals(&conversion, in, list.count);
        }
    }
    free(in);
}

void test_kernels_on_samples_in_order(void) { for_each_real_pair(compare_in_order); }

static dtm_layout some_layout(dtm_type type, uint64_t seed)
{
    dtm_layout layout;
    size_t count = 1;
    while (layout_at(type, count, &layout))
        count++;
    layout_at(type, (size_t)(mixed(seed) % count), &layout);
    return layout;
}

/* Sets bits that mean nothing: those above a narrow value, and more than one in a true bool. */
static void add_junk(dtm_type type, uint8_t *bytes, size_t count, uint64_t seed)
{
    for (size_t i = (size_t)(seed % 300); i < count; i += 1 + i % 300) {
        const uint8_t junk = (uint8_t)mixed(seed + i);
        bytes[i] |= type == DTM_TYPE_BOOL ? junk * bytes[i] : junk << dtm_type_get(type)->bits;
    }
}

/* Under a rule and between layouts that the seed picks. */
static void compare_somehow(dtm_type from, dtm_type to, dtm_overflow overflow, const uint64_t *bits,
                            size_t count, uint64_t seed)
{
    dtm_conversion conversion = conversion_of(from, to, 1 + (dtm_round)(seed % 5), overflow);
    dtm_conversion storing = conversion_of(from, from, 0, 0);
    conversion.from_layout = storing.to_layout = some_layout(from, seed);
    conversion.to_layout = some_layout(to, seed + 1);
    if (overflow != DTM_OVERFLOW_SATURATE || count < 256)
        conversion.rule.infinity = (dtm_overflow)(seed / 5 % 4);
    conversion.rule.range_first = seed % 11 == 0;
    void *cells = stored(from, bits, count);
    const result in = expected_result(storing, cells, count);
    if (dtm_cell_bits(from, &conversion.from_layout) == 8)
        add_junk(from, in.bytes, count, seed);
    compare_kernels(conversion, in.bytes, count);
    free(in.bytes);
    free(cells);
}

/* Among zeros, or among values that are ordinary and, if they can be, inexact. */
static void compare_one_by_one(dtm_type from, dtm_type to, samples list)
{
    const dtm_rule nearest = {.overflow = DTM_OVERFLOW_SATURATE};
    const bool is_wide = dtm_type_get(from)->bits > 16;
    const size_t trials = is_wide ? 600 : 40;
    dtm_scalar ordinary;
    REQUIRE(dtm_scalar_parse(from, TEXT("1.1"), &nearest, &ordinary, NULL, NULL) == DTM_OK, "1.1");
    for (uint64_t trial = 0; trial < trials; trial++) {
        const uint64_t seed = mixed(trial << 16 | from << 8 | to);
        uint64_t bits[400]; /* narrow integers are checked up to 256 at a time */
        const size_t count = 64 + (size_t)((seed >> 8) % ((is_wide ? 136 : COUNT(bits)) - 63));
        for (size_t i = 0; i < count; i++)
            bits[i] = trial % 4 ? ordinary.bits[0] : 0;
        bits[(seed >> 16) % count] = list.bits[(seed >> 32) % list.count];
        compare_somehow(from, to, 1 + (dtm_overflow)(trial % 3), bits, count, mixed(seed));
    }
}

void test_kernels_on_lone_samples(void) { for_each_real_pair(compare_one_by_one); }

/* Casts among bytes go through a table once there are 256 values for each of its entries. All are
 * in range but one, since the table leaves the others to the stages. */
static void compare_long_run(dtm_type from, dtm_type to, samples list)
{
    static uint64_t bits[(256 << 8) + 100];
    const dtm_type_info *source = dtm_type_get(from), *target = dtm_type_get(to);
    if (source->bits > 8 || target->bits > 8 ||
        (source->kind != DTM_KIND_FLOAT && target->kind != DTM_KIND_FLOAT))
        return;
    const uint64_t seed = mixed(from << 8 | to), patterns = (uint64_t)1 << source->bits;
    const size_t count = 256 * (from == DTM_TYPE_BOOL ? 2 : (size_t)patterns) + 100;
    size_t in_range = 0;
    for (uint64_t pattern = 0; pattern < patterns; pattern++) {
        const dtm_scalar value = {.type = from, .bits = {pattern}};
        dtm_scalar unused;
        if (dtm_scalar_cast(&value, to, NULL, &unused, NULL, NULL) == DTM_OK)
            bits[in_range++] = pattern;
    }
    for (size_t i = in_range; i < count; i++)
        bits[i] = in_range ? bits[(seed + i + i / 64) % in_range] : 0;
    bits[count - 1 - seed % 400] = list.bits[(seed >> 32) % list.count];
    compare_somehow(from, to, DTM_OVERFLOW_SATURATE, bits, count, mixed(seed));
}

void test_kernels_on_long_runs_of_bytes(void) { for_each_real_pair(compare_long_run); }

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

static uint64_t control_register(void)
{
#if defined(__SSE__)
    return _mm_getcsr();
#elif defined(__aarch64__)
    uint64_t state;
    __asm__ volatile("mrs %0, fpcr" : "=r"(state));
    return state;
#else
    return (uint64_t)fegetround();
#endif
}

/* Without those that no rule gives a result, since they would hide the rest. */
static void compare_shuffled(dtm_type from, dtm_type to, samples list)
{
    enum { LENGTH = 4500 }; /* more than the buffers between stages hold */
    static uint64_t bits[LENGTH];
    const dtm_type_info *target = dtm_type_get(to);
    size_t count = 0;
    for (uint64_t i = 0; i < LENGTH; i++) {
        dtm_number number;
        bits[count] = list.bits[mixed(i) % list.count];
        REQUIRE(dtm_decode(from, bits[count], &number) == DTM_OK, "decode");
        count += number.category == DTM_NOT_A_NUMBER
                     ? target->nan != DTM_NAN_NONE
                     : !number.negative || target->zero != DTM_ZERO_NONE;
    }
    spoil_environment();
    const uint64_t spoiled = control_register();
    for (uint64_t seed = 0; seed < 5; seed++)
        compare_somehow(from, to, DTM_OVERFLOW_SATURATE, bits, count, seed + from + to);
    REQUIRE(control_register() == spoiled && !fetestexcept(FE_ALL_EXCEPT), "%s to %s",
            dtm_type_name(from), target->name);
    fesetenv(FE_DFL_ENV);
}

void test_kernels_on_shuffled_samples_in_a_spoiled_environment(void)
{
    for_each_real_pair(compare_shuffled);
}
