/* Routes: several maps in a row, and one plan that goes from end to end. */
#include "internal.h"

static bool has_way(const dtm_plan *plan) { return plan->verdict != DTM_VERDICT_REFUSED; }

/* ---- Conditions on the source's shape ---- */

/* Whether the source is bytes that hold 3-, 5-, 6- or 7-bit elements. Its rows then end on a byte,
 * which is all that any later hop could ask of those elements. */
static bool starts_in_byte_groups(const dtm_plan *plan)
{
    return plan->from.type != plan->source_type && plan->from.bits == 8 &&
           dtm_is_packed(plan->source_layout.packing) && plan->source_layout.lanes == 1;
}

/* Adds what `hop` asks of its own source, in that one's items, to a condition of the route. */
static void add_condition(uint32_t *condition, const dtm_plan *route, uint32_t asked,
                          const dtm_plan *hop)
{
    if (!asked || starts_in_byte_groups(route) || starts_in_byte_groups(hop))
        return;
    const uint32_t elements = asked * hop->source_layout.lanes;
    const uint32_t items = dtm_missing_factor(route->source_layout.lanes, elements);
    const uint32_t so_far = *condition ? *condition : 1;
    if (items > 1)
        *condition = so_far * dtm_missing_factor(so_far, items);
}

/* ---- Steps ---- */

/* The bits of value in each item that the shape of `label` counts. */
static uint32_t item_bits(const dtm_dtype *label, dtm_type type, const dtm_layout *layout)
{
    const dtm_type_info *info = &dtm_builtin_types[type];
    const bool is_cut_up =
        label->type != type && (dtm_is_packed(layout->packing) || info->component);
    return is_cut_up ? label->bits : dtm_lanes(&label->layout) * dtm_value_bits(info);
}

static bool keeps_shape(const dtm_plan *route, const dtm_shape *source_shape)
{
    const uint32_t before = item_bits(&route->from, route->source_type, &route->source_layout);
    const uint32_t after = item_bits(&route->to, route->type, &route->layout);
    return before * dtm_value_bits(&dtm_builtin_types[route->type]) ==
               after * dtm_value_bits(&dtm_builtin_types[route->source_type]) &&
           (!source_shape || dtm_same_shape(source_shape, &route->shape));
}

/* Of the hops' steps, keeps those that no later hop undoes. As in one map, a cast includes any swap
 * or repacking. */
static void drop_undone_steps(dtm_plan *route, const dtm_shape *source_shape)
{
    const dtm_layout *from = &route->source_layout, *to = &route->layout;
    const bool casts = route->steps & DTM_STEP_CAST;
    if (casts || from->byte_order == to->byte_order)
        route->steps &= ~(uint32_t)DTM_STEP_SWAP;
    if (casts || (from->packing == to->packing && to->packing != DTM_PACKING_UNSPECIFIED))
        route->steps &= ~(uint32_t)DTM_STEP_REPACK;
    if (keeps_shape(route, source_shape))
        route->steps &= ~(uint32_t)DTM_STEP_RESHAPE;
}

/* ---- Hops ---- */

/* Makes `plan` itself followed by `hop`. `source_shape` is that of its request. */
static void join(dtm_plan *plan, const dtm_shape *source_shape, const dtm_plan *hop)
{
    dtm_plan route = *hop;
    route.from = plan->from;
    route.source_type = plan->source_type;
    route.source_layout = plan->source_layout;
    route.verdict = plan->verdict > hop->verdict ? plan->verdict : hop->verdict;
    route.needs |= plan->needs;
    route.assumed |= plan->assumed;
    route.steps |= plan->steps;
    drop_undone_steps(&route, source_shape);
    route.count_multiple = plan->count_multiple;
    route.last_multiple = plan->last_multiple;
    if (!(plan->from.flags & DTM_DTYPE_WHOLE_BYTES))
        add_condition(&route.count_multiple, plan, hop->count_multiple, hop);
    add_condition(&route.last_multiple, plan, hop->last_multiple, hop);
    route.instead_verdict = 0;
    dtm_no_dtype(&route.instead);
    dtm_check_allowed(&route, route.detail[DTM_DETAIL_ALLOW]);
    *plan = route;
}

/* Maps what `hop` arrives as into `view`. `next` may be `hop`. */
static void map_onward(const dtm_plan *hop, const dtm_view *view, const dtm_request *request,
                       dtm_plan *next)
{
    dtm_request onward = *request;
    onward.shape = hop->has_shape ? &hop->shape : NULL;
    onward.holds = hop->tag;
    onward.holds_length = strlen(hop->tag);
    next->status = dtm_map_tensor(&hop->to, view, &onward, next);
}

/* A receiver imports a DLPack tensor as it is, or not at all: torch rejects float4 in one lane, and
 * NumPy any bfloat16. So what the receiver needs is done before the hop into DLPack, not after. */
static void suit_receiver(dtm_plan *hop, const dtm_shape *source_shape, const dtm_view *dlpack,
                          const dtm_view *receiver, const dtm_request *request)
{
    dtm_plan received, triple;
    map_onward(hop, receiver, request, &received);
    if (hop->tag[0] || !has_way(&received) || received.verdict == DTM_VERDICT_EXACT)
        return;
    /* A sender whose own type has sub-byte lanes cannot export it without them. */
    if (hop->layout.packing && hop->layout.lanes > received.layout.lanes &&
        received.verdict == DTM_VERDICT_REPACK)
        return;
    if (dtm_map(&received.to, dlpack, DTM_ALLOW_EXACT, &triple) != DTM_OK)
        return;
    join(hop, source_shape, &received);
    hop->to = triple.to;
}

dtm_status dtm_route(const dtm_dtype *from, const dtm_view *views, size_t count,
                     const dtm_request *request, dtm_plan *hops, dtm_plan *plan)
{
    dtm_plan route, hop;
    if (!count || count > DTM_HOPS_MAX) {
        const dtm_view nowhere = dtm_view_of(NULL);
        dtm_contents contents;
        dtm_start_plan(from, &nowhere, request, &contents, plan);
        return dtm_refuse_plan(plan, DTM_INVALID, DTM_WHY_BAD_ROUTE);
    }
    if (hops)
        memset(hops, 0, count * sizeof *hops);
    for (size_t i = 0; i < count; i++) {
        const dtm_shape *hop_shape = !i ? request->shape : route.has_shape ? &route.shape : NULL;
        if (i)
            map_onward(&hop, &views[i], request, &hop);
        else
            hop.status = dtm_map_tensor(from, views, request, &hop);
        if (i + 1 < count && has_way(&hop) && !views[i].among &&
            views[i].system->info.syntax == DTM_SYNTAX_TRIPLE)
            suit_receiver(&hop, hop_shape, &views[i], &views[i + 1], request);
        if (hops)
            hops[i] = hop;
        if (!i || !has_way(&hop)) {
            /* A hop that fails explains the route. */
            hop.from = i ? route.from : hop.from;
            route = hop;
        } else {
            join(&route, request->shape, &hop);
            route.detail[DTM_DETAIL_WHY] = DTM_WHY_ROUTE;
            route.detail[DTM_DETAIL_HOPS] = (uint32_t)i + 1;
        }
        if (!has_way(&hop))
            break;
    }
    *plan = route;
    return plan->status;
}
