/* Maps: one hop or several. */
#include "internal.h"

const char *dtm_verdict_name(dtm_verdict verdict)
{
    static const char names[][8] = {"", "exact", "repack", "storage", "widen", "refused"};
    return names[verdict < DTM_COUNT(names) ? verdict : 0];
}

dtm_status dtm_map_tensor(const dtm_dtype *from, const dtm_view *to, const dtm_request *request,
                          dtm_plan *plan)
{
    const dtm_targets targets = {*to, to->among != NULL};
    dtm_contents contents;
    dtm_plan made; /* apart from `plan`, whose own results a caller may feed back in */
    if (dtm_start_plan(from, to, request, &contents, &made) == DTM_OK) {
        if (contents.type)
            dtm_choose(&contents, &targets, request->allow, &made);
        else
            dtm_choose_in_family(to, &made);
    }
    *plan = made;
    return plan->status;
}

dtm_status dtm_map(const dtm_dtype *from, const dtm_view *to, uint32_t allow, dtm_plan *plan)
{
    const dtm_request request = {NULL, NULL, 0, allow, {0}, 0};
    return dtm_map_tensor(from, to, &request, plan);
}

/* Makes `plan` the route so far followed by `hop`. */
static void extend_route(dtm_plan *plan, const dtm_plan *hop)
{
    dtm_plan route = *hop;
    route.from = plan->from;
    route.source_type = plan->source_type;
    route.source_layout = plan->source_layout;
    route.verdict = plan->verdict > hop->verdict ? plan->verdict : hop->verdict;
    route.needs |= plan->needs;
    route.steps |= plan->steps;
    route.assumed |= plan->assumed;
    /* A later hop counts in the source's units only while nothing has been reshaped. */
    if (plan->count_multiple > hop->count_multiple || (plan->steps & DTM_STEP_RESHAPE))
        route.count_multiple = plan->count_multiple;
    if (plan->last_multiple > hop->last_multiple || (plan->steps & DTM_STEP_RESHAPE))
        route.last_multiple = plan->last_multiple;
    route.instead_verdict = 0;
    dtm_no_dtype(&route.instead);
    route.detail[DTM_DETAIL_WHY] = DTM_WHY_ROUTE;
    route.detail[DTM_DETAIL_HOPS] =
        (plan->detail[DTM_DETAIL_HOPS] ? plan->detail[DTM_DETAIL_HOPS] : 1) + 1;
    dtm_check_allowed(&route, route.detail[DTM_DETAIL_ALLOW]);
    *plan = route;
}

dtm_status dtm_route(const dtm_dtype *from, const dtm_view *views, size_t count,
                     const dtm_request *request, dtm_plan *hops, dtm_plan *plan)
{
    if (!count || count > DTM_HOPS_MAX) {
        const dtm_view nowhere = dtm_view_of(NULL);
        dtm_contents contents;
        dtm_start_plan(from, &nowhere, request, &contents, plan);
        return dtm_refuse_plan(plan, DTM_INVALID, DTM_WHY_BAD_ROUTE);
    }
    if (hops)
        memset(hops, 0, count * sizeof *hops);
    dtm_request leg = *request;
    dtm_plan hop;
    for (size_t i = 0; i < count; i++) {
        const dtm_status status = dtm_map_tensor(i ? &hop.to : from, &views[i], &leg, &hop);
        if (hops)
            hops[i] = hop;
        if (status != DTM_OK && status != DTM_NOT_ALLOWED) {
            /* The hop that failed explains the route. */
            hop.from = i ? plan->from : hop.from;
            *plan = hop;
            return status;
        }
        if (i)
            extend_route(plan, &hop);
        else
            *plan = hop;
        leg.shape = hop.has_shape ? &hop.shape : NULL;
        leg.holds = hop.tag;
        leg.holds_length = strlen(hop.tag);
    }
    return plan->status;
}
