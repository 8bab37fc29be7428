/* What `convert` says of its plans and its output. */
#include <inttypes.h>
#include <string.h>

#include "convert.h"

/* What casts did, by DTM_OUTCOME_*. */
typedef struct tally {
    uint64_t outcomes[DTM_OUTCOME_NONFINITE + 1];
} tally;

static void add_counts(tally *sum, const dtm_counts *counts)
{
    sum->outcomes[DTM_OUTCOME_ROUNDED] += counts->rounded;
    sum->outcomes[DTM_OUTCOME_FLUSHED] += counts->flushed;
    sum->outcomes[DTM_OUTCOME_CLAMPED] += counts->clamped;
    sum->outcomes[DTM_OUTCOME_NONFINITE] += counts->nonfinite;
}

static dtm_plan plan_of(const cli_conversion *self, size_t index, dtm_error *error)
{
    dtm_plan plan;
    plan.status = dtm_transfer_plan(&self->transfers[index], &self->options, &plan, error);
    return plan;
}

static void set_tally(json_t *object, const tally *sum)
{
    for (dtm_outcome outcome = DTM_OUTCOME_ROUNDED; outcome <= DTM_OUTCOME_NONFINITE; outcome++)
        json_object_set_new(object, dtm_outcome_name(outcome),
                            json_integer((json_int_t)sum->outcomes[outcome]));
}

static json_t *transfer_json(const cli_conversion *self, size_t index, bool is_written)
{
    const dtm_transfer *transfer = &self->transfers[index];
    dtm_error error;
    const dtm_plan plan = plan_of(self, index, &error);
    json_t *object = cli_tensor_json(transfer->tensor);
    json_object_update_new(
        object,
        json_pack("{ss so so ss sb ss* ss*}", "from", transfer->tensor->label, "to",
                  cli_json_text(plan.to.name), "type", cli_json_text(dtm_type_name(plan.type)),
                  "verdict", dtm_verdict_name(plan.verdict), "allowed", plan.status == DTM_OK,
                  "cast", transfer->cast ? dtm_type_name(transfer->cast) : NULL, "reason",
                  plan.status == DTM_OK ? NULL : error.message));
    if (plan.verdict != DTM_VERDICT_REFUSED)
        json_object_update_new(object, json_pack("{ss so sI}", "tag", plan.tag, "shape",
                                                 cli_shape_json(&plan.shape), "bytes",
                                                 (json_int_t)plan.bytes));
    if (transfer->cast && is_written) {
        tally own = {0};
        add_counts(&own, &transfer->counts);
        set_tally(object, &own);
    }
    return object;
}

static void print_json(const cli_conversion *self, bool is_written)
{
    json_t *tensors = json_array();
    tally sum = {0};
    for (size_t i = 0; i < self->model->count; i++) {
        json_array_append_new(tensors, transfer_json(self, i, is_written));
        add_counts(&sum, &self->transfers[i].counts);
    }
    json_t *object = json_pack("{sb ss so}", "written", is_written, "format",
                               dtm_format_name(self->options.format), "tensors", tensors);
    set_tally(object, &sum);
    cli_print_json(object);
}

void cli_report_obstacles(const cli_conversion *self)
{
    const size_t count = self->model->count;
    for (size_t start = 0, end; start < count; start = end) {
        end = cli_group_end(self->members, count, start);
        dtm_error error;
        if (plan_of(self, self->members[start].index, &error).status == DTM_OK)
            continue;
        fprintf(stderr, "dtypemap: %s", error.message);
        if (end - start > 1)
            fprintf(stderr, " (and %zu more like it)", end - start - 1);
        fputc('\n', stderr);
    }
    if (self->args->json)
        print_json(self, false);
}

static cli_text tally_text(const tally *sum, uint64_t elements)
{
    cli_text shown;
    int length =
        snprintf(shown.text, sizeof shown.text, "of %s", cli_show_count(elements, "value").text);
    for (dtm_outcome outcome = DTM_OUTCOME_ROUNDED; outcome <= DTM_OUTCOME_NONFINITE; outcome++)
        if (sum->outcomes[outcome] || outcome == DTM_OUTCOME_ROUNDED ||
            outcome == DTM_OUTCOME_CLAMPED)
            length +=
                snprintf(shown.text + length, sizeof shown.text - (size_t)length,
                         ", %" PRIu64 " %s", sum->outcomes[outcome], dtm_outcome_name(outcome));
    return shown;
}

/* Adds a row for the members from `start` to `end`, and returns the bytes that they became. */
static uint64_t add_group(const cli_conversion *self, size_t start, size_t end,
                          cli_columns *columns)
{
    const dtm_transfer *first = &self->transfers[self->members[start].index];
    const dtm_plan plan = plan_of(self, self->members[start].index, NULL);
    uint64_t values = 0, bytes = 0;
    tally sum = {0};
    for (size_t i = start; i < end; i++) {
        const size_t index = self->members[i].index;
        add_counts(&sum, &self->transfers[index].counts);
        values += self->members[i].tensor->elements * (dtm_type_get(plan.type)->component ? 2 : 1);
        bytes += plan_of(self, index, NULL).bytes;
    }
    cli_add_cell(columns, CLI_CYAN, "%s", first->tensor->label);
    cli_add_cell(columns, CLI_CYAN, "%s", plan.to.name);
    cli_add_cell(columns, CLI_PLAIN, "%s", dtm_type_name(plan.type));
    if (first->cast && plan.verdict == DTM_VERDICT_EXACT)
        cli_add_cell(columns, CLI_YELLOW, "cast");
    else
        cli_add_cell(columns, cli_verdict_style(plan.verdict), "%s%s", first->cast ? "cast, " : "",
                     dtm_verdict_name(plan.verdict));
    cli_add_cell(columns, CLI_PLAIN, "%zu", end - start);
    cli_add_cell(columns, CLI_PLAIN, "%s", cli_show_bytes(bytes).text);
    cli_add_cell(columns, CLI_PLAIN, "%s", first->cast ? tally_text(&sum, values).text : "");
    return bytes;
}

static void print_groups(const cli_conversion *self)
{
    const size_t count = self->model->count;
    cli_columns columns = {.column_count = 7};
    uint64_t bytes = 0;
    if (count)
        cli_add_heading(&columns, "from to type how tensors size changes");
    for (size_t start = 0, end; start < count; start = end) {
        end = cli_group_end(self->members, count, start);
        bytes += add_group(self, start, end, &columns);
    }
    cli_print_columns(&columns);
    cli_print(CLI_BOLD, "wrote %s: %s, %s\n", cli_shown(self->path).text,
              cli_show_count(count, "tensor").text, cli_show_bytes(bytes).text);
}

static void warn_of_lone_array(const cli_conversion *self)
{
    const dtm_plan plan = plan_of(self, 0, NULL);
    if (plan.tag[0])
        fprintf(stderr,
                "dtypemap: warning: a .npy file cannot record a tag; read it with --holds %s, or "
                "write .npz\n",
                plan.tag);
    if (self->model->info->metadata_count && !(self->options.flags & DTM_WRITE_NO_METADATA))
        fputs("dtypemap: warning: a .npy file cannot keep the metadata; .npz can\n", stderr);
}

void cli_report_conversion(const cli_conversion *self)
{
    bool has_cast = false;
    for (size_t i = 0; i < self->model->count; i++)
        has_cast = has_cast || self->transfers[i].cast;
    cli_warn_of_findings(self->args, self->model);
    if (cli_count(self->args, "cast") && !has_cast)
        fputs("dtypemap: warning: --cast applies to none of the tensors\n", stderr);
    if (self->options.format == DTM_FORMAT_NPY)
        warn_of_lone_array(self);
    if (self->args->json)
        print_json(self, true);
    else
        print_groups(self);
}
