/* What the files of the values layer share. */
#ifndef DTM_VALUES_INTERNAL_H
#define DTM_VALUES_INTERNAL_H

#include "../registry/internal.h"
#include "dtypemap/values.h"

/* ---- The definition of a cast: reference.c ---- */

/* Outcomes beyond the public ones: why a value has no result. */
enum { DTM_FAULT_RANGE = DTM_OUTCOME_NONFINITE + 1, DTM_FAULT_NEGATIVE, DTM_FAULT_NAN };

static inline bool dtm_is_fault(dtm_outcome outcome) { return outcome >= DTM_FAULT_RANGE; }
static inline dtm_outcome dtm_worse(dtm_outcome a, dtm_outcome b) { return a > b ? a : b; }

/* What lies below the last bit that is kept, in units of that bit. */
typedef enum dtm_rest {
    DTM_REST_NONE,
    DTM_REST_BELOW_HALF,
    DTM_REST_HALF,
    DTM_REST_ABOVE_HALF
} dtm_rest;

static inline dtm_rest dtm_rest_of(bool half, bool more) { return (dtm_rest)(2 * half + more); }

/* Whether a magnitude that was cut short must go one step further from zero. */
static inline bool dtm_rounds_away(dtm_round round, bool negative, bool odd, dtm_rest rest)
{
    if (round == DTM_ROUND_NEAREST_EVEN)
        return (int)rest + odd > DTM_REST_HALF;
    if (round == DTM_ROUND_NEAREST_AWAY)
        return rest >= DTM_REST_HALF;
    return rest != DTM_REST_NONE && round == (negative ? DTM_ROUND_DOWN : DTM_ROUND_UP);
}

/* The same as numbers, for loops without branches. */
typedef struct dtm_rounding {
    uint64_t limits[2]; /* the largest rest that is dropped: of positive, and of negative values */
    uint64_t to_even;   /* 1 if a tie is dropped only after an even digit */
} dtm_rounding;

static inline dtm_rounding dtm_rounding_of(dtm_round round)
{
    const uint64_t half = (uint64_t)1 << 63;
    const uint64_t limit = round == DTM_ROUND_NEAREST_EVEN   ? half
                           : round == DTM_ROUND_NEAREST_AWAY ? half - 1
                                                             : UINT64_MAX;
    const dtm_rounding rounding = {
        {round == DTM_ROUND_UP ? 0 : limit, round == DTM_ROUND_DOWN ? 0 : limit},
        round == DTM_ROUND_NEAREST_EVEN};
    return rounding;
}

/* Rounds a magnitude that was `cut` short. `rest` is what it lost, in units of 2^-64. */
static inline uint64_t dtm_round_cut(const dtm_rounding *rounding, bool negative, uint64_t cut,
                                     uint64_t rest)
{
    return cut + ((rest | (cut & rounding->to_even)) > rounding->limits[negative]);
}

/* Of a nonzero number. */
static inline int dtm_leading_zeros(uint64_t bits)
{
#if defined(__GNUC__) && !defined(__TINYC__)
    return __builtin_clzll(bits);
#else
    int zeros = 0;
    for (; !(bits >> 63); bits <<= 1)
        zeros++;
    return zeros;
#endif
}

static inline uint64_t dtm_sign_bit(const dtm_type_info *type)
{
    return (uint64_t)type->is_signed << (type->bits - 1);
}

/* 2 for a complex type, else 1. `type` is an id. */
static inline unsigned dtm_part_count(dtm_type type)
{
    return dtm_builtin_types[type].component ? 2 : 1;
}

/* A cast between two real types. */
typedef struct dtm_caster {
    const dtm_type_info *from, *to;
    dtm_limits limits; /* of `to` */
    dtm_rule rule;     /* resolved */
} dtm_caster;

/* Sets up the cast between two types, or between their parts. Fails as dtm_scalar_cast. */
dtm_status dtm_prepare_caster(dtm_type from, dtm_type to, const dtm_rule *rule, dtm_caster *caster,
                              dtm_error *error);

/* The target's pattern for a number. One with a rest has all 64 bits of its significand in use. A
 * NaN's significand is its payload, from the top bit down. */
dtm_outcome dtm_encode(const dtm_caster *caster, dtm_number number, dtm_rest rest, uint64_t *bits);

/* The target's pattern for a pattern of the source. */
dtm_outcome dtm_cast_bits(const dtm_caster *caster, uint64_t bits, uint64_t *result);

/* ---- Rules and their refusals: rules.c ---- */

/* A row of tables/cast-rules.tsv, for one type. The first that matches applies. */
typedef struct dtm_stored_rule {
    char system[32]; /* by name, since a vendored copy may lack the system */
    uint8_t type, round, overflow, infinity, underflow, zero, range_first;
    uint32_t since[DTM_SCALES_MAX];
} dtm_stored_rule;

/* Defined in lib/generated. It ends in a row without a type. */
extern const dtm_stored_rule dtm_builtin_rules[];

static inline bool dtm_words_are_zero(const uint32_t *words, size_t count)
{
    uint32_t any = 0;
    for (size_t i = 0; i < count; i++)
        any |= words[i];
    return !any;
}

/* Fails with DTM_INVALID. `name` is that of the struct, in words. */
dtm_status dtm_fail_on_reserved(const char *name, dtm_error *error);

/* Fails with DTM_REFUSED and "SUBJECT is ...", which says why it has no result and, if it
 * `advises`, which rule would give it one. */
dtm_status dtm_refuse_value(const dtm_caster *caster, dtm_outcome fault, const char *subject,
                            bool advises, dtm_error *error);

/* ---- Elements in memory: elements.c ---- */

/* How the elements of a real type, or the parts of a complex one, are stored. */
typedef struct dtm_cells {
    uint8_t bits;       /* that each occupies */
    uint8_t value_bits; /* the low ones of those, without padding */
    uint8_t packing;
    bool swapped; /* not in the host's byte order */
} dtm_cells;

/* DTM_INVALID unless the layout suits the type and `count` elements fit in `size` bytes. */
dtm_status dtm_find_cells(dtm_type type, const dtm_layout *layout, uint64_t count, size_t size,
                          const char *buffer_name, dtm_cells *cells, dtm_error *error);

/* The bytes that `count` cells fill, rounded down. */
static inline size_t dtm_cell_offset(dtm_cells cells, uint64_t count)
{
    return (size_t)(count / 8 * cells.bits + count % 8 * cells.bits / 8);
}

/* Loops of this constant length are ones that compilers vectorise at -O2. */
enum { DTM_STRIP = 32 };

uint64_t dtm_get_cell(dtm_cells cells, const uint8_t *data, uint64_t index);
void dtm_put_cell(dtm_cells cells, uint8_t *data, uint64_t index, uint64_t value);

/* The same for a run of cells that starts on a byte. Writing zeroes the padding after it, and
 * may change `values`. */
void dtm_read_cells(dtm_cells cells, const uint8_t *data, size_t count, uint64_t *values);
void dtm_write_cells(dtm_cells cells, uint8_t *data, size_t count, uint64_t *values);

/* ---- Kernels ---- */

/* One call's work, in cells: a complex element is two. */
typedef struct dtm_cast_job {
    dtm_caster caster;
    dtm_cells source, target;
    bool counting;
    uint64_t tally[DTM_FAULT_NAN + 1]; /* by outcome; that of exact values is not kept */

    /* The portable kernel's results for every pattern of a narrow source, once it has them. */
    bool has_table;
    uint8_t table_outcomes[256];
    uint64_t table[256];
} dtm_cast_job;

/* The integers from -below to span - below. */
typedef struct dtm_integer_range {
    uint64_t below, span;
} dtm_integer_range;

/* Those that two integer types share. The span is then a power of two, less one. */
dtm_integer_range dtm_shared_range(const dtm_type_info *a, const dtm_type_info *b);

/* Each casts `values` in place, and returns how many came before the first without a result. */
size_t dtm_cast_by_reference(dtm_cast_job *job, uint64_t *values, size_t count);
size_t dtm_cast_portably(dtm_cast_job *job, uint64_t *values, size_t count);

#endif
