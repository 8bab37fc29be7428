/* The vector kernels: which this build has, and what they are told about a job. */
#ifndef DTM_VECTOR_H
#define DTM_VECTOR_H

#include "internal.h"

/* They are written in GNU C. GCC for Windows misaligns vectors on the stack (its bug 54412). */
#if defined(__GNUC__) && !defined(__TINYC__) && !defined(DTM_NO_KERNELS)
#if defined(__x86_64__) && (!defined(_WIN32) || defined(__clang__))
#define DTM_X86_KERNELS
#elif defined(__aarch64__) && defined(__ARM_NEON) && !defined(__AARCH64EB__)
#define DTM_NEON_KERNEL
#endif
#endif

#define DTM_USUALLY(condition) __builtin_expect(!!(condition), 1)
#define DTM_SELDOM(condition) __builtin_expect(!!(condition), 0)

/* Without optimisation, inlining only makes the compiler slow. */
#ifdef __OPTIMIZE__
#define VECTOR_INLINE VECTOR_TARGET static inline __attribute__((always_inline))
#else
#define VECTOR_INLINE VECTOR_TARGET static inline
#endif

/* The formats that the loops know. A small float has at most 8 bits, and is told by parameters. */
typedef enum dtm_vector_format {
    DTM_VECTOR_OTHER,
    DTM_VECTOR_SMALL,
    DTM_VECTOR_BFLOAT,
    DTM_VECTOR_HALF,
    DTM_VECTOR_SINGLE
} dtm_vector_format;

/* A float of at most 16 bits, beside bfloat16. */
typedef struct dtm_vector_float {
    uint16_t sign;       /* its bit, or 0 */
    uint16_t sign_shift; /* from there up to bit 15 */
    uint16_t shift;      /* from its mantissa up to bfloat16's */
    uint16_t offset;     /* the difference of the biases, in bfloat16's exponent field */
    uint16_t last_subnormal, highest;
    uint8_t zero, nan;
    bool has_long_range; /* so that most blocks have no subnormal, and it pays to look */
} dtm_vector_float;

/* What becomes of a positive value that no finite pattern stands for. */
typedef struct dtm_vector_special {
    uint16_t bits;
    dtm_outcome outcome;
} dtm_vector_special;

typedef struct dtm_vector_job dtm_vector_job;

/* Converts whole blocks of cells and returns how many cells that was. It stops before a block
 * that has a value without a result, or a rare one that it leaves to the portable kernel. */
typedef size_t dtm_vector_loop(const dtm_vector_job *job, const uint8_t *in, uint8_t *out,
                               size_t count);

/* No kernel's block has more cells. */
enum { DTM_BLOCK_MAX = 64 };

struct dtm_vector_job {
    dtm_vector_loop *run; /* NULL if no loop suits the job */
    dtm_cells source, target;
    bool streams;    /* the output is aligned, and too large to be worth caching */
    uint64_t *tally; /* or NULL */

    /* The rest is for a cast. With one type on both sides, both formats are DTM_VECTOR_OTHER. */
    dtm_vector_format from_format, to_format;
    dtm_round round;
    dtm_vector_float from, to;
    uint16_t subnormals[16]; /* of a small source, as bfloat16 */
    dtm_vector_special overflow, infinity, nan;
};

/* `kernel` is available, and is not DTM_KERNEL_BEST. */
void dtm_prepare_vectors(dtm_cast_job *job, dtm_kernel kernel, dtm_vector_job *vectors);

dtm_vector_loop dtm_avx2_run, dtm_avx512_run, dtm_neon_run;

#endif
