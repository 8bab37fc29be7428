/* Whether bytes may take a given label. */
#include "internal.h"

static dtm_status judge_label(const dtm_contents *contents, const dtm_targets *targets,
                              const dtm_dtype *to, uint32_t allow, dtm_plan *plan)
{
    /* What the target's own best answer is: it decides whether a carrier is in order. */
    dtm_plan right = *plan;
    const dtm_status right_status = dtm_choose(contents, targets, DTM_ALLOW_ALL, &right);
    const bool lacks = right.detail[DTM_DETAIL_WHY] != DTM_WHY_SAME_TYPE;

    dtm_plan trial = *plan;
    memcpy(trial.detail, right.detail, sizeof trial.detail);
    dtm_status status = DTM_REFUSED;
    uint32_t why = to->type ? DTM_WHY_OTHER_TYPE : DTM_WHY_TARGET_NOT_NUMERIC;
    if (to->type == contents->type) {
        status = dtm_fit_same(contents, to, false, &trial);
        trial.detail[DTM_DETAIL_WHY] = DTM_WHY_SAME_TYPE;
        why = DTM_WHY_LACKS_SHAPE;
    } else if (to->flags & DTM_DTYPE_PLACEHOLDER) {
        why = DTM_WHY_PLACEHOLDER;
    } else if (to->type && lacks && !targets->is_allow_list) {
        status = dtm_fit_carrier(contents, to, &trial);
    }
    if (status == DTM_OK) {
        *plan = trial;
        return dtm_check_allowed(plan, allow);
    }
    plan->to = *to;
    if (right_status == DTM_OK && targets->view.system) {
        plan->instead = right.to;
        plan->instead_verdict = right.verdict;
    }
    return dtm_refuse_plan(plan, status,
                           status == DTM_OVERFLOW ? (uint32_t)DTM_WHY_TOO_LARGE : why);
}

dtm_status dtm_relabel(const dtm_dtype *from, const dtm_view *view, const dtm_dtype *to,
                       const dtm_request *request, dtm_plan *plan)
{
    dtm_targets targets;
    targets.view = view && to->system ? *view : dtm_view_of(to->system);
    targets.is_allow_list = targets.view.among != NULL;
    if (!to->system) {
        /* A canonical type is a system with that one type. */
        targets.view.among = to;
        targets.view.among_count = 1;
    }
    dtm_contents contents;
    dtm_plan made;
    if (dtm_start_plan(from, &targets.view, request, &contents, &made) != DTM_OK)
        made.to = *to;
    else if (to->layout.reserved)
        dtm_refuse_plan(&made, DTM_INVALID, DTM_WHY_RESERVED);
    else if (contents.type)
        judge_label(&contents, &targets, to, request->allow, &made);
    else
        dtm_relabel_in_family(&targets.view, to, &made);
    *plan = made;
    return plan->status;
}
