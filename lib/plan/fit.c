/* What it takes to put the contents under one given label. */
#include "internal.h"

static bool is_sub_byte(const dtm_contents *contents)
{
    return contents->layout.packing != DTM_PACKING_NONE;
}

static bool has_unknown_packing(const dtm_contents *contents, const dtm_dtype *to)
{
    return !contents->label_only && (contents->layout.packing == DTM_PACKING_UNSPECIFIED ||
                                     to->layout.packing == DTM_PACKING_UNSPECIFIED);
}

static void set_target(const dtm_contents *contents, const dtm_dtype *to, dtm_verdict verdict,
                       dtm_plan *plan)
{
    plan->verdict = verdict;
    plan->needs = verdict == DTM_VERDICT_EXACT ? 0 : 1u << verdict;
    plan->to = *to;
    plan->type = to->type;
    plan->layout = to->layout;
    plan->assumed =
        contents->assumed || (to->flags & DTM_DTYPE_ASSUMED) || has_unknown_packing(contents, to);
    plan->last_multiple = contents->last_multiple;
    plan->has_shape = contents->has_shape;
    plan->shape = contents->shape;
    plan->elements = contents->elements;
}

/* Lanes of whole bytes become a dimension; narrower ones lengthen the last. */
static bool move_lanes_into_shape(const dtm_contents *contents, dtm_plan *plan)
{
    if (contents->layout.lanes == 1)
        return true;
    plan->steps |= DTM_STEP_RESHAPE;
    return !contents->has_shape ||
           (is_sub_byte(contents) ? dtm_scale_last(&plan->shape, contents->layout.lanes)
                                  : dtm_append_dimension(&plan->shape, contents->layout.lanes));
}

/* Gives the plan the shape that counts the target's lanes. */
static dtm_status regroup_lanes(const dtm_contents *contents, dtm_plan *plan)
{
    const uint32_t lanes = dtm_lanes(&plan->layout);
    if (lanes == contents->layout.lanes)
        return DTM_OK;
    if (!move_lanes_into_shape(contents, plan))
        return DTM_OVERFLOW;
    if (lanes == 1)
        return DTM_OK;
    plan->steps |= DTM_STEP_RESHAPE;
    if (!contents->has_shape) {
        const uint32_t factor = dtm_missing_factor(contents->layout.lanes, lanes);
        if (factor > 1 && !plan->last_multiple)
            plan->last_multiple = factor;
        return DTM_OK;
    }
    if (dtm_last_dimension(&plan->shape) % lanes)
        return DTM_REFUSED;
    plan->shape.dims[plan->shape.rank - 1] /= lanes;
    /* Whole-byte lanes were a dimension of their own, which now goes away. */
    if (!plan->layout.packing && dtm_last_dimension(&plan->shape) == 1)
        plan->shape.dims[--plan->shape.rank] = 0;
    return DTM_OK;
}

/* Checks the shape against the target's own rules, or without one states the condition. */
static dtm_status measure_target(const dtm_contents *contents, dtm_plan *plan)
{
    const dtm_dtype *to = &plan->to;
    if (contents->label_only)
        return DTM_OK;
    if (contents->has_shape)
        return to->layout.packing == DTM_PACKING_UNSPECIFIED
                   ? (dtm_status)DTM_OK
                   : dtm_size(to, &plan->shape, NULL, &plan->bytes, NULL);
    if (to->flags & DTM_DTYPE_WHOLE_BYTES) {
        const uint32_t promised = contents->whole_bytes
                                      ? dtm_packing_period(contents->type, contents->layout.packing)
                                      : 1;
        const uint32_t period = dtm_packing_period(to->type, to->layout.packing);
        const uint32_t factor = dtm_missing_factor(contents->layout.lanes, period);
        if (promised % period && factor > 1)
            plan->count_multiple = factor;
    }
    return DTM_OK;
}

static bool needs_swap(const dtm_contents *contents, const dtm_dtype *to)
{
    return !contents->label_only && dtm_real_part(contents->type)->bits > 8 &&
           contents->layout.byte_order != to->layout.byte_order;
}

static dtm_status fit_values(const dtm_contents *contents, bool keep_lanes, dtm_plan *plan)
{
    if (keep_lanes && contents->layout.lanes > 1 && !contents->loose_lanes &&
        plan->layout.lanes == 1) {
        dtm_set_lanes(&plan->to, contents->layout.lanes);
        plan->layout = plan->to.layout;
    }
    const dtm_status status = regroup_lanes(contents, plan);
    return status == DTM_OK ? measure_target(contents, plan) : status;
}

dtm_status dtm_fit_same(const dtm_contents *contents, const dtm_dtype *to, bool any_lanes,
                        dtm_plan *plan)
{
    set_target(contents, to, DTM_VERDICT_EXACT, plan);
    const dtm_status status = fit_values(contents, any_lanes, plan);
    if (needs_swap(contents, to))
        plan->steps |= DTM_STEP_SWAP;
    if ((!contents->label_only && contents->layout.packing != to->layout.packing) ||
        has_unknown_packing(contents, to))
        plan->steps |= DTM_STEP_REPACK;
    /* Counting elements again, instead of a carrier's bytes, needs no permission to repack. */
    const bool undoes = contents->loose_lanes && dtm_lanes(&plan->layout) == 1;
    if (plan->steps & ~(undoes ? (uint32_t)DTM_STEP_RESHAPE : 0u)) {
        plan->verdict = DTM_VERDICT_REPACK;
        plan->needs = DTM_ALLOW_REPACK;
    }
    return status;
}

dtm_status dtm_fit_wider(const dtm_contents *contents, const dtm_dtype *to, bool any_lanes,
                         dtm_plan *plan)
{
    set_target(contents, to, DTM_VERDICT_WIDEN, plan);
    plan->steps = DTM_STEP_CAST;
    return fit_values(contents, any_lanes && !is_sub_byte(contents), plan);
}

/* Packed elements as bytes: rows shrink, or where they do not end on a byte, all becomes one row
 * and the tag takes the shape. */
static dtm_status shape_as_bytes(const dtm_contents *contents, dtm_writer *tag, dtm_plan *plan)
{
    const uint32_t period = dtm_packing_period(contents->type, contents->layout.packing);
    const uint32_t period_bytes = period * dtm_cell_bits(contents->type, &contents->layout) / 8;
    if (contents->layout.lanes == period && period_bytes == 1)
        return DTM_OK;
    plan->steps |= DTM_STEP_RESHAPE;
    if (!contents->has_shape) {
        const uint32_t factor = dtm_missing_factor(contents->layout.lanes, period);
        if (factor > 1 && !plan->last_multiple)
            plan->last_multiple = factor;
        return DTM_OK;
    }
    dtm_shape *shape = &plan->shape;
    if (!move_lanes_into_shape(contents, plan))
        return DTM_OVERFLOW;
    if (dtm_last_dimension(shape) % period == 0) {
        shape->dims[shape->rank - 1] = dtm_last_dimension(shape) / period * period_bytes;
        return DTM_OK;
    }
    tag->length += dtm_shape_text(shape, tag->out + tag->length, tag->size - tag->length);
    memset(shape, 0, sizeof *shape);
    shape->rank = 1;
    return tag->length < tag->size
               ? dtm_byte_size(contents->type, &contents->layout, contents->elements, shape->dims)
               : (dtm_status)DTM_OVERFLOW;
}

dtm_status dtm_fit_carrier(const dtm_contents *contents, const dtm_dtype *to, dtm_plan *plan)
{
    const dtm_type_info *type = &dtm_builtin_types[contents->type];
    const uint8_t packing = contents->layout.packing;
    const bool as_bytes = packing && dtm_carries(to, 8, DTM_PACKING_NONE);
    const bool suits =
        type->component
            ? dtm_carries_parts(to, contents)
            : as_bytes || dtm_carries(to, packing ? dtm_value_bits(type) : type->bits, packing);
    /* A scalar with sub-byte lanes would become a row, and no tag could say that it was a scalar.
     */
    const bool loses_rank = packing && !as_bytes && contents->layout.lanes > 1 &&
                            contents->has_shape && !contents->shape.rank;
    if (!suits || loses_rank || packing == DTM_PACKING_UNSPECIFIED)
        return DTM_REFUSED;

    set_target(contents, to, DTM_VERDICT_STORAGE, plan);
    plan->type = contents->type;
    plan->layout.packing = packing;
    dtm_writer tag = dtm_writer_on(plan->tag, sizeof plan->tag);
    dtm_write(&tag, "%s%s%s", type->name, packing ? "/" : "", dtm_packing_name(packing));

    dtm_status status = DTM_OK;
    if (as_bytes && dtm_is_packed(packing))
        status = shape_as_bytes(contents, &tag, plan);
    else if (!move_lanes_into_shape(contents, plan))
        status = DTM_OVERFLOW;
    if (type->component) {
        plan->steps |= DTM_STEP_RESHAPE;
        if (contents->has_shape && !dtm_append_dimension(&plan->shape, 2))
            status = DTM_OVERFLOW;
    }
    if (needs_swap(contents, to))
        plan->steps |= DTM_STEP_SWAP;
    /* The tag records neither a swap nor lanes that became a dimension. */
    if (needs_swap(contents, to) || (contents->layout.lanes > 1 && !packing))
        plan->needs |= DTM_ALLOW_REPACK;
    return status == DTM_OK ? measure_target(contents, plan) : status;
}
