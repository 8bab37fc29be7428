/* What only C can ask of libdtypemap-files. The formats are tested through the program. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include <dtypemap/diff.h>
#include <dtypemap/statistics.h>

#include "unit.h"

static char folder[4096];
static dtm_file *file;
static const dtm_tensor *tensor;

/* 100 big-endian uint16, from 0x3f80 up. */
static void open_sample(void)
{
    static const char header[] = "{'descr': '>u2', 'fortran_order': False, 'shape': (100,)}\n";
    const char *temporary = getenv("TMPDIR");
    snprintf(folder, sizeof folder, "%s/files-XXXXXX", temporary ? temporary : "/tmp");
    ck_assert(mkdtemp(folder) && chdir(folder) == 0);
    FILE *out = fopen("w.npy", "wb");
    ck_assert(out);
    fprintf(out, "\x93NUMPY\1%c%c%c%s", 0, (int)strlen(header), 0, header);
    for (int i = 0; i < 100; i++)
        fprintf(out, "%c%c", 0x3f, 0x80 + i);
    ck_assert(fclose(out) == 0 && dtm_file_open("w.npy", &file, NULL) == DTM_OK);
    ck_assert((tensor = dtm_file_find(file, TEXT("w"))));
}

/* The folder can go only if the test left nothing else in it. */
static void close_sample(void)
{
    dtm_file_close(file);
    ck_assert(unlink("w.npy") == 0 && chdir("/") == 0 && rmdir(folder) == 0);
}

START_TEST(structs_keep_their_sizes)
{
    ck_assert_uint_eq(sizeof(dtm_comparison), 96);
    if (sizeof(void *) == 8) {
        ck_assert_uint_eq(sizeof(dtm_transfer), 112);
        ck_assert_uint_eq(sizeof(dtm_write_options), 176);
        ck_assert_uint_eq(sizeof(dtm_select_options), 96);
        ck_assert_uint_eq(sizeof(dtm_convert_options), 568);
    }
}
END_TEST

START_TEST(reader_delivers_whole_groups_in_little_endian)
{
    dtm_reader *reader;
    uint8_t data[256];
    size_t length;
    ck_assert_uint_eq(dtm_reader_open(tensor, &reader, NULL), DTM_OK);
    ck_assert_uint_eq(dtm_reader_read(reader, data, 15, &length, NULL), DTM_INVALID);
    ck_assert(dtm_reader_read(reader, data, 63, &length, NULL) == DTM_OK && length == 48);
    ck_assert(dtm_reader_read(reader, data + 48, 152, &length, NULL) == DTM_OK && length == 152);
    ck_assert(dtm_reader_read(reader, data, 0, &length, NULL) == DTM_OK && length == 0);
    for (int i = 0; i < 100; i++)
        ck_assert(data[2 * i] == 0x80 + i && data[2 * i + 1] == 0x3f);
    dtm_reader_close(reader);
}
END_TEST

START_TEST(reserved_fields_and_unknown_flags_are_invalid)
{
    const dtm_write_options good = {.format = DTM_FORMAT_NPZ};
    dtm_convert_options converts[] = {{.reserved[0] = 1},           {.padding = 1},
                                      {.more_padding = 1},          {.flags = 1u << 31},
                                      {.select.reserved[7] = 1},    {.write.reserved[5] = 1},
                                      {.write.padding = 1},         {.write.flags = 1u << 31},
                                      {.write.rule.reserved[5] = 1}};
    dtm_transfer transfers[] = {{.tensor = tensor, .reserved[3] = 1},
                                {.tensor = tensor, .padding = 1}};
    dtm_convert_result *result;
    dtm_plan plan;
    for (size_t i = 0; i < sizeof converts / sizeof *converts; i++)
        ck_assert(dtm_convert(file, "o.npz", &converts[i], &result, NULL) == DTM_INVALID &&
                  !result);
    for (size_t i = 0; i < 2; i++) {
        ck_assert_uint_eq(dtm_transfer_plan(&transfers[i], &good, &plan, NULL), DTM_INVALID);
        ck_assert_uint_eq(dtm_file_write("o.npz", file, &transfers[i], 1, &good, NULL),
                          DTM_INVALID);
    }
    const dtm_write_options bad = {.format = DTM_FORMAT_NPZ, .reserved[0] = 1};
    ck_assert_uint_eq(dtm_file_write("o.npz", file, NULL, 0, &bad, NULL), DTM_INVALID);
}
END_TEST

START_TEST(conversion_has_a_result_where_that_explains_a_refusal)
{
    const char *const bfloat16 = "bfloat16";
    dtm_convert_options options = {.select.holds = {&bfloat16, 1}};
    dtm_convert_result *result;
    dtm_plan plan;
    ck_assert_uint_eq(dtm_convert(file, "o.safetensors", NULL, &result, NULL), DTM_OK);
    ck_assert(result->written && result->format == DTM_FORMAT_SAFETENSORS &&
              result->counts.done == 100);
    dtm_convert_result_free(result);
    ck_assert(dtm_convert(file, "o.safetensors", NULL, &result, NULL) == DTM_IO && !result);
    ck_assert_int_eq(unlink("o.safetensors"), 0);

    ck_assert_uint_eq(dtm_convert(file, "o.npy", &options, &result, NULL), DTM_NOT_ALLOWED);
    ck_assert(!result->written && result->obstacle_count == 1);
    ck_assert_uint_eq(dtm_convert_plan(result, 0, &plan, NULL), DTM_NOT_ALLOWED);
    ck_assert_uint_eq(plan.verdict, DTM_VERDICT_STORAGE);
    ck_assert_uint_eq(dtm_convert_plan(result, 1, &plan, NULL), DTM_INVALID);
    dtm_convert_result_free(result);

    options.write.allow = DTM_ALLOW_STORAGE;
    options.flags = DTM_CONVERT_STRICT;
    ck_assert_uint_eq(dtm_convert(file, "o.npy", &options, &result, NULL), DTM_REFUSED);
    ck_assert(!result->written && result->warning_count == 1);
    ck_assert_str_eq(result->warnings[0]->kind, "tag");
    dtm_convert_result_free(result);
}
END_TEST

START_TEST(file_that_changes_is_an_error)
{
    dtm_reader *early, *late;
    dtm_error error;
    uint8_t data[200];
    size_t length;
    ck_assert(dtm_reader_open(tensor, &early, NULL) == DTM_OK && truncate("w.npy", 100) == 0);
    ck_assert_uint_eq(dtm_reader_read(early, data, sizeof data, &length, &error), DTM_IO);
    ck_assert_str_eq(error.message, "w.npy: it changed while it was being read");
    ck_assert(dtm_reader_open(tensor, &late, NULL) == DTM_IO && !late);
    dtm_reader_close(early);
}
END_TEST

START_TEST(file_rewritten_under_its_last_piece_is_an_error)
{
    dtm_reader *reader;
    uint8_t data[128];
    size_t length;
    struct stat seen;
    ck_assert(dtm_reader_open(tensor, &reader, NULL) == DTM_OK && stat("w.npy", &seen) == 0);
    ck_assert_uint_eq(dtm_reader_read(reader, data, sizeof data, &length, NULL), DTM_OK);
    /* All that shows of a write in place, within the same second. */
    const struct timespec times[] = {seen.st_atim, {seen.st_mtim.tv_sec, seen.st_mtim.tv_nsec ^ 1}};
    ck_assert_int_eq(utimensat(AT_FDCWD, "w.npy", times, 0), 0);
    ck_assert_uint_eq(dtm_reader_read(reader, data, sizeof data, &length, NULL), DTM_IO);
    dtm_reader_close(reader);
}
END_TEST

START_TEST(statistics_tell_every_type_that_fits)
{
    dtm_statistics found[2];
    ck_assert_uint_eq(dtm_read_statistics(&tensor, 1, found, NULL), DTM_OK);
    ck_assert(found->min.bits[0] == 0x3f80 && found->max.bits[0] == 0x3f80 + 99);
    ck_assert(found->fits == DTM_TYPE_UINT16 && dtm_statistics_fit(found, DTM_TYPE_INT16));
    ck_assert(!dtm_statistics_fit(found, DTM_TYPE_UINT8) && !dtm_statistics_fit(found, UINT32_MAX));
    dtm_dtype dtype;
    ck_assert_uint_eq(dtm_statistics_map(found, &(dtm_view){0}, &dtype), DTM_INVALID);

    dtm_file *other;
    ck_assert_uint_eq(dtm_file_open("w.npy", &other, NULL), DTM_OK);
    const dtm_tensor *mixed[] = {tensor, dtm_file_tensor(other, 0)};
    ck_assert_uint_eq(dtm_read_statistics(mixed, 2, found, NULL), DTM_INVALID);
    dtm_file_close(other);
}
END_TEST

START_TEST(model_is_compared_with_itself_until_it_changes)
{
    dtm_selection *all;
    dtm_diff_result *result;
    dtm_statistics found;
    const dtm_diff_options bad = {.reserved[7] = 1};
    ck_assert_uint_eq(dtm_select(&file, 1, NULL, &all, NULL), DTM_OK);
    ck_assert(dtm_diff(all, all, &bad, &result, NULL) == DTM_INVALID && !result);
    ck_assert_uint_eq(dtm_diff(all, all, NULL, &result, NULL), DTM_OK);
    ck_assert(result->pair_count == 1 && result->elements == 100 && !result->difference_count);
    dtm_diff_result_free(result);
    ck_assert(truncate("w.npy", 1000) == 0);
    ck_assert(dtm_diff(all, all, NULL, &result, NULL) == DTM_IO && !result);
    ck_assert_uint_eq(dtm_read_statistics(&tensor, 1, &found, NULL), DTM_IO);
    dtm_selection_free(all);
}
END_TEST

START_TEST(tag_is_given_once)
{
    ck_assert_uint_eq(dtm_file_hold(file, tensor, TEXT(""), NULL), DTM_INVALID);
    ck_assert_uint_eq(dtm_file_hold(file, tensor, TEXT("float32"), NULL), DTM_REFUSED);
    ck_assert_uint_eq(tensor->type, DTM_TYPE_UINT16);
    ck_assert_uint_eq(dtm_file_hold(file, tensor, TEXT("bfloat16"), NULL), DTM_OK);
    ck_assert_uint_eq(dtm_file_hold(file, tensor, TEXT("bfloat16"), NULL), DTM_OK);
    ck_assert_uint_eq(dtm_file_hold(file, tensor, TEXT("float16"), NULL), DTM_REFUSED);
    ck_assert(tensor->type == DTM_TYPE_BFLOAT16 && tensor->dtype.type == DTM_TYPE_UINT16);
}
END_TEST

START_TEST(bad_transfers_write_nothing)
{
    dtm_transfer twice[] = {{.tensor = tensor}, {.tensor = tensor}};
    dtm_write_options options = {.format = DTM_FORMAT_NPZ};
    ck_assert_uint_eq(dtm_file_write("o", file, twice, 2, &options, NULL), DTM_INVALID);
    twice[0].cast = 9999;
    ck_assert_uint_eq(dtm_file_write("o", file, twice, 1, &options, NULL), DTM_INVALID);
    twice[0].cast = DTM_TYPE_BFLOAT16;
    ck_assert_uint_eq(dtm_file_write("o", file, twice, 1, &options, NULL), DTM_NOT_ALLOWED);
    options.format = DTM_FORMAT_ONNX;
    ck_assert_uint_eq(dtm_file_write("o", file, twice + 1, 1, &options, NULL), DTM_INVALID);
}
END_TEST

static int32_t cancel_at_the_end(void *context, uint64_t done, uint64_t total)
{
    (void)context;
    return total == 200 && done == total;
}

START_TEST(cancelled_write_leaves_nothing)
{
    dtm_transfer transfer = {.tensor = tensor};
    const dtm_write_options options = {.format = (dtm_format)_i, .progress = cancel_at_the_end};
    ck_assert_uint_eq(dtm_file_write("o", file, &transfer, 1, &options, NULL), DTM_CANCELLED);
}
END_TEST

static int32_t take_the_name(void *name, uint64_t done, uint64_t total)
{
    return done == total && symlink("w.npy", name) != 0 && access(name, F_OK) != 0;
}

START_TEST(file_that_appears_meanwhile_is_spared)
{
    char name[] = "o", target[8] = "";
    dtm_transfer transfer = {.tensor = tensor};
    const dtm_write_options options = {
        .format = (dtm_format)_i, .progress = take_the_name, .context = name};
    ck_assert_uint_eq(dtm_file_write(name, file, &transfer, 1, &options, NULL), DTM_NOT_ALLOWED);
    ck_assert(readlink(name, target, sizeof target - 1) > 0 && unlink(name) == 0);
}
END_TEST

UNIT_TESTS(files)
{
    tcase_add_checked_fixture(tests, open_sample, close_sample);
    tcase_add_test(tests, structs_keep_their_sizes);
    tcase_add_test(tests, reader_delivers_whole_groups_in_little_endian);
    tcase_add_test(tests, reserved_fields_and_unknown_flags_are_invalid);
    tcase_add_test(tests, conversion_has_a_result_where_that_explains_a_refusal);
    tcase_add_test(tests, file_that_changes_is_an_error);
    tcase_add_test(tests, file_rewritten_under_its_last_piece_is_an_error);
    tcase_add_test(tests, statistics_tell_every_type_that_fits);
    tcase_add_test(tests, model_is_compared_with_itself_until_it_changes);
    tcase_add_test(tests, tag_is_given_once);
    tcase_add_test(tests, bad_transfers_write_nothing);
    tcase_add_loop_test(tests, cancelled_write_leaves_nothing, 1, DTM_FORMAT_NPZ + 1);
    tcase_add_loop_test(tests, file_that_appears_meanwhile_is_spared, 1, DTM_FORMAT_NPZ + 1);
}
