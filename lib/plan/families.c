/* Plans for labels only, between identifiers that have no type but share a family. */
#include "internal.h"

static bool families_match(uint32_t a, uint32_t b)
{
    return (dtm_builtin_families[a].members & dtm_builtin_families[b].members) != 0;
}

/* The lowest wins, and 0 is never chosen: the source's own name, as in a system that extends the
 * source's; else its own family; else the first family that matches. */
static uint32_t rank_in_family(const dtm_dtype *from, const dtm_dtype *to, bool is_listed)
{
    const uint32_t own = dtm_family_of(from), family = dtm_family_of(to);
    if (!families_match(own, family) || (to->flags & DTM_DTYPE_PLACEHOLDER))
        return 0;
    if (family == own && strcmp(from->name, to->name) == 0)
        return 1;
    if (!is_listed && (to->flags & DTM_DTYPE_ALIAS))
        return 0;
    return family == own ? 2 : 2 + family;
}

static bool find_in_family(const dtm_dtype *from, const dtm_view *view, dtm_dtype *best)
{
    const uint32_t count = view->among ? view->among_count : view->system->info.row_count;
    uint32_t best_rank = 0;
    for (uint32_t i = 0; i < count; i++) {
        dtm_dtype to;
        if (view->among)
            to = view->among[i];
        else if (dtm_view_has(view, &view->system->rows[i]))
            dtm_fill_dtype(view, i, DTM_FORM_NAME, &to);
        else
            continue;
        const uint32_t rank = rank_in_family(from, &to, view->among != NULL);
        if (rank && (!best_rank || rank < best_rank)) {
            best_rank = rank;
            *best = to;
        }
    }
    if (best_rank && view->among)
        dtm_spell_as_listed(best);
    return best_rank != 0;
}

static dtm_status accept_label(dtm_plan *plan)
{
    plan->verdict = DTM_VERDICT_EXACT;
    plan->assumed = ((plan->from.flags | plan->to.flags) & DTM_DTYPE_ASSUMED) != 0;
    plan->detail[DTM_DETAIL_WHY] = DTM_WHY_SAME_TYPE;
    return plan->status = DTM_OK;
}

dtm_status dtm_choose_in_family(const dtm_view *view, dtm_plan *plan)
{
    return find_in_family(&plan->from, view, &plan->to)
               ? accept_label(plan)
               : dtm_refuse_plan(plan, DTM_REFUSED, DTM_WHY_LACKS_FAMILY);
}

dtm_status dtm_relabel_in_family(const dtm_view *view, const dtm_dtype *to, dtm_plan *plan)
{
    plan->to = *to;
    if (rank_in_family(&plan->from, to, true))
        return accept_label(plan);
    if (find_in_family(&plan->from, view, &plan->instead))
        plan->instead_verdict = DTM_VERDICT_EXACT;
    return dtm_refuse_plan(plan, DTM_REFUSED, DTM_WHY_OTHER_FAMILY);
}
