/* Scalars and their text. The C library is the oracle for float32 and float64. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "unit.h"

typedef struct text {
    char text[DTM_SCALAR_TEXT_MAX];
} text;

static text text_of(dtm_type type, uint64_t real, uint64_t imaginary)
{
    const dtm_scalar scalar = {.type = type, .bits = {real, imaginary}};
    text written;
    REQUIRE(dtm_scalar_text(&scalar, written.text, sizeof written.text) < sizeof written.text,
            "too long");
    return written;
}

static dtm_scalar parsed(dtm_type type, const char *given)
{
    const dtm_rule rule = {.overflow = DTM_OVERFLOW_NONFINITE};
    dtm_scalar scalar;
    REQUIRE(dtm_scalar_parse(type, TEXT(given), &rule, &scalar, NULL, NULL) == DTM_OK, "%s", given);
    return scalar;
}

static const struct {
    dtm_type type;
    uint64_t bits[2];
    const char *text;
} spelled[] = {
    {DTM_TYPE_FLOAT8_E4M3FN, {0x7e}, "448"},
    {DTM_TYPE_FLOAT8_E4M3FN, {0x1d}, "0.1"},
    {DTM_TYPE_FLOAT8_E4M3FN, {0xff}, "-nan"},
    {DTM_TYPE_FLOAT8_E4M3FNUZ, {0x80}, "nan"},
    {DTM_TYPE_FLOAT8_E8M0FNU, {0x00}, "6e-39"},
    {DTM_TYPE_FLOAT16, {0x7bff}, "65504"},
    {DTM_TYPE_FLOAT16, {0x8000}, "-0"},
    {DTM_TYPE_BFLOAT16, {0xff80}, "-inf"},
    {DTM_TYPE_FLOAT32, {0x00000001}, "1e-45"},
    {DTM_TYPE_FLOAT32, {0x38d1b717}, "0.0001"},
    {DTM_TYPE_FLOAT32, {0x7fa00001}, "nan(0x200001)"},
    {DTM_TYPE_FLOAT64, {0x44b52d02c7e14af6}, "1e+23"},
    {DTM_TYPE_FLOAT64, {0x7fefffffffffffff}, "1.7976931348623157e+308"},
    {DTM_TYPE_FLOAT64, {0xfff4000000000123}, "-nan(0x4000000000123)"},
    {DTM_TYPE_INT4, {0x8}, "-8"},
    {DTM_TYPE_INT64, {0x8000000000000000}, "-9223372036854775808"},
    {DTM_TYPE_UINT64, {UINT64_MAX}, "18446744073709551615"},
    {DTM_TYPE_BOOL, {1}, "true"},
    {DTM_TYPE_COMPLEX32, {0x3e00, 0xc000}, "1.5-2j"},
    {DTM_TYPE_COMPLEX64, {0x80000000, 0x7f800000}, "-0+infj"},
    {DTM_TYPE_COMPLEX128,
     {0x8010000000000001, 0x8010000000000001},
     "-2.225073858507202e-308-2.225073858507202e-308j"},
};

START_TEST(known_values_are_written_and_read)
{
    const dtm_scalar read = parsed(spelled[_i].type, spelled[_i].text);
    const text written = text_of(spelled[_i].type, spelled[_i].bits[0], spelled[_i].bits[1]);
    ck_assert_str_eq(written.text, spelled[_i].text);
    ck_assert_uint_eq(read.type, spelled[_i].type);
    ck_assert_mem_eq(read.bits, spelled[_i].bits, sizeof read.bits);
}
END_TEST

START_TEST(every_narrow_pattern_and_a_sample_of_wide_ones_read_back)
{
    uint64_t state = 1;
    for (dtm_type type = 1; type <= dtm_type_count(); type++) {
        const dtm_type_info *info = dtm_type_get(type);
        const unsigned width = info->kind == DTM_KIND_BOOL ? 1 : info->bits;
        for (uint64_t i = 0; !info->component && i < (width <= 16 ? 1u << width : 500); i++) {
            const uint64_t bits = width <= 16 ? i : next_random(&state) >> (64 - width);
            REQUIRE(parsed(type, text_of(type, bits, 0).text).bits[0] == bits, "%s %" PRIx64,
                    info->name, bits);
        }
    }
}
END_TEST

static uint64_t bits_of(double value)
{
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

static int significant_digits(const char *number)
{
    int digits = 0, zeros = 0;
    for (number += strspn(number, "0."); *number && *number != 'e'; number++) {
        digits += *number != '.';
        zeros = *number == '0' ? zeros + 1 : 0;
    }
    return digits - zeros;
}

START_TEST(no_shorter_decimal_reads_back)
{
    uint64_t state = 2;
    for (uint64_t i = 1; i < 2047; i++) {
        /* A power of two has a narrower gap below it than above. */
        const uint64_t bits = i << 52 | (i % 2 ? next_random(&state) >> 12 : 0);
        const text written = text_of(DTM_TYPE_FLOAT64, bits, 0);
        const double value = strtod(written.text, NULL);
        char shorter[32];
        snprintf(shorter, sizeof shorter, "%.*e", significant_digits(written.text) - 2, value);
        REQUIRE(bits_of(value) == bits, "%s", written.text);
        REQUIRE(significant_digits(written.text) == 1 || bits_of(strtod(shorter, NULL)) != bits,
                "%s is shorter than %s", shorter, written.text);
    }
}
END_TEST

static void require_read_as_in_c(const char *given)
{
    const float single = strtof(given, NULL);
    uint32_t single_bits;
    memcpy(&single_bits, &single, sizeof single_bits);
    REQUIRE(parsed(DTM_TYPE_FLOAT64, given).bits[0] == bits_of(strtod(given, NULL)), "%s", given);
    REQUIRE(parsed(DTM_TYPE_FLOAT32, given).bits[0] == single_bits, "%s", given);
}

START_TEST(text_is_rounded_once)
{
    static const char *const hard[] = {"2.4703282292062327e-324",
                                       "2.4703282292062328e-324",
                                       "1.7976931348623158e308",
                                       "1.7976931348623159e308",
                                       "9007199254740993",
                                       "1.00000005960464477539062500001",
                                       ".5",
                                       "5.",
                                       "+1E+2",
                                       "1e99999999999999999999999",
                                       "-1e-99999999999999999999999",
                                       "0e999999",
                                       "0X1.8P3",
                                       "0x.1p-1070",
                                       "0x1p99999999999",
                                       "0x1.000001000000000000000001",
                                       "-Infinity"};
    for (size_t i = 0; i < COUNT(hard); i++)
        require_read_as_in_c(hard[i]);
    uint64_t state = 3;
    char given[3100];
    for (int i = 0; i < 1000; i++) {
        const uint64_t digits = next_random(&state), exponent = next_random(&state);
        snprintf(given, sizeof given, "%" PRIu64 "e%d", digits >> i % 60,
                 (int)(exponent % 700) - 360);
        require_read_as_in_c(given);
    }
    /* The most digits that are kept, at each scale. */
    for (int exponent = -420; exponent <= 420; exponent += 20) {
        memset(given, '7', 1000);
        snprintf(given + 1000, sizeof given - 1000, "e%d", exponent - 1000);
        require_read_as_in_c(given);
    }
    /* Ties that only a digit far past any that is kept decides. */
    static const char *const long_forms[] = {"9007199254740993.%03000d",
                                             "0x1.00000000000008%03000d", "0.%03000de3001",
                                             "9007199254740993%03000de-3000"};
    for (size_t i = 0; i < 2 * COUNT(long_forms); i++) {
        snprintf(given, sizeof given, long_forms[i / 2], (int)(i % 2));
        require_read_as_in_c(given);
    }
}
END_TEST

START_TEST(text_follows_the_rule)
{
    dtm_scalar scalar;
    dtm_outcome outcome;
    dtm_error error;
    const dtm_rule up = {.round = DTM_ROUND_UP};
    ck_assert_uint_eq(dtm_scalar_parse(DTM_TYPE_UINT64, TEXT("18446744073709551614.01"), &up,
                                       &scalar, &outcome, NULL),
                      DTM_OK);
    ck_assert(scalar.bits[0] == UINT64_MAX && outcome == DTM_OUTCOME_ROUNDED);
    ck_assert_uint_eq(dtm_scalar_parse(DTM_TYPE_UINT64, TEXT("18446744073709551615.5"), NULL,
                                       &scalar, NULL, &error),
                      DTM_REFUSED);
    ck_assert_ptr_nonnull(strstr(error.message, "outside the range of uint64"));
    ck_assert_uint_eq(parsed(DTM_TYPE_COMPLEX32, " (2I) ").bits[1], 0x4000);
}
END_TEST

static const char *const no_numbers[] = {
    "",    "-",   ".",    "1e",   "1,5",      "1.2.3",         "0x",
    "--1", "1 2", "1+2j", "infx", "nan(0x0)", "nan(0x800000)", "nan(0x1"};

START_TEST(other_text_is_invalid)
{
    dtm_scalar scalar;
    ck_assert_uint_eq(
        dtm_scalar_parse(DTM_TYPE_FLOAT32, TEXT(no_numbers[_i]), NULL, &scalar, NULL, NULL),
        DTM_INVALID);
}
END_TEST

START_TEST(an_element_must_be_within_its_buffer)
{
    const dtm_layout packed = {.packing = DTM_PACKING_LOW_FIRST}, plain = {0};
    uint8_t bytes[] = {0x21, 0x43};
    dtm_scalar scalar;
    ck_assert_uint_eq(dtm_scalar_load(DTM_TYPE_UINT4, &packed, bytes, 2, 3, &scalar), DTM_OK);
    ck_assert_uint_eq(dtm_scalar_store(&scalar, &packed, bytes, 2, 0), DTM_OK);
    ck_assert_mem_eq(bytes, "\x24\x43", 2);
    ck_assert_uint_eq(dtm_scalar_store(&scalar, &packed, bytes, 2, 4), DTM_INVALID);
    ck_assert_uint_eq(dtm_scalar_load(DTM_TYPE_UINT4, &packed, bytes, 2, UINT64_MAX, &scalar),
                      DTM_INVALID);
    ck_assert_uint_eq(dtm_scalar_load(DTM_TYPE_UINT4, &plain, bytes, 2, 0, &scalar), DTM_INVALID);
    ck_assert_uint_eq(dtm_scalar_load(DTM_TYPE_FLOAT32, &plain, bytes, 2, 0, &scalar), DTM_INVALID);
    ck_assert_uint_eq(dtm_scalar_load(DTM_TYPE_NONE, &plain, bytes, 2, 0, &scalar), DTM_INVALID);
}
END_TEST

UNIT_TESTS(scalars)
{
    tcase_add_loop_test(tests, known_values_are_written_and_read, 0, COUNT(spelled));
    tcase_add_test(tests, every_narrow_pattern_and_a_sample_of_wide_ones_read_back);
    tcase_add_test(tests, no_shorter_decimal_reads_back);
    tcase_add_test(tests, text_is_rounded_once);
    tcase_add_test(tests, text_follows_the_rule);
    tcase_add_loop_test(tests, other_text_is_invalid, 0, COUNT(no_numbers));
    tcase_add_test(tests, an_element_must_be_within_its_buffer);
}
