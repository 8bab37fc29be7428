/* What an open file tells its user. */
#include "entries.h"

static const void *item_at(const dtm_list *list, uint32_t index)
{
    return index < list->count ? list->items[index] : NULL;
}

const dtm_file_info *dtm_file_get(const dtm_file *file) { return &file->info; }

const dtm_tensor *dtm_file_tensor(const dtm_file *file, uint32_t index)
{
    return item_at(&file->entries, index);
}

const dtm_file_finding *dtm_file_finding_at(const dtm_file *file, uint32_t index)
{
    return item_at(&file->findings, index);
}

const dtm_metadata *dtm_file_metadata(const dtm_file *file, uint32_t index)
{
    return item_at(&file->metadata, index);
}

const dtm_tensor *dtm_file_find(const dtm_file *file, const char *name, size_t length)
{
    return (const dtm_tensor *)dtm_find_entry(file, dtm_slice_at(name, length));
}

static void fill_shape(dtm_dims dims, dtm_shape *shape)
{
    if (!shape)
        return;
    *shape = (dtm_shape){.rank = dims.rank};
    for (uint32_t i = 0; i < dims.rank; i++)
        shape->dims[i] = dims.sizes[i];
}

void dtm_tensor_shape(const dtm_tensor *tensor, dtm_shape *stored, dtm_shape *held)
{
    fill_shape(dtm_entry_of(tensor)->details->stored, stored);
    fill_shape(dtm_entry_of(tensor)->details->held, held);
}

dtm_status dtm_tensor_map(const dtm_tensor *tensor, const dtm_view *to, uint32_t allow,
                          dtm_plan *plan)
{
    const dtm_type_info *carrier = dtm_type_get(tensor->dtype.type);
    dtm_shape shape;
    dtm_tensor_shape(tensor, &shape, NULL);
    if (tensor->tag[0] && carrier && carrier->kind == DTM_KIND_INTEGER)
        allow |= DTM_ALLOW_COMPLEX_IN_INTEGERS; /* it may be in such a carrier already */
    const dtm_request request = {
        .shape = &shape, .holds = tensor->tag, .holds_length = strlen(tensor->tag), .allow = allow};
    return dtm_map_tensor(&tensor->dtype, to, &request, plan);
}
