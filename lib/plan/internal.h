/* What the planner's files share. */
#ifndef DTM_PLAN_INTERNAL_H
#define DTM_PLAN_INTERNAL_H

#include "../registry/internal.h"
#include "dtypemap/plan.h"

/* What a tensor's bytes really are, behind any carrier. */
typedef struct dtm_contents {
    dtm_type type;
    dtm_layout layout;
    bool label_only;        /* there are no bytes, so their order and packing do not count */
    bool parts_in_integers; /* DTM_ALLOW_COMPLEX_IN_INTEGERS */
    bool assumed;
    bool whole_bytes; /* the source's label already ensures that the tensor ends on a byte */
    bool loose_lanes; /* the lanes only count the elements in a carrier's byte */
    bool has_shape;
    dtm_shape shape; /* counts items of `layout.lanes` elements */
    uint64_t elements;
    uint32_t last_multiple; /* without a shape: what undoing the carrier asks of it */
} dtm_contents;

/* The identifiers that a plan may choose from. */
typedef struct dtm_targets {
    dtm_view view;      /* its system is NULL for a canonical type alone */
    bool is_allow_list; /* to which storage is never offered */
} dtm_targets;

/* Why a plan is as it is. */
enum {
    DTM_WHY_NOTHING,
    DTM_WHY_SAME_TYPE,
    DTM_WHY_LACKS_TYPE,
    DTM_WHY_LACKS_SHAPE,
    DTM_WHY_NOT_NUMERIC,
    DTM_WHY_TARGET_NOT_NUMERIC,
    DTM_WHY_OTHER_TYPE,
    DTM_WHY_PLACEHOLDER,
    DTM_WHY_IMPOSSIBLE_SHAPE,
    DTM_WHY_TOO_LARGE,
    DTM_WHY_BAD_TAG,
    DTM_WHY_TAG_NEEDS_PACKING,
    DTM_WHY_TAG_WIDTH,
    DTM_WHY_TAG_SHAPE,
    DTM_WHY_LACKS_FAMILY,
    DTM_WHY_OTHER_FAMILY,
    DTM_WHY_BAD_VIEW,
    DTM_WHY_RESERVED,
    DTM_WHY_BAD_ROUTE,
    DTM_WHY_ROUTE
};

/* Indexes into dtm_plan.detail. */
enum {
    DTM_DETAIL_WHY,
    DTM_DETAIL_VERSION,
    DTM_DETAIL_PLATFORM,
    DTM_DETAIL_ALLOW,
    DTM_DETAIL_ALLOW_LIST,
    DTM_DETAIL_NEAREST,    /* the target's type that comes closest to holding the source's */
    DTM_DETAIL_LOOK_ALIKE, /* 1 + the row that is spelled like the source's type, but is another */
    DTM_DETAIL_HOPS,
    DTM_DETAIL_IS_TENSOR /* 1 if what was refused has a shape */
};

/* ---- shape.c ---- */

/* Each is false if the result would not fit. */
bool dtm_count_items(const dtm_shape *shape, uint64_t per_item, uint64_t *count);
bool dtm_append_dimension(dtm_shape *shape, uint64_t size);
bool dtm_scale_last(dtm_shape *shape, uint64_t factor); /* a scalar counts as [1] */

bool dtm_same_shape(const dtm_shape *a, const dtm_shape *b);

/* A scalar counts as [1]. */
static inline uint64_t dtm_last_dimension(const dtm_shape *shape)
{
    return shape->rank ? shape->dims[shape->rank - 1] : 1;
}

/* The fewest elements of a packed type that end on a byte, or on a split group. */
uint32_t dtm_packing_period(dtm_type type, uint32_t packing);

static inline uint32_t dtm_lanes(const dtm_layout *layout)
{
    return layout->lanes ? layout->lanes : 1u;
}

/* The least factor that makes `have` a multiple of `period`. */
uint32_t dtm_missing_factor(uint32_t have, uint32_t period);

/* ---- contents.c ---- */

/* Starts `plan`, and finds what `from` really holds. On failure the plan is finished. */
dtm_status dtm_start_plan(const dtm_dtype *from, const dtm_view *to, const dtm_request *request,
                          dtm_contents *contents, dtm_plan *plan);

/* Ends a plan that has no way. */
dtm_status dtm_refuse_plan(dtm_plan *plan, dtm_status status, uint32_t why);

/* Whether raw bits of that width and packing may travel as `carrier`. */
bool dtm_carries(const dtm_dtype *carrier, unsigned bits, uint32_t packing);

/* Whether the parts of complex contents may travel as `carrier`. */
bool dtm_carries_parts(const dtm_dtype *carrier, const dtm_contents *contents);

/* ---- fit.c ----
 * Each completes a started plan for one target: DTM_OK; DTM_REFUSED if that target will not do;
 * DTM_OVERFLOW if it would, but the result does not fit. `any_lanes` says that the target may be
 * given the contents' lanes. */

dtm_status dtm_fit_same(const dtm_contents *contents, const dtm_dtype *to, bool any_lanes,
                        dtm_plan *plan);
dtm_status dtm_fit_wider(const dtm_contents *contents, const dtm_dtype *to, bool any_lanes,
                         dtm_plan *plan);
dtm_status dtm_fit_carrier(const dtm_contents *contents, const dtm_dtype *to, dtm_plan *plan);

/* ---- choose.c ---- */

/* Gives a member of an allow-list its name in the form that the list has. */
void dtm_spell_as_listed(dtm_dtype *member);

/* Completes a started plan with the best of the targets, by the rules of docs/verdicts.md. */
dtm_status dtm_choose(const dtm_contents *contents, const dtm_targets *targets, uint32_t allow,
                      dtm_plan *plan);

/* Sets and returns the status of a plan that has a way. */
dtm_status dtm_check_allowed(dtm_plan *plan, uint32_t allow);

/* ---- families.c ---- */

/* Completes a started plan for labels only, whose source has a family and no type. */
dtm_status dtm_choose_in_family(const dtm_view *view, dtm_plan *plan);

/* The same for one given label. */
dtm_status dtm_relabel_in_family(const dtm_view *view, const dtm_dtype *to, dtm_plan *plan);

/* ---- witness.c ---- */

#ifndef DTM_NO_EXPLANATIONS
/* Writes a value exactly: in decimal if that is short, else as m*2^e. */
void dtm_write_number(dtm_writer *writer, dtm_number number, bool is_float);
#endif

#endif
