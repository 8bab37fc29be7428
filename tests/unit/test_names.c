/* names.h: what people type, and labels without data. */
#include <stdio.h>

#include "unit.h"

static const dtm_scope scope = {.platform = DTM_PLATFORM_LP64 | DTM_PLATFORM_LITTLE};

static const char *const resolved[][2] = {
    {"bf16", "bfloat16"},
    {" 'BF16' ", "bfloat16"},
    {"fp16", "float16"},
    {"half", "float16"},
    {"F16", "float16"},
    {"U8", "uint8"},
    {"uint16", "uint16"}, /* whatever Paddle's string means */
    {"paddle.uint16", "uint16"},
    {"e5m2", "float8_e5m2"},
    {"F8_E4M3", "safetensors:F8_E4M3"},
    {"F4", "safetensors:F4"},
    {"torch.bfloat16", "torch:bfloat16"},
    {"torch.float", "torch:float"},
    {"np.float32", "numpy:float32"},
    {"np.long", "numpy:long"},
    {"np.datetime64", "numpy:datetime64"},
    {">f4", "numpy:>f4"},
    {"tensor(float)", "onnx:FLOAT"},
    {"c10::ScalarType::Half", "torch:float16"},
    {"<dtype: 'float32'>", "tensorflow:DT_FLOAT"},
    {"pytorch@2.1:half", "torch:half"},
    {"\"ORT:1\"", "onnxruntime:FLOAT"},
    {"arrow:w:2", "arrow:w:2"},
};

START_TEST(a_spelling_with_one_meaning_resolves)
{
    dtm_view view;
    dtm_dtype dtype;
    dtm_error error;
    char text[2 * DTM_NAME_MAX];
    REQUIRE(dtm_identifier_parse(&scope, TEXT(resolved[_i][0]), &view, &dtype, &error) == DTM_OK,
            "%s", error.message);
    dtm_dtype_text(&dtype, text, sizeof text);
    ck_assert_str_eq(text, resolved[_i][1]);
    ck_assert(view.system == dtype.system && view.platform == scope.platform);
}
END_TEST

static const char *const unresolved[][3] = {
    {"fp8", "float8_e4m3fnuz (AMD", "float8_e5m2"},
    {"FP8", "float8_e4m3fn (NVIDIA", "tensorrt:kFP8"},
    {"e4m3", "float8_e4m3fn (", "float8_e4m3 ("},
    {"fp8_e4m3", "float8_e4m3fn (", "float8_e4m3fnuz ("},
    {"u8", "uint8 (", "uint64 (numpy"},
    {"f16", "float16 (", "numpy:float128"},
    {"f4", "float4_e2m1fn (", "float32 (numpy"},
    {"long", "int64 (", "int32 (Windows)"},
    {"float", "float64 (", "float32 (torch"},
    {"byte", "int8 (", "uint8 ("},
    {"16", "needs its system", "onnx:BFLOAT16"},
    {"4,16,1", "needs its system", "dlpack:"},
    {"tiny", "is not the name of a type", "SYSTEM:SPELLING"},
    {"torch:bf16", "torch has no", "did you mean bfloat16?"},
    {"numpy:bf16", "numpy has no", "did you mean bfloat16?"},
    {"onnx:half", "onnx has no", "did you mean FLOAT16?"},
    {"triton:fp8e4nv", "triton has no", "triton-lang has it"},
};

START_TEST(any_other_is_unknown_and_its_meanings_are_listed)
{
    dtm_dtype dtype;
    dtm_error error;
    ck_assert_uint_eq(dtm_identifier_parse(&scope, TEXT(unresolved[_i][0]), NULL, &dtype, &error),
                      DTM_UNKNOWN);
    ck_assert(!dtype.type && dtype.code == DTM_NO_CODE);
    REQUIRE(strstr(error.message, unresolved[_i][1]) && strstr(error.message, unresolved[_i][2]),
            "%s", error.message);
}
END_TEST

/* Whether some system has `text`, as it is, for that type. */
static bool is_known_as(const char *text, dtm_type type)
{
    dtm_view view;
    dtm_dtype dtype;
    for (size_t cursor = 0; dtm_scope_next(&scope, &cursor, &view);)
        if (dtm_parse(&view, TEXT(text), &dtype) == DTM_OK && dtype.type == type)
            return true;
    return false;
}

static void check_suggestion(const dtm_view *view, const dtm_dtype *meant)
{
    char message[DTM_MESSAGE_MAX], first[DTM_NAME_MAX];
    dtm_dtype suggested;
    dtm_explain_unknown(view, TEXT(meant->name), message, sizeof message);
    const char *advice = strstr(message, "did you mean ");
    if (advice && sscanf(advice, "did you mean %63[^ ?]", first) == 1 &&
        dtm_parse(view, TEXT(first), &suggested) == DTM_OK)
        REQUIRE(suggested.type == meant->type || is_known_as(meant->name, suggested.type), "%s",
                message);
}

START_TEST(another_systems_spelling_never_suggests_another_type)
{
    static const char *const systems[] = {"safetensors", "onnx", "torch", "numpy", "mlir"};
    const dtm_view from = view_of(systems[_i]);
    dtm_row row;
    dtm_dtype own;
    for (size_t to = 0; to < COUNT(systems); to++) {
        const dtm_view view = view_of(systems[to]);
        for (uint32_t i = 0; dtm_row_at(&from, i, &row) == DTM_OK; i++)
            if (row.in_view && row.dtype.type &&
                dtm_parse_typed(&view, TEXT(row.dtype.name), &own, NULL) != DTM_OK)
                check_suggestion(&view, &row.dtype);
    }
}
END_TEST

START_TEST(every_label_that_inspect_prints_can_be_typed_alone)
{
    const dtm_view safetensors = view_of("safetensors");
    dtm_row row;
    dtm_dtype dtype;
    dtm_error error;
    for (uint32_t i = 0; dtm_row_at(&safetensors, i, &row) == DTM_OK; i++) {
        REQUIRE(dtm_identifier_parse(&scope, TEXT(row.dtype.name), NULL, &dtype, &error) == DTM_OK,
                "%s", error.message);
        ck_assert_uint_eq(dtype.type, row.dtype.type);
    }
}
END_TEST

START_TEST(an_allow_list_takes_its_own_spellings_first_and_then_any)
{
    static const char *const cases[][4] = {{"onnx", "fp16, BF16", "FLOAT16", "BFLOAT16"},
                                           {"paddle", "uint16,torch.half,", "uint16", "float16"},
                                           {"dlpack", "fp16,F32", "kDLFloat,16,1", "kDLFloat,32,1"},
                                           {"ml_dtypes", "F4,onnx:22", "float4_e2m1fn", "int4"}};
    dtm_dtype among[2];
    uint32_t count;
    for (size_t i = 0; i < COUNT(cases); i++) {
        const dtm_view view = view_of(cases[i][0]);
        count = 0;
        ck_assert_uint_eq(dtm_among_parse(&scope, &view, TEXT(cases[i][1]), among, 2, &count, NULL),
                          DTM_OK);
        ck_assert_uint_eq(count, 2);
        ck_assert_str_eq(among[0].name, cases[i][2]);
        ck_assert_str_eq(among[1].name, cases[i][3]);
    }
    const dtm_view numpy = view_of("numpy");
    ck_assert_uint_eq(dtm_among_parse(&scope, &numpy, TEXT("half"), among, 2, &count, NULL),
                      DTM_OVERFLOW);
    count = 0;
    ck_assert_uint_eq(dtm_among_parse(&scope, &numpy, TEXT("bf16"), among, 2, &count, NULL),
                      DTM_UNKNOWN);
}
END_TEST

START_TEST(a_tag_takes_any_spelling_of_its_type)
{
    static const char *const tags[][2] = {{"BF16", "bfloat16"},
                                          {"torch.float8_e5m2", "float8_e5m2"},
                                          {"F4", "float4_e2m1fn/packed"},
                                          {"F4[3,3]", "float4_e2m1fn/packed[3,3]"},
                                          {"fp4/padded", "float4_e2m1fn/padded"},
                                          {"ml_dtypes:int4", "int4/padded"}};
    static const char *const malformed[] = {"",          "int4",        "fp4",       "bf16/packed",
                                            "numpy:>f4", "onnx:STRING", "tvm:int8x4"};
    char tag[DTM_TAG_MAX];
    for (size_t i = 0; i < COUNT(tags); i++) {
        ck_assert_uint_eq(dtm_tag_parse(&scope, TEXT(tags[i][0]), tag, NULL), DTM_OK);
        ck_assert_str_eq(tag, tags[i][1]);
    }
    for (size_t i = 0; i < COUNT(malformed); i++)
        REQUIRE(dtm_tag_parse(&scope, TEXT(malformed[i]), tag, NULL) == DTM_INVALID, "%s",
                malformed[i]);
    ck_assert_uint_eq(dtm_tag_parse(&scope, TEXT("fp8"), tag, NULL), DTM_UNKNOWN);
}
END_TEST

START_TEST(words_are_read_and_written)
{
    uint32_t allow = 0;
    char text[64];
    ck_assert_uint_eq(dtm_allow_parse(TEXT("Widen, exact repack"), &allow, NULL), DTM_OK);
    dtm_allow_text(allow, text, sizeof text);
    ck_assert_str_eq(text, "repack,widen");
    ck_assert_uint_eq(dtm_allow_parse(TEXT("refused"), &allow, NULL), DTM_INVALID);
    ck_assert_uint_eq(dtm_allow_parse(TEXT(""), &allow, NULL), DTM_INVALID);
    ck_assert_str_eq(dtm_step_name(DTM_STEP_RESHAPE), "reshape");
    ck_assert_str_eq(dtm_step_name(DTM_STEP_SWAP | DTM_STEP_CAST), "");
    ck_assert_str_eq(dtm_nan_name(DTM_NAN_ALL_ONES), "all-ones");
    ck_assert_str_eq(dtm_kind_name(99), "");
    const dtm_dtype pair = dtype_of("torch:float4_e2m1fn_x2");
    dtm_layout_text(&pair, text, sizeof text);
    ck_assert_str_eq(text, "packed x2");
    dtm_type_text(DTM_TYPE_FLOAT8_E8M0FNU, text, sizeof text);
    ck_assert_str_eq(text, "8-bit unsigned float");
}
END_TEST

/* From, to, and the plan for labels only and for data. */
static const char *const labels[][4] = {
    {"ml_dtypes:int4", "onnx", "exact INT4", "repack INT4"},
    {"numpy:>f4", "onnx", "exact FLOAT", "repack FLOAT"},
    {"arrow:b", "onnx", "exact BOOL", "repack BOOL"},
    {"torch:float4_e2m1fn_x2", "onnx", "repack FLOAT4E2M1", "repack FLOAT4E2M1"},
    {"onnx:BFLOAT16", "numpy", "storage uint16", "storage uint16"},
    {"numpy:object", "onnx", "exact STRING", "refused "},
    {"numpy:<U12", "onnx", "exact STRING", "refused "},
    {"onnx:STRING", "numpy", "exact object", "refused "},
    {"numpy:str", "ml_dtypes", "exact str", "refused "},
    {"numpy:bytes", "arrow", "exact z", "refused "},
    {"numpy:bytes", "onnx", "refused ", "refused "},
    {"numpy:bytes", "triton", "exact BYTES", "refused "},
    {"triton:BYTES", "onnx", "exact STRING", "refused "},
    {"torch:quint8", "tensorflow", "exact DT_QUINT8", "refused "},
    {"tensorflow:DT_QINT16", "torch", "refused ", "refused "},
    {"onnx:STRING", "torch", "refused ", "refused "},
    {"numpy:longdouble", "numpy", "refused ", "refused "},
};

START_TEST(without_data_layout_does_not_count_and_families_match)
{
    const dtm_dtype from = dtype_of(labels[_i][0]);
    const dtm_view to = view_of(labels[_i][1]);
    for (uint32_t label_only = 0; label_only < 2; label_only++) {
        const dtm_request request = {.allow = DTM_ALLOW_ALL, .label_only = label_only};
        dtm_plan plan, relabel;
        char text[128];
        const dtm_status status = dtm_map_tensor(&from, &to, &request, &plan);
        snprintf(text, sizeof text, "%s %s", dtm_verdict_name(plan.verdict), plan.to.name);
        ck_assert_str_eq(text, labels[_i][label_only ? 2 : 3]);
        ck_assert_uint_eq(plan.label_only, label_only);
        if (status != DTM_OK)
            continue;
        ck_assert_uint_eq(dtm_relabel(&from, &to, &plan.to, &request, &relabel), DTM_OK);
        ck_assert_uint_eq(relabel.verdict, plan.verdict);
    }
}
END_TEST

START_TEST(a_label_of_another_family_is_refused)
{
    const dtm_request request = {.label_only = 1};
    const dtm_dtype from = dtype_of("torch:qint8"), to = dtype_of("tensorflow:DT_QUINT8");
    dtm_plan plan;
    ck_assert_uint_eq(dtm_relabel(&from, NULL, &to, &request, &plan), DTM_REFUSED);
    ck_assert_str_eq(plan.instead.name, "DT_QINT8");
}
END_TEST

UNIT_TESTS(names)
{
    tcase_add_loop_test(tests, a_spelling_with_one_meaning_resolves, 0, COUNT(resolved));
    tcase_add_loop_test(tests, any_other_is_unknown_and_its_meanings_are_listed, 0,
                        COUNT(unresolved));
    tcase_add_loop_test(tests, another_systems_spelling_never_suggests_another_type, 0, 5);
    tcase_add_test(tests, every_label_that_inspect_prints_can_be_typed_alone);
    tcase_add_test(tests, an_allow_list_takes_its_own_spellings_first_and_then_any);
    tcase_add_test(tests, a_tag_takes_any_spelling_of_its_type);
    tcase_add_test(tests, words_are_read_and_written);
    tcase_add_loop_test(tests, without_data_layout_does_not_count_and_families_match, 0,
                        COUNT(labels));
    tcase_add_test(tests, a_label_of_another_family_is_refused);
}
