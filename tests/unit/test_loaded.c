/* Systems loaded at run time. Under a sanitizer, these also show that nothing leaks. */
#include <stdio.h>
#include <stdlib.h>

#include "unit.h"

#define FORMAT "# dtypemap-table 1\n"
#define HEADER "name,code,type,layout,role,since,until,platforms\n"

static char table[DTM_TABLE_BYTES_MAX + 2];

/* ---- A copy of a built-in table is that system ---- */

static dtm_system *load_copy(const dtm_system *builtin)
{
    char path[4096];
    const char *source = getenv("DTM_SOURCE");
    snprintf(path, sizeof path, "%s/tables/systems/%s.tsv", source ? source : "..",
             dtm_system_get(builtin)->name);
    FILE *file = fopen(path, "rb");
    REQUIRE(file, "%s is missing: set DTM_SOURCE", path);
    const size_t length = fread(table, 1, sizeof table, file);
    fclose(file);
    dtm_system *copy;
    dtm_error error;
    REQUIRE(dtm_system_read("copy.tsv", table, length, &copy, &error) == DTM_OK, "%s: %s", path,
            error.message);
    return copy;
}

static bool same_dtype(dtm_dtype a, dtm_dtype b)
{
    return a.type == b.type && a.code == b.code && a.bits == b.bits && a.flags == b.flags &&
           !memcmp(&a.layout, &b.layout, sizeof a.layout) && !strcmp(a.name, b.name);
}

static void require_same_plan(const dtm_dtype from[2], const dtm_view to[2], uint32_t allow)
{
    const dtm_shape shape = {.rank = 2, .dims = {3, 5}};
    const dtm_request request = {.shape = allow ? &shape : NULL, .allow = allow};
    dtm_plan a, b;
    REQUIRE(dtm_map_tensor(&from[0], &to[0], &request, &a) ==
                    dtm_map_tensor(&from[1], &to[1], &request, &b) &&
                a.verdict == b.verdict && a.steps == b.steps && a.assumed == b.assumed &&
                a.bytes == b.bytes && same_dtype(a.to, b.to) && same_dtype(a.instead, b.instead) &&
                !strcmp(a.tag, b.tag) && !memcmp(&a.shape, &b.shape, sizeof a.shape),
            "%s:%s to %s", dtm_system_get(from[0].system)->name, from[0].name,
            dtm_system_get(to[0].system)->name);
}

static void require_same_plans(const dtm_view from[2], const dtm_view to[2])
{
    dtm_row a, b;
    for (uint32_t i = 0; dtm_row_at(&from[0], i, &a) == DTM_OK; i++) {
        REQUIRE(dtm_row_at(&from[1], i, &b) == DTM_OK && a.in_view == b.in_view, "row %u", i);
        const dtm_dtype dtypes[] = {a.dtype, b.dtype};
        require_same_plan(dtypes, to, DTM_ALLOW_EXACT);
        require_same_plan(dtypes, to, DTM_ALLOW_ALL);
        int32_t codes[2];
        REQUIRE(dtm_map_code(from[0].system, a.dtype.code, to[0].system, &codes[0]) ==
                        dtm_map_code(from[1].system, a.dtype.code, to[1].system, &codes[1]) &&
                    codes[0] == codes[1],
                "the number of %s", a.dtype.name);
    }
}

static void require_same_spellings(const dtm_view views[2])
{
    dtm_row row;
    const char *form;
    for (uint32_t i = 0; dtm_row_at(&views[0], i, &row) == DTM_OK; i++) {
        for (uint32_t j = 0; (form = dtm_form_name(views[0].system, j)); j++) {
            char text[DTM_NAME_MAX];
            dtm_dtype a, b;
            if (dtm_spell(&row.dtype, TEXT(form), text, NULL) == DTM_OK)
                REQUIRE(dtm_parse(&views[0], TEXT(text), &a) ==
                                dtm_parse(&views[1], TEXT(text), &b) &&
                            same_dtype(a, b),
                        "%s", text);
        }
    }
}

/* In each version that changed something, and on another platform. */
static void require_same_history(const dtm_system *builtin, const dtm_system *copy)
{
    const dtm_view newest[] = {{.system = builtin}, {.system = builtin}};
    dtm_row row;
    for (uint32_t i = 0; dtm_row_at(newest, i, &row) == DTM_OK; i++) {
        dtm_view views[] = {{.system = builtin}, {.system = copy}};
        for (size_t side = 0; side < 2 && row.since[0]; side++) {
            views[side].platform = DTM_PLATFORM_ILP32 | DTM_PLATFORM_BIG;
            REQUIRE(dtm_view_pin(&views[side], row.since, strcspn(row.since, " "), NULL) == DTM_OK,
                    "%s", row.since);
        }
        if (row.since[0]) {
            require_same_spellings(views);
            require_same_plans(newest, views);
        }
    }
}

START_TEST(a_loaded_copy_plans_like_the_built_in_system)
{
    const dtm_system *builtin = dtm_system_at((uint32_t)_i);
    dtm_system *copy = load_copy(builtin);
    ck_assert_str_eq(dtm_system_get(copy)->name, "copy");
    ck_assert_uint_eq(dtm_system_get(copy)->row_count, dtm_system_get(builtin)->row_count);
    const dtm_view both[] = {{.system = builtin}, {.system = copy}};
    require_same_spellings(both);
    require_same_history(builtin, copy);
    for (uint32_t i = 0; i < dtm_system_count(); i++) {
        const dtm_view other[] = {{.system = dtm_system_at(i)}, {.system = dtm_system_at(i)}};
        require_same_plans(both, other);
        require_same_plans(other, both);
    }
    dtm_system_free(copy);
}
END_TEST

/* ---- Faults ---- */

static void require_refusal(const char *text, size_t length, dtm_status status, uint32_t line,
                            const char *cause)
{
    dtm_system *system;
    dtm_error error;
    char lead[32];
    snprintf(lead, sizeof lead, "dir/mine.tsv:%u: ", line);
    ck_assert_uint_eq(dtm_system_read("dir/mine.tsv", text, length, &system, &error), status);
    ck_assert_ptr_null(system);
    ck_assert_msg(error.line == line && !strncmp(error.message, lead, strlen(lead)) &&
                      strstr(error.message, cause),
                  "wanted %s... %s, not %s", lead, cause, error.message);
    ck_assert_uint_eq(dtm_system_read("dir/mine.tsv", text, length, &system, NULL), status);
}

static const struct {
    const char *text;
    uint32_t line;
    const char *cause;
} faults[] = {
    {"", 1, "dtypemap-table 1"},
    {HEADER "A,1,int8", 1, "dtypemap-table 1"},
    {"# dtypemap-table 2\n" HEADER, 1, "format 1"},
    {FORMAT "A,1,int8", 2, "no header"},
    {FORMAT HEADER, 2, "no rows"},
    {FORMAT "name,type,colour\n", 2, "unknown column \"colour\""},
    {FORMAT "name,type,Name\n", 2, "twice"},
    {FORMAT "name,type,as:code\nA,int8", 2, "column of its own"},
    {FORMAT "#: colour red\n" HEADER, 2, "unknown setting \"colour\""},
    {FORMAT "#: title\n" HEADER, 2, "needs a value"},
    {FORMAT "#: order middle\n" HEADER, 2, "unknown order"},
    {FORMAT "#: syntax odd\n" HEADER, 2, "unknown syntax"},
    {FORMAT "#: newest soon\n" HEADER, 2, "no version"},
    {FORMAT "#: newest 4096\n" HEADER, 2, "no version"},
    {FORMAT "#: newest 1.512\n" HEADER, 2, "no version"},
    {FORMAT "#: newest 1 a1 b1 c1\n" HEADER, 2, "one too many"},
    {FORMAT "#: extends nothing\n" HEADER, 2, "cannot extend"},
    {FORMAT "#: exact-case short\n" HEADER, 2, "no form"},
    {FORMAT "#: system my runtime\n" HEADER, 2, "cannot name a system"},
    {FORMAT "#: system ONNX\n" HEADER "A,1,int8", 2, "built-in system"},
    {FORMAT HEADER "A,1,int8\n#: title Late", 4, "above the header"},
    {FORMAT HEADER "A,1,flaot32", 3, "flaot32"},
    {FORMAT HEADER "A,1", 3, "type"},
    {FORMAT HEADER ",1,int8", 3, "no name"},
    {FORMAT HEADER "A,one,int8", 3, "whole number"},
    {FORMAT HEADER "A,2147483648,int8", 3, "whole number"},
    {FORMAT HEADER "7,1,int8", 3, "reads as a number"},
    {FORMAT HEADER "\"A,1,int8", 3, "not closed"},
    {FORMAT HEADER "A,1,int8,,,,,,extra", 3, "under no column"},
    {FORMAT HEADER "A,1,int8,sideways", 3, "unknown layout word"},
    {FORMAT HEADER "A,1,int8,packed", 3, "does not suit"},
    {FORMAT HEADER "A,1,int4", 3, "narrower than a byte"},
    {FORMAT HEADER "A,1,int4,split", 3, "does not suit"},
    {FORMAT HEADER "A,1,int4,packed padded", 3, "two packings"},
    {FORMAT HEADER "A,1,int4,padded whole-bytes", 3, "only a packed type"},
    {FORMAT HEADER "A,1,int8,x0", 3, "lanes"},
    {FORMAT HEADER "A,1,int8,,boss", 3, "unknown role"},
    {FORMAT HEADER "A,1,-,,opaque", 3, "bits=16"},
    {FORMAT HEADER "A,1,int8,,,,,vax", 3, "unknown platform"},
    {FORMAT HEADER "A,1,int8\n\nA,2,uint8", 5, "A has two meanings"},
    {FORMAT HEADER "A,1,int8\nB,1,uint8", 4, "number has two meanings"},
    {FORMAT HEADER "A,1,int8\nB,2,int8", 4, "two rows to emit"},
    {FORMAT "name,type,as:short\nA,int8,B\nB,uint8", 4, "B has two meanings"},
    {FORMAT HEADER "A,1,int8,,,1.0", 3, "#: newest"},
    {FORMAT "#: newest 2.0\n" HEADER "A,1,int8,,,2.1", 4, "no later"},
    {FORMAT "#: newest 2.0 ir3\n" HEADER "A,1,int8,,,1.0", 4, "like the newest"},
    {FORMAT "#: newest 2.0\n" HEADER "A,1,int8,,,1.5,1.5", 4, "no version has this row"},
    {FORMAT "#: syntax triple\n" HEADER "\"kInt,16,1\",0,int8", 4, "ends in ,8,1"},
};

START_TEST(a_fault_is_refused_by_line)
{
    require_refusal(TEXT(faults[_i].text), DTM_DAMAGED, faults[_i].line, faults[_i].cause);
}
END_TEST

START_TEST(utf16_is_refused) { require_refusal("#\0 \0", 4, DTM_DAMAGED, 1, "UTF-8"); }
END_TEST

START_TEST(a_missing_file_is_named)
{
    dtm_system *system;
    dtm_error error;
    ck_assert_uint_eq(dtm_system_load("no/such.tsv", &system, &error), DTM_IO);
    ck_assert_ptr_null(system);
    ck_assert_ptr_nonnull(strstr(error.message, "no/such.tsv: "));
    dtm_system_free(NULL);
}
END_TEST

static void require_loads(size_t length)
{
    dtm_system *system;
    dtm_error error;
    ck_assert_msg(dtm_system_read("mine", table, length, &system, &error) == DTM_OK, "%s",
                  error.message);
    dtm_system_free(system);
}

START_TEST(rows_that_never_meet_do_not_conflict)
{
    require_loads((size_t)sprintf(table, FORMAT "#: newest 2\n" HEADER "A,1,int8,,,,2\n"
                                                "A,1,uint8,,,2\nL,2,int64,,,,,lp64\n"
                                                "L,2,int32,,,,,llp64 ilp32"));
}
END_TEST

/* ---- Limits ---- */

/* Each row is its number between two texts. */
static const struct {
    const char *before, *after;
    unsigned count;
    const char *cause;
} limits[] = {
    {"R", ",,-", DTM_TABLE_ROWS_MAX, "rows"},
    {"R,,-,,,1.", "", 254, "version ranges"}, /* and the range of all versions */
};

START_TEST(a_count_may_reach_its_limit_and_no_more)
{
    size_t length = (size_t)sprintf(table, FORMAT "#: newest 4095.511.511\n" HEADER);
    for (unsigned row = 0; row <= limits[_i].count; row++) {
        if (row == limits[_i].count)
            require_loads(length);
        length +=
            (size_t)sprintf(table + length, "%s%u%s\n", limits[_i].before, row, limits[_i].after);
    }
    require_refusal(table, length, DTM_OVERFLOW, limits[_i].count + 4, limits[_i].cause);
}
END_TEST

START_TEST(a_spelling_has_63_bytes)
{
    require_loads((size_t)sprintf(table, FORMAT "name,type\nA%062d,int8", 0));
    const int length = sprintf(table, FORMAT "name,type\nA%063d,int8", 0);
    require_refusal(table, (size_t)length, DTM_OVERFLOW, 3, "63");
}
END_TEST

START_TEST(distinct_text_has_64_kib)
{
    size_t length = (size_t)sprintf(table, FORMAT "name,type,note\n");
    for (unsigned row = 0; row < 64; row++) {
        if (row == 63)
            require_loads(length);
        length += (size_t)sprintf(table + length, "R%u,-,%01024u\n", row, row);
    }
    require_refusal(table, length, DTM_OVERFLOW, 66, "64 KiB");
}
END_TEST

START_TEST(a_file_has_1_mib)
{
    memset(table, '#', sizeof table);
    table[sprintf(table, FORMAT "name,type\nA,int8\n")] = '#';
    require_loads(DTM_TABLE_BYTES_MAX);
    require_refusal(table, DTM_TABLE_BYTES_MAX + 1, DTM_OVERFLOW, 1, "1 MiB");
}
END_TEST

UNIT_TESTS(loaded)
{
    tcase_add_loop_test(tests, a_loaded_copy_plans_like_the_built_in_system, 0,
                        (int)dtm_system_count());
    tcase_add_loop_test(tests, a_fault_is_refused_by_line, 0, COUNT(faults));
    tcase_add_test(tests, utf16_is_refused);
    tcase_add_test(tests, a_missing_file_is_named);
    tcase_add_test(tests, rows_that_never_meet_do_not_conflict);
    tcase_add_loop_test(tests, a_count_may_reach_its_limit_and_no_more, 0, COUNT(limits));
    tcase_add_test(tests, a_spelling_has_63_bytes);
    tcase_add_test(tests, distinct_text_has_64_kib);
    tcase_add_test(tests, a_file_has_1_mib);
}
