/* Plans: how an identifier gets into another system. The rules are in docs/verdicts.md. Nothing
 * here allocates, locks or needs a set-up call. */
#ifndef DTYPEMAP_PLAN_H
#define DTYPEMAP_PLAN_H

#include "registry.h"

#ifdef __cplusplus
extern "C" {
#endif

/* From strongest to weakest. No verdict is 0, so a zeroed plan promises nothing. */
typedef uint32_t dtm_verdict;
enum {
    DTM_VERDICT_EXACT = 1,   /* same type, bytes and shape: change only the label */
    DTM_VERDICT_REPACK = 2,  /* same type; bytes or shape must be rearranged */
    DTM_VERDICT_STORAGE = 3, /* the bits travel in a carrier, and the tag must travel beside them */
    DTM_VERDICT_WIDEN = 4,   /* a cast to a wider type keeps every value */
    DTM_VERDICT_REFUSED = 5
};

/* "exact", "repack", "storage", "widen" or "refused"; "" for anything else. */
DTM_API const char *dtm_verdict_name(dtm_verdict verdict);

/* What the caller accepts besides exact, ORed. */
enum {
    DTM_ALLOW_EXACT = 0,
    DTM_ALLOW_REPACK = 1 << DTM_VERDICT_REPACK,
    DTM_ALLOW_STORAGE = 1 << DTM_VERDICT_STORAGE,
    DTM_ALLOW_WIDEN = 1 << DTM_VERDICT_WIDEN,
    DTM_ALLOW_ALL = DTM_ALLOW_REPACK | DTM_ALLOW_STORAGE | DTM_ALLOW_WIDEN,
    /* Not part of DTM_ALLOW_ALL. Storage, and a tag that is held, may then have a complex type's
     * parts in integers, as bcomplex32 needs where there is no bfloat16 either. */
    DTM_ALLOW_COMPLEX_IN_INTEGERS = 1 << 8
};

/* What must happen to a tensor, ORed. With at most DTM_STEP_RESHAPE, its bytes stay as they are. */
enum { DTM_STEP_SWAP = 1, DTM_STEP_REPACK = 2, DTM_STEP_CAST = 4, DTM_STEP_RESHAPE = 8 };

enum { DTM_RANK_MAX = 64, DTM_TAG_MAX = 256, DTM_HOPS_MAX = 16 };

typedef struct dtm_shape {
    uint32_t rank; /* 0 is a scalar: one item */
    uint32_t reserved;
    uint64_t dims[DTM_RANK_MAX];
} dtm_shape;

/* Reads "2,8", "[2, 8]", "(3,)" or "2x8"; "", "[]" and "()" are a scalar. DTM_INVALID, or
 * DTM_OVERFLOW for a dimension past 2^63 - 1 or a rank past DTM_RANK_MAX. */
DTM_CHECKED dtm_status dtm_shape_parse(const char *text, size_t length, dtm_shape *shape,
                                       dtm_error *error);

/* Writes "[2,8]". */
DTM_API size_t dtm_shape_text(const dtm_shape *shape, char *out, size_t size);

/* The elements (lanes included) and bytes of a tensor; either pointer may be NULL. DTM_OVERFLOW
 * past 2^63 - 1. DTM_REFUSED if the identifier has no width, leaves its packing unspecified, or
 * cannot have this shape (three safetensors F4; rows of ggml's Q4_0 that are not whole blocks). */
DTM_CHECKED dtm_status dtm_size(const dtm_dtype *dtype, const dtm_shape *shape, uint64_t *elements,
                                uint64_t *bytes, dtm_error *error);

/* What the caller knows of a tensor, and accepts for it. */
typedef struct dtm_request {
    const dtm_shape *shape; /* the source's, or NULL */
    const char *holds;      /* the tag of what the source carries; none if NULL or empty */
    size_t holds_length;
    uint32_t allow; /* DTM_ALLOW_* */
    uint32_t reserved[6];
    /* Nonzero for a schema or a declared type, where no bytes move. Byte order and packing then do
     * not count, and identifiers without a type match inside their family, such as text. */
    uint32_t label_only;
} dtm_request;

typedef struct dtm_plan {
    dtm_verdict verdict;
    dtm_status status; /* what the call returned */
    uint32_t needs;    /* the DTM_ALLOW_* that it takes */
    uint32_t steps;    /* DTM_STEP_* */

    dtm_dtype from, to; /* `to` has no type, code or name after a refused map */

    /* What the bytes really are, behind any carrier, before and after. */
    dtm_type source_type, type;
    dtm_layout source_layout, layout;
    char tag[DTM_TAG_MAX]; /* all that `to` hides; empty when it hides nothing */

    uint32_t assumed; /* 1 if the plan rests on a convention or an unverified layout */

    /* Without a shape: what the source's shape must meet for the plan to stand, or 0. */
    uint32_t count_multiple; /* the product of the dimensions is a multiple of this */
    uint32_t last_multiple;  /* the last dimension is a multiple of this */

    /* With a shape, from the request or the tag. */
    uint32_t has_shape;
    dtm_shape shape;   /* the target's */
    uint64_t elements; /* of `source_type`, and of `type` */
    uint64_t bytes;    /* the target's; 0 if its packing is unspecified, or for labels only */

    /* Another way, or after a refused relabel the right one. Its verdict is 0 if there is none. */
    dtm_dtype instead;
    dtm_verdict instead_verdict;

    uint32_t detail[15]; /* private: what dtm_explain needs */
    const dtm_system *target_system;
    uint64_t label_only; /* 1 if the request was: no data may be moved by this plan */
    uint64_t reserved[7];
} dtm_plan;

/* Plans `from` into the view `to`, and always fills `plan`.
 *   DTM_OK           the plan is allowed
 *   DTM_NOT_ALLOWED  the plan is the first possible one, but needs more than `allow`
 *   DTM_REFUSED      there is none
 *   DTM_INVALID      the view is malformed; the verdict is refused */
DTM_CHECKED dtm_status dtm_map(const dtm_dtype *from, const dtm_view *to, uint32_t allow,
                               dtm_plan *plan);

/* dtm_map for a tensor with a known shape or a held type. Also DTM_INVALID for a malformed tag
 * or request, and DTM_OVERFLOW for a size or rank that does not fit; the verdict is then refused.
 */
DTM_CHECKED dtm_status dtm_map_tensor(const dtm_dtype *from, const dtm_view *to,
                                      const dtm_request *request, dtm_plan *plan);

/* Plans a way through `count` views, 1 to DTM_HOPS_MAX, of which the last is the target. `plan`
 * goes from end to end and has the weakest hop's verdict. `hops` is NULL or has room for `count`
 * plans; those after a refused hop are zeroed. Statuses as dtm_map_tensor. */
DTM_CHECKED dtm_status dtm_route(const dtm_dtype *from, const dtm_view *views, size_t count,
                                 const dtm_request *request, dtm_plan *hops, dtm_plan *plan);

/* May the bytes of `from` take the label `to`? Never widens. `view` is the one that `to` came
 * from, or NULL for its system's newest. Statuses as dtm_map_tensor. */
DTM_CHECKED dtm_status dtm_relabel(const dtm_dtype *from, const dtm_view *view, const dtm_dtype *to,
                                   const dtm_request *request, dtm_plan *plan);

/* The hot case: number to number, exact only, newest versions, on the host. DTM_UNKNOWN if `from`
 * has no such number; DTM_REFUSED if `to` has no number for an exact match (dtm_map says what it
 * has); DTM_INVALID for a NULL system. On failure `*mapped` is DTM_NO_CODE. */
DTM_CHECKED dtm_status dtm_map_code(const dtm_system *from, int32_t code, const dtm_system *to,
                                    int32_t *mapped);

/* The plan in one line: what happens and why, or what is wrong and what to use instead. It fits
 * in DTM_MESSAGE_MAX. */
DTM_API size_t dtm_explain(const dtm_plan *plan, char *out, size_t size);

/* Writes what the same bits mean in two types: `0x38 is 1.0 as float8_e4m3fn and 0.5 as
 * float8_e4m3fnuz`. Writes "" unless the types differ and have one width. */
DTM_API size_t dtm_witness(dtm_type here, dtm_type there, char *out, size_t size);

#ifdef __cplusplus
}
#endif
#endif
