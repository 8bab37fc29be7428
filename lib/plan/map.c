/* Maps from one identifier into one system. */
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
