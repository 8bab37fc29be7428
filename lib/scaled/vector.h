/* The vector kernels. They work on a stretch of one row at a time, in float32: unpack the codes to
 * bytes, decode each group's operands, and apply. Whatever they cannot vouch for, such as a NaN or
 * a scale near the ends of the range, they leave to the definition in exact.c. */
#ifndef DTM_SCALED_VECTOR_H
#define DTM_SCALED_VECTOR_H

#include "../values/vector.h"
#include "internal.h"

enum {
    DTM_STRETCH_MULTIPLE = 32, /* columns; no record is shorter */
    DTM_STRETCH_MAX = 4096,
    DTM_GROUPS_MAX = 256, /* in a stretch */
    DTM_GROUP_MIN = 16,   /* smaller groups are taken element by element */
    DTM_BAND_BYTES = 32768,
    DTM_SLACK = 64 /* a loop may run to the end of its last vector */
};

/* How the codes of a row lie in bytes. */
typedef enum dtm_code_order {
    DTM_CODES_OTHER,
    DTM_CODES_DENSE,       /* a bit stream, low bits first */
    DTM_CODES_HIGH_FIRST,  /* nibbles, each pair swapped */
    DTM_CODES_PLANAR,      /* byte j of each `span` has codes j, j + span and so on */
    DTM_CODES_ROW_WORDS,   /* transposed; a 32-bit word has consecutive columns of one row */
    DTM_CODES_COLUMN_WORDS /* transposed; a word has one column's nibbles of eight rows */
} dtm_code_order;

typedef struct dtm_code_plan {
    dtm_code_order order;
    unsigned span;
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
    dtm_code_plan elements, high;
    dtm_last_step last_step;
    const dtm_grid *last_factor; /* that DTM_LAST_MULTIPLY keeps out of the scale */
    bool is_product_exact;
    dtm_stretch_target target;
    unsigned group_bits; /* 2^group_bits columns share their operands */
    bool counts, streams;

    /* Transposed codes, as dense rows. */
    uint64_t band_row;
    size_t band_pitch;
    uint8_t band[DTM_BAND_BYTES + DTM_SLACK];

    uint64_t rounded, flushed; /* in the last stretch */
} dtm_stretch_job;

typedef struct dtm_scaled_kernel {
    /* Fills the band with `rows` rows from the run's on. */
    void (*transpose)(dtm_stretch_job *job, dtm_stretch run, size_t rows);

    /* False if the stretch is left to the definition. The processor must round to nearest. */
    bool (*stretch)(dtm_stretch_job *job, dtm_stretch run, uint8_t *out);
} dtm_scaled_kernel;

#if defined(DTM_X86_KERNELS)
extern const dtm_scaled_kernel dtm_scaled_avx2_kernel, dtm_scaled_avx512_kernel;
#elif defined(DTM_NEON_KERNEL)
extern const dtm_scaled_kernel dtm_scaled_neon_kernel;
#endif

/* ---- plan_kernel.c ---- */

/* Fills the job, and returns the kernel; or NULL if only the definition will do. */
const dtm_scaled_kernel *dtm_plan_stretches(const dtm_dequantizer *work, dtm_kernel kernel,
                                            dtm_stretch_job *job);

static inline bool dtm_is_transposed(dtm_code_plan plan)
{
    return plan.order == DTM_CODES_ROW_WORDS || plan.order == DTM_CODES_COLUMN_WORDS;
}

#endif
