#include <stdio.h>
#include <stdlib.h>

#include "unit.h"

typedef struct findings {
    dtm_finding first;
    uint32_t counts[DTM_FINDING_CAST + 1];
    uint32_t count, stop_after;
} findings;

static int32_t collect(const dtm_finding *finding, void *context)
{
    findings *found = context;
    if (!found->count++)
        found->first = *finding;
    found->counts[finding->kind]++;
    return found->count == found->stop_after;
}

static dtm_audit_request request_for(const char *from, const char *to, const char *text)
{
    return (dtm_audit_request){.from = view_of(from),
                               .to = view_of(to),
                               .table = {.path = "mine.py", .text = text, .length = strlen(text)}};
}

START_TEST(a_finding_has_the_row_and_the_right_answer)
{
    const dtm_audit_request request =
        request_for("torch", "onnx", "{torch.int8: 3,\n torch.float8_e4m3fnuz: 17}");
    findings found = {.count = 0};
    dtm_audit_totals totals;
    dtm_error error;
    ck_assert_uint_eq(dtm_audit(&request, collect, &found, &totals, &error), DTM_REFUSED);
    ck_assert_uint_eq(error.status, DTM_REFUSED);
    ck_assert_str_eq(dtm_finding_name(found.first.kind), "wrong");
    ck_assert(found.first.is_error && !found.first.in_reverse);
    ck_assert_uint_eq(found.first.line, 2);
    ck_assert_uint_eq(found.first.from.type, DTM_TYPE_FLOAT8_E4M3FNUZ);
    ck_assert_int_eq(found.first.to.code, 17);
    ck_assert_int_eq(found.first.right.code, 18);
    ck_assert_uint_eq(totals.rows, 2);
    ck_assert_uint_eq(totals.errors, 1);
    ck_assert_uint_eq(totals.warnings, found.counts[DTM_FINDING_MISSING]);
    ck_assert_uint_eq(found.count, totals.errors + totals.warnings);
}
END_TEST

START_TEST(only_a_strict_audit_fails_on_warnings)
{
    dtm_audit_request request = request_for("torch", "onnx", "int8 3");
    dtm_audit_totals totals;
    ck_assert_uint_eq(dtm_audit(&request, NULL, NULL, &totals, NULL), DTM_OK);
    ck_assert(totals.warnings && !totals.errors);
    request.strict = 1;
    ck_assert_uint_eq(dtm_audit(&request, NULL, NULL, &totals, NULL), DTM_REFUSED);
}
END_TEST

START_TEST(the_handler_can_stop_it)
{
    const dtm_audit_request request = request_for("torch", "onnx", "int8 1\nint16 1\nint32 1");
    findings found = {.stop_after = (uint32_t)_i};
    dtm_audit_totals totals;
    ck_assert_uint_eq(dtm_audit(&request, collect, &found, &totals, NULL), DTM_CANCELLED);
    ck_assert_uint_eq(found.count, found.stop_after);
}
END_TEST

START_TEST(a_bad_request_is_invalid)
{
    dtm_audit_request request = request_for("torch", "onnx", "int8 3");
    if (_i == 0)
        request.from.system = NULL;
    if (_i == 1)
        request.to.system = NULL;
    if (_i == 2)
        request.answers = DTM_AUDIT_BITS + 1;
    if (_i == 3) {
        request.answers = DTM_AUDIT_BYTES;
        request.reverse = request.table;
    }
    request.reserved[2] = _i == 4;
    request.table.reserved[2] = _i == 5;
    request.reverse.reserved[0] = _i == 6;
    request.from.reserved[4] = _i == 7;
    request.to.reserved[0] = _i == 8;
    request.flags = _i == 9 ? DTM_AUDIT_LABEL_ONLY << 1 : 0;
    dtm_audit_totals totals;
    ck_assert_uint_eq(dtm_audit(&request, NULL, NULL, &totals, NULL), DTM_INVALID);
}
END_TEST

START_TEST(a_reverse_table_without_rows_stops_it_before_any_finding)
{
    dtm_audit_request request = request_for("torch", "onnx", "int8 1");
    request.reverse = (dtm_audit_table){.path = "back.tsv", .text = ""};
    findings found = {.count = 0};
    dtm_audit_totals totals;
    dtm_error error;
    ck_assert_uint_eq(dtm_audit(&request, collect, &found, &totals, &error), DTM_DAMAGED);
    ck_assert_ptr_nonnull(strstr(error.message, "back.tsv: no rows"));
    ck_assert_uint_eq(found.count, 0);
}
END_TEST

START_TEST(the_last_row_within_the_limit_is_read)
{
    static const char row[] = "\nint8 1";
    char *text = malloc(DTM_AUDIT_BYTES_MAX + 1);
    memset(text, ' ', DTM_AUDIT_BYTES_MAX + 1);
    text[0] = '#';
    memcpy(text + DTM_AUDIT_BYTES_MAX - (sizeof row - 1), row, sizeof row - 1);
    dtm_audit_request request = request_for("torch", "onnx", "");
    request.table = (dtm_audit_table){.text = text, .length = DTM_AUDIT_BYTES_MAX};
    dtm_audit_totals totals;
    ck_assert_uint_eq(dtm_audit(&request, NULL, NULL, &totals, NULL), DTM_REFUSED);
    request.table.length++;
    ck_assert_uint_eq(dtm_audit(&request, NULL, NULL, &totals, NULL), DTM_OVERFLOW);
    free(text);
}
END_TEST

/* Writes a row for each identifier that has a plan, with its verdict as the mark. */
static size_t write_plans(const dtm_view *from, const dtm_view *to, char *out, size_t size)
{
    size_t length = 0;
    dtm_row row;
    dtm_plan plan;
    for (uint32_t i = 0; dtm_row_at(from, i, &row) == DTM_OK; i++)
        if (row.in_view && dtm_map(&row.dtype, to, DTM_ALLOW_ALL, &plan) == DTM_OK)
            length += (size_t)snprintf(out + length, size - length, "%s\t%s\t%s\n", row.dtype.name,
                                       plan.to.name, dtm_verdict_name(plan.verdict));
    return length;
}

START_TEST(the_planners_own_tables_pass_strictly)
{
    static char text[1 << 16];
    dtm_auditor *auditor;
    ck_assert_uint_eq(dtm_auditor_new(NULL, &auditor, NULL), DTM_OK);
    for (uint32_t i = 0; i < dtm_system_count(); i++) {
        for (uint32_t j = 0; j < dtm_system_count(); j++) {
            dtm_audit_request request = {.from.system = dtm_system_at(i),
                                         .to.system = dtm_system_at(j),
                                         .table.text = text,
                                         .strict = 1};
            request.table.length = write_plans(&request.from, &request.to, text, sizeof text);
            findings found = {.count = 0};
            dtm_audit_totals totals;
            REQUIRE(dtm_auditor_run(auditor, &request, NULL, collect, &found, &totals, NULL) ==
                        DTM_OK,
                    "%s to %s: %s", dtm_system_get(request.from.system)->name,
                    dtm_system_get(request.to.system)->name, found.first.message);
        }
    }
    dtm_auditor_free(auditor);
}
END_TEST

START_TEST(a_mapping_in_memory_is_judged_like_a_text)
{
    dtm_audit_pair pairs[] = {{"F32", "torch.float32", 3, 13, NULL},
                              {"F4", NULL, 2, 0, NULL},
                              {"BF16", "float16\nand more", 4, 7, NULL}};
    dtm_audit_request request = {.table = {.pairs = pairs, .pair_count = COUNT(pairs)}};
    if (_i) {
        request.from = view_of("safetensors");
        request.to = view_of("torch");
    }
    findings found = {.count = 0};
    dtm_audit_totals totals;
    ck_assert_uint_eq(dtm_audit(&request, collect, &found, &totals, NULL), DTM_REFUSED);
    ck_assert(totals.rows == 3 && totals.errors == 1 && totals.tables == 1 && !totals.skipped);
    ck_assert_uint_eq(found.first.line, 3);
    ck_assert_uint_eq(found.first.to.type, DTM_TYPE_FLOAT16);
    pairs[2].mark = "ignore";
    ck_assert_uint_eq(dtm_audit(&request, NULL, NULL, &totals, NULL), DTM_OK);
    pairs[2].mark = "fine";
    ck_assert_uint_eq(dtm_audit(&request, NULL, NULL, &totals, NULL), DTM_INVALID);
    request.table.pair_count = 0;
    ck_assert_uint_eq(dtm_audit(&request, NULL, NULL, &totals, NULL), DTM_DAMAGED);
}
END_TEST

static int32_t keep_table(const dtm_found_table *table, void *kept)
{
    *(dtm_found_table *)kept = *table;
    return table->skipped > 1;
}

START_TEST(an_auditor_gives_the_tables_of_one_text_after_another)
{
    static const char *const texts[] = {
        "\nT = {tf.float32: 4, tf.half: 2,\ntf.int8: x, tf.int32: 4, tf.int64: 8}",
        "x = [int8, int16]", "T = {F32: f32, F16: f16, I8: i8, U8: u8, I32: x, I64: y}"};
    static const dtm_status statuses[] = {DTM_OK, DTM_OK, DTM_CANCELLED};
    dtm_auditor *auditor;
    dtm_found_table tables[COUNT(texts)] = {{.line = 0}};
    ck_assert_uint_eq(dtm_auditor_new(NULL, &auditor, NULL), DTM_OK);
    for (size_t i = 0; i < COUNT(texts); i++) {
        const dtm_audit_request request = {
            .table = {.path = "a.py", .text = texts[i], .length = strlen(texts[i])}};
        dtm_audit_totals totals;
        ck_assert_uint_eq(
            dtm_auditor_run(auditor, &request, keep_table, NULL, &tables[i], &totals, NULL),
            statuses[i]);
    }
    dtm_auditor_free(auditor);
    ck_assert_str_eq(tables[0].name, "T");
    ck_assert(tables[0].from == dtm_tensorflow() && tables[0].answers == DTM_AUDIT_BYTES);
    ck_assert(tables[0].line == 2 && tables[0].rows == 4 && tables[0].skipped_line == 3);
    ck_assert_uint_eq(tables[1].line, 0);
}
END_TEST

START_TEST(structs_keep_their_sizes)
{
    const size_t pointer = sizeof(void *);
    ck_assert_uint_eq(sizeof(dtm_audit_totals), 32);
    ck_assert_uint_eq(sizeof(dtm_finding), 48 + 3 * sizeof(dtm_dtype) + DTM_MESSAGE_MAX);
    ck_assert_uint_eq(sizeof(dtm_audit_table), 10 * pointer);
    ck_assert_uint_eq(sizeof(dtm_audit_request),
                      2 * sizeof(dtm_view) + 2 * sizeof(dtm_audit_table) + 2 * pointer + 40);
    ck_assert_str_eq(dtm_finding_name(0), "");
    ck_assert_str_eq(dtm_finding_name(DTM_FINDING_CAST + 1), "");
}
END_TEST

UNIT_TESTS(audit)
{
    tcase_add_test(tests, a_finding_has_the_row_and_the_right_answer);
    tcase_add_test(tests, only_a_strict_audit_fails_on_warnings);
    tcase_add_loop_test(tests, the_handler_can_stop_it, 1, 8);
    tcase_add_loop_test(tests, a_bad_request_is_invalid, 0, 10);
    tcase_add_test(tests, a_reverse_table_without_rows_stops_it_before_any_finding);
    tcase_add_test(tests, the_last_row_within_the_limit_is_read);
    tcase_add_test(tests, the_planners_own_tables_pass_strictly);
    tcase_add_loop_test(tests, a_mapping_in_memory_is_judged_like_a_text, 0, 2);
    tcase_add_test(tests, an_auditor_gives_the_tables_of_one_text_after_another);
    tcase_add_test(tests, structs_keep_their_sizes);
}
