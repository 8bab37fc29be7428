/* The plan by which one tensor goes into a format, after any cast. */
#include "write.h"

static dtm_status plan_as_it_is(const dtm_tensor *tensor, const dtm_view *view, uint32_t allow,
                                bool records_tags, dtm_plan *plan)
{
    const dtm_status status = dtm_tensor_map(tensor, view, allow, plan);
    const dtm_tensor *mislabelled = dtm_entry_of(tensor)->details->mislabelled,
                     *stored = mislabelled ? mislabelled : tensor;
    const bool may_stay_carried = records_tags && stored->tag[0] && stored->dtype.type;
    return status == DTM_NOT_ALLOWED && may_stay_carried
               ? dtm_tensor_map(tensor, view, allow | DTM_ALLOW_STORAGE, plan)
               : status;
}

/* What a cast gives has no layout yet, so it takes the target's unasked. */
static dtm_status plan_after_cast(const dtm_transfer *transfer, const dtm_view *view,
                                  uint32_t allow, dtm_plan *plan)
{
    dtm_dtype cast;
    dtm_shape shape;
    DTM_TRY(dtm_from_type(transfer->cast, view->platform, &cast));
    dtm_tensor_shape(transfer->tensor, NULL, &shape);
    const dtm_request request = {.shape = &shape, .allow = allow | DTM_ALLOW_REPACK};
    return dtm_map_tensor(&cast, view, &request, plan);
}

static dtm_status check_cast(const dtm_transfer *transfer, const dtm_rule *rule,
                             dtm_error_site where)
{
    dtm_dtype cast;
    dtm_error cause;
    if (dtm_from_type(transfer->cast, DTM_PLATFORM_LITTLE, &cast) != DTM_OK)
        return dtm_fail_at(where, DTM_INVALID, "%" PRIu32 " is no type to cast to", transfer->cast);
    const dtm_conversion conversion = {.from = transfer->tensor->type,
                                       .to = cast.type,
                                       .from_layout = transfer->tensor->layout,
                                       .to_layout = cast.layout,
                                       .rule = *rule};
    const dtm_status status = dtm_cast(&conversion, NULL, 0, NULL, 0, 0, NULL, &cause);
    return status == DTM_OK ? DTM_OK : dtm_fail_at(where, status, "%s", cause.message);
}

dtm_status dtm_plan_transfer(const dtm_write_task *task, const dtm_transfer *transfer,
                             dtm_plan *plan, dtm_error *error)
{
    const dtm_format_descriptor *format = task->format;
    const dtm_write_options *options = task->options;
    const dtm_tensor *tensor = transfer->tensor;
    const dtm_entry *entry = dtm_entry_of(tensor);
    const dtm_error_site where = dtm_in_entry(entry, error);
    *plan = (dtm_plan){.verdict = DTM_VERDICT_REFUSED, .status = DTM_REFUSED};
    if (entry->details->fault)
        return dtm_damaged(where, "%s", entry->details->fault);
    if (!tensor->dtype.name[0])
        return dtm_fail_at(where, DTM_REFUSED, "its dtype %s is not a known number",
                           dtm_quote(dtm_slice_of(tensor->label)).text);
    const dtm_view view = task->view ? *task->view : dtm_file_view(format->system());
    const bool casts = transfer->cast && tensor->type && transfer->cast != tensor->type;
    if (casts)
        DTM_TRY(check_cast(transfer, &options->rule, where));
    const dtm_status status =
        casts ? plan_after_cast(transfer, &view, options->allow, plan)
              : plan_as_it_is(tensor, &view, options->allow, !format->is_bare_array, plan);
    if (status == DTM_OK)
        return DTM_OK;
    char why[DTM_MESSAGE_MAX];
    dtm_explain(plan, why, sizeof why);
    return dtm_fail_at(where, status, "%s%s", why,
                       view.among ? "; the allow-list is what the format and its reader both have"
                                  : "");
}
