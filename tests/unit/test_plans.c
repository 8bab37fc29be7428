/* The rules of docs/verdicts.md, case by case. */
#include <stdio.h>

#include "unit.h"

enum {
    REPACK = DTM_ALLOW_REPACK,
    STORAGE = DTM_ALLOW_STORAGE,
    WIDEN = DTM_ALLOW_WIDEN,
    ALL = DTM_ALLOW_ALL
};

typedef struct plan_case {
    const char *from, *to; /* a view to map into, or with a colon an identifier to relabel as */
    uint32_t allow;
    const char *shape, *holds;
    const char *expected; /* as `summarise` writes it */
} plan_case;

static const plan_case cases[] = {
    /* Choice */
    {"safetensors:BF16", "numpy", ALL, NULL, NULL, "storage uint16 bfloat16"},
    {"onnx:INT4", "numpy", 0, NULL, NULL, "not allowed: widen int8"},
    {"onnx:INT4", "numpy", STORAGE, "3,3", NULL, "storage uint8 int4/packed[3,3] [5]"},
    {"onnx:INT4", "ml_dtypes", STORAGE | WIDEN, NULL, NULL, "not allowed: repack int4"},
    {"numpy:bool", "dlpack@0.7", 0, NULL, NULL, "not allowed: widen kDLUInt,8,1"},
    /* Carriers */
    {"ml_dtypes:float4_e2m1fn", "onnx@ir10", STORAGE, "3", NULL,
     "storage UINT8 float4_e2m1fn/padded [3]"},
    {"safetensors:F6_E3M2", "numpy", STORAGE, "2,8", NULL,
     "storage uint8 float6_e3m2fn/packed [2,6] assumed"},
    {"safetensors:F6_E3M2", "numpy", STORAGE, "4,3", NULL,
     "storage uint8 float6_e3m2fn/packed[4,3] [9] assumed"},
    {"onnx:INT4", "numpy", STORAGE, "", NULL, "storage uint8 int4/packed[] [1]"},
    {"torch:float4_e2m1fn_x2", "numpy", STORAGE, "2,3", NULL,
     "storage uint8 float4_e2m1fn/packed [2,3]"},
    {"safetensors:F4", "torch", STORAGE, "2,3", NULL,
     "storage uint8 float4_e2m1fn/packed[2,3] [3]"},
    {"numpy:>c16", "safetensors", STORAGE, "3", NULL, "not allowed: storage F64 complex128 [3,2]"},
    {"numpy:>c16", "safetensors", STORAGE | REPACK, "3", NULL, "storage F64 complex128 [3,2]"},
    {"numpy:>u2", "paddle", STORAGE | WIDEN, NULL, NULL, "widen int32"},
    {"bcomplex32", "numpy", STORAGE, NULL, NULL, "not allowed: widen complex64"},
    {"bcomplex32", "numpy", STORAGE | DTM_ALLOW_COMPLEX_IN_INTEGERS, "3", NULL,
     "storage uint16 bcomplex32 [3,2]"},
    {"complex32", "numpy", STORAGE | DTM_ALLOW_COMPLEX_IN_INTEGERS, "3", NULL,
     "storage float16 complex32 [3,2]"},
    {"numpy:uint16", "ml_dtypes", DTM_ALLOW_COMPLEX_IN_INTEGERS, "3,2", "bcomplex32",
     "exact bcomplex32 [3]"},
    {"numpy:uint16", "ml_dtypes", ALL, "3,2", "bcomplex32", "refused"},
    /* Tags */
    {"numpy:uint8", "torch", 0, "2,4", "float4_e2m1fn/packed", "exact float4_e2m1fn_x2 [2,4]"},
    {"numpy:uint8", "onnx", 0, NULL, "int4/packed[3,3]", "exact INT4 [3,3]"},
    {"numpy:uint8", "onnx", 0, "4", "int4/packed[3,3]", "refused"},
    {"numpy:uint8", "safetensors", 0, "2,4", "float6_e2m3fn/packed", "refused"},
    {"numpy:int8", "onnx", 0, "3", "int4/padded", "not allowed: repack INT4 [3]"},
    {"numpy:|V1", "onnx", 0, NULL, "float8_e4m3fn", "exact FLOAT8E4M3FN"},
    {"numpy:<f1", "onnx", 0, NULL, "float8_e5m2", "exact FLOAT8E5M2"},
    {"numpy:<c4", "torch", 0, "3", "complex32", "exact complex32 [3]"},
    {"numpy:V2", "torch", 0, "3", "complex32", "refused"},
    {"numpy:>u2", "onnx", 0, NULL, "bfloat16", "not allowed: repack BFLOAT16"},
    {"numpy:float16", "onnx", 0, NULL, "bfloat16", "refused"},
    {"numpy:uint64", "onnx", 0, NULL, "complex64", "refused"},
    {"safetensors:F64", "numpy", 0, "3,2", "complex128", "exact complex128 [3]"},
    {"safetensors:F64", "numpy", 0, "2,3", "complex128", "refused"},
    {"numpy:uint16", "numpy", WIDEN, NULL, "bfloat16", "widen float32"},
    {"numpy:uint16", "onnx", 0, NULL, "bfloat16/packed", "invalid"},
    {"numpy:uint8", "onnx", 0, NULL, "int4/packed[3", "invalid"},
    {"numpy:uint8", "onnx", 0, NULL, "float9", "invalid"},
    /* Widening */
    {"float8_e4m3fn", "onnx@ir8", WIDEN, NULL, NULL, "widen FLOAT16"},
    {"float8_e8m0fnu", "onnx@ir11", WIDEN, NULL, NULL, "widen BFLOAT16"},
    {"float4_e2m1fn", "onnx@ir10", WIDEN, NULL, NULL, "widen FLOAT8E4M3FN"},
    {"float8_e5m2fnuz", "paddle", WIDEN, NULL, NULL, "widen float16"},
    {"uint2", "onnx@ir10", WIDEN, NULL, NULL, "widen UINT4"},
    {"uint32", "paddle", WIDEN, NULL, NULL, "widen int64"},
    {"uint64", "paddle", WIDEN, NULL, NULL, "not allowed: storage int64 uint64"},
    {"torch:float4_e2m1fn_x2", "numpy", WIDEN, "2,3", NULL, "widen float16 [2,6]"},
    /* Shapes and lanes */
    {"dlpack:2,32,4", "numpy", REPACK, "3", NULL, "repack float32 [3,4]"},
    {"dlpack:2,32,4", "dlpack", 0, "3", NULL, "exact kDLFloat,32,4 [3]"},
    {"dlpack:17,4,4", "torch", REPACK, "3", NULL, "repack float4_e2m1fn_x2 [6]"},
    {"dlpack:17,4,1,padded", "ml_dtypes", 0, "3", NULL, "exact float4_e2m1fn [3]"},
    {"torch:float4_e2m1fn_x2", "safetensors", REPACK, "", NULL, "repack F4 [2]"},
    {"safetensors:F4", "onnx", ALL, "3", NULL, "refused"},
    {"bfloat16", "numpy", WIDEN, "2305843009213693952", NULL, "too large"},
    /* Relabels */
    {"safetensors:BF16", "numpy:int16", STORAGE, NULL, NULL, "storage int16 bfloat16"},
    {"safetensors:BF16", "torch:uint16", ALL, NULL, NULL, "refused"},
    {"safetensors:BF16", "numpy:float32", ALL, NULL, NULL, "refused"},
    {"onnx:FLOAT8E5M2", "paddle@2.6:int8", STORAGE, NULL, NULL, "storage int8 float8_e5m2"},
    {"onnx:FLOAT8E5M2", "paddle@3.0:int8", STORAGE, NULL, NULL, "refused"},
    {"safetensors:F32", "numpy:>f4", 0, NULL, NULL, "not allowed: repack >f4"},
    {"numpy:int8", "safetensors:F8_E4M3", 0, NULL, "float8_e4m3fn", "exact F8_E4M3"},
    {"onnx:FLOAT4E2M1", "safetensors:F4", ALL, "3", NULL, "refused"},
    {"onnx:STRING", "onnx:STRING", ALL, NULL, NULL, "refused"},
};

static void summarise(const dtm_plan *plan, char *out, size_t size)
{
    char shape[100] = "";
    if (plan->has_shape)
        dtm_shape_text(&plan->shape, shape, sizeof shape);
    if (plan->verdict == DTM_VERDICT_REFUSED)
        snprintf(out, size, "%s", dtm_status_text(plan->status));
    else
        snprintf(out, size, "%s%s %s%s%s%s%s%s",
                 plan->status == DTM_OK ? "" : "not allowed: ", dtm_verdict_name(plan->verdict),
                 plan->to.name, plan->tag[0] ? " " : "", plan->tag, shape[0] ? " " : "", shape,
                 plan->assumed ? " assumed" : "");
}

START_TEST(plans_follow_the_rules)
{
    const plan_case *test = &cases[_i];
    const dtm_shape shape = shape_of(test->shape ? test->shape : "");
    const dtm_request request = {test->shape ? &shape : NULL,
                                 test->holds,
                                 test->holds ? strlen(test->holds) : 0,
                                 test->allow,
                                 {0},
                                 0};
    char text[600];
    snprintf(text, sizeof text, "%.*s", (int)strcspn(test->to, ":"), test->to);
    const dtm_view view = view_of(text);
    const dtm_dtype from = dtype_of(test->from),
                    to = strchr(test->to, ':') ? dtype_of(test->to) : from;
    dtm_plan plan;
    const dtm_status status = strchr(test->to, ':')
                                  ? dtm_relabel(&from, &view, &to, &request, &plan)
                                  : dtm_map_tensor(&from, &view, &request, &plan);
    ck_assert_uint_eq(status, plan.status);
    summarise(&plan, text, sizeof text);
    ck_assert_str_eq(text, test->expected);
}
END_TEST

START_TEST(without_a_shape_the_plan_states_its_condition)
{
    static const struct {
        const char *from, *to;
        uint32_t count_multiple, last_multiple;
    } conditions[] = {{"onnx:FLOAT4E2M1", "safetensors", 2, 0},
                      {"float6_e2m3fn", "safetensors", 4, 0},
                      {"safetensors:F4", "torch", 0, 2},
                      {"safetensors:F4", "onnx", 0, 0},
                      {"torch:float4_e2m1fn_x2", "safetensors", 0, 0},
                      {"safetensors:F6_E2M3", "numpy", 0, 4}};
    for (size_t i = 0; i < COUNT(conditions); i++) {
        const dtm_dtype from = dtype_of(conditions[i].from);
        const dtm_view to = view_of(conditions[i].to);
        dtm_plan plan;
        ck_assert_uint_eq(dtm_map(&from, &to, ALL, &plan), DTM_OK);
        ck_assert_uint_eq(plan.count_multiple, conditions[i].count_multiple);
        ck_assert_uint_eq(plan.last_multiple, conditions[i].last_multiple);
    }
}
END_TEST

START_TEST(files_are_little_endian_and_memory_is_the_platforms)
{
    const dtm_dtype from = dtype_of("safetensors:F32");
    dtm_view memory = view_of("torch"), file = view_of("onnx");
    memory.platform = file.platform = DTM_PLATFORM_BIG;
    dtm_plan plan;
    ck_assert_uint_eq(dtm_map(&from, &file, 0, &plan), DTM_OK);
    ck_assert_uint_eq(dtm_map(&from, &memory, 0, &plan), DTM_NOT_ALLOWED);
    ck_assert_uint_eq(plan.steps, DTM_STEP_SWAP);
}
END_TEST

START_TEST(a_widen_hop_replaces_the_type_and_every_hop_must_be_allowed)
{
    const dtm_dtype from = dtype_of("onnx:INT4");
    const dtm_view views[] = {view_of("ml_dtypes"), view_of("numpy"), view_of("onnx")};
    dtm_request request = {.allow = WIDEN};
    dtm_plan hops[COUNT(views)], plan;
    ck_assert_uint_eq(dtm_route(&from, views, COUNT(views), &request, hops, &plan),
                      DTM_NOT_ALLOWED);
    ck_assert_uint_eq(plan.verdict, DTM_VERDICT_WIDEN);
    ck_assert_uint_eq(plan.needs, REPACK | WIDEN);
    ck_assert_str_eq(plan.from.name, "INT4");
    ck_assert_str_eq(plan.to.name, "INT8");
    ck_assert_uint_eq(hops[2].verdict, DTM_VERDICT_EXACT);

    request.allow = REPACK | STORAGE;
    ck_assert_uint_eq(dtm_route(&from, views, COUNT(views), &request, hops, &plan), DTM_OK);
    ck_assert_str_eq(hops[1].tag, "int4/padded");
    ck_assert_str_eq(plan.to.name, "INT4");
    ck_assert_str_eq(plan.tag, "");
    ck_assert_uint_eq(dtm_route(&from, views, 0, &request, NULL, &plan), DTM_INVALID);
}
END_TEST

START_TEST(an_allow_list_is_answered_in_its_own_spelling)
{
    const dtm_dtype list[] = {dtype_of("onnx:tensor(double)"), dtype_of("onnx:tensor(float)"),
                              dtype_of("onnx:UINT8")};
    dtm_view view = view_of("onnx");
    view.among = list;
    view.among_count = COUNT(list);
    dtm_plan plan;
    dtm_dtype from = dtype_of("int16");
    ck_assert_uint_eq(dtm_map(&from, &view, ALL, &plan), DTM_OK);
    ck_assert_str_eq(plan.to.name, "tensor(float)");

    char why[DTM_MESSAGE_MAX];
    from = dtype_of("int64");
    ck_assert_uint_eq(dtm_map(&from, &view, ALL, &plan), DTM_REFUSED);
    ck_assert(plan.to.code == DTM_NO_CODE && !plan.to.name[0]);
    dtm_explain(&plan, why, sizeof why);
    ck_assert_ptr_nonnull(strstr(why, "float64 cannot hold 9223372036854775807"));
}
END_TEST

START_TEST(a_witness_is_a_pattern_that_really_differs)
{
    static const char *const witnesses[][3] = {
        {"float8_e4m3fn", "float8_e4m3fnuz",
         "0x38 is 1.0 as float8_e4m3fn and 0.5 as float8_e4m3fnuz"},
        {"float8_e4m3fn", "float8_e4m3", "0x7e is 448.0 as float8_e4m3fn and NaN as float8_e4m3"},
        {"float16", "bfloat16", "0x3c00 is 1.0 as float16 and 0.0078125 as bfloat16"},
        {"uint8", "int8", "0xff is 255 as uint8 and -1 as int8"},
        {"float64", "complex64",
         "0x3ff0000000000000 is 1.0 as float64 and 0.0+1.875i as complex64"}};
    for (size_t i = 0; i < COUNT(witnesses); i++) {
        char text[200];
        dtm_witness(dtype_of(witnesses[i][0]).type, dtype_of(witnesses[i][1]).type, text,
                    sizeof text);
        ck_assert_str_eq(text, witnesses[i][2]);
    }
}
END_TEST

UNIT_TESTS(plans)
{
    tcase_add_loop_test(tests, plans_follow_the_rules, 0, COUNT(cases));
    tcase_add_test(tests, without_a_shape_the_plan_states_its_condition);
    tcase_add_test(tests, files_are_little_endian_and_memory_is_the_platforms);
    tcase_add_test(tests, a_widen_hop_replaces_the_type_and_every_hop_must_be_allowed);
    tcase_add_test(tests, an_allow_list_is_answered_in_its_own_spelling);
    tcase_add_test(tests, a_witness_is_a_pattern_that_really_differs);
}
