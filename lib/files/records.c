/* Tags: recorded in a file, or given by the caller. */
#include "records.h"

/* Plans the way out of the carrier, to the type alone and in the layout that it has there. */
static dtm_status plan_out_of_carrier(const dtm_tensor *tensor, dtm_slice tag, dtm_plan *plan)
{
    dtm_shape shape;
    dtm_tensor_shape(tensor, &shape, NULL);
    const dtm_request request = {.shape = &shape,
                                 .holds = tag.text,
                                 .holds_length = tag.length,
                                 .allow = DTM_ALLOW_ALL | DTM_ALLOW_COMPLEX_IN_INTEGERS};
    /* Any plan tells what the tag holds; a refused relabel too. */
    const dtm_status probed = dtm_relabel(&tensor->dtype, NULL, &tensor->dtype, &request, plan);
    dtm_dtype alone;
    if (dtm_from_type(plan->source_type, DTM_PLATFORM_LITTLE, &alone) != DTM_OK)
        return probed;
    alone.layout.packing = plan->source_layout.packing;
    return dtm_relabel(&tensor->dtype, NULL, &alone, &request, plan);
}

/* On failure, `why` has room for DTM_MESSAGE_MAX. */
static dtm_status hold(dtm_entry *entry, dtm_slice tag, char *why)
{
    dtm_tensor *tensor = &entry->tensor;
    dtm_plan plan;
    const dtm_status status = plan_out_of_carrier(tensor, tag, &plan);
    if (status != DTM_OK) {
        dtm_explain(&plan, why, DTM_MESSAGE_MAX);
        return status;
    }
    const bool same = plan.type == tensor->type && plan.layout.packing == tensor->layout.packing;
    if (tensor->tag[0] && !(same && plan.elements == tensor->elements)) {
        dtm_writer writer = dtm_writer_on(why, DTM_MESSAGE_MAX);
        dtm_write(&writer, "it is known to hold %s", tensor->tag);
        return DTM_REFUSED;
    }
    if (same || !dtm_own_details(entry)) /* the file remembers that memory ran out */
        return DTM_OK;
    tensor->tag = dtm_arena_escaped(entry->file, tag);
    tensor->type = plan.type;
    tensor->layout = plan.layout;
    tensor->elements = plan.elements;
    entry->details->held = dtm_arena_dims(entry->file, &plan.shape);
    return DTM_OK;
}

dtm_status dtm_file_hold(dtm_file *file, const dtm_tensor *tensor, const char *tag, size_t length,
                         dtm_error *error)
{
    dtm_entry *entry = dtm_find_entry(file, dtm_name_of(tensor));
    const dtm_slice text = dtm_trim(dtm_slice_at(tag, length));
    if (entry != dtm_entry_of(tensor) || !text.length)
        return dtm_fail(error, DTM_INVALID, "%s",
                        text.length ? "the tensor is another file's" : "the tag is empty");
    char why[DTM_MESSAGE_MAX];
    const dtm_status status = hold(entry, text, why);
    if (status == DTM_INVALID)
        return dtm_fail(error, status, "%s", why);
    if (status != DTM_OK)
        return dtm_fail_at(dtm_in_entry(entry, error), DTM_REFUSED, "%s", why);
    return file->out_of_memory ? dtm_out_of_memory(error) : DTM_OK;
}

void dtm_apply_record(dtm_entry *entry, dtm_slice text)
{
    dtm_slice tag = text;
    uint64_t version;
    char why[DTM_MESSAGE_MAX] = "it is empty";
    if (!dtm_same(dtm_next_field(&tag, " "), dtm_slice_of("dtypemap")) ||
        !dtm_read_digits(dtm_next_field(&tag, " "), &version))
        return;
    if (version != 1)
        dtm_add_finding(entry->file, entry, DTM_DATA_FAULT, "tag",
                        "its tag is recorded in version %" PRIu64
                        ", and this release reads version 1; use a newer dtypemap",
                        version);
    else if (!dtm_trim(tag).length || hold(entry, dtm_trim(tag), why) != DTM_OK)
        dtm_add_finding(entry->file, entry, DTM_DATA_FAULT, "tag", "its recorded tag is wrong: %s",
                        why);
}
