/* The types that ONNX's operators take, as allow-lists for plans. See docs/graphs.md. Nothing here
 * allocates, locks or needs a set-up call, and nothing in the other headers needs it. */
#ifndef DTYPEMAP_OPERATORS_H
#define DTYPEMAP_OPERATORS_H

#include "plan.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { DTM_OPERATOR_TYPES_MAX = 64 };

/* One input or output of one operator, at one opset. Its strings are constants. */
typedef struct dtm_operator {
    const char *domain;    /* "" for the default one, or such as "ai.onnx.ml" */
    const char *name;      /* "Conv" */
    const char *parameter; /* "X" */
    uint32_t opset;        /* the version of the domain that the view has */
    uint32_t since;        /* the opset that last changed the operator */
    uint32_t is_output;
    uint32_t type_count;
    dtm_dtype types[DTM_OPERATOR_TYPES_MAX]; /* the allow-list */
    uint64_t reserved[4];
} dtm_operator;

/* Narrows a view of dtm_onnx() to the element types that an operator takes at the view's version.
 * `text` is "Conv", for the first input (or the first output, if there is no input), or names an
 * input or output, as in "Conv.W" or "Conv.1"; letter case does not matter. The view then points
 * into `op`, which must outlive it. An allow-list that the view had is narrowed further.
 *   DTM_UNKNOWN  no such operator at that version, or no such input; the error says what there is
 *   DTM_INVALID  the view is of another system */
DTM_CHECKED dtm_status dtm_view_operator(dtm_view *view, const char *text, size_t length,
                                         dtm_operator *op, dtm_error *error);

/* The first opset in which this input or output takes the type, or 0 if none does. If the operator
 * has dropped the type, that is before `op->opset`. */
DTM_API uint32_t dtm_operator_first_opset(const dtm_operator *op, dtm_type type);

/* dtm_explain for a plan into the narrowed view. If the operator does not take the source's type,
 * it also says what the operator takes, and which opset first takes that type. */
DTM_API size_t dtm_operator_explain(const dtm_operator *op, const dtm_plan *plan, char *out,
                                    size_t size);

#ifdef __cplusplus
}
#endif
#endif
