#include "model.h"

void dtm_add_part(dtm_scaled_model *model, dtm_recognized *weight, const dtm_tensor *part)
{
    dtm_list_add(model->file, &weight->parts, (void *)part);
    weight->shown.parts = (const dtm_tensor *const *)weight->parts.items;
    weight->shown.part_count = (uint32_t)weight->parts.count;
    model->owners[dtm_entry_of(part)->index] = weight;
}

dtm_recognized *dtm_add_weight(dtm_scaled_model *model, dtm_slice name, const dtm_tensor *elements)
{
    dtm_file *file = model->file;
    if (!model->owners)
        model->owners = dtm_arena_alloc(file, file->entries.count * sizeof(dtm_recognized *));
    dtm_recognized *weight = dtm_arena_alloc(file, sizeof *weight);
    name = dtm_arena_text(file, name);
    if (file->out_of_memory)
        return NULL;
    weight->shown = (dtm_scaled_weight){
        .name = name.text, .name_length = name.length, .scheme = "", .obstacle = ""};
    weight->elements = elements;
    if (elements)
        dtm_add_part(model, weight, elements);
    dtm_list_add(file, &model->weights, weight);
    return weight;
}

void dtm_set_weight_shape(dtm_scaled_model *model, dtm_recognized *weight, const dtm_shape *shape)
{
    const dtm_dims dims = dtm_arena_dims(model->file, shape);
    weight->shown.dims = dims.sizes;
    weight->shown.rank = dims.rank;
}

void dtm_set_obstacle(dtm_scaled_model *model, dtm_recognized *weight, dtm_status status,
                      const char *format, ...)
{
    if (weight->shown.status != DTM_OK)
        return;
    char message[DTM_MESSAGE_MAX];
    va_list arguments;
    va_start(arguments, format);
    dtm_format_message(message, format, arguments);
    va_end(arguments);
    weight->shown.status = status;
    weight->shown.obstacle = dtm_arena_text(model->file, dtm_slice_of(message)).text;
}
