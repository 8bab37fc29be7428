/* The public bug reports that the project exists to end. */
#include "unit.h"

static dtm_plan mapped(const char *from, const char *to, uint32_t allow, dtm_status expected)
{
    const dtm_dtype source = dtype_of(from);
    const dtm_view target = view_of(to);
    dtm_plan plan;
    ck_assert_uint_eq(dtm_map(&source, &target, allow, &plan), expected);
    return plan;
}

static const struct {
    const char *label, *tag, *in_paddle_3;
} narrow_floats[] = {
    {"safetensors:F8_E4M3", "float8_e4m3fn", "float8_e4m3fn"},
    {"safetensors:F8_E5M2", "float8_e5m2", "float8_e5m2"},
    {"safetensors:F8_E8M0", "float8_e8m0fnu", "uint8"},
    {"safetensors:F4", "float4_e2m1fn/packed", "uint8"},
};

START_TEST(safetensors_683_narrow_floats_reach_numpy_and_paddle_as_bytes)
{
    const dtm_dtype from = dtype_of(narrow_floats[_i].label);
    const dtm_request request = {.allow = DTM_ALLOW_STORAGE};
    dtm_view views[] = {view_of("numpy"), view_of("paddle@2.6")};
    dtm_plan hops[2], plan;
    /* Bytes need no swap even where the machine's order is not the file's. */
    views[0].platform = views[1].platform = DTM_PLATFORM_BIG;
    ck_assert_uint_eq(dtm_route(&from, views, 2, &request, hops, &plan), DTM_OK);
    for (int i = 0; i < 2; i++) {
        ck_assert_uint_eq(hops[i].verdict, DTM_VERDICT_STORAGE);
        ck_assert_str_eq(hops[i].to.name, "uint8");
        ck_assert_str_eq(hops[i].tag, narrow_floats[_i].tag);
        ck_assert_uint_eq(hops[i].type, from.type);
    }
    ck_assert_uint_eq(plan.steps & ~(uint32_t)DTM_STEP_RESHAPE, 0);

    views[1] = view_of("paddle@3.0");
    ck_assert_uint_eq(dtm_route(&from, views, 2, &request, NULL, &plan), DTM_OK);
    ck_assert_str_eq(plan.to.name, narrow_floats[_i].in_paddle_3);
    ck_assert_uint_eq(plan.type, from.type);
}
END_TEST

START_TEST(tensorrt_4856_e4m3fnuz_is_onnx_18_and_never_17)
{
    ck_assert_int_eq(mapped("ml_dtypes:float8_e4m3fnuz", "onnx", 0, DTM_OK).to.code, 18);
    const dtm_plan back = mapped("onnx:18", "ml_dtypes", 0, DTM_OK);
    ck_assert_str_eq(back.to.name, "float8_e4m3fnuz");

    const dtm_dtype wrong = dtype_of("onnx:17");
    const dtm_request request = {.allow = DTM_ALLOW_ALL};
    dtm_plan plan;
    char why[DTM_MESSAGE_MAX];
    ck_assert_uint_eq(dtm_relabel(&back.to, NULL, &wrong, &request, &plan), DTM_REFUSED);
    ck_assert_int_eq(plan.instead.code, 18);
    dtm_explain(&plan, why, sizeof why);
    ck_assert_str_eq(why, "onnx:FLOAT8E4M3FN is float8_e4m3fn, not float8_e4m3fnuz: 0x40 is 1.0 as "
                          "float8_e4m3fnuz and 2.0 as float8_e4m3fn; use onnx:FLOAT8E4M3FNUZ");
}
END_TEST

START_TEST(paddle_65539_float8_maps_in_every_direction)
{
    static const char *const systems[] = {"paddle-vartype", "paddle-pir", "paddle"};
    static const char *const labels[][3] = {
        {"paddle-vartype:FP8_E4M3FN", "paddle-pir:FLOAT8_E4M3FN", "paddle:float8_e4m3fn"},
        {"paddle-vartype:FP8_E5M2", "paddle-pir:FLOAT8_E5M2", "paddle:float8_e5m2"}};
    static const int32_t codes[][3] = {{32, 17, DTM_NO_CODE}, {33, 18, DTM_NO_CODE}};
    for (int from = 0; from < 3; from++) {
        for (int to = 0; to < 3; to++) {
            const dtm_plan plan = mapped(labels[_i][from], systems[to], 0, DTM_OK);
            ck_assert_str_eq(plan.to.name, strchr(labels[_i][to], ':') + 1);
            ck_assert_int_eq(plan.to.code, codes[_i][to]);
        }
    }
}
END_TEST

START_TEST(paddle_58764_the_string_uint16_is_bfloat16)
{
    ck_assert_int_eq(mapped("paddle:uint16", "onnx", 0, DTM_OK).to.code, 16);

    const dtm_dtype list[] = {dtype_of("paddle:float16"), dtype_of("paddle:uint16")};
    const dtm_dtype brain = dtype_of("bfloat16"), integer = dtype_of("uint16");
    dtm_view operator_view = view_of("paddle");
    operator_view.among = list;
    operator_view.among_count = COUNT(list);
    dtm_plan plan;
    ck_assert_uint_eq(dtm_map(&brain, &operator_view, 0, &plan), DTM_OK);
    ck_assert_str_eq(plan.to.name, "uint16");
    ck_assert_uint_eq(dtm_map(&integer, &operator_view, DTM_ALLOW_ALL, &plan), DTM_REFUSED);
}
END_TEST

START_TEST(paddle_58764_real_uint16_never_gets_that_string)
{
    dtm_plan plan = mapped("numpy:uint16", "paddle", 0, DTM_NOT_ALLOWED);
    ck_assert_str_eq(plan.to.name, "int32");
    plan = mapped("numpy:uint16", "paddle", DTM_ALLOW_STORAGE, DTM_OK);
    ck_assert_str_eq(plan.to.name, "int16");
    ck_assert_str_eq(plan.tag, "uint16");

    const dtm_dtype from = dtype_of("numpy:uint16"), to = dtype_of("paddle:uint16");
    const dtm_request request = {.allow = DTM_ALLOW_ALL};
    ck_assert_uint_eq(dtm_relabel(&from, NULL, &to, &request, &plan), DTM_REFUSED);
}
END_TEST

UNIT_TESTS(reports)
{
    tcase_add_loop_test(tests, safetensors_683_narrow_floats_reach_numpy_and_paddle_as_bytes, 0,
                        COUNT(narrow_floats));
    tcase_add_test(tests, tensorrt_4856_e4m3fnuz_is_onnx_18_and_never_17);
    tcase_add_loop_test(tests, paddle_65539_float8_maps_in_every_direction, 0, 2);
    tcase_add_test(tests, paddle_58764_the_string_uint16_is_bfloat16);
    tcase_add_test(tests, paddle_58764_real_uint16_never_gets_that_string);
}
