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

/* How the loops see a real type. A small float has at most 8 bits, and is told by parameters. */
typedef enum dtm_vector_format {
    DTM_VECTOR_UNSUPPORTED,
    DTM_VECTOR_INTEGER, /* bool too */
    DTM_VECTOR_SMALL,
    DTM_VECTOR_BFLOAT,
    DTM_VECTOR_HALF,
    DTM_VECTOR_SINGLE,
    DTM_VECTOR_DOUBLE
} dtm_vector_format;

/* One side of a cast, once its cells are whole bytes in the host's order. */
typedef struct dtm_vector_type {
    dtm_vector_format format;
    unsigned size; /* in bytes */
    uint64_t sign; /* its bit, or 0 */
    uint8_t mask;  /* the bits of a one-byte cell that are not padding */
    uint8_t zero, nan;
    bool is_bool;

    /* A float of at most 16 bits, compared with bfloat16. */
    uint16_t sign_scale; /* the factor that takes its sign to bit 15, or 0 */
    uint16_t shift;      /* from its mantissa up to bfloat16's */
    uint16_t scale;      /* 2^shift */
    uint16_t offset;     /* the difference of the biases, in bfloat16's exponent field */
    uint16_t highest;

    /* A small float is NaN or infinite if ((cell & special_bits) ^ special_flips) > last_finite. */
    uint8_t special_bits, special_flips, last_finite;
} dtm_vector_type;

/* What becomes of a positive value that no finite pattern stands for. */
typedef struct dtm_vector_special {
    uint16_t bits;
    dtm_outcome outcome;
} dtm_vector_special;

/* Some bits of each packed cell, stored as one bit stream. The shuffles serve 16 cells. */
typedef struct dtm_vector_field {
    unsigned bits, shift;
    uint8_t gather[16];  /* from packed bytes to one 64-bit number for each 8 cells */
    uint8_t scatter[16]; /* and back */
} dtm_vector_field;

typedef struct dtm_vector_packing {
    unsigned bits;
    uint8_t order[16];          /* reverses each 8 cells if they are packed high first */
    dtm_vector_field fields[2]; /* only split packing has the second */
} dtm_vector_packing;

/* A job runs as a sequence of these, in this order. */
typedef enum dtm_stage {
    DTM_STAGE_UNPACK,
    DTM_STAGE_SWAP_SOURCE,
    DTM_STAGE_CAST,
    DTM_STAGE_SWAP_TARGET,
    DTM_STAGE_PACK
} dtm_stage;

enum {
    DTM_BLOCK_MAX = 64,     /* no kernel takes more cells at a time */
    DTM_RUN_MAX = 1 << 16,  /* cells in one call of a stage; its 16-bit counters hold no more */
    DTM_PACKED_OVERRUN = 16 /* bytes that unpacking may read, and packing write, past the end */
};

/* One call of a stage. */
typedef struct dtm_run {
    const uint8_t *in;
    uint8_t *out;
    size_t count; /* a multiple of DTM_BLOCK_MAX, except after a cast that stopped */
    bool streams; /* the output is aligned, and too large to be worth caching */
} dtm_run;

typedef struct dtm_vector_job dtm_vector_job;

/* Returns how many cells it did. Only DTM_STAGE_CAST does fewer than all: it stops before a block
 * that has a value without a result, or a rare one that it leaves to the portable kernel. */
typedef size_t dtm_vector_kernel(const dtm_vector_job *job, dtm_stage stage, dtm_run run);

/* What the cast stage is told. */
typedef struct dtm_vector_cast {
    dtm_vector_type from, to;
    uint64_t *tally; /* by outcome; NULL if nobody counts */
    dtm_round round;
    dtm_rounding rounding;
    dtm_integer_range range; /* of an integer target */
    dtm_vector_special overflow, infinity, nan;
    uint16_t subnormals[16]; /* what a small source's patterns lack, if taken for normal ones */
} dtm_vector_cast;

struct dtm_vector_job {
    dtm_vector_kernel *kernel;
    dtm_stage stages[3];
    unsigned stage_count;
    dtm_vector_cast cast;
    dtm_vector_packing source_packing, target_packing;
};

/* The vector code of an available kernel other than DTM_KERNEL_BEST; NULL if it has none. */
dtm_vector_kernel *dtm_find_vector_kernel(dtm_kernel kernel);

/* False if the kernel has no vector code for the job. */
bool dtm_prepare_vectors(dtm_cast_job *job, dtm_kernel kernel, dtm_vector_job *vectors);

dtm_vector_kernel dtm_avx2_run, dtm_avx512_run, dtm_neon_run;

#endif
