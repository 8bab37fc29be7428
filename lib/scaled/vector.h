/* The vector kernels. They work on a stretch of one row at a time, in float32: first they decode
 * each group's operands, and then one loop picks the codes, applies those and writes. Whatever they
 * cannot vouch for, such as a NaN or a scale near the ends of the range, they leave to
 * portable.c and the definition in exact.c. */
#ifndef DTM_SCALED_VECTOR_H
#define DTM_SCALED_VECTOR_H

#include "../values/vector.h"
#include "internal.h"

enum {
    DTM_STRETCH_MULTIPLE = 32, /* columns; no record is shorter */
    DTM_STRETCH_MAX = 4096,
    DTM_GROUPS_MAX = 1024, /* in a stretch, and in a row that has group indices */
    DTM_GROUP_MIN = 16,    /* smaller groups are taken element by element */
    DTM_PICK = 16,         /* so many columns have their codes within so many bytes */
    DTM_BAND_BYTES = 32768,
    DTM_SLACK = 64 /* a loop may run to the end of its last vector */
};

/* How transposed codes lie. They are first copied into a band of dense rows. */
typedef enum dtm_transposition {
    DTM_NOT_TRANSPOSED,
    DTM_ROW_WORDS,   /* a 32-bit word has consecutive columns of one row */
    DTM_COLUMN_WORDS /* a word has one column's nibbles of eight rows */
} dtm_transposition;

/* Takes each code of a row to the top of a 16-bit lane, whatever their width and order: a byte
 * shuffle, and then a multiplication that shifts. Both repeat every DTM_COLUMN_MULTIPLE columns. */
typedef struct dtm_code_plan {
    uint16_t shuffle[DTM_COLUMN_MULTIPLE], factor[DTM_COLUMN_MULTIPLE];
    uint16_t starts[DTM_STRETCH_MAX / DTM_PICK]; /* of the bytes that are shuffled, in a stretch */
    size_t period_bytes;
} dtm_code_plan;

/* The one step that can round. x * scale is exact in all but the last. */
typedef enum dtm_last_step {
    DTM_LAST_NONE,     /* x * scale */
    DTM_LAST_MULTIPLY, /* x * scale * last */
    DTM_LAST_DIVIDE,   /* x * scale / last */
    DTM_LAST_ADD       /* x * scale + last */
} dtm_last_step;

typedef enum dtm_stretch_target {
    DTM_INTO_FLOAT32,
    DTM_INTO_BFLOAT16,
    DTM_INTO_FLOAT16,
    DTM_INTO_ODD /* float32 rounded to odd, which a cast to a narrower type rounds as if once */
} dtm_stretch_target;

typedef struct dtm_stretch_job {
    const dtm_grids *grids;
    dtm_transposition transposition;
    dtm_code_plan codes[2]; /* of the elements, and of any high bits */
    bool has_high;
    dtm_last_step last_step;
    const dtm_grid *last_factor; /* that DTM_LAST_MULTIPLY keeps out of the scale */
    bool is_product_exact;
    dtm_stretch_target target;
    unsigned group_bits; /* 2^group_bits columns share their operands */
    bool counts;
    bool streams; /* the output is aligned to 16 bytes, and too large to be worth caching */

    /* Transposed codes, as dense rows; or a copy of the codes that end a tensor. */
    uint64_t band_row, band_column;
    size_t band_pitch;
    uint8_t band[DTM_BAND_BYTES + DTM_SLACK];

    uint64_t rounded, flushed; /* in the last stretch */
} dtm_stretch_job;

typedef struct dtm_scaled_kernel {
    /* Fills the band with `rows` rows from the run's on. */
    void (*transpose)(dtm_stretch_job *job, dtm_stretch run, size_t rows);

    /* False if the stretch is declined. The processor must round to nearest. */
    bool (*stretch)(dtm_stretch_job *job, dtm_stretch run, uint8_t *out);
} dtm_scaled_kernel;

#if defined(DTM_X86_KERNELS)
extern const dtm_scaled_kernel dtm_scaled_avx2_kernel;
extern const dtm_scaled_kernel dtm_scaled_avx512_kernel;
#elif defined(DTM_NEON_KERNEL)
extern const dtm_scaled_kernel dtm_scaled_neon_kernel;
#endif

/* ---- plan_kernel.c ---- */

/* Fills the job, and returns the kernel; or NULL if none will do. */
const dtm_scaled_kernel *dtm_plan_stretches(const dtm_dequantizer *work, dtm_kernel kernel,
                                            dtm_stretch_job *job);

#endif
