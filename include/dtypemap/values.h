/* Values: scalars, repacking and casts. The rules are in docs/casts.md. Nothing here allocates,
 * locks or needs a set-up call, and no result depends on the locale, the floating-point
 * environment or the machine. Buffers may have any alignment. */
#ifndef DTYPEMAP_VALUES_H
#define DTYPEMAP_VALUES_H

#include "plan.h"

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Rules ---- */

typedef uint32_t dtm_round;
enum {
    DTM_ROUND_DEFAULT = 0, /* that of `like`; without it, to nearest even */
    DTM_ROUND_NEAREST_EVEN = 1,
    DTM_ROUND_NEAREST_AWAY = 2, /* ties away from zero: ONNX's "nearest" for float8_e8m0fnu */
    DTM_ROUND_TOWARD_ZERO = 3,
    DTM_ROUND_UP = 4,  /* toward +infinity */
    DTM_ROUND_DOWN = 5 /* toward -infinity */
};

/* What becomes of a value that, once rounded, is outside the target's finite range. */
typedef uint32_t dtm_overflow;
enum {
    DTM_OVERFLOW_DEFAULT = 0,  /* that of `like`; without it, an error */
    DTM_OVERFLOW_ERROR = 1,    /* but an infinity is kept where the target has it */
    DTM_OVERFLOW_SATURATE = 2, /* the nearest finite value, for an infinity too */
    DTM_OVERFLOW_NONFINITE = 3 /* infinity; failing that NaN; failing that an error */
};

/* How to cast. Zeroed, it rounds to nearest even and refuses what is out of range. */
typedef struct dtm_rule {
    dtm_view like; /* if it has a system: the framework whose rule fills in the defaults */
    dtm_round round;
    dtm_overflow overflow;
    /* Three cases that frameworks treat apart. Each defaults to `overflow` if that is set. */
    dtm_overflow infinity;  /* an infinite value */
    dtm_overflow underflow; /* too small a value, into a type without zero */
    dtm_overflow zero;      /* zero, into such a type */
    /* 1: a value past the finite range overflows even if it would round into it. 0: it does so
     * only if `like` has that rule and `round` is not set. */
    uint32_t range_first;
    uint32_t reserved[6];
} dtm_rule;

/* "nearest-even", "nearest-away", "toward-zero", "up", "down"; "" for anything else. */
DTM_API const char *dtm_round_name(dtm_round round);

/* "error", "saturate", "nonfinite"; "" for anything else. */
DTM_API const char *dtm_overflow_name(dtm_overflow overflow);

/* Sets one field of a rule from text as a person types it. `field` is terminated, and is "like",
 * which takes a built-in SYSTEM[@VERSION], or "round", "overflow", "infinity", "underflow" or
 * "zero", which take the words above in any letter case and with _ for -. DTM_INVALID, with the
 * choices, for another field or word; "like" fails as dtm_view_parse. A failure changes nothing. */
DTM_CHECKED dtm_status dtm_rule_set(dtm_rule *rule, const char *field, const char *text,
                                    size_t length, dtm_error *error);

/* The rule that a cast into `to` will follow, with no default and no `like` left. `rule` may be
 * NULL, here and below. DTM_UNKNOWN if `like` has no rule for the type; DTM_INVALID if a field is
 * out of range, or `reserved` is not zero. Every cast does this itself: call it to show a rule, or
 * to fail early. */
DTM_CHECKED dtm_status dtm_rule_resolve(const dtm_rule *rule, dtm_type to, dtm_rule *resolved,
                                        dtm_error *error);

/* What a cast did to a value. A complex value has the later of its parts' outcomes. */
typedef uint32_t dtm_outcome;
enum {
    DTM_OUTCOME_EXACT = 0,    /* the same value; also NaN to NaN, and -0 to 0 */
    DTM_OUTCOME_ROUNDED = 1,  /* to a neighbour other than zero */
    DTM_OUTCOME_FLUSHED = 2,  /* rounded to zero */
    DTM_OUTCOME_CLAMPED = 3,  /* out of range, and saturated */
    DTM_OUTCOME_NONFINITE = 4 /* out of range, and made infinity or NaN */
};

/* "exact", "rounded", "flushed", "clamped", "nonfinite"; "" for anything else. */
DTM_API const char *dtm_outcome_name(dtm_outcome outcome);

/* ---- Scalars ---- */

/* One value, as its bit pattern: never as a C float, which could quiet a signalling NaN. */
typedef struct dtm_scalar {
    dtm_type type;
    uint32_t reserved;
    uint64_t bits[2]; /* in the low bits; bits[1] is a complex value's imaginary part, else 0 */
} dtm_scalar;

/* Reads element `index` of the `size` bytes at `data`, with every bit kept. Lanes are not applied.
 * DTM_INVALID if the layout does not suit the type, or the element is not within `size`. */
DTM_CHECKED dtm_status dtm_scalar_load(dtm_type type, const dtm_layout *layout, const void *data,
                                       size_t size, uint64_t index, dtm_scalar *scalar);

/* Writes element `index`, and leaves its neighbours as they are. Fails as dtm_scalar_load. */
DTM_CHECKED dtm_status dtm_scalar_store(const dtm_scalar *scalar, const dtm_layout *layout,
                                        void *data, size_t size, uint64_t index);

enum { DTM_SCALAR_TEXT_MAX = 64 };

/* Writes the shortest decimal that dtm_scalar_parse reads back to the same bits, and the nearest
 * of those: "448", "0.1", "-0", "1e-45", "inf", "nan", "1.5-2j", "true". A NaN with a payload shows
 * its mantissa field: "nan(0x200001)". Writes "" if the type is no id. */
DTM_API size_t dtm_scalar_text(const dtm_scalar *scalar, char *out, size_t size);

/* Reads what dtm_scalar_text writes, in any letter case, and hex floats ("0x1.8p3"). The text is
 * rounded once, straight to `type`. `outcome` may be NULL. DTM_INVALID for text that is no number;
 * otherwise fails as dtm_scalar_cast. Without a rule, a refusal does not advise changing one. */
DTM_CHECKED dtm_status dtm_scalar_parse(dtm_type type, const char *text, size_t length,
                                        const dtm_rule *rule, dtm_scalar *scalar,
                                        dtm_outcome *outcome, dtm_error *error);

/* Casts between two real types or two complex types. `outcome` may be NULL. DTM_REFUSED if the rule
 * gives the value no result, or one type alone is complex; else fails as dtm_rule_resolve. */
DTM_CHECKED dtm_status dtm_scalar_cast(const dtm_scalar *scalar, dtm_type to, const dtm_rule *rule,
                                       dtm_scalar *result, dtm_outcome *outcome, dtm_error *error);

/* ---- Kernels ---- */

/* The code that does the work. All give the same bits, counts and errors. */
typedef uint32_t dtm_kernel;
enum {
    DTM_KERNEL_BEST = 0,
    DTM_KERNEL_REFERENCE = 1, /* one element at a time, by the definition */
    DTM_KERNEL_PORTABLE = 2,  /* plain C */
    DTM_KERNEL_AVX2 = 3,      /* with F16C */
    DTM_KERNEL_AVX512 = 4,
    DTM_KERNEL_NEON = 5
};

/* "reference", "portable", "avx2", "avx512", "neon"; "" for 0 and past the last. */
DTM_API const char *dtm_kernel_name(dtm_kernel kernel);

/* 1 if this build has the kernel and this processor can run it, else 0. */
DTM_API int32_t dtm_kernel_available(dtm_kernel kernel);

/* The kernel that DTM_KERNEL_BEST stands for. */
DTM_API dtm_kernel dtm_kernel_best(void);

/* ---- Buffers ----
 * `count` is in elements, lanes included. A call reads and writes only the dtm_byte_size of
 * `count` elements, and zeroes the output's padding. The buffers do not overlap, except that
 * `out` may equal `in` where elements are as wide on both sides. To work in pieces or on several
 * threads, cut at multiples of DTM_PIECE_MULTIPLE elements: every packing ends on a byte there. */

enum { DTM_PIECE_MULTIPLE = 8 };

/* What to turn into what. With one type on both sides it only swaps and repacks, and keeps every
 * bit of every value. */
typedef struct dtm_conversion {
    dtm_type from, to;
    dtm_layout from_layout, to_layout;
    dtm_rule rule;
    uint64_t first_index; /* of this piece in its tensor, so that a message names the element */
    dtm_kernel kernel;    /* forces one */
    uint32_t reserved[7];
} dtm_conversion;

typedef struct dtm_counts {
    uint64_t done; /* `count`; after DTM_REFUSED, the index in `in` of the first such element */
    /* By DTM_OUTCOME_*, among those done. Each part of a complex element counts. */
    uint64_t rounded, flushed, clamped, nonfinite;
    uint64_t reserved[3];
} dtm_counts;

/* Converts `count` elements. `counts` may be NULL, which is a little faster; else it is always
 * overwritten. With a count of 0 the buffers may be NULL, and the call only checks the conversion.
 *   DTM_REFUSED  an element has no result under the rule, and the message names it; `out` then
 *                holds no usable result. Also if one type alone is complex.
 *   DTM_INVALID  a buffer is too small, a layout is unspecified or does not suit its type, the
 *                kernel is not available, or a `reserved` field is not zero
 * and as dtm_rule_resolve. */
DTM_CHECKED dtm_status dtm_cast(const dtm_conversion *conversion, const void *in, size_t in_size,
                                void *out, size_t out_size, uint64_t count, dtm_counts *counts,
                                dtm_error *error);

/* Does to `count` elements (plan->elements, for a whole tensor) what the plan says: copies, swaps,
 * repacks or widens. A plan whose status is not DTM_OK fails with that status and its
 * explanation; otherwise fails as dtm_cast. */
DTM_CHECKED dtm_status dtm_apply(const dtm_plan *plan, const void *in, size_t in_size, void *out,
                                 size_t out_size, uint64_t count, dtm_error *error);

#ifdef __cplusplus
}
#endif
#endif
