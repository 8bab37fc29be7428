#include <stdlib.h>

#include "unit.h"

typedef struct reading {
    const char *view, *text;
    const char *type; /* "" if known but no number; NULL if unknown */
} reading;

static void assert_reading(const reading *expected, dtm_status status, const dtm_dtype *dtype)
{
    ck_assert_msg(status == (expected->type ? DTM_OK : DTM_UNKNOWN), "%s:%s gave status %u",
                  expected->view, expected->text, status);
    ck_assert_str_eq(dtm_type_name(dtype->type), expected->type ? expected->type : "");
    if (!expected->type)
        ck_assert(dtype->code == DTM_NO_CODE && !dtype->name[0]);
}

static const reading exact_readings[] = {
    {"safetensors", "F8_E4M3", "float8_e4m3fn"},
    {"safetensors", "bf16", NULL},
    {"safetensors", "BF16 ", NULL},
    {"safetensors", "", NULL},
    {"safetensors", "0", NULL},
    {"safetensors@0.4", "F8_E4M3", NULL},
    {"safetensors@0.4.1", "F8_E4M3", "float8_e4m3fn"},
    {"onnx", "tensor(float8e4m3fnuz)", "float8_e4m3fnuz"},
    {"onnx", "tensor(float8_e4m3fn)", NULL},
    {"onnx", "16", "bfloat16"},
    {"onnx", "0", ""},
    {"onnx", "-1", NULL},
    {"onnx", "4294967297", NULL},
    {"onnx", "18446744073709551617", NULL},
    {"onnx@opset12", "16", NULL},
    {"onnx@opset13", "16", "bfloat16"},
    {"onnx@ir9", "INT4", NULL},
    {"onnx@1.9", "FLOAT8E5M2", NULL},
    {"onnx@1.14", "FLOAT8E5M2", "float8_e5m2"},
    {"dlpack", "kDLBfloat,16", "bfloat16"},
    {"dlpack", "8,8,1", "float8_e4m3"},
    {"dlpack", "3,64,1", ""},
    {"dlpack", "4", NULL},
    {"dlpack", "2,32,0", NULL},
    {"dlpack", "2,32,65536", NULL},
    {"dlpack", "258,32,1", NULL},
    {"dlpack", "2,32,1,1", NULL},
    {"dlpack@0.7", "6,8,1", NULL},
    {"paddle-pir", "0.t_ui8", "uint8"},
    {"paddle-pir", "b", "bool"},
    {"paddle-vartype@2.6", "LOD_TENSOR", ""},
    {"paddle-vartype", "LOD_TENSOR", NULL},
    {"numpy", "b", "int8"},
    {"numpy", "b1", "bool"},
    {"numpy", "=i8", "int64"},
    {"numpy", "<f16", ""},
    {"numpy", "<U12", ""},
    {"numpy", "<M8[ns]", ""},
    {"numpy", "<float32", NULL},
    {"numpy", "!f4", NULL},
    {"numpy", "f32", NULL},
    {"numpy", "bfloat16", NULL},
    {"numpy", "cfloat", NULL},
    {"numpy@1", "cfloat", "complex128"},
    {"ml_dtypes", "<f2", "float16"},
    {"torch", "cfloat", "complex64"},
    {"torch", "Byte", "uint8"},
    {"torch", "qint8", ""},
    {"torch@2.10", "45", "float4_e2m1fn"},
    {"torch@2.2", "27", NULL},
};

START_TEST(the_library_matches_exactly)
{
    const reading *expected = &exact_readings[_i];
    const dtm_view view = view_of(expected->view);
    dtm_dtype dtype;
    assert_reading(expected, dtm_parse(&view, TEXT(expected->text), &dtype), &dtype);
}
END_TEST

static const reading typed_readings[] = {
    {"safetensors", " 'bf16'\t", "bfloat16"},
    {"onnx", "onnx.TensorProto.FLOAT", "float32"},
    {"onnx", "TensorProto.float", "float32"},
    {"dlpack", "{kDLFloat, 32, 1}", "float32"},
    {"dlpack", "kdlbfloat,16", "bfloat16"},
    {"paddle-vartype", "core.VarDesc.VarType.BF16", "bfloat16"},
    {"paddle-pir", "paddle.uint16", "uint16"},
    {"paddle", "\"uint16\"", "bfloat16"},
    {"paddle", "paddle.uint16", NULL},
    {"numpy", "<class 'numpy.float16'>", "float16"},
    {"numpy", "np.dtype('>u2')", "uint16"},
    {"numpy", "Float32", "float32"},
    {"numpy", "F", "complex64"},
    {"numpy", "E", NULL},
    {"numpy", "I8", NULL},
    {"numpy", "U8", ""},
    {"numpy", "torch.float32", NULL},
    {"torch", "torch.half", "float16"},
    {"torch", "torch.", NULL},
};

START_TEST(typed_text_may_be_looser)
{
    const reading *expected = &typed_readings[_i];
    const dtm_view view = view_of(expected->view);
    dtm_dtype dtype;
    assert_reading(expected, dtm_parse_typed(&view, TEXT(expected->text), &dtype, NULL), &dtype);
}
END_TEST

START_TEST(only_another_letter_case_is_flagged)
{
    const dtm_view view = view_of("onnx");
    dtm_dtype dtype;
    ck_assert_uint_eq(dtm_parse_typed(&view, TEXT("TensorProto.Float"), &dtype, NULL), DTM_OK);
    ck_assert(dtype.flags & DTM_DTYPE_OTHER_CASE);
    ck_assert_uint_eq(dtm_parse_typed(&view, TEXT("TensorProto.FLOAT"), &dtype, NULL), DTM_OK);
    ck_assert(!(dtype.flags & DTM_DTYPE_OTHER_CASE));
}
END_TEST

START_TEST(numpy_widths_follow_the_platform_and_version)
{
    static const struct {
        const char *view, *text;
        unsigned lp64, llp64, ilp32;
    } cases[] = {{"numpy", "l", 64, 32, 32},
                 {"numpy", "uintp", 64, 64, 32},
                 {"numpy@1.26", "int", 64, 32, 32},
                 {"numpy@2", "int", 64, 64, 32}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        const unsigned widths[] = {cases[i].lp64, cases[i].llp64, cases[i].ilp32};
        const uint32_t models[] = {DTM_PLATFORM_LP64, DTM_PLATFORM_LLP64, DTM_PLATFORM_ILP32};
        for (size_t j = 0; j < COUNT(models); j++) {
            dtm_view view = view_of(cases[i].view);
            dtm_dtype dtype;
            view.platform = models[j];
            ck_assert_uint_eq(dtm_parse(&view, TEXT(cases[i].text), &dtype), DTM_OK);
            ck_assert_uint_eq(dtype.bits, widths[j]);
        }
    }
}
END_TEST

START_TEST(identifiers_are_written_in_each_form)
{
    static const struct {
        const char *id, *form, *text;
    } cases[] = {{"onnx:16", "name", "BFLOAT16"},
                 {"onnx:DOUBLE", "type-string", "tensor(double)"},
                 {"dlpack:kDLBfloat,16", "code", "4,16,1"},
                 {"dlpack:2,32,4", "name", "kDLFloat,32,4"},
                 {"dlpack:17,4,1,padded", "code", "17,4,1,padded"},
                 {"paddle-pir:BFLOAT16", "program", "0.t_bf16"},
                 {"numpy:half", "typestr", "<f2"},
                 {"numpy:>f", "typestr", ">f4"},
                 {"numpy:>f4", "char", ">f"},
                 {"numpy:bool", "typestr", "|b1"},
                 {"numpy:float32", "char", "f"},
                 {"torch:half", "scalar-type", "Half"},
                 {"safetensors:BF16", "code", ""},
                 {"ml_dtypes:bfloat16", "typestr", ""},
                 {"onnx:16", "typestr", ""}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        const dtm_dtype dtype = dtype_of(cases[i].id);
        char text[DTM_NAME_MAX];
        ck_assert_uint_eq(dtm_spell(&dtype, TEXT(cases[i].form), text, NULL),
                          cases[i].text[0] ? DTM_OK : DTM_UNKNOWN);
        ck_assert_str_eq(text, cases[i].text);
    }
}
END_TEST

START_TEST(every_spelling_reads_back_as_its_row)
{
    const dtm_view view = {.system = dtm_system_at((uint32_t)_i)};
    dtm_row row;
    for (uint32_t i = 0; dtm_row_at(&view, i, &row) == DTM_OK; i++) {
        const char *form;
        for (uint32_t j = 0; row.in_view && (form = dtm_form_name(view.system, j)); j++) {
            char text[DTM_NAME_MAX];
            dtm_dtype read;
            if (dtm_spell(&row.dtype, TEXT(form), text, NULL) != DTM_OK ||
                (!row.dtype.bits && j == DTM_FORM_CODE))
                continue;
            REQUIRE(dtm_parse(&view, TEXT(text), &read) == DTM_OK && read.type == row.dtype.type &&
                        read.code == row.dtype.code &&
                        read.layout.packing == row.dtype.layout.packing &&
                        read.layout.lanes == row.dtype.layout.lanes,
                    "%s:%s", dtm_system_get(view.system)->name, text);
        }
    }
}
END_TEST

/* Each text ends its allocation, so a sanitizer sees any read past the length. */
START_TEST(a_damaged_name_is_never_taken_for_the_name)
{
    const dtm_view view = {.system = dtm_system_at((uint32_t)_i)};
    dtm_row row;
    for (uint32_t i = 0; dtm_row_at(&view, i, &row) == DTM_OK; i++) {
        const size_t length = strlen(row.dtype.name);
        for (size_t at = 0; row.dtype.type && at <= length; at++) {
            const size_t size =
                at < length ? length : length + 1; /* last, the terminator joins in */
            char *text = malloc(size);
            dtm_dtype read;
            REQUIRE(text, "out of memory");
            memcpy(text, row.dtype.name, size);
            if (at < length)
                text[at] = (char)(text[at] | 0x80);
            const dtm_status status = dtm_parse(&view, text, size, &read);
            free(text);
            REQUIRE(status == DTM_UNKNOWN || !read.type, "%s damaged at %zu", row.dtype.name, at);
        }
    }
}
END_TEST

START_TEST(a_damaged_name_is_unknown_inside_the_identifier_that_is_filled)
{
    const dtm_view view = view_of("onnx");
    for (size_t at = 0; at < strlen("BFLOAT16"); at++) {
        dtm_dtype dtype = dtype_of("onnx:BFLOAT16");
        dtype.name[at] = '?';
        ck_assert_uint_eq(dtm_parse(&view, TEXT(dtype.name), &dtype), DTM_UNKNOWN);
    }
}
END_TEST

START_TEST(versions_compare_by_number)
{
    static const struct {
        const char *text, *name; /* NULL: invalid */
    } cases[] = {{"torch@2.10", "torch@2.10"},
                 {"Torch@v2.9", "torch@2.9"},
                 {"numpy@1", "numpy@1.0"},
                 {"onnx@OPSET21", "onnx@opset21"},
                 {"paddle@3.99", "paddle@3.3"},
                 {"paddle@3.9999", "paddle@3.3"},
                 {"onnx@opset99999", NULL},
                 {"onnx@19", NULL},
                 {"paddle@4.0", NULL},
                 {"onnx@", NULL},
                 {"onnx@1.", NULL},
                 {"onnx@1.2.3.4", NULL},
                 {"onnx@opset1.5", NULL},
                 {"torch@ir9", NULL},
                 {"onnx@-1", NULL},
                 {"onnx@99999999999999999999", NULL}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        dtm_view view;
        char name[DTM_NAME_MAX];
        const dtm_status status = dtm_view_parse(TEXT(cases[i].text), NULL, 0, &view, NULL);
        ck_assert_msg(status == (cases[i].name ? DTM_OK : DTM_INVALID), "%s", cases[i].text);
        dtm_view_name(&view, name, sizeof name);
        if (cases[i].name)
            ck_assert_str_eq(name, cases[i].name);
    }
}
END_TEST

START_TEST(untrusted_text_is_made_inert)
{
    char out[64];
    dtm_escape(TEXT("a\033[2J\n\\ \xc3\xa9 \xc2\x9b \xe2\x80\xa8 \xed\xa0\x80 \xc3"), out,
               sizeof out);
    ck_assert_str_eq(
        out, "a\\x1b[2J\\x0a\\\\ \xc3\xa9 \\xc2\\x9b \\xe2\\x80\\xa8 \\xed\\xa0\\x80 \\xc3");
    ck_assert_uint_eq(dtm_escape(TEXT("ab\xe2\x82\xac"), out, 5), 5);
    ck_assert_str_eq(out, "ab");
    ck_assert_uint_eq(dtm_escape("a\0b", 3, NULL, 0), 6);
}
END_TEST

UNIT_TESTS(spellings)
{
    tcase_add_loop_test(tests, the_library_matches_exactly, 0, COUNT(exact_readings));
    tcase_add_loop_test(tests, typed_text_may_be_looser, 0, COUNT(typed_readings));
    tcase_add_test(tests, only_another_letter_case_is_flagged);
    tcase_add_test(tests, numpy_widths_follow_the_platform_and_version);
    tcase_add_test(tests, identifiers_are_written_in_each_form);
    tcase_add_loop_test(tests, every_spelling_reads_back_as_its_row, 0, (int)dtm_system_count());
    tcase_add_loop_test(tests, a_damaged_name_is_never_taken_for_the_name, 0,
                        (int)dtm_system_count());
    tcase_add_test(tests, a_damaged_name_is_unknown_inside_the_identifier_that_is_filled);
    tcase_add_test(tests, versions_compare_by_number);
    tcase_add_test(tests, untrusted_text_is_made_inert);
}
