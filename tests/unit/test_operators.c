/* The expected types and opsets are those of ONNX's docs/Changelog.md. */
#include "unit.h"

static dtm_plan plan_into(const char *from, const char *target, const char *name, dtm_operator *op)
{
    dtm_view view = view_of(target);
    const dtm_dtype dtype = dtype_of(from);
    dtm_plan plan;
    ck_assert_uint_eq(dtm_view_operator(&view, TEXT(name), op, NULL), DTM_OK);
    plan.status = dtm_map(&dtype, &view, DTM_ALLOW_EXACT, &plan);
    return plan;
}

static const struct {
    const char *from, *target, *op, *to;
    dtm_status status;
    uint32_t first_opset;
} cases[] = {
    {"bfloat16", "onnx@opset20", "Conv", "FLOAT", DTM_NOT_ALLOWED, 22},
    {"bfloat16", "onnx@opset22", "Conv", "BFLOAT16", DTM_OK, 22},
    {"bfloat16", "onnx@1.16", "conv.w", "FLOAT", DTM_NOT_ALLOWED, 22},
    {"bfloat16", "onnx@1.17", "Conv.1", "BFLOAT16", DTM_OK, 22},
    {"bfloat16", "onnx@ir9", "ai.onnx.Conv.Y", "FLOAT", DTM_NOT_ALLOWED, 22},
    {"int64", "onnx", "Conv", "", DTM_REFUSED, 0},
    {"int8", "onnx@opset13", "Add", "INT32", DTM_NOT_ALLOWED, 14},
    {"float32", "onnx@opset13", "Gather.indices", "", DTM_REFUSED, 0},
    {"int32", "onnx", "Reshape.shape", "INT64", DTM_NOT_ALLOWED, 0},
    {"float16", "onnx", "Concat.7", "FLOAT16", DTM_OK, 1},
    {"float16", "onnx", "RandomNormal", "FLOAT16", DTM_OK, 1},
    {"int8", "onnx", "SequenceLength", "INT8", DTM_OK, 11},
    {"float16", "onnx", "ai.onnx.ml.Scaler", "FLOAT", DTM_NOT_ALLOWED, 0},
    {"float32", "onnx@opset13", "Split.split", "", DTM_REFUSED, 1},
};

START_TEST(an_operator_is_an_allow_list)
{
    dtm_operator op;
    const dtm_plan plan = plan_into(cases[_i].from, cases[_i].target, cases[_i].op, &op);
    ck_assert_uint_eq(plan.status, cases[_i].status);
    ck_assert_str_eq(plan.to.name, cases[_i].to);
    ck_assert_uint_eq(dtm_operator_first_opset(&op, plan.source_type), cases[_i].first_opset);
}
END_TEST

START_TEST(the_reason_says_which_opset_first_takes_the_type)
{
    dtm_operator op;
    char reason[DTM_MESSAGE_MAX];
    const dtm_plan plan = plan_into("bfloat16", "onnx@opset20", "Conv", &op);
    ck_assert_uint_eq(op.since, 11);
    const size_t length = dtm_operator_explain(&op, &plan, reason, sizeof reason);
    ck_assert_uint_eq(length, strlen(reason));
    ck_assert_uint_eq(dtm_operator_explain(&op, &plan, NULL, 0), length);
    ck_assert_ptr_nonnull(strstr(reason, "Conv.X first takes bfloat16 in opset 22; in opset 20 it "
                                         "takes DOUBLE, FLOAT or FLOAT16"));
}
END_TEST

START_TEST(a_second_operator_narrows_further)
{
    dtm_view view = view_of("onnx@opset13");
    dtm_operator op;
    ck_assert_uint_eq(dtm_view_operator(&view, TEXT("DynamicQuantizeLinear"), &op, NULL), DTM_OK);
    ck_assert_uint_eq(dtm_view_operator(&view, TEXT("Conv"), &op, NULL), DTM_OK);
    ck_assert_uint_eq(view.among_count, 1);
    ck_assert_str_eq(view.among[0].name, "FLOAT");
}
END_TEST

static const struct {
    const char *target, *op, *message;
    dtm_status status;
} mistakes[] = {
    {"onnx", "Conw", "did you mean Conv", DTM_UNKNOWN},
    {"onnx", "", "no operator", DTM_UNKNOWN},
    {"onnx", "Conv.Z", "it has X, W, B, Y", DTM_UNKNOWN},
    {"onnx", "Conv.3", "it has X, W, B, Y", DTM_UNKNOWN},
    {"onnx@opset19", "Gelu", "came with opset 20", DTM_UNKNOWN},
    {"torch", "Conv", "only for onnx", DTM_INVALID},
};

START_TEST(a_mistake_leaves_the_view_alone)
{
    dtm_view view = view_of(mistakes[_i].target);
    dtm_operator op;
    dtm_error error;
    ck_assert_uint_eq(dtm_view_operator(&view, TEXT(mistakes[_i].op), &op, &error),
                      mistakes[_i].status);
    ck_assert_msg(strstr(error.message, mistakes[_i].message), "%s", error.message);
    ck_assert_ptr_null(view.among);
}
END_TEST

UNIT_TESTS(operators)
{
    tcase_add_loop_test(tests, an_operator_is_an_allow_list, 0, COUNT(cases));
    tcase_add_test(tests, the_reason_says_which_opset_first_takes_the_type);
    tcase_add_test(tests, a_second_operator_narrows_further);
    tcase_add_loop_test(tests, a_mistake_leaves_the_view_alone, 0, COUNT(mistakes));
}
