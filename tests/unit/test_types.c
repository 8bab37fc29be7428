#include <float.h>
#include <math.h>
#include <stdlib.h>

#include "unit.h"

static dtm_type type_of(const char *name) { return dtype_of(name).type; }

/* From IEEE 754, the OCP 8-bit and microscaling specifications, and ml_dtypes' documentation. */
static const struct {
    const char *name;
    double highest, min_normal, min_positive;
    uint64_t highest_bits, infinity_bits, nan_bits;
} float_limits[] = {
    {"float64", DBL_MAX, DBL_MIN, 0x1p-1074, 0x7fefffffffffffff, 0x7ff0000000000000,
     0x7ff8000000000000},
    {"float32", FLT_MAX, FLT_MIN, 0x1p-149, 0x7f7fffff, 0x7f800000, 0x7fc00000},
    {"complex64", FLT_MAX, FLT_MIN, 0x1p-149, 0x7f7fffff, 0x7f800000, 0x7fc00000},
    {"float16", 65504, 0x1p-14, 0x1p-24, 0x7bff, 0x7c00, 0x7e00},
    {"bfloat16", 0x1.fep127, 0x1p-126, 0x1p-133, 0x7f7f, 0x7f80, 0x7fc0},
    {"float8_e5m2", 57344, 0x1p-14, 0x1p-16, 0x7b, 0x7c, 0x7e},
    {"float8_e5m2fnuz", 57344, 0x1p-15, 0x1p-17, 0x7f, 0, 0x80},
    {"float8_e4m3", 240, 0x1p-6, 0x1p-9, 0x77, 0x78, 0x7c},
    {"float8_e4m3fn", 448, 0x1p-6, 0x1p-9, 0x7e, 0, 0x7f},
    {"float8_e4m3fnuz", 240, 0x1p-7, 0x1p-10, 0x7f, 0, 0x80},
    {"float8_e4m3b11fnuz", 30, 0x1p-10, 0x1p-13, 0x7f, 0, 0x80},
    {"float8_e3m4", 15.5, 0x1p-2, 0x1p-6, 0x6f, 0x70, 0x78},
    {"float8_e5m3fnu", 114688, 0x1p-14, 0x1p-17, 0xfe, 0, 0xff},
    {"float8_e8m0fnu", 0x1p127, 0x1p-127, 0x1p-127, 0xfe, 0, 0xff},
    {"float6_e3m2fn", 28, 0x1p-2, 0x1p-4, 0x1f, 0, 0},
    {"float6_e2m3fn", 7.5, 1, 0x1p-3, 0x1f, 0, 0},
    {"float4_e2m1fn", 6, 1, 0.5, 0x7, 0, 0},
};

START_TEST(float_limits_are_the_specified_ones)
{
    dtm_limits limits;
    ck_assert_uint_eq(dtm_type_limits(type_of(float_limits[_i].name), &limits), DTM_OK);
    ck_assert(limits.highest == float_limits[_i].highest);
    ck_assert(limits.min_normal == float_limits[_i].min_normal);
    ck_assert(limits.min_positive == float_limits[_i].min_positive);
    ck_assert_uint_eq(limits.highest_bits, float_limits[_i].highest_bits);
    ck_assert_uint_eq(limits.infinity_bits, float_limits[_i].infinity_bits);
    ck_assert_uint_eq(limits.nan_bits, float_limits[_i].nan_bits);
}
END_TEST

START_TEST(integer_limits_are_twos_complement)
{
    static const struct {
        const char *name;
        double lowest, highest;
    } cases[] = {{"bool", 0, 1},
                 {"int1", -1, 0},
                 {"uint1", 0, 1},
                 {"int4", -8, 7},
                 {"uint6", 0, 63},
                 {"int32", INT32_MIN, INT32_MAX},
                 {"int64", -0x1p63, 0x1p63},
                 {"uint64", 0, 0x1p64}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        dtm_limits limits;
        ck_assert_uint_eq(dtm_type_limits(type_of(cases[i].name), &limits), DTM_OK);
        ck_assert_msg(limits.lowest == cases[i].lowest && limits.highest == cases[i].highest, "%s",
                      cases[i].name);
    }
}
END_TEST

static double value_of(dtm_type type, uint64_t bits)
{
    dtm_number number;
    REQUIRE(dtm_decode(type, bits, &number) == DTM_OK, "no value");
    const double magnitude = number.category == DTM_FINITE
                                 ? ldexp((double)number.significand, number.exponent)
                             : number.category == DTM_INFINITE ? INFINITY
                                                               : NAN;
    return number.negative && !isnan(magnitude) ? -magnitude : magnitude;
}

static bool same_value(double a, double b)
{
    return isnan(a) ? isnan(b) : a == b && !signbit(a) == !signbit(b);
}

START_TEST(decoding_agrees_with_the_processor)
{
    uint64_t seed = 1;
    for (int i = 0; i < 100000; i++) {
        const uint64_t bits = next_random(&seed);
        const uint32_t low = (uint32_t)bits;
        double wide;
        float narrow;
        memcpy(&wide, &bits, sizeof wide);
        memcpy(&narrow, &low, sizeof narrow);
        REQUIRE(same_value(value_of(DTM_TYPE_FLOAT64, bits), wide), "float64, round %d", i);
        REQUIRE(same_value(value_of(DTM_TYPE_FLOAT32, bits), narrow), "float32, round %d", i);
        REQUIRE(value_of(DTM_TYPE_INT16, bits) == (int16_t)bits, "int16, round %d", i);
    }
}
END_TEST

static int compare_values(const void *left, const void *right)
{
    const double a = *(const double *)left, b = *(const double *)right;
    if (isnan(a) || isnan(b))
        return !!isnan(a) - !!isnan(b);
    return a != b ? (a > b) - (a < b) : !signbit(a) - !signbit(b);
}

/* The shortcut in dtm_type_holds, against looking for every value. */
START_TEST(holding_is_having_every_value)
{
    static double values[1 << 16];
    const dtm_type_info *wide = dtm_type_get((dtm_type)_i);
    const size_t count = (size_t)1 << wide->bits;
    for (size_t bits = 0; bits < count; bits++)
        values[bits] = value_of(wide->id, bits);
    qsort(values, count, sizeof values[0], compare_values);
    for (dtm_type id = 1; id <= dtm_type_count(); id++) {
        const dtm_type_info *narrow = dtm_type_get(id);
        bool holds = narrow->bits <= 16;
        for (size_t bits = 0; holds && bits >> narrow->bits == 0; bits++) {
            const double value = value_of(id, bits);
            holds = bsearch(&value, values, count, sizeof value, compare_values);
        }
        ck_assert_msg(dtm_type_holds(wide->id, id) == holds, "%s in %s", narrow->name, wide->name);
    }
}
END_TEST

START_TEST(wide_types_hold_what_arithmetic_says)
{
    static const struct {
        const char *wide, *narrow;
        int holds;
    } cases[] = {{"float32", "int16", 1},
                 {"float32", "int32", 0},
                 {"float64", "uint32", 1},
                 {"float64", "int64", 0},
                 {"int64", "uint32", 1},
                 {"int64", "uint64", 0},
                 {"uint64", "int8", 0},
                 {"float64", "float32", 1},
                 {"float32", "float64", 0},
                 {"int64", "float4_e2m1fn", 0},
                 {"float32", "float8_e8m0fnu", 1},
                 {"complex64", "bcomplex32", 1},
                 {"complex32", "bcomplex32", 0},
                 {"complex128", "float32", 0}};
    for (size_t i = 0; i < COUNT(cases); i++)
        ck_assert_msg(dtm_type_holds(type_of(cases[i].wide), type_of(cases[i].narrow)) ==
                          cases[i].holds,
                      "%s in %s", cases[i].narrow, cases[i].wide);
}
END_TEST

START_TEST(sizes_count_bits_and_never_wrap)
{
    static const struct {
        const char *id, *shape;
        dtm_status status;
        uint64_t bytes;
    } cases[] = {
        {"safetensors:F4", "6", DTM_OK, 3},
        {"safetensors:F4", "3", DTM_REFUSED, 0},
        {"safetensors:F6_E2M3", "4", DTM_OK, 3},
        {"onnx:FLOAT4E2M1", "3", DTM_OK, 2},
        {"onnx:INT2", "5", DTM_OK, 2},
        {"ml_dtypes:int4", "3", DTM_OK, 3},
        {"torch:float4_e2m1fn_x2", "2,4", DTM_OK, 8},
        {"dlpack:2,32,4", "3", DTM_OK, 48},
        {"numpy:V2", "3", DTM_OK, 6},
        {"complex128", "", DTM_OK, 16},
        {"float32", "4611686018427387904,4,0", DTM_OK, 0},
        {"float32", "4611686018427387904,4", DTM_OVERFLOW, 0},
        {"float32", "2305843009213693952", DTM_OVERFLOW, 0},
        {"float32", "2305843009213693951", DTM_OK, INT64_MAX - 3},
        {"int4", "9223372036854775807", DTM_OK, (uint64_t)1 << 62},
        {"onnx:STRING", "1", DTM_REFUSED, 0},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        const dtm_dtype dtype = dtype_of(cases[i].id);
        const dtm_shape shape = shape_of(cases[i].shape);
        uint64_t bytes = 0;
        ck_assert_msg(dtm_size(&dtype, &shape, NULL, &bytes, NULL) == cases[i].status &&
                          bytes == cases[i].bytes,
                      "%s [%s]", cases[i].id, cases[i].shape);
    }
}
END_TEST

START_TEST(what_is_no_id_has_no_properties)
{
    const dtm_type beyond = dtm_type_count() + 1;
    dtm_limits limits;
    dtm_number number;
    ck_assert_ptr_null(dtm_type_get(DTM_TYPE_NONE));
    ck_assert_ptr_null(dtm_type_get(beyond));
    ck_assert_str_eq(dtm_type_name(beyond), "");
    ck_assert_uint_eq(dtm_type_find(TEXT("")), DTM_TYPE_NONE);
    ck_assert_uint_eq(dtm_type_limits(beyond, &limits), DTM_INVALID);
    ck_assert_uint_eq(dtm_decode(DTM_TYPE_COMPLEX64, 0, &number), DTM_INVALID);
}
END_TEST

START_TEST(structs_that_callers_allocate_keep_their_sizes)
{
    ck_assert_uint_eq(sizeof(dtm_error), 1056);
    ck_assert_uint_eq(sizeof(dtm_number), 16);
    ck_assert_uint_eq(sizeof(dtm_limits), 128);
    ck_assert_uint_eq(sizeof(dtm_layout), 8);
    ck_assert_uint_eq(sizeof(dtm_shape), 520);
    ck_assert_uint_eq(sizeof(dtm_view), 2 * sizeof(void *) + 32);
    ck_assert_uint_eq(sizeof(dtm_request), 3 * sizeof(void *) + 32);
    if (sizeof(void *) == 8) {
        ck_assert_uint_eq(sizeof(dtm_dtype), 112);
        ck_assert_uint_eq(sizeof(dtm_row), 184);
        ck_assert_uint_eq(sizeof(dtm_plan), 1320);
    }
}
END_TEST

UNIT_TESTS(types)
{
    tcase_add_loop_test(tests, float_limits_are_the_specified_ones, 0, COUNT(float_limits));
    tcase_add_test(tests, integer_limits_are_twos_complement);
    tcase_add_test(tests, decoding_agrees_with_the_processor);
    for (dtm_type id = 1; id <= dtm_type_count(); id++)
        if (dtm_type_get(id)->bits <= 16)
            tcase_add_loop_test(tests, holding_is_having_every_value, (int)id, (int)id + 1);
    tcase_add_test(tests, wide_types_hold_what_arithmetic_says);
    tcase_add_test(tests, sizes_count_bits_and_never_wrap);
    tcase_add_test(tests, what_is_no_id_has_no_properties);
    tcase_add_test(tests, structs_that_callers_allocate_keep_their_sizes);
}
