/* The unit tests use only the public headers. Each file adds its cases with UNIT_TESTS. */
#ifndef UNIT_H
#define UNIT_H

#include <check.h>
#include <stdbool.h>
#include <string.h>

#include <dtypemap/dtypemap.h>

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

/* A terminated string as the pointer and length that the library takes. */
#define TEXT(string) (string), strlen(string)

/* Defines the function that adds a file's tests to `tests`. CK_RUN_CASE=name runs them alone. */
#define UNIT_TESTS(name)                                                                           \
    static void add_tests(TCase *tests);                                                           \
    __attribute__((constructor)) static void register_tests(void)                                  \
    {                                                                                              \
        unit_register(#name, add_tests);                                                           \
    }                                                                                              \
    static void add_tests(TCase *tests)

/* ck_assert for inner loops: Check records every passing assertion with a system call. */
#define REQUIRE(condition, ...)                                                                    \
    do {                                                                                           \
        if (!(condition))                                                                          \
            ck_abort_msg(__VA_ARGS__);                                                             \
    } while (0)

void unit_register(const char *name, void (*add)(TCase *tests));

/* These fail the test on bad text. Views are little-endian LP64 on every host. */
dtm_view view_of(const char *text);   /* "onnx@opset21" */
dtm_dtype dtype_of(const char *text); /* "onnx:BFLOAT16" or "bfloat16" */
dtm_shape shape_of(const char *text); /* "2,8" */

/* The next number of a repeatable sequence (SplitMix64). */
uint64_t next_random(uint64_t *state);

#endif
