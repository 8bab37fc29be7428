/* Tests that need only libc, so that they run on every machine. A failure ends the program. */
#ifndef PORTABLE_H
#define PORTABLE_H

#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <dtypemap/dtypemap.h>

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))
#define TEXT(string) (string), strlen(string)

#define REQUIRE(condition, ...)                                                                    \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            fprintf(stderr, "%s:%d: failed: %s\n", __FILE__, __LINE__, #condition);                \
            fprintf(stderr, __VA_ARGS__);                                                          \
            fputc('\n', stderr);                                                                   \
            exit(1);                                                                               \
        }                                                                                          \
    } while (0)

/* ---- support.c ---- */

void *allocated(size_t size);

/* Scrambles a number, the same way on every machine. */
uint64_t mixed(uint64_t value);

/* In the host's order, with what is narrower than a byte padded to one. */
dtm_conversion conversion_of(dtm_type from, dtm_type to, dtm_round round, dtm_overflow overflow);

/* The layouts that suit a type; false past the last. */
bool layout_at(dtm_type type, size_t index, dtm_layout *layout);

size_t size_of(dtm_type type, const dtm_layout *layout, size_t count);

/* "float32 to int4/packed, up, saturate, avx2"; valid until the next call. */
const char *described(const dtm_conversion *conversion);

/* Floats of at most 16 bits. */
bool is_narrow_float(dtm_type type);

/* One run of a conversion, into exactly as many bytes as it needs. */
typedef struct result {
    dtm_status status;
    dtm_counts counts;
    uint8_t *bytes;
    size_t size;
} result;

/* The reference's. Free its bytes. */
result expected_result(dtm_conversion conversion, const void *in, size_t count);

/* Requires the conversion to give `expected`, written to `out`. */
void require_result(const dtm_conversion *conversion, const void *in, size_t count, void *out,
                    bool with_counts, const result *expected);

/* The next available kernel after this one, or 0. */
dtm_kernel next_kernel(dtm_kernel kernel);

#define FOR_EACH_FAST_KERNEL(kernel)                                                               \
    for ((kernel) = next_kernel(DTM_KERNEL_REFERENCE); (kernel); (kernel) = next_kernel(kernel))

/* Requires every kernel to agree with the reference, and returns how many elements were done. */
size_t compare_kernels(dtm_conversion conversion, const void *in, size_t count);

/* Of all that the reference gave in compare_kernels. Every machine must come to the same. */
extern uint64_t digest;

/* ---- samples.c ---- */

typedef struct samples {
    uint64_t *bits; /* free them */
    size_t count, capacity;
} samples;

/* Patterns of a real type, in order: all of them up to 16 bits, and else those around the values
 * and ties of the target. Where it has at most 2^`every_up_to` values in a binade, each is visited.
 */
samples samples_of(dtm_type source, dtm_type target, int every_up_to);

/* In the layout of conversion_of. Free the result. */
void *stored(dtm_type type, const uint64_t *bits, size_t count);

/* compare_kernels, on all that follows each refusal too. */
void compare_past_refusals(const dtm_conversion *conversion, const uint8_t *in, size_t count);

/* ---- The tests, by file ---- */

void test_registry(void);
void test_plans(void);
void test_tables_against_upstream(const char *folder);
void test_cast_cases(const char *path);
void test_known_layouts(void);
void test_layout_round_trips(void);
void test_rounding_boundaries(void);
void test_kernels_on_samples_in_order(void);
void test_kernels_on_lone_samples(void);
void test_kernels_on_long_runs_of_bytes(void);
void test_kernels_on_shuffled_samples_in_a_spoiled_environment(void);
void test_kernels_at_every_length_and_alignment(void);
void test_kernels_on_large_buffers(void);
void test_scaled_kernels(void);
void test_scaled_windows(void);
void test_scaled_repacks(void);

#endif
