/* The warnings `scaled` and `config`. A model has hundreds of weights that are all treated alike,
 * so each warning names the first and counts the rest. */
#include "steps.h"

typedef enum harm { UNHARMED, UNSCALED, PART_CAST, PART_DROPPED, OVERRIDDEN, HARM_COUNT } harm;

typedef struct harmed {
    const dtm_recognized *weight;
    const dtm_tensor *part;
    dtm_type cast;
    size_t count;
} harmed;

static void note_harm(harmed *found, const dtm_recognized *weight, const dtm_tensor *part,
                      dtm_type cast)
{
    if (!found->count++)
        *found = (harmed){weight, part, cast, 1};
}

/* A float scale may be widened: its value stays, and readers take its type from its label. */
static harm harm_of_cast(const dtm_recognized *weight, const dtm_transfer *transfer)
{
    const dtm_type from = transfer->tensor->type, to = transfer->cast;
    if (!to || to == from)
        return UNHARMED;
    if (dtm_entry_of(transfer->tensor)->index ==
        (weight->elements ? dtm_entry_of(weight->elements)->index : UINT32_MAX))
        return UNSCALED;
    const bool is_widened = dtm_type_holds(to, from) &&
                            dtm_type_get(from)->kind == DTM_KIND_FLOAT &&
                            dtm_type_get(from)->bits > 8 && to == DTM_TYPE_FLOAT32;
    return is_widened && weight->shown.encoding.info ? UNHARMED : PART_CAST;
}

static void examine_weight(dtm_scaled_steps *steps, const dtm_recognized *weight,
                           dtm_transfer *const *transfers, harmed *found)
{
    const dtm_transfer *first = transfers[dtm_entry_of(weight->shown.parts[0])->index];
    const dtm_derived *derived = first ? dtm_derived_of(first->tensor) : NULL;
    const dtm_tensor *dropped = NULL;
    bool is_written = false, is_harmed = false;
    if (derived && weight->overridden)
        note_harm(&found[OVERRIDDEN], weight, weight->elements, DTM_TYPE_NONE);
    if (derived && derived->weight)
        return;
    for (uint32_t i = 0; i < weight->shown.part_count; i++) {
        const dtm_tensor *part = weight->shown.parts[i];
        const dtm_transfer *transfer = transfers[dtm_entry_of(part)->index];
        const harm done = transfer && !is_harmed ? harm_of_cast(weight, transfer) : UNHARMED;
        if (done)
            note_harm(&found[done], weight, part, transfer->cast);
        is_harmed |= done != UNHARMED;
        is_written |= transfer != NULL;
        dropped = dropped || transfer ? dropped : part;
    }
    if (is_written && dropped)
        note_harm(&found[PART_DROPPED], weight, dropped, DTM_TYPE_NONE);
    steps->left += is_written && !derived;
}

/* What does keep the values, where there is such a thing. */
static const char *remedy(const dtm_recognized *weight, const dtm_tensor *part, dtm_type cast)
{
    if (weight->shown.status == DTM_REFUSED)
        return "--dequantize cannot apply this scheme, so keep all of its parts as they are";
    if (part == weight->elements && dtm_rescale_power(part->type, cast))
        return "--rescale keeps every value by changing the scales";
    return "--dequantize TYPE applies the scales";
}

static void warn_of_harm(dtm_warnings *warnings, harm done, const harmed *found)
{
    const dtm_recognized *weight = found->weight;
    const dtm_quoted name = dtm_quote(dtm_weight_name(weight)),
                     part = dtm_quote(dtm_name_of(found->part));
    const char *advice = remedy(weight, found->part, found->cast);
    char others[48] = "";
    if (found->count > 1)
        snprintf(others, sizeof others, " (and %zu more like it)", found->count - 1);
    if (done == UNSCALED)
        dtm_warn(warnings, "scaled", found->part,
                 "the cast to %s takes the elements of the scaled weight %s%s without their "
                 "scales, so they are not its values; %s",
                 dtm_type_name(found->cast), name.text, others, advice);
    else if (done == PART_CAST)
        dtm_warn(warnings, "scaled", found->part,
                 "the cast to %s changes %s, a part of the scaled weight %s%s; --keep spares it, "
                 "and %s",
                 dtm_type_name(found->cast), part.text, name.text, others, advice);
    else if (done == PART_DROPPED)
        dtm_warn(warnings, "scaled", found->part,
                 "--only leaves out %s, a part of the scaled weight %s%s; %s", part.text, name.text,
                 others, advice);
    else
        dtm_warn(warnings, "config", found->part,
                 "%s%s is read as %s, as --encoding says, but is declared as %s", name.text, others,
                 weight->shown.scheme, weight->overridden);
}

void dtm_guard_weights(dtm_converter *self, dtm_transfer *const *transfers)
{
    const dtm_list *weights = &self->scaled->model->weights;
    harmed found[HARM_COUNT] = {{0}};
    for (size_t i = 0; i < weights->count; i++)
        examine_weight(self->scaled, weights->items[i], transfers, found);
    for (harm done = UNSCALED; done < HARM_COUNT; done++)
        if (found[done].count)
            warn_of_harm(&self->warnings, done, &found[done]);
}

dtm_status dtm_advise_on_refusal(dtm_converter *self, dtm_status status)
{
    const dtm_transfer *refused = self->task.refused;
    if (!refused)
        return status;
    const dtm_recognized *weight = dtm_weight_with(self->scaled->model, refused->tensor);
    dtm_error cause = *self->task.error;
    char *advice = strstr(cause.message, "; to cast it anyway");
    if (advice && weight && weight->elements == refused->tensor) {
        *advice = '\0';
        dtm_fail(self->task.error, status, "%s; saturating would ruin this scaled weight; %s",
                 cause.message, remedy(weight, refused->tensor, refused->cast));
    } else if (advice && (self->options.flags & DTM_CONVERT_RESCALE)) {
        *advice = '\0';
        dtm_fail(self->task.error, status, "%s, and --rescale finds no scale for it",
                 cause.message);
    }
    return status;
}

/* Whether transformers can build a model in the type. */
static bool is_model_dtype(dtm_type type)
{
    return type && dtm_type_get(type)->kind == DTM_KIND_FLOAT && dtm_type_get(type)->bits >= 16;
}

dtm_type dtm_new_config_dtype(const dtm_converter *self)
{
    if (self->scaled->dequantized && is_model_dtype(self->options.dequantize))
        return self->options.dequantize;
    uint64_t elements[DTM_TYPE_LAST + 1] = {0};
    dtm_type commonest = DTM_TYPE_NONE;
    bool is_changed = false;
    for (size_t i = 0; i < self->task.count; i++) {
        const dtm_transfer *transfer = &self->task.transfers[i];
        const dtm_type type = transfer->cast ? transfer->cast : transfer->tensor->type;
        if (!is_model_dtype(type) || type > DTM_TYPE_LAST)
            continue;
        is_changed |= type != transfer->tensor->type;
        elements[type] += transfer->tensor->elements;
        commonest = elements[type] > elements[commonest] ? type : commonest;
    }
    return is_changed ? commonest : DTM_TYPE_NONE;
}

void dtm_guard_config(dtm_converter *self)
{
    const dtm_scaled_steps *steps = self->scaled;
    const dtm_config *config = &steps->model->config;
    const dtm_type dtype = config->dtype ? dtm_new_config_dtype(self) : DTM_TYPE_NONE;
    const char *advice = "convert the folder to a folder, and it is updated";
    if (steps->dequantized && !dtm_is_all_dequantized(steps) &&
        self->task.file->info.format != DTM_FORMAT_GGUF)
        dtm_warn(&self->warnings, "config", NULL,
                 "only some of the scaled weights are dequantised, and what declares their "
                 "encoding still says that all are scaled");
    else if (self->folder)
        return;
    else if (steps->dequantized && config->declares_quantization)
        dtm_warn(&self->warnings, "config", NULL,
                 "the config.json beside the input declares a quantisation that the output no "
                 "longer has; %s",
                 advice);
    else if (dtype && dtype != config->dtype)
        dtm_warn(&self->warnings, "config", NULL,
                 "the config.json beside the input says %s, so with it transformers would load the "
                 "output's %s as that; %s",
                 dtm_type_name(config->dtype), dtm_type_name(dtype), advice);
}
