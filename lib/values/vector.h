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

/* For arrays that loops load again and again: a load across two cache lines takes twice as long. */
#if defined(DTM_X86_KERNELS)
#define DTM_LINE_ALIGNED __attribute__((aligned(64)))
#else
#define DTM_LINE_ALIGNED
#endif

#define DTM_USUALLY(condition) __builtin_expect(!!(condition), 1)
#define DTM_SELDOM(condition) __builtin_expect(!!(condition), 0)

/* Without optimisation, or with a sanitizer, inlining only makes the compiler slow. */
#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define DTM_SANITIZED
#endif
#endif
#if defined(__OPTIMIZE__) && !defined(__SANITIZE_ADDRESS__) && !defined(DTM_SANITIZED)
#define DTM_FULL_SPEED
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

/* Some bits of each packed cell, stored as one bit stream. */
typedef struct dtm_vector_field {
    /* To unpack a group's even cells, and its odd ones: two bytes and a power of two for each. */
    uint8_t picks[2][16];
    uint16_t factors[2][8];
    /* To pack cells into pairs, fours and eights: how far the upper one moves, and the bits of the
     * lower one. Then the place of each byte. */
    uint64_t shifts[3], staying[3];
    uint8_t scatter[16];
} dtm_vector_field;

/* A group is 16 packed cells, and takes the place of their 16 bytes in a vector. */
typedef struct dtm_vector_groups {
    /* For four groups, by 16-bit lane: the moves to those places and back, and the lanes in use. */
    DTM_LINE_ALIGNED uint16_t spread[32], close[32];
    uint32_t used;
    size_t size; /* of a group, in bytes */
} dtm_vector_groups;

typedef struct dtm_vector_packing {
    dtm_vector_groups groups;
    dtm_vector_field low, top;
    unsigned cells_in_byte; /* if they are whole and low first, which needs no more; else 0 */
    unsigned top_shift;     /* 0 but in split packing, which alone has a top field */
    uint8_t order[16];      /* reverses each 8 cells if they are packed high first */
} dtm_vector_packing;

/* One side of a cast. */
typedef struct dtm_vector_type {
    dtm_vector_format format;
    unsigned cell_bits;
    const dtm_vector_packing *packing; /* NULL if cells are whole bytes */
    bool swapped;
    unsigned size; /* of a value in a vector, in bytes */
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
    bool has_long_range; /* so that most blocks have no subnormal, and it pays to look */

    /* A small float is NaN or infinite if ((cell & special_bits) ^ special_flips) > last_finite. */
    uint8_t special_bits, special_flips, last_finite;
} dtm_vector_type;

/* What becomes of a positive value that no finite pattern stands for. */
typedef struct dtm_vector_special {
    uint16_t bits;
    dtm_outcome outcome;
} dtm_vector_special;

enum {
    DTM_BLOCK_MAX = 64,     /* no kernel takes more cells at a time */
    DTM_RUN_MAX = 1 << 16,  /* cells in one call of a kernel; its 16-bit counters hold no more */
    DTM_PACKED_OVERRUN = 16 /* bytes that a kernel may read or write past its last packed cell */
};

/* One call of a kernel. */
typedef struct dtm_run {
    const uint8_t *in;
    uint8_t *out;
    size_t count;    /* whole blocks */
    bool prefetches; /* the input is too large to be in a near cache */
    bool streams;    /* the output is aligned, and too large to be worth caching */
} dtm_run;

/* The result for each pattern of a one-byte source, in the low byte of an entry. */
typedef struct dtm_vector_table {
    DTM_LINE_ALIGNED uint16_t entries[256];
    unsigned count; /* 0 if there is no table */
} dtm_vector_table;

enum { DTM_ENTRY_INEXACT = 0x100, DTM_ENTRY_FLUSHED = 0x1000, DTM_ENTRY_OUT_OF_RANGE = 0x8000 };

/* All that a kernel is told. */
typedef struct dtm_vector_cast {
    dtm_vector_table table;
    dtm_vector_type from, to;
    bool is_fast;    /* the job suits a fast loop; within a loop, that it is one */
    uint64_t *tally; /* by outcome; NULL if there is nothing to count */
    dtm_round round;
    dtm_rounding rounding;
    dtm_integer_range range; /* of an integer target */
    uint16_t last_safe; /* no float32 up to this high half overflows a small or bfloat16 target */
    dtm_vector_special overflow, infinity, nan;
    uint16_t subnormals[16]; /* what a small source's patterns lack, if taken for normal ones */
} dtm_vector_cast;

/* Returns how many cells it did. It stops before a block that has a value without a result, or a
 * rare one that it leaves to slower code. */
typedef size_t dtm_vector_kernel(const dtm_vector_cast *cast, dtm_run run);

/* What the fast loop leaves goes to the general one, and what that leaves to the portable kernel.
 */
typedef struct dtm_vector_loops {
    dtm_vector_kernel *general, *fast; /* the latter may be NULL */
} dtm_vector_loops;

typedef struct dtm_vector_job {
    dtm_vector_loops loops;
    dtm_vector_cast cast;
    dtm_vector_packing source_packing, target_packing; /* which `cast` may point to */
} dtm_vector_job;

typedef dtm_vector_loops dtm_loop_chooser(const dtm_vector_cast *cast);

/* That of an available kernel other than DTM_KERNEL_BEST; NULL if it has no vector code. */
dtm_loop_chooser *dtm_find_loop_chooser(dtm_kernel kernel);

/* False if the kernel has no vector code for the job. */
bool dtm_prepare_vectors(dtm_cast_job *job, dtm_kernel kernel, uint64_t count,
                         dtm_vector_job *vectors);

dtm_loop_chooser dtm_avx2_loops, dtm_avx512_loops, dtm_neon_loops;

#endif
