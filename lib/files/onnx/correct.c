/* A copy of an ONNX file with other labels. Every element type's number takes one byte, so the copy
 * differs from the original in one byte for each label and each declaration that follows it. */
#include "../correct.h"
#include "flow.h"
#include "onnx.h"

/* A file to copy, and the declarations to change on the way, by offset. */
typedef struct copy {
    const dtm_source_file *source;
    dtm_list changes;
} copy;

bool dtm_corrects_onnx(const dtm_converter *self)
{
    const dtm_format format = self->options.write.format;
    return (format ? format : dtm_format_of_path(self->task.path)) == DTM_FORMAT_ONNX &&
           (self->task.file->onnx || self->options.correction_count);
}

dtm_status dtm_check_onnx_options(dtm_converter *self)
{
    dtm_convert_options *options = &self->options;
    const dtm_error_site where = dtm_in_task(&self->task, NULL);
    options->write.format = DTM_FORMAT_ONNX;
    self->task.format = dtm_format_describe(DTM_FORMAT_ONNX);
    if (!self->task.file->onnx || !options->correction_count)
        return dtm_fail_at(where, DTM_INVALID,
                           "cannot write: ONNX is written only from ONNX, with --correct; "
                           "to take out the tensors, write .safetensors or .npz");
    if (options->cast_count || options->keep.count || options->select.only.count ||
        options->select.holds.count || options->dequantize || options->encodings.count ||
        options->reader || (options->flags & DTM_CONVERT_RESCALE) ||
        (options->write.flags & DTM_WRITE_NO_METADATA))
        return dtm_fail_at(where, DTM_INVALID,
                           "a corrected ONNX file keeps all else, so it takes no option that "
                           "casts, chooses or drops anything");
    return dtm_check_write_flags(&options->write, self->task.error);
}

/* ---- The graph ---- */

static dtm_status correct_label(dtm_converter *self, dtm_onnx_declaration *label, dtm_type type)
{
    const dtm_error_site where = dtm_in_entry(label->entry, self->task.error);
    dtm_dtype dtype;
    int32_t code = 1;
    while (code < DTM_ELEMENT_LIMIT && !(dtm_onnx_element(code, &dtype) && dtype.type == type))
        code++;
    if (code == DTM_ELEMENT_LIMIT)
        return dtm_fail_at(where, DTM_REFUSED, "ONNX has no %s", dtm_type_name(type));
    const char *field = dtm_onnx_unfit_field(label->entry, type);
    if (field)
        return dtm_fail_at(
            where, DTM_REFUSED,
            "its entries in %s would not be valid as %s; save it with raw_data first", field,
            dtype.name);
    label->corrected_code = (uint8_t)code;
    return DTM_OK;
}

static int by_tensor(const void *key, const void *item)
{
    const uint32_t wanted = *(const uint32_t *)key,
                   index = dtm_entry_of(((const dtm_correction *)item)->tensor)->index;
    return (wanted > index) - (wanted < index);
}

static dtm_status correct_labels(dtm_converter *self, const dtm_onnx_model *model)
{
    const size_t count = self->result.correction_count;
    size_t found = 0;
    for (size_t i = 0; i < model->declarations.count; i++) {
        dtm_onnx_declaration *declaration = model->declarations.items[i];
        const dtm_correction *correction =
            declaration->entry ? bsearch(&declaration->entry->index, self->corrections, count,
                                         sizeof *self->corrections, by_tensor)
                               : NULL;
        if (correction) {
            DTM_TRY(correct_label(self, declaration, correction->type));
            found++;
        }
    }
    return found == count ? DTM_OK
                          : DTM_REFUSE(&self->task, NULL,
                                       "a Constant that is written as value_float, value_int or "
                                       "the like has no label to correct");
}

static bool involves_correction(const dtm_onnx_problem *problem)
{
    for (int side = 0; side < 2 && problem->kind != DTM_ONNX_UNTYPED; side++)
        if (problem->sides[side].type &&
            dtm_onnx_group_of(problem->sides[side].origin)->is_corrected)
            return true;
    return false;
}

static void warn_of_fault(dtm_converter *self, const dtm_tensor *tensor, const char *fault)
{
    dtm_warn(&self->warnings, "graph", tensor, "the output still has another fault: %s%s%s",
             tensor ? dtm_quote(dtm_name_of(tensor)).text : "", tensor ? ": " : "", fault);
}

static dtm_status refuse_to_break(dtm_converter *self, const char *cause, const char *advice)
{
    return DTM_REFUSE(&self->task, NULL, "not written: the change would break the graph: %s%s",
                      cause, advice);
}

/* Whether both sides are labels of one width, so that a further correction could end the clash. */
static bool is_between_labels(const dtm_onnx_problem *problem)
{
    const dtm_onnx_side *sides = problem->sides;
    return dtm_onnx_stored_origin(sides[0]) && dtm_onnx_stored_origin(sides[1]) &&
           dtm_onnx_bits(sides[0].type) == dtm_onnx_bits(sides[1].type);
}

/* Refuses a problem that the corrections have a part in, and warns of any other. */
static dtm_status judge_problems(dtm_converter *self, const dtm_onnx_flow *flow)
{
    char cause[DTM_MESSAGE_MAX];
    dtm_writer writer = dtm_writer_on(cause, sizeof cause);
    for (size_t i = 0; i < flow->problems.count; i++) {
        const dtm_onnx_problem *problem = flow->problems.items[i];
        if (involves_correction(problem) || i + 1 == DTM_ONNX_PROBLEMS_MAX) {
            dtm_onnx_write_problem(&writer, problem, false);
            return refuse_to_break(
                self, cause,
                is_between_labels(problem) ? "; if both labels are wrong, correct both" : "");
        }
    }
    if (flow->problems.count) {
        dtm_onnx_write_problem(&writer, flow->problems.items[0], false);
        warn_of_fault(self, NULL, cause);
    }
    if (flow->unchecked_user)
        dtm_warn(&self->warnings, "graph", NULL,
                 "the operator %s uses a corrected value, and what it takes is not known",
                 flow->unchecked_user->op->name);
    return DTM_OK;
}

/* Refuses a corrected type that is newer than the model, and warns of any other. */
static dtm_status judge_versions(dtm_converter *self, const dtm_onnx_flow *flow)
{
    const dtm_onnx_model *model = flow->model;
    uint64_t used = 0, corrected = 0;
    for (size_t i = 0; model->graphs.count && i < model->declarations.count; i++) {
        const dtm_onnx_declaration *declaration = model->declarations.items[i];
        if (declaration->corrected_code)
            corrected |= UINT64_C(1) << declaration->corrected_code;
        else
            used |= UINT64_C(1) << dtm_element_of(declaration->type);
    }
    for (int32_t code = 1; code < DTM_ELEMENT_LIMIT; code++) {
        dtm_dtype dtype;
        if (!((used | corrected) >> code & 1) || !dtm_onnx_element(code, &dtype) ||
            !dtm_onnx_is_too_new(model, flow->uses, code))
            continue;
        char cause[DTM_MESSAGE_MAX];
        dtm_writer writer = dtm_writer_on(cause, sizeof cause);
        dtm_write(&writer, "%s is newer than the model's %s", dtype.name,
                  model->file->info.version);
        if (corrected >> code & 1)
            return refuse_to_break(self, cause, "");
        warn_of_fault(self, NULL, cause);
    }
    return DTM_OK;
}

/* The first of the source's faults that no label has a bearing on. */
static void warn_of_other_findings(dtm_converter *self)
{
    for (size_t i = 0; i < self->selection->finding_count; i++) {
        const dtm_file_finding *finding = self->selection->findings[i];
        if (finding->is_fault && strcmp(finding->kind, "type") != 0 &&
            strcmp(finding->kind, "operator") != 0 && strcmp(finding->kind, "version") != 0) {
            warn_of_fault(self, finding->tensor, finding->message);
            return;
        }
    }
}

/* Types flow twice. A function's declarations serve all its calls, so one that follows the
 * correction in a later call may no longer suit an earlier one. */
static dtm_status correct_graph(dtm_converter *self, dtm_onnx_model *model)
{
    dtm_onnx_flow flow = {.model = model, .where = dtm_in_task(&self->task, NULL)};
    dtm_onnx_flow following = flow;
    following.corrects_declarations = true;
    DTM_TRY(correct_labels(self, model));
    DTM_TRY(dtm_onnx_run(&following));
    DTM_TRY(dtm_onnx_run(&flow));
    DTM_TRY(judge_versions(self, &flow));
    DTM_TRY(judge_problems(self, &flow));
    warn_of_other_findings(self);
    return DTM_OK;
}

/* ---- The files ---- */

static dtm_status copy_input(dtm_write_task *task, const dtm_input *input, const dtm_list *changes,
                             FILE *stream)
{
    const uint64_t file_size = input->source->size;
    size_t next = 0;
    for (uint64_t at = 0; at < file_size && !ferror(stream); at += DTM_PIECE_SIZE) {
        const size_t size = (size_t)dtm_min(file_size - at, DTM_PIECE_SIZE);
        DTM_TRY(dtm_input_read(input, at, task->buffers, size, task->error));
        for (; next < changes->count; next++) {
            const dtm_onnx_declaration *change = changes->items[next];
            if (change->at >= at + size)
                break;
            /* The high bit says that the number goes on, if a writer has padded it. */
            uint8_t *number = &task->buffers[change->at - at];
            *number = (*number & 0x80) | change->corrected_code;
        }
        fwrite(task->buffers, 1, size, stream);
        task->done += size;
        DTM_TRY(dtm_report_progress(task));
    }
    return dtm_check_unchanged(input->source, task->error);
}

static dtm_status write_copy(dtm_write_task *task, FILE *stream, void *context)
{
    const copy *job = context;
    dtm_input input;
    DTM_TRY(dtm_input_open(job->source, &input, task->error));
    const dtm_status status = copy_input(task, &input, &job->changes, stream);
    dtm_input_close(&input);
    return status;
}

static dtm_status copy_to(dtm_write_task *task, const char *path, copy *job)
{
    dtm_output *output;
    DTM_TRY(dtm_output_create(task, path, &output));
    return dtm_output_fill(task, output, write_copy, job);
}

/* A model names its external data from its own folder, so an output in another needs a copy. */
static dtm_status copy_external(dtm_converter *self, const dtm_source_file *data)
{
    dtm_write_task *task = &self->task;
    const char *model = ((const dtm_source_file *)task->file->sources.items[0])->path;
    char *path;
    if (asprintf(&path, "%.*s%s", (int)(dtm_base_name(task->path) - task->path), task->path,
                 data->path + (dtm_base_name(model) - model)) < 0)
        return dtm_out_of_memory(task->error);
    struct stat there;
    dtm_status status = DTM_OK;
    if (strcmp(path, task->path) == 0)
        status = dtm_fail_at(dtm_in_task(task, NULL), DTM_INVALID,
                             "the model's external data has this name; write to another");
    else if (stat(path, &there) == 0 && there.st_dev == data->seen.st_dev &&
             there.st_ino == data->seen.st_ino)
        task->done += data->size;
    else
        status = copy_to(task, path, &(copy){.source = data});
    free(path);
    return status;
}

static int by_offset(const void *a, const void *b)
{
    const dtm_onnx_declaration *left = *(void *const *)a, *right = *(void *const *)b;
    return (left->at > right->at) - (left->at < right->at);
}

static dtm_status write_files(dtm_converter *self, const dtm_onnx_model *model)
{
    dtm_write_task *task = &self->task;
    const dtm_list *sources = &task->file->sources;
    copy job = {.source = sources->items[0]};
    for (size_t i = 0; i < model->declarations.count; i++) {
        dtm_onnx_declaration *declaration = model->declarations.items[i];
        if (declaration->corrected_code && declaration->corrected_code != declaration->code) {
            dtm_list_add(model->file, &job.changes, declaration);
            self->result.changed_declaration_count += !declaration->entry;
        }
    }
    if (model->file->out_of_memory || !(task->buffers = malloc(DTM_PIECE_SIZE)))
        return dtm_out_of_memory(task->error);
    dtm_list_sort(&job.changes, by_offset);
    for (size_t i = 0; i < sources->count; i++)
        task->total += ((const dtm_source_file *)sources->items[i])->size;
    dtm_status status = DTM_OK;
    for (size_t i = 1; status == DTM_OK && i < sources->count; i++)
        status = copy_external(self, sources->items[i]);
    if (status == DTM_OK)
        status = copy_to(task, task->path, &job);
    free(task->buffers);
    return status;
}

dtm_status dtm_write_corrected_onnx(dtm_converter *self)
{
    dtm_onnx_model *model = self->task.file->onnx;
    dtm_status status = correct_graph(self, model);
    if (status == DTM_OK)
        status = write_files(self, model);
    /* The source stays as it was read, for the next call. */
    for (size_t i = 0; i < model->declarations.count; i++)
        ((dtm_onnx_declaration *)model->declarations.items[i])->corrected_code = 0;
    return status;
}
