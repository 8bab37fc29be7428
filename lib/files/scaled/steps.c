/* --dequantize and --rescale. */
#include "steps.h"

#include "../../generated/declarations.h"
#include "declarations.h"

static dtm_status check_scaled_options(const dtm_convert_options *options, dtm_error *error)
{
    const dtm_type_info *type = dtm_type_get(options->dequantize);
    dtm_rule resolved;
    if (options->dequantize && (!type || type->kind != DTM_KIND_FLOAT))
        return dtm_fail(error, DTM_INVALID, "--dequantize takes a float type, such as bfloat16");
    if (type)
        DTM_TRY(dtm_rule_resolve(&options->write.rule, type->id, &resolved, error));
    if (!(options->flags & DTM_CONVERT_RESCALE))
        return DTM_OK;
    if (type)
        return dtm_fail(error, DTM_INVALID,
                        "--dequantize leaves no scales for --rescale to change");
    for (size_t i = 0; i < options->cast_count; i++)
        if (dtm_rescale_power(options->casts[i].from, options->casts[i].to))
            return DTM_OK;
    return dtm_fail(error, DTM_INVALID,
                    "--rescale goes with --cast float8_e4m3fn=float8_e4m3fnuz, or the reverse");
}

/* A glob that names a weight stands for its elements too, which may be called otherwise. */
static void extend_globs(dtm_scaled_model *model, dtm_strings *globs)
{
    dtm_file *file = model->file;
    dtm_list extended = {0};
    bool *is_added = dtm_arena_alloc(file, model->weights.count + 1);
    bool *marks = dtm_arena_alloc(file, file->entries.count + 1);
    for (size_t i = 0; is_added && marks && i < globs->count; i++) {
        bool names_weight = false;
        for (size_t j = 0; j < model->weights.count; j++) {
            const dtm_recognized *weight = model->weights.items[j];
            const dtm_tensor named = {.name = weight->shown.name,
                                      .name_length = weight->shown.name_length};
            const dtm_tensor *first = weight->shown.parts[0];
            if (dtm_same(dtm_name_of(&named), dtm_name_of(first)) ||
                !dtm_glob_matches(globs->items[i], &named))
                continue;
            names_weight = true;
            if (!is_added[j])
                dtm_list_add(file, &extended, (void *)first->name);
            is_added[j] = true;
        }
        if (!names_weight || dtm_mark_matches(file, globs->items[i], marks))
            dtm_list_add(file, &extended, (void *)globs->items[i]);
    }
    *globs = (dtm_strings){(const char *const *)extended.items, extended.count};
}

dtm_status dtm_select_with_weights(dtm_converter *self, dtm_file *source, dtm_warnings *warnings)
{
    dtm_convert_options *options = &self->options;
    dtm_error *error = self->task.error;
    DTM_TRY(check_scaled_options(options, error));
    if (!(self->scaled = dtm_arena_alloc(source, sizeof *self->scaled)))
        return dtm_out_of_memory(error);
    dtm_scaled_model **model = &self->scaled->model;
    if (options->dequantize && (options->select.only.count || options->keep.count)) {
        DTM_TRY(dtm_recognize(source, options->encodings, model, error));
        extend_globs(*model, &options->select.only);
        extend_globs(*model, &options->keep);
        if (source->out_of_memory)
            return dtm_out_of_memory(error);
    }
    DTM_TRY(dtm_select_or_warn(&source, 1, &options->select, &self->selection, warnings, error));
    if (!*model || options->select.holds.count) /* which changes the tensors' types */
        DTM_TRY(dtm_recognize(source, options->encodings, model, error));
    for (size_t i = 0; i < (*model)->unmatched.count; i++) {
        dtm_error unmatched;
        dtm_fail(&unmatched, DTM_UNKNOWN, "--encoding %s fits no weight",
                 dtm_quote(dtm_slice_of((*model)->unmatched.items[i])).text);
        if (!warnings)
            return dtm_fail(error, DTM_UNKNOWN, "%s", unmatched.message);
        dtm_warn(warnings, "unmatched", NULL, "%s", unmatched.message);
    }
    return DTM_OK;
}

/* One call of dtm_apply_scaled_steps. The arrays have an item for each of the source's tensors. */
typedef struct substitution {
    dtm_converter *converter;
    dtm_scaled_model *model;
    dtm_transfer **transfers;
    bool *is_kept, *is_used_up;
    dtm_error *error;
} substitution;

static size_t index_of(const void *tensor) { return dtm_entry_of(tensor)->index; }

static dtm_status refuse_weight(const substitution *self, const dtm_recognized *weight,
                                const char *verb)
{
    dtm_error_site where = dtm_in_entry(dtm_entry_of(weight->shown.parts[0]), self->error);
    where.tensor = dtm_weight_name(weight);
    return dtm_fail_at(where, weight->shown.status, "cannot %s: %s", verb, weight->shown.obstacle);
}

static void use_up(const substitution *self, const dtm_list *tensors, size_t first)
{
    for (size_t i = first; i < tensors->count; i++)
        self->is_used_up[index_of(tensors->items[i])] = true;
}

/* Only a folder is meant for transformers to load. */
static bool is_loaded_transposed(const substitution *self, const dtm_recognized *weight)
{
    const char *model_type = self->model->config.model_type;
    for (dtm_slice rest = dtm_slice_of(DTM_DECLARED_TRANSPOSED), owner;
         self->converter->folder && model_type && (owner = dtm_next_word(&rest, " ")).length;)
        if (dtm_is_word(dtm_next_field(&owner, ":"), model_type) &&
            dtm_encoding_is_in(weight->shown.encoding.info, owner.text, owner.length))
            return true;
    return false;
}

static dtm_status dequantize_weight(const substitution *self, const dtm_recognized *weight)
{
    const dtm_convert_options *options = &self->converter->options;
    dtm_transfer *transfer = self->transfers[index_of(weight->shown.parts[0])];
    if (!transfer || self->is_kept[index_of(transfer->tensor)])
        return DTM_OK;
    if (weight->shown.status != DTM_OK)
        return refuse_weight(self, weight, "dequantise");
    const dtm_derived *values = dtm_derive_values(weight, options->dequantize, &options->write.rule,
                                                  is_loaded_transposed(self, weight));
    if (!values)
        return dtm_out_of_memory(self->error);
    *transfer = (dtm_transfer){.tensor = &values->entry.tensor, .cast = options->dequantize};
    use_up(self, &weight->parts, 1);
    use_up(self, &weight->companions, 0);
    self->converter->scaled->dequantized++;
    return DTM_OK;
}

static dtm_status rescale_tensor(const substitution *self, const dtm_tensor *tensor, dtm_type from,
                                 dtm_type to, int32_t power)
{
    dtm_transfer *transfer = self->transfers[index_of(tensor)];
    if (!transfer || dtm_derived_of(transfer->tensor))
        return DTM_OK;
    if (!from || dtm_type_get(from)->kind != DTM_KIND_FLOAT || dtm_type_get(from)->bits < 8)
        return dtm_fail_at(dtm_in_entry(dtm_entry_of(tensor), self->error), DTM_REFUSED,
                           "cannot rescale: this scale is not a float");
    const dtm_derived *rescaled = dtm_derive_rescaled(tensor, from, to, power);
    if (!rescaled)
        return dtm_out_of_memory(self->error);
    transfer->tensor = &rescaled->entry.tensor;
    return DTM_OK;
}

static int32_t power_of_transfer(const dtm_transfer *transfer)
{
    return transfer ? dtm_rescale_power(transfer->tensor->type, transfer->cast) : 0;
}

static dtm_status rescale_weight(const substitution *self, const dtm_recognized *weight)
{
    for (uint32_t i = 1; i < weight->shown.part_count; i++)
        if (power_of_transfer(self->transfers[index_of(weight->shown.parts[i])]))
            return dtm_fail_at(dtm_in_entry(dtm_entry_of(weight->shown.parts[i]), self->error),
                               DTM_REFUSED,
                               "cannot rescale: this is itself a scale; --keep spares it");
    const dtm_transfer *elements =
        weight->elements ? self->transfers[index_of(weight->elements)] : NULL;
    const int32_t power = power_of_transfer(elements);
    if (!power)
        return DTM_OK;
    if (weight->shown.status != DTM_OK)
        return refuse_weight(self, weight, "rescale");
    DTM_TRY(rescale_tensor(self, weight->elements, weight->elements->type, elements->cast, -power));
    const dtm_encoding_part *const *scale = weight->shown.encoding.info->parts;
    while ((*scale)->role != DTM_PART_MULTIPLY)
        scale++;
    const dtm_type type = weight->weight.tensors[(*scale)->tensor].type;
    DTM_TRY(rescale_tensor(self, weight->tensors[(*scale)->tensor], type, type, power));
    /* Activations are quantised to the same type as the weight. */
    for (size_t i = 0; i < weight->activation_scales.count; i++) {
        const dtm_tensor *tensor = weight->activation_scales.items[i];
        DTM_TRY(rescale_tensor(self, tensor, tensor->type, tensor->type, power));
    }
    self->converter->scaled->rescaled++;
    return DTM_OK;
}

static dtm_status substitute(const substitution *self)
{
    dtm_converter *converter = self->converter;
    const dtm_convert_options *options = &converter->options;
    const dtm_scaled_model *model = self->model;
    const bool rescales = options->flags & DTM_CONVERT_RESCALE;
    for (size_t i = 0; options->dequantize && i < options->keep.count; i++)
        dtm_mark_matches(model->file, options->keep.items[i], self->is_kept);
    for (size_t i = 0; (options->dequantize || rescales) && i < model->weights.count; i++)
        DTM_TRY((rescales ? rescale_weight : dequantize_weight)(self, model->weights.items[i]));
    dtm_guard_weights(converter, self->transfers);
    if (!dtm_is_all_dequantized(converter->scaled))
        return DTM_OK;
    use_up(self, &model->companions, 0);
    converter->task.is_stale = dtm_is_declaration;
    return DTM_OK;
}

static dtm_status substitute_transfers(dtm_converter *converter)
{
    dtm_write_task *task = &converter->task;
    const size_t count = task->file->entries.count + 1;
    const substitution self = {converter,
                               converter->scaled->model,
                               calloc(count, sizeof(dtm_transfer *)),
                               calloc(count, sizeof(bool)),
                               calloc(count, sizeof(bool)),
                               task->error};
    dtm_status status = DTM_OK;
    if (self.transfers && self.is_kept && self.is_used_up) {
        size_t left = 0;
        for (size_t i = 0; i < task->count; i++)
            self.transfers[index_of(task->transfers[i].tensor)] = &task->transfers[i];
        status = substitute(&self);
        for (size_t i = 0; i < task->count; i++)
            if (!self.is_used_up[index_of(task->transfers[i].tensor)])
                task->transfers[left++] = task->transfers[i];
        task->count = left;
    } else {
        status = dtm_out_of_memory(task->error);
    }
    free(self.transfers);
    free(self.is_kept);
    free(self.is_used_up);
    return status;
}

dtm_status dtm_apply_scaled_steps(dtm_converter *self)
{
    const dtm_scaled_steps *steps = self->scaled;
    const dtm_scaled_model *model = steps->model;
    const bool rescales = self->options.flags & DTM_CONVERT_RESCALE;
    if (model->weights.count && self->options.correction_count &&
        (self->options.dequantize || rescales))
        return dtm_fail(self->task.error, DTM_INVALID,
                        "--correct changes what the parts of a scaled weight mean; convert with it "
                        "first, and then with %s",
                        rescales ? "--rescale" : "--dequantize");
    if (model->weights.count)
        DTM_TRY(substitute_transfers(self));
    if ((self->options.dequantize || rescales) && model->shown.obstacle[0])
        return dtm_fail_at(dtm_in_source(model->file->sources.items[0], self->task.error),
                           DTM_UNKNOWN, "cannot %s: %s", rescales ? "rescale" : "dequantise",
                           model->shown.obstacle);
    if ((self->options.dequantize && !steps->dequantized) || (rescales && !steps->rescaled))
        dtm_warn(&self->warnings, "unmatched", NULL, "%s applies to none of the tensors: %s",
                 rescales ? "--rescale" : "--dequantize",
                 model->weights.count ? "no scaled weight is among those that it could apply to"
                                      : "no scaled weight is recognised");
    dtm_guard_config(self);
    return DTM_OK;
}

size_t dtm_dequantized_caveat(const dtm_tensor *tensor, char *out, size_t size)
{
    const dtm_derived *derived = dtm_derived_of(tensor);
    dtm_writer writer = dtm_writer_on(out, size);
    if (derived && derived->report->has_doubtful_zero_point)
        dtm_write(&writer,
                  "%s has zero points with every bit set, which are read as one more; some writers "
                  "of %s meant 0 by them",
                  dtm_quote(dtm_name_of(tensor)).text, tensor->label);
    return writer.length;
}

void dtm_finish_scaled_steps(dtm_converter *self)
{
    char caveat[DTM_MESSAGE_MAX] = "";
    const dtm_tensor *ruined = NULL;
    for (size_t i = 0; i < self->task.count; i++) {
        dtm_transfer *transfer = &self->task.transfers[i];
        const dtm_derived *derived = dtm_derived_of(transfer->tensor);
        if (!derived || !derived->weight)
            continue;
        transfer->counts = derived->report->counts;
        if (!caveat[0] && dtm_dequantized_caveat(transfer->tensor, caveat, sizeof caveat))
            dtm_warn(&self->warnings, "scaled", transfer->tensor, "%s", caveat);
        if (!ruined && transfer->counts.flushed > transfer->tensor->elements / 2)
            ruined = transfer->tensor;
    }
    if (ruined)
        dtm_warn(&self->warnings, "flushed", ruined,
                 "most of the values of %s are too small for %s, and become zero",
                 dtm_quote(dtm_name_of(ruined)).text, dtm_type_name(ruined->type));
}

static dtm_status select_dequantized(dtm_converter *self, dtm_file *file)
{
    dtm_write_task *task = &self->task;
    dtm_list tensors = {0};
    DTM_TRY(dtm_select_with_weights(self, file, NULL));
    DTM_TRY(dtm_make_transfers(self));
    DTM_TRY(dtm_apply_scaled_steps(self));
    for (size_t i = 0; i < task->count; i++)
        dtm_list_add(file, &tensors, (void *)task->transfers[i].tensor);
    self->selection->tensors = (const dtm_tensor *const *)tensors.items;
    self->selection->tensor_count = tensors.count;
    return file->out_of_memory ? dtm_out_of_memory(task->error) : DTM_OK;
}

dtm_status dtm_select_dequantized(dtm_file *file, const dtm_convert_options *options,
                                  dtm_selection **selection, dtm_error *error)
{
    dtm_converter self = {.options = {.write.rule = options->write.rule,
                                      .select = options->select,
                                      .keep = options->keep,
                                      .dequantize = options->dequantize,
                                      .encodings = options->encodings},
                          .task = {.file = file, .error = error}};
    dtm_status status =
        dtm_check_reserved(DTM_IS_ZERO(options->reserved), "dtm_convert_options", error);
    if (status == DTM_OK)
        status = select_dequantized(&self, file);
    if (status != DTM_OK)
        dtm_selection_free(self.selection);
    *selection = status == DTM_OK ? self.selection : NULL;
    dtm_warnings_free(&self.warnings);
    free(self.task.transfers);
    return status;
}
