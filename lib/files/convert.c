/* The policy of `convert`: from options to transfers, plans, warnings and the output. */
#include "convert.h"

#include "correct.h"
#include "folder/folder.h"
#include "scaled/steps.h"

static dtm_status check_casts(const dtm_convert_options *options, dtm_error *error)
{
    for (size_t i = 0; i < options->cast_count; i++) {
        const dtm_type_cast *cast = &options->casts[i];
        dtm_rule resolved;
        if (!dtm_type_get(cast->from) || !dtm_type_get(cast->to))
            return dtm_fail(error, DTM_INVALID, "both ends of a cast must be types");
        DTM_TRY(dtm_rule_resolve(&options->write.rule, cast->to, &resolved, error));
        for (size_t j = 0; j < i; j++)
            if (options->casts[j].from == cast->from && options->casts[j].to != cast->to)
                return dtm_fail(error, DTM_INVALID, "--cast gives %s two targets",
                                dtm_type_name(cast->from));
    }
    return DTM_OK;
}

static dtm_status check_options(dtm_converter *self)
{
    dtm_convert_options *options = &self->options;
    dtm_error *error = self->task.error;
    DTM_TRY(dtm_check_reserved(
        DTM_IS_ZERO(options->reserved) && !options->padding && !options->more_padding &&
            !(options->flags & ~(uint32_t)(DTM_CONVERT_STRICT | DTM_CONVERT_RESCALE)),
        "dtm_convert_options", error));
    if (dtm_corrects_onnx(self))
        return dtm_check_onnx_options(self);
    DTM_TRY(dtm_begin_folder(self));
    if (!options->write.format)
        DTM_TRY(dtm_format_of_output(self->task.path, &options->write.format, error));
    DTM_TRY(dtm_check_write_options(&options->write, &self->task.format, error));
    DTM_TRY(dtm_narrow_to_reader(self));
    return check_casts(options, error);
}

dtm_status dtm_make_transfers(dtm_converter *self)
{
    dtm_write_task *task = &self->task;
    if (!(task->transfers = calloc(self->selection->tensor_count + 1, sizeof *task->transfers)))
        return dtm_out_of_memory(task->error);
    for (; task->count < self->selection->tensor_count; task->count++)
        task->transfers[task->count].tensor = self->selection->tensors[task->count];
    return DTM_OK;
}

static void assign_cast(dtm_converter *self, dtm_type_cast cast, const bool *is_kept)
{
    bool has_type = false, applies = false;
    for (size_t i = 0; i < self->task.count; i++) {
        dtm_transfer *transfer = &self->task.transfers[i];
        if (transfer->tensor->type != cast.from)
            continue;
        has_type = true;
        if (!is_kept[dtm_entry_of(transfer->tensor)->index]) {
            transfer->cast = cast.to;
            applies = true;
        }
    }
    if (!applies)
        dtm_warn(&self->warnings, "unmatched", NULL,
                 "--cast %s=%s applies to none of the tensors: %s %s", dtm_type_name(cast.from),
                 dtm_type_name(cast.to), has_type ? "--keep spares all that are" : "none is",
                 dtm_type_name(cast.from));
}

static dtm_status assign_casts(dtm_converter *self)
{
    const dtm_convert_options *options = &self->options;
    bool *is_kept = calloc(self->task.file->entries.count + 1, sizeof *is_kept);
    if (!is_kept)
        return dtm_out_of_memory(self->task.error);
    for (size_t i = 0; i < options->keep.count; i++)
        if (!dtm_mark_matches(self->task.file, options->keep.items[i], is_kept))
            dtm_warn(&self->warnings, "unmatched", NULL,
                     "--keep %s matches no tensor, and so spares none",
                     dtm_quote(dtm_slice_of(options->keep.items[i])).text);
    for (size_t i = 0; i < options->cast_count; i++)
        assign_cast(self, options->casts[i], is_kept);
    free(is_kept);
    return DTM_OK;
}

/* Counts the plans that are no good, and fails as the first refused one, or else the first. */
static dtm_status check_plans(dtm_converter *self)
{
    const dtm_write_task *task = &self->task;
    dtm_status worst = DTM_OK;
    size_t worst_index = 0, count = 0;
    dtm_plan plan;
    for (size_t i = 0; i < task->count; i++) {
        const dtm_status status = dtm_plan_transfer(task, &task->transfers[i], &plan, NULL);
        if (status == DTM_OK)
            continue;
        if (status != DTM_REFUSED && status != DTM_NOT_ALLOWED)
            return dtm_task_plan(task, &task->transfers[i], &plan);
        count++;
        if (worst != DTM_REFUSED && worst != status) {
            worst = status;
            worst_index = i;
        }
    }
    if (self->warnings.out_of_memory)
        return dtm_out_of_memory(task->error);
    self->result.obstacle_count = count;
    self->result_explains_failure = count > 0;
    return count ? dtm_task_plan(task, &task->transfers[worst_index], &plan) : DTM_OK;
}

static dtm_status check_warnings(dtm_converter *self)
{
    if (self->warnings.out_of_memory)
        return dtm_out_of_memory(self->task.error);
    if (!self->warnings.count || !(self->options.flags & DTM_CONVERT_STRICT))
        return DTM_OK;
    self->result_explains_failure = true;
    return dtm_fail_at(dtm_in_task(&self->task, NULL), DTM_REFUSED,
                       "not written, because of --strict and %zu warning%s", self->warnings.count,
                       self->warnings.count == 1 ? "" : "s");
}

/* Does everything but give the temporary files their names. */
static dtm_status run_steps(dtm_converter *self, dtm_file *source)
{
    DTM_TRY(check_options(self));
    DTM_TRY(dtm_select_with_weights(self, source, &self->warnings));
    DTM_TRY(dtm_find_corrections(self));
    if (dtm_corrects_onnx(self)) {
        DTM_TRY(dtm_write_corrected_onnx(self));
        return check_warnings(self);
    }
    DTM_TRY(dtm_make_transfers(self));
    DTM_TRY(dtm_correct_transfers(self));
    DTM_TRY(assign_casts(self));
    DTM_TRY(dtm_apply_scaled_steps(self));
    DTM_TRY(dtm_warn_of_other_weights(self));
    DTM_TRY(check_plans(self));
    DTM_TRY(check_warnings(self)); /* now too, to spare a long write that would be thrown away */
    DTM_TRY(dtm_advise_on_refusal(self, dtm_write_temporaries(&self->task)));
    DTM_TRY(dtm_warn_of_flushing(&self->task));
    dtm_finish_scaled_steps(self);
    return check_warnings(self);
}

static void fill_result(dtm_converter *self, bool is_written)
{
    dtm_convert_result *result = &self->result;
    result->format = self->options.write.format;
    result->written = is_written && !dtm_is_dry_run(&self->task);
    result->selection = self->selection;
    result->transfers = self->task.transfers;
    result->transfer_count = self->task.count;
    result->warnings = (const dtm_file_finding *const *)self->warnings.items;
    result->warning_count = self->warnings.count;
    for (size_t i = 0; i < result->transfer_count; i++)
        dtm_add_counts(&result->counts, &result->transfers[i].counts);
}

dtm_status dtm_convert(dtm_file *source, const char *path, const dtm_convert_options *options,
                       dtm_convert_result **result, dtm_error *error)
{
    dtm_converter *self = calloc(1, sizeof *self);
    if (result)
        *result = NULL;
    if (!self)
        return dtm_out_of_memory(error);
    if (options)
        self->options = *options;
    dtm_error cause;
    self->task = (dtm_write_task){.path = path,
                                  .file = source,
                                  .options = &self->options.write,
                                  .warnings = &self->warnings,
                                  .error = &cause};
    const dtm_status status =
        dtm_finish_folder(self, dtm_outputs_finish(&self->task, run_steps(self, source)));
    const bool has_result = status == DTM_OK || self->result_explains_failure;
    if (result && has_result) {
        fill_result(self, status == DTM_OK);
        *result = &self->result;
    } else {
        dtm_convert_result_free(&self->result);
    }
    /* Without obstacles, it is the file that is not allowed. */
    if (status == DTM_NOT_ALLOWED && !has_result)
        return dtm_fail(error, DTM_IO, "%s; --force replaces it", cause.message);
    return status == DTM_OK ? DTM_OK : dtm_fail(error, status, "%s", cause.message);
}

dtm_status dtm_convert_plan(const dtm_convert_result *result, size_t index, dtm_plan *plan,
                            dtm_error *error)
{
    const dtm_converter *self = (const dtm_converter *)result;
    *plan = (dtm_plan){.verdict = DTM_VERDICT_REFUSED, .status = DTM_INVALID};
    if (index >= result->transfer_count)
        return dtm_fail(error, DTM_INVALID, "there is no transfer %zu", index);
    return dtm_plan_transfer(&self->task, &result->transfers[index], plan, error);
}

void dtm_convert_result_free(dtm_convert_result *result)
{
    dtm_converter *self = (dtm_converter *)result;
    if (!self)
        return;
    dtm_warnings_free(&self->warnings);
    dtm_selection_free(self->selection);
    free(self->readable);
    free(self->corrections);
    free(self->corrected_entries);
    free(self->task.transfers);
    free(self);
}
