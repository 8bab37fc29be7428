/* What a caller fills wrongly gives a status, and never a crash or a guess. */
#include "unit.h"

static void check_every_call_rejects(dtm_view view)
{
    const dtm_dtype from = dtype_of("onnx:FLOAT");
    const dtm_view views[] = {view_of("dlpack"), view};
    const dtm_request request = {0};
    dtm_dtype dtype;
    dtm_row row;
    dtm_plan plan;
    dtm_error error;
    uint32_t count = 0;
    char text[DTM_MESSAGE_MAX];
    ck_assert_uint_eq(dtm_parse(&view, TEXT("FLOAT"), &dtype), DTM_INVALID);
    ck_assert(dtype.code == DTM_NO_CODE && !dtype.type && !dtype.name[0]);
    ck_assert_uint_eq(dtm_from_code(&view, 1, &dtype), DTM_INVALID);
    ck_assert_uint_eq(dtm_from_triple(&view, 2, 32, 1, 0, &dtype), DTM_INVALID);
    ck_assert_uint_eq(dtm_row_at(&view, 0, &row), DTM_INVALID);
    ck_assert_uint_eq(dtm_view_pin(&view, TEXT("1.16"), NULL), DTM_INVALID);
    ck_assert_uint_eq(dtm_among_parse(NULL, &view, TEXT("fp32"), &dtype, 1, &count, NULL),
                      DTM_INVALID);
    ck_assert_uint_eq(dtm_parse_typed(&view, TEXT("FLOAT"), &dtype, &error), DTM_INVALID);
    dtm_explain_unknown(&view, TEXT("FLOAT"), text, sizeof text);
    ck_assert_str_eq(text, error.message);
    dtm_view_name(&view, text, sizeof text);
    ck_assert_str_eq(text, view.system ? "onnx" : "");

    ck_assert_uint_eq(dtm_route(&from, views, 2, &request, NULL, &plan), DTM_INVALID);
    ck_assert_uint_eq(dtm_relabel(&from, &view, &from, &request, &plan), DTM_INVALID);
    ck_assert_uint_eq(dtm_map(&from, &view, DTM_ALLOW_ALL, &plan), DTM_INVALID);
    ck_assert_uint_eq(plan.verdict, DTM_VERDICT_REFUSED);
    dtm_explain(&plan, text, sizeof text);
    ck_assert_str_eq(text, error.message);
}

START_TEST(a_system_that_was_not_found_is_invalid)
{
    const dtm_system *missing = dtm_system_find(TEXT("onxx"));
    int32_t code = 0;
    check_every_call_rejects((dtm_view){.system = missing});
    ck_assert_uint_eq(dtm_map_code(missing, 1, dtm_torch(), &code), DTM_INVALID);
    ck_assert_uint_eq(dtm_map_code(dtm_onnx(), 1, missing, &code), DTM_INVALID);
    ck_assert_int_eq(code, DTM_NO_CODE);
    ck_assert_str_eq(dtm_system_get(missing)->name, "");
    ck_assert_ptr_null(dtm_form_name(missing, 0));
}
END_TEST

START_TEST(a_version_set_by_hand_is_invalid)
{
    check_every_call_rejects((dtm_view){.system = dtm_onnx(), .version = 21});
}
END_TEST

START_TEST(a_reserved_field_that_is_set_is_invalid)
{
    const dtm_view onnx = view_of("onnx");
    const dtm_shape shape = shape_of("2");
    dtm_dtype dtype = dtype_of("onnx:FLOAT");
    dtm_plan plan;
    uint64_t bytes;
    for (size_t i = 0; i < COUNT(onnx.reserved); i++) {
        dtm_view view = onnx;
        view.reserved[i] = 1;
        check_every_call_rejects(view);
    }
    for (size_t i = 0; i < COUNT((dtm_request){0}.reserved); i++) {
        dtm_request request = {0};
        request.reserved[i] = 1;
        ck_assert_uint_eq(dtm_map_tensor(&dtype, &onnx, &request, &plan), DTM_INVALID);
        ck_assert_uint_eq(dtm_route(&dtype, &onnx, 1, &request, NULL, &plan), DTM_INVALID);
        ck_assert_uint_eq(dtm_relabel(&dtype, NULL, &dtype, &request, &plan), DTM_INVALID);
    }
    dtype.layout.reserved = 1;
    ck_assert_uint_eq(dtm_cell_bits(dtype.type, &dtype.layout), 0);
    ck_assert_uint_eq(dtm_byte_size(dtype.type, &dtype.layout, 1, &bytes), DTM_INVALID);
    ck_assert_uint_eq(dtm_size(&dtype, &shape, NULL, &bytes, NULL), DTM_INVALID);
    ck_assert_uint_eq(dtm_map(&dtype, &onnx, 0, &plan), DTM_INVALID);
    const dtm_scope scope = {.reserved = {0, 1}};
    ck_assert_uint_eq(dtm_identifier_parse(&scope, TEXT("bf16"), NULL, &dtype, NULL), DTM_INVALID);
}
END_TEST

UNIT_TESTS(malformed)
{
    tcase_add_test(tests, a_system_that_was_not_found_is_invalid);
    tcase_add_test(tests, a_version_set_by_hand_is_invalid);
    tcase_add_test(tests, a_reserved_field_that_is_set_is_invalid);
}
