/* Rules, counts, refusals and plans. tests/portable has the rounding, layouts and kernels. */
#include "unit.h"

START_TEST(structs_keep_their_sizes)
{
    ck_assert_uint_eq(sizeof(dtm_rule), sizeof(dtm_view) + 48);
    ck_assert_uint_eq(sizeof(dtm_conversion), sizeof(dtm_rule) + 64);
    ck_assert_uint_eq(sizeof(dtm_scalar), 24);
    ck_assert_uint_eq(sizeof(dtm_counts), 64);
}
END_TEST

enum { SATURATE = DTM_OVERFLOW_SATURATE, NONFINITE = DTM_OVERFLOW_NONFINITE };

static const struct {
    const char *from, *to;
    uint64_t bits, result;
    dtm_overflow overflow;
    const char *outcome;
} edges[] = {
    {"float32", "float16", 0x7f800000, 0x7c00, 0, "exact"},
    {"float32", "float16", 0x477ff000, 0, 0, "refused"},
    {"float32", "float16", 0xff800000, 0xfbff, SATURATE, "clamped"},
    {"float16", "float32", 0xfc00, 0xff800000, SATURATE, "exact"},
    {"float32", "float8_e4m3fn", 0x7f800000, 0, 0, "refused"},
    {"float32", "float8_e4m3fn", 0xff800000, 0xff, NONFINITE, "nonfinite"},
    {"float32", "float4_e2m1fn", 0x7f800000, 0, NONFINITE, "refused"},
    {"float32", "float16", 0xffa02001, 0xff01, 0, "exact"},
    {"bfloat16", "float32", 0x7f81, 0x7fc10000, 0, "exact"},
    {"float8_e4m3fn", "float32", 0xff, 0xffc00000, 0, "exact"},
    {"float8_e5m2fnuz", "float32", 0x80, 0x7fc00000, 0, "exact"},
    {"float32", "float16", 0x80000001, 0x8000, 0, "flushed"},
    {"float32", "float8_e5m2fnuz", 0x80000000, 0x00, 0, "exact"},
    {"float32", "float8_e8m0fnu", 0x00000000, 0, 0, "refused"},
    {"float32", "float8_e8m0fnu", 0x80000000, 0x00, SATURATE, "clamped"},
    {"float32", "float8_e8m0fnu", 0x00000001, 0xff, NONFINITE, "nonfinite"},
    {"float32", "float8_e8m0fnu", 0x00300000, 0x00, 0, "rounded"},
    {"float32", "float8_e8m0fnu", 0xbf800000, 0, SATURATE, "refused"},
    {"float32", "float8_e5m3fnu", 0xbf800000, 0x00, SATURATE, "clamped"},
    {"float32", "int8", 0x7fc00000, 0, SATURATE, "refused"},
    {"float32", "int8", 0xff800000, 0x80, SATURATE, "clamped"},
    {"float32", "uint8", 0xbe800000, 0, 0, "flushed"},
    {"int16", "int8", 200, 0, 0, "refused"},
    {"int16", "int8", 200, 0, NONFINITE, "refused"},
    {"int8", "uint64", 0xff, 0, SATURATE, "clamped"},
    {"int4", "int16", 0x8, 0xfff8, 0, "exact"},
    {"float32", "bool", 0x3f800000, 1, 0, "exact"},
    {"float32", "bool", 0x3e800000, 0, 0, "refused"},
    {"float32", "bool", 0xff800000, 1, SATURATE, "clamped"},
    {"int8", "bool", 0xff, 1, SATURATE, "clamped"},
    {"bool", "float16", 2, 0x3c00, 0, "exact"},
    {"complex64", "bcomplex32", 0x3f800001, 0x3f80, 0, "rounded"},
    {"complex64", "float32", 0, 0, SATURATE, "refused"},
};

START_TEST(edges_follow_the_stated_rules)
{
    const dtm_scalar value = {.type = dtype_of(edges[_i].from).type, .bits = {edges[_i].bits}};
    const dtm_rule rule = {.overflow = edges[_i].overflow};
    dtm_scalar result = {0};
    dtm_outcome outcome = DTM_OUTCOME_EXACT;
    const dtm_status status =
        dtm_scalar_cast(&value, dtype_of(edges[_i].to).type, &rule, &result, &outcome, NULL);
    ck_assert(status == DTM_OK || status == DTM_REFUSED);
    ck_assert_str_eq(status == DTM_OK ? dtm_outcome_name(outcome) : "refused", edges[_i].outcome);
    ck_assert_uint_eq(result.bits[0], edges[_i].result);
}
END_TEST

START_TEST(a_rule_can_judge_the_range_first)
{
    static const struct {
        dtm_type to;
        const char *text;
        uint32_t bits;
        dtm_outcome outcome;
    } cases[] = {{DTM_TYPE_FLOAT16, "65504", 0x7bff, DTM_OUTCOME_EXACT},
                 {DTM_TYPE_FLOAT16, "65503", 0x7bfe, DTM_OUTCOME_ROUNDED},
                 {DTM_TYPE_FLOAT16, "-65504.004", 0xfbff, DTM_OUTCOME_CLAMPED},
                 {DTM_TYPE_INT8, "-128.5", 0x80, DTM_OUTCOME_CLAMPED},
                 {DTM_TYPE_INT8, "-127.5", 0x81, DTM_OUTCOME_ROUNDED}};
    const dtm_rule rule = {.round = DTM_ROUND_TOWARD_ZERO, .overflow = SATURATE, .range_first = 1};
    for (size_t i = 0; i < COUNT(cases); i++) {
        dtm_scalar result;
        dtm_outcome outcome;
        ck_assert_uint_eq(dtm_scalar_parse(cases[i].to, cases[i].text, strlen(cases[i].text), &rule,
                                           &result, &outcome, NULL),
                          DTM_OK);
        ck_assert_msg(result.bits[0] == cases[i].bits && outcome == cases[i].outcome, "%s",
                      cases[i].text);
    }
}
END_TEST

static dtm_rule resolved(const char *like, dtm_overflow overflow, dtm_type to, dtm_status expected)
{
    dtm_rule rule = {.like = view_of(like), .overflow = overflow};
    ck_assert_uint_eq(dtm_rule_resolve(&rule, to, &rule, NULL), expected);
    return rule;
}

START_TEST(a_frameworks_rule_depends_on_its_version)
{
    ck_assert_uint_eq(resolved("torch@2.12.1", 0, DTM_TYPE_FLOAT8_E4M3FN, DTM_OK).overflow,
                      NONFINITE);
    ck_assert_uint_eq(resolved("torch@2.13", 0, DTM_TYPE_FLOAT8_E4M3FN, DTM_OK).overflow, SATURATE);
    ck_assert_uint_eq(resolved("onnx@1.18", 0, DTM_TYPE_FLOAT8_E5M2FNUZ, DTM_OK).infinity,
                      NONFINITE);
    ck_assert_uint_eq(resolved("onnx@ir12", 0, DTM_TYPE_FLOAT8_E5M2FNUZ, DTM_OK).infinity,
                      SATURATE);
    ck_assert_uint_eq(resolved("torch", 0, DTM_TYPE_COMPLEX32, DTM_OK).overflow, NONFINITE);
    resolved("onnx@opset13", 0, DTM_TYPE_FLOAT8_E5M2, DTM_UNKNOWN);
    resolved("safetensors", 0, DTM_TYPE_FLOAT16, DTM_UNKNOWN);

    const dtm_rule own = resolved("onnx", DTM_OVERFLOW_ERROR, DTM_TYPE_FLOAT8_E8M0FNU, DTM_OK);
    ck_assert(own.round == DTM_ROUND_UP && !own.like.system);
    ck_assert(own.infinity == DTM_OVERFLOW_ERROR && own.zero == DTM_OVERFLOW_ERROR);
    resolved("onnx", NONFINITE + 1, DTM_TYPE_FLOAT16, DTM_INVALID);
}
END_TEST

static dtm_status set(dtm_rule *rule, const char *field, const char *text, dtm_error *error)
{
    return dtm_rule_set(rule, field, text, strlen(text), error);
}

START_TEST(a_rule_is_read_from_words)
{
    dtm_rule rule = {0};
    dtm_error error;
    ck_assert_uint_eq(set(&rule, "round", "Toward_Zero", NULL), DTM_OK);
    ck_assert_uint_eq(set(&rule, "overflow", "saturate", NULL), DTM_OK);
    ck_assert_uint_eq(set(&rule, "zero", "nonfinite", NULL), DTM_OK);
    ck_assert_uint_eq(set(&rule, "like", "torch@2.12", NULL), DTM_OK);
    ck_assert_uint_eq(set(&rule, "like", "torhc", NULL), DTM_UNKNOWN);
    ck_assert_uint_eq(set(&rule, "rounding", "up", NULL), DTM_INVALID);
    ck_assert_uint_eq(set(&rule, "round", "upward", NULL), DTM_INVALID);
    ck_assert_uint_eq(set(&rule, "overflow", "sat", &error), DTM_INVALID);
    ck_assert_str_eq(error.message, "overflow takes error, saturate or nonfinite, not \"sat\"");
    ck_assert(rule.round == DTM_ROUND_TOWARD_ZERO && rule.overflow == SATURATE);
    ck_assert(rule.zero == NONFINITE && !rule.infinity && !rule.underflow);
    ck_assert(rule.like.system == dtm_torch() && rule.like.version);
}
END_TEST

START_TEST(counts_and_refusals_name_what_happened)
{
    float in[200] = {[3] = 0.1f, [70] = 1e-9f, [71] = -1e-9f, [130] = 465, [199] = 0.3f};
    uint8_t out[COUNT(in)];
    dtm_conversion conversion = {
        .from = DTM_TYPE_FLOAT32, .to = DTM_TYPE_FLOAT8_E4M3FN, .first_index = 5000000000};
    dtm_counts counts;
    dtm_error error;
    ck_assert_uint_eq(dtm_cast(&conversion, in, sizeof in, out, sizeof out, 200, &counts, &error),
                      DTM_REFUSED);
    ck_assert(counts.done == 130 && counts.rounded == 1 && counts.flushed == 2);
    ck_assert_ptr_nonnull(
        strstr(error.message,
               "element 5000000130 (465) is outside the range of float8_e4m3fn, -448 to 448"));

    conversion.rule.overflow = SATURATE;
    ck_assert_uint_eq(dtm_cast(&conversion, in, sizeof in, out, sizeof out, 200, &counts, NULL),
                      DTM_OK);
    ck_assert(counts.done == 200 && counts.rounded == 2 && counts.clamped == 1 &&
              !counts.nonfinite);

    conversion.to = DTM_TYPE_FLOAT8_E8M0FNU;
    ck_assert_uint_eq(dtm_cast(&conversion, in, sizeof in, out, sizeof out, 200, NULL, &error),
                      DTM_REFUSED);
    ck_assert_ptr_nonnull(
        strstr(error.message, "71 (-1e-09) cannot become float8_e8m0fnu, which has no negative"));

    in[131] = 1e9f;
    conversion = (dtm_conversion){.from = DTM_TYPE_COMPLEX64, .to = DTM_TYPE_COMPLEX32};
    uint16_t halves[COUNT(in)];
    ck_assert_uint_eq(
        dtm_cast(&conversion, in, sizeof in, halves, sizeof halves, 100, &counts, NULL),
        DTM_REFUSED);
    ck_assert_uint_eq(counts.done, 65);
}
END_TEST

static void require_invalid(dtm_conversion conversion, size_t in_size, size_t out_size,
                            uint64_t count, const char *cause)
{
    dtm_error error;
    ck_assert_uint_eq(dtm_cast(&conversion, NULL, in_size, NULL, out_size, count, NULL, &error),
                      DTM_INVALID);
    ck_assert_msg(strstr(error.message, cause), "%s", error.message);
}

START_TEST(a_bad_call_touches_no_buffer)
{
    const dtm_conversion good = {.from = DTM_TYPE_FLOAT32,
                                 .to = DTM_TYPE_INT4,
                                 .to_layout = {.packing = DTM_PACKING_LOW_FIRST}};
    dtm_conversion bad = good;
    require_invalid(good, 11, 2, 3, "the input has 11 bytes");
    require_invalid(good, 12, 1, 3, "the output has 1 bytes");
    require_invalid(good, SIZE_MAX, SIZE_MAX, UINT64_MAX / 2, "too few");
    bad.to_layout.packing = DTM_PACKING_UNSPECIFIED;
    require_invalid(bad, 12, 3, 3, "the layout of the output");
    bad = good;
    bad.kernel = dtm_kernel_available(DTM_KERNEL_NEON) ? DTM_KERNEL_AVX2 : DTM_KERNEL_NEON;
    require_invalid(bad, 12, 2, 3, "not available");
    bad = good;
    bad.from = dtm_type_count() + 1;
    require_invalid(bad, 12, 2, 3, "not a type id");
    uint32_t *const reserved[] = {&bad.reserved[6], &bad.rule.reserved[0],
                                  &bad.rule.like.reserved[4], &bad.from_layout.reserved,
                                  &bad.to_layout.reserved};
    for (size_t i = 0; i < COUNT(reserved); i++) {
        bad = good;
        *reserved[i] = 1;
        require_invalid(bad, 12, 2, 3, "reserved");
    }
    dtm_scalar scalar = {.type = DTM_TYPE_INT8, .reserved = 1};
    ck_assert_uint_eq(dtm_scalar_cast(&scalar, DTM_TYPE_INT16, NULL, &scalar, NULL, NULL),
                      DTM_INVALID);
}
END_TEST

#define BYTES(string) (string), sizeof(string) - 1

static const struct {
    const char *from, *to;
    uint32_t allow, count;
    const char *in;
    size_t in_size;
    const char *out;
    size_t out_size;
} applied[] = {
    {"safetensors:BF16", "onnx", 0, 1, BYTES("\x81\x7f"), BYTES("\x81\x7f")},
    {"safetensors:BF16", "numpy", DTM_ALLOW_STORAGE, 1, BYTES("\x81\x7f"), BYTES("\x81\x7f")},
    {"safetensors:BF16", "numpy", DTM_ALLOW_WIDEN, 1, BYTES("\x80\x3f"), BYTES("\0\0\x80\x3f")},
    {"numpy:>c8", "onnx", DTM_ALLOW_REPACK, 1, BYTES("abcdefgh"), BYTES("dcbahgfe")},
    {"onnx:INT4", "ml_dtypes", DTM_ALLOW_REPACK, 3, BYTES("\xf1\x78"), BYTES("\x01\x0f\x08")},
    {"ml_dtypes:int4", "onnx", DTM_ALLOW_REPACK, 3, BYTES("\x01\xff\x08"), BYTES("\xf1\x08")},
    {"onnx:INT4", "safetensors", DTM_ALLOW_WIDEN, 3, BYTES("\xf1\x08"), BYTES("\x01\xff\xf8")},
};

START_TEST(a_plan_is_applied_only_if_allowed)
{
    const dtm_dtype from = dtype_of(applied[_i].from);
    const dtm_view to = view_of(applied[_i].to);
    const uint32_t allows[] = {applied[_i].allow, DTM_ALLOW_EXACT};
    for (size_t i = 0; i < COUNT(allows); i++) {
        dtm_plan plan;
        char out[8] = "";
        const dtm_status status = allows[i] == applied[_i].allow ? DTM_OK : DTM_NOT_ALLOWED;
        ck_assert_uint_eq(dtm_map(&from, &to, allows[i], &plan), status);
        ck_assert_uint_eq(dtm_apply(&plan, applied[_i].in, applied[_i].in_size, out,
                                    applied[_i].out_size, applied[_i].count, NULL),
                          status);
        ck_assert_mem_eq(out, status == DTM_OK ? applied[_i].out : (char[8]){0},
                         applied[_i].out_size);
    }
}
END_TEST

UNIT_TESTS(casts)
{
    tcase_add_test(tests, structs_keep_their_sizes);
    tcase_add_loop_test(tests, edges_follow_the_stated_rules, 0, COUNT(edges));
    tcase_add_test(tests, a_rule_can_judge_the_range_first);
    tcase_add_test(tests, a_frameworks_rule_depends_on_its_version);
    tcase_add_test(tests, a_rule_is_read_from_words);
    tcase_add_test(tests, counts_and_refusals_name_what_happened);
    tcase_add_test(tests, a_bad_call_touches_no_buffer);
    tcase_add_loop_test(tests, a_plan_is_applied_only_if_allowed, 0, COUNT(applied));
}
