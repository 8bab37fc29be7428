#include "unit.h"

#include <dtypemap/arrays.h>

static dtm_array array_of(const char *dtype, const char *shape, const void *data)
{
    return (dtm_array){.dtype = dtype_of(dtype), .shape = shape_of(shape), .data = data};
}

static dtm_array with_strides(dtm_array array, int64_t first, int64_t second)
{
    array.has_strides = 1;
    array.strides[0] = first;
    array.strides[1] = second;
    return array;
}

/* The definition: an item's address is the sum of its indexes times the strides. */
static uint8_t byte_by_definition(const dtm_array *array, uint64_t offset, uint64_t item_bytes)
{
    int64_t at = (int64_t)(offset % item_bytes);
    uint64_t index = offset / item_bytes;
    for (uint32_t axis = array->shape.rank; axis--; index /= array->shape.dims[axis])
        at += (int64_t)(index % array->shape.dims[axis]) * array->strides[axis];
    return ((const uint8_t *)array->data)[at];
}

START_TEST(any_part_of_any_strided_array_reads_as_defined)
{
    static const char *const types[] = {"uint8", "int16", "float32", "float64", "complex128"};
    static uint8_t memory[1 << 20], out[1 << 20];
    uint64_t seed = 1;
    for (size_t i = 0; i < sizeof memory; i++)
        memory[i] = (uint8_t)next_random(&seed);
    for (unsigned trial = 0; trial < 600; trial++) {
        dtm_array array = array_of(types[trial % COUNT(types)], "", memory + sizeof memory / 2);
        const uint64_t item = array.dtype.bits / 8u;
        uint64_t bytes = item;
        array.has_strides = 1;
        array.shape.rank = (uint32_t)(next_random(&seed) % 4);
        for (uint32_t axis = array.shape.rank; axis--; bytes *= array.shape.dims[axis]) {
            const bool is_dense = next_random(&seed) % 3 == 0;
            array.shape.dims[axis] = 1 + next_random(&seed) % (axis ? 40 : 4);
            array.strides[axis] = (int64_t)(is_dense ? bytes : next_random(&seed) % 401 - 200);
        }
        const uint64_t offset = trial % 2 ? next_random(&seed) % bytes : 0;
        const size_t size = (size_t)(trial % 2 ? next_random(&seed) % (bytes - offset) : bytes);
        out[size] = 0x5a;
        REQUIRE(dtm_array_read(&array, offset, out, size, NULL) == DTM_OK, "trial %u", trial);
        for (size_t i = 0; i < size; i++)
            REQUIRE(out[i] == byte_by_definition(&array, offset + i, item), "trial %u", trial);
        REQUIRE(out[size] == 0x5a, "trial %u wrote too much", trial);
    }
}
END_TEST

START_TEST(axes_of_one_and_empty_arrays_are_dense_whatever_their_strides)
{
    const float data[6] = {0};
    const dtm_array row = with_strides(array_of("float32", "1,6", data), 999, 4),
                    empty = with_strides(array_of("float32", "0,6", NULL), 4, 8),
                    transposed = with_strides(array_of("float32", "2,3", data), 4, 8);
    ck_assert(dtm_array_is_dense(&row) && dtm_array_is_dense(&empty));
    ck_assert(!dtm_array_is_dense(&transposed));
}
END_TEST

START_TEST(a_malformed_array_is_refused)
{
    const uint8_t data[8] = {0};
    uint8_t out[8];
    dtm_array array = array_of("uint8", "2,2", NULL);
    ck_assert_int_eq(dtm_array_check(&array, NULL, NULL), DTM_INVALID);
    array = with_strides(array_of("onnx:INT4", "2,2", data), 1, 1);
    ck_assert_int_eq(dtm_array_check(&array, NULL, NULL), DTM_INVALID);
    array = with_strides(array_of("uint8", "3,2", data), INT64_MIN, 1);
    ck_assert_int_eq(dtm_array_check(&array, NULL, NULL), DTM_OVERFLOW);
    array = array_of("onnx:STRING", "2", data);
    ck_assert_int_eq(dtm_array_check(&array, NULL, NULL), DTM_REFUSED);
    array = array_of("uint8", "2,2", data);
    ck_assert_int_eq(dtm_array_read(&array, 3, out, 2, NULL), DTM_INVALID);
    array.reserved[8] = 1;
    ck_assert_int_eq(dtm_array_check(&array, NULL, NULL), DTM_INVALID);
}
END_TEST

START_TEST(a_transposed_array_is_swapped_or_packed_without_permission)
{
    const dtm_view onnx = view_of("onnx");
    dtm_plan plan;
    dtm_conversion conversion;
    uint8_t out[8];
    dtm_array array = with_strides(array_of("numpy:>u2", "2,2", "\0\1\0\2\0\3\0\4"), 2, 4);
    ck_assert_int_eq(dtm_array_plan(&array, 0, &onnx, 0, &plan, &conversion, NULL), DTM_OK);
    ck_assert_int_eq(dtm_array_cast(&array, &conversion, out, 8, 4, NULL, NULL), DTM_OK);
    ck_assert_str_eq(plan.to.name, "UINT16");
    ck_assert_mem_eq(out, "\1\0\3\0\2\0\4\0", 8);

    array = with_strides(array_of("ml_dtypes:int4", "2,2", "\1\2\3\17"), 1, 2);
    ck_assert_int_eq(dtm_array_plan(&array, 0, &onnx, 0, &plan, &conversion, NULL), DTM_OK);
    ck_assert_int_eq(dtm_array_cast(&array, &conversion, out, 2, 4, NULL, NULL), DTM_OK);
    ck_assert_str_eq(plan.to.name, "INT4");
    ck_assert_mem_eq(out, "\x31\xf2", 2);
}
END_TEST

START_TEST(a_cast_sees_through_carriers_and_lanes)
{
    const dtm_view numpy = view_of("numpy"), torch = view_of("torch");
    dtm_plan plan;
    dtm_conversion conversion;
    dtm_error error;
    int8_t out[4];
    dtm_array array = array_of("torch:float4_e2m1fn_x2", "1,2", "\x42\xf7"); /* 1, 2, 6, -6 */
    ck_assert_int_eq(dtm_array_plan(&array, DTM_TYPE_INT8, &numpy, 0, &plan, &conversion, NULL),
                     DTM_OK);
    ck_assert_int_eq(dtm_array_cast(&array, &conversion, out, 4, plan.elements, NULL, NULL),
                     DTM_OK);
    ck_assert(plan.shape.dims[1] == 4 && memcmp(out, "\1\2\6\xfa", 4) == 0);

    array = array_of("numpy:uint16", "2", "\x80\x3f\x00\x40"); /* 1, 2 */
    array.holds = "bfloat16";
    array.holds_length = strlen(array.holds);
    ck_assert_int_eq(
        dtm_array_plan(&array, DTM_TYPE_FLOAT4_E2M1FN, &torch, 0, &plan, &conversion, NULL),
        DTM_OK);
    ck_assert_int_eq(dtm_array_cast(&array, &conversion, out, 1, plan.elements, NULL, NULL),
                     DTM_OK);
    ck_assert_str_eq(plan.to.name, "float4_e2m1fn_x2");
    ck_assert(plan.shape.dims[0] == 1 && out[0] == 0x42);

    ck_assert_int_eq(dtm_array_plan(&array, DTM_TYPE_FLOAT8_E5M2, &numpy, DTM_ALLOW_WIDEN, &plan,
                                    &conversion, &error),
                     DTM_NOT_ALLOWED);
    ck_assert_ptr_nonnull(strstr(error.message, "numpy has no float8_e5m2"));
}
END_TEST

START_TEST(counts_and_the_refused_element_span_the_pieces_of_a_strided_cast)
{
    enum { LENGTH = 30000 };
    static float in[2 * LENGTH];
    static int8_t out[LENGTH];
    for (size_t i = 0; i < LENGTH; i++)
        in[2 * i] = i == 29000 ? 500 : (float)(i % 100) + 1.25f;
    dtm_array array = with_strides(array_of("float32", "30000", in), 8, 0);
    array.dtype.layout.byte_order = DTM_ORDER_HOST;
    dtm_conversion conversion = {.from = DTM_TYPE_FLOAT32, .to = DTM_TYPE_INT8, .first_index = 8};
    dtm_counts counts;
    dtm_error error;
    ck_assert_int_eq(dtm_array_cast(&array, &conversion, out, LENGTH, LENGTH - 8, &counts, &error),
                     DTM_REFUSED);
    ck_assert(counts.done == 28992 && counts.rounded == 28992 && out[20000] == 9);
    ck_assert_ptr_nonnull(strstr(error.message, "29000"));
    ck_assert_int_eq(dtm_array_cast(&array, &conversion, out, LENGTH, LENGTH, NULL, NULL),
                     DTM_INVALID);
    ck_assert_int_eq(dtm_array_cast(&array, &conversion, out, 9000, 20000, NULL, NULL),
                     DTM_INVALID);
}
END_TEST

UNIT_TESTS(arrays)
{
    tcase_add_test(tests, any_part_of_any_strided_array_reads_as_defined);
    tcase_add_test(tests, axes_of_one_and_empty_arrays_are_dense_whatever_their_strides);
    tcase_add_test(tests, a_malformed_array_is_refused);
    tcase_add_test(tests, a_transposed_array_is_swapped_or_packed_without_permission);
    tcase_add_test(tests, a_cast_sees_through_carriers_and_lanes);
    tcase_add_test(tests, counts_and_the_refused_element_span_the_pieces_of_a_strided_cast);
}
