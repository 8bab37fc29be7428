/* Files made of arrays, and files in buffers. Conformance has real readers load the results. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include <dtypemap/files.h>

#include "unit.h"

static dtm_file *file;
static char saved[4096];
static size_t saved_size;

static void make_file(void) { ck_assert_int_eq(dtm_file_new(&file, NULL), DTM_OK); }
static void close_file(void) { dtm_file_close(file); }

static dtm_status add(const char *name, const char *dtype, const char *shape, const void *data,
                      const char *holds)
{
    const dtm_array array = {.dtype = dtype_of(dtype),
                             .shape = shape_of(shape),
                             .data = data,
                             .holds = holds,
                             .holds_length = strlen(holds)};
    return dtm_file_add(file, TEXT(name), &array, NULL);
}

/* Writes the file, and opens what was written from a buffer. */
static dtm_file *saved_as(const char *name, uint32_t allow)
{
    const dtm_convert_options options = {.write.allow = allow};
    const char *temporary = getenv("TMPDIR");
    char path[4096];
    dtm_error error;
    dtm_file *opened;
    snprintf(path, sizeof path, "%s/%ld-%s", temporary ? temporary : "/tmp", (long)getpid(), name);
    ck_assert_msg(dtm_convert(file, path, &options, NULL, &error) == DTM_OK, "%s", error.message);
    FILE *stream = fopen(path, "rb");
    ck_assert(stream);
    saved_size = fread(saved, 1, sizeof saved, stream);
    ck_assert(fclose(stream) == 0 && unlink(path) == 0);
    ck_assert_msg(dtm_file_open_buffer("w", saved, saved_size, &opened, &error) == DTM_OK, "%s",
                  error.message);
    return opened;
}

static void assert_tensor(const dtm_file *in, const char *name, const char *description,
                          const char *bytes, size_t size)
{
    const dtm_tensor *tensor = dtm_file_find(in, TEXT(name));
    char shape_text[64], found[256], data[DTM_READ_MIN];
    dtm_shape shape;
    dtm_reader *reader;
    size_t length;
    ck_assert(tensor);
    dtm_tensor_shape(tensor, &shape, NULL);
    dtm_shape_text(&shape, shape_text, sizeof shape_text);
    snprintf(found, sizeof found, "%s %s %s", tensor->label, shape_text, tensor->tag);
    ck_assert_str_eq(found, description);
    ck_assert_int_eq(dtm_reader_open(tensor, &reader, NULL), DTM_OK);
    ck_assert_int_eq(dtm_reader_read(reader, data, sizeof data, &length, NULL), DTM_OK);
    ck_assert(length == size && memcmp(data, bytes, size) == 0);
    dtm_reader_close(reader);
}

static void add_samples(void)
{
    const dtm_array transposed = {.dtype = dtype_of("numpy:>i2"),
                                  .shape = shape_of("2,2"),
                                  .data = "\0\1\0\2\0\3\0\4",
                                  .has_strides = 1,
                                  .strides = {2, 4}};
    ck_assert_int_eq(dtm_file_add(file, TEXT("t"), &transposed, NULL), DTM_OK);
    ck_assert_int_eq(add("pairs", "torch:float4_e2m1fn_x2", "1,2", "\x21\x43", ""), DTM_OK);
    ck_assert_int_eq(add("held", "numpy:uint16", "", "\x80\x3f", "bfloat16"), DTM_OK);
    ck_assert_int_eq(add("empty", "float32", "0,3", NULL, ""), DTM_OK);
    ck_assert_int_eq(dtm_file_add_metadata(file, TEXT("format"), TEXT("pt"), NULL), DTM_OK);
}

START_TEST(arrays_become_safetensors)
{
    add_samples();
    dtm_file *opened = saved_as("m.safetensors", DTM_ALLOW_REPACK);
    assert_tensor(opened, "t", "I16 [2,2] ", "\1\0\3\0\2\0\4\0", 8);
    assert_tensor(opened, "pairs", "F4 [1,4] ", "\x21\x43", 2);
    assert_tensor(opened, "held", "BF16 [] ", "\x80\x3f", 2);
    assert_tensor(opened, "empty", "F32 [0,3] ", "", 0);
    ck_assert_str_eq(dtm_file_metadata(opened, 0)->value, "pt");
    dtm_file_close(opened);
}
END_TEST

START_TEST(arrays_become_npz_with_recorded_tags)
{
    add_samples();
    dtm_file *opened = saved_as("m.npz", DTM_ALLOW_STORAGE);
    assert_tensor(opened, "t", "<i2 [2,2] ", "\1\0\3\0\2\0\4\0", 8);
    assert_tensor(opened, "pairs", "|u1 [1,2] float4_e2m1fn/packed", "\x21\x43", 2);
    assert_tensor(opened, "held", "<u2 [] bfloat16", "\x80\x3f", 2);
    ck_assert_str_eq(dtm_file_metadata(opened, 0)->key, "format");
    dtm_file_close(opened);
}
END_TEST

START_TEST(an_array_becomes_npy)
{
    ck_assert_int_eq(add("any", "int8", "3", "\1\2\3", ""), DTM_OK);
    dtm_file *opened = saved_as("m.npy", DTM_ALLOW_EXACT);
    assert_tensor(opened, "w", "|i1 [3] ", "\1\2\3", 3);
    ck_assert_int_eq(dtm_file_add_metadata(opened, TEXT("a"), TEXT("b"), NULL), DTM_INVALID);
    dtm_file_close(opened);
    ck_assert_int_eq(dtm_file_open_buffer("w", saved, saved_size - 1, &opened, NULL), DTM_DAMAGED);
}
END_TEST

START_TEST(what_cannot_be_added_leaves_the_file_as_it_was)
{
    ck_assert_int_eq(add("w", "int8", "1", "\1", ""), DTM_OK);
    ck_assert_int_eq(add("w", "int8", "1", "\1", ""), DTM_INVALID);
    ck_assert_int_eq(add("x", "uint8", "1", "\1", "bfloat16"), DTM_REFUSED);
    ck_assert_int_eq(add("x", "numpy:V2", "1", "\1\1", ""), DTM_REFUSED);
    ck_assert_int_eq(add("x", "int8", "1", NULL, ""), DTM_INVALID);
    ck_assert_int_eq(dtm_file_add_metadata(file, TEXT("dtypemap:w"), TEXT(""), NULL), DTM_INVALID);
    ck_assert_int_eq(dtm_file_add_metadata(file, TEXT("k"), TEXT("\xff"), NULL), DTM_INVALID);
    ck_assert(dtm_file_get(file)->tensor_count == 1 && dtm_file_get(file)->metadata_count == 0);
}
END_TEST

START_TEST(a_buffer_never_leads_to_files_on_disk)
{
    dtm_file *opened;
    dtm_error error;
    const char *index = "{\"weight_map\": {\"w\": \"null\"}}";
    ck_assert_int_eq(dtm_file_open_buffer("/dev/m.json", TEXT(index), &opened, &error), DTM_IO);
    ck_assert_ptr_nonnull(strstr(error.message, "cannot reach other files"));
    ck_assert_int_eq(dtm_file_open_buffer("m.npy", NULL, 0, &opened, NULL), DTM_DAMAGED);
}
END_TEST

UNIT_TESTS(memory)
{
    tcase_add_checked_fixture(tests, make_file, close_file);
    tcase_add_test(tests, arrays_become_safetensors);
    tcase_add_test(tests, arrays_become_npz_with_recorded_tags);
    tcase_add_test(tests, an_array_becomes_npy);
    tcase_add_test(tests, what_cannot_be_added_leaves_the_file_as_it_was);
    tcase_add_test(tests, a_buffer_never_leads_to_files_on_disk);
}
