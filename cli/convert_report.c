/* What `convert` says of its plans and its output. */
#include <inttypes.h>
#include <string.h>

#include "convert.h"

static dtm_plan plan_of(const dtm_convert_result *result, size_t index, dtm_error *error)
{
    dtm_plan plan;
    plan.status = dtm_convert_plan(result, index, &plan, error);
    return plan;
}

/* The transfers, grouped by what happens to them. */
static cli_member *group_transfers(const dtm_convert_result *result)
{
    cli_member *members = cli_model_memory(result->transfer_count, sizeof *members);
    for (size_t i = 0; i < result->transfer_count; i++) {
        const dtm_transfer *transfer = &result->transfers[i];
        members[i] = (cli_member){
            transfer->tensor, i, (uint64_t)transfer->cast << 32 | plan_of(result, i, NULL).verdict};
    }
    cli_sort_members(members, result->transfer_count);
    return members;
}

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

static void set_tally(json_t *object, const tally *sum)
{
    for (dtm_outcome outcome = DTM_OUTCOME_ROUNDED; outcome <= DTM_OUTCOME_NONFINITE; outcome++)
        json_object_set_new(object, dtm_outcome_name(outcome),
                            json_integer((json_int_t)sum->outcomes[outcome]));
}

static json_t *transfer_json(const dtm_convert_result *result, size_t index)
{
    const dtm_transfer *transfer = &result->transfers[index];
    dtm_error error;
    const dtm_plan plan = plan_of(result, index, &error);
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
    if (transfer->cast && transfer->counts.done == transfer->tensor->elements &&
        !result->obstacle_count) {
        tally own = {0};
        add_counts(&own, &transfer->counts);
        set_tally(object, &own);
    }
    return object;
}

static json_t *warnings_json(const dtm_convert_result *result)
{
    json_t *warnings = json_array();
    for (size_t i = 0; i < result->warning_count; i++)
        json_array_append_new(warnings, json_pack("{ss ss}", "kind", result->warnings[i]->kind,
                                                  "message", result->warnings[i]->message));
    return warnings;
}

static void print_json(const dtm_convert_result *result)
{
    json_t *tensors = json_array();
    tally sum = {0};
    for (size_t i = 0; i < result->transfer_count; i++) {
        json_array_append_new(tensors, transfer_json(result, i));
        add_counts(&sum, &result->transfers[i].counts);
    }
    json_t *object = json_pack("{sb ss so}", "written", result->written, "format",
                               dtm_format_name(result->format), "tensors", tensors);
    set_tally(object, &sum);
    json_object_set_new(object, "warnings", warnings_json(result));
    cli_print_json(object);
}

static void print_obstacles(const dtm_convert_result *result)
{
    const cli_member *members = group_transfers(result);
    const size_t count = result->transfer_count;
    for (size_t start = 0, end; start < count; start = end) {
        end = cli_group_end(members, count, start);
        dtm_error error;
        if (plan_of(result, members[start].index, &error).status == DTM_OK)
            continue;
        fprintf(stderr, "dtypemap: %s", error.message);
        if (end - start > 1)
            fprintf(stderr, " (and %zu more like it)", end - start - 1);
        fputc('\n', stderr);
    }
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
static uint64_t add_group(const dtm_convert_result *result, const cli_member *members, size_t start,
                          size_t end, cli_columns *columns)
{
    const dtm_transfer *first = &result->transfers[members[start].index];
    const dtm_plan plan = plan_of(result, members[start].index, NULL);
    uint64_t values = 0, bytes = 0;
    tally sum = {0};
    for (size_t i = start; i < end; i++) {
        const size_t index = members[i].index;
        add_counts(&sum, &result->transfers[index].counts);
        values += members[i].tensor->elements * (dtm_type_get(plan.type)->component ? 2 : 1);
        bytes += plan_of(result, index, NULL).bytes;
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

static void print_groups(const dtm_convert_result *result, const char *path)
{
    const cli_member *members = group_transfers(result);
    const size_t count = result->transfer_count;
    cli_columns columns = {.column_count = 7};
    uint64_t bytes = 0;
    if (count)
        cli_add_heading(&columns, "from to type how tensors size changes");
    for (size_t start = 0, end; start < count; start = end) {
        end = cli_group_end(members, count, start);
        bytes += add_group(result, members, start, end, &columns);
    }
    cli_print_columns(&columns);
    cli_print(CLI_BOLD, "wrote %s: %s, %s\n", cli_shown(path).text,
              cli_show_count(count, "tensor").text, cli_show_bytes(bytes).text);
}

void cli_report_conversion(const cli_args *args, const dtm_convert_result *result)
{
    if (!result->obstacle_count)
        cli_warn_of_findings(cli_nth(args, NULL, 0), result->selection);
    for (size_t i = 0; i < result->warning_count; i++)
        fprintf(stderr, "dtypemap: warning: %s\n", result->warnings[i]->message);
    if (result->obstacle_count)
        print_obstacles(result);
    if (args->json)
        print_json(result);
    else if (result->written)
        print_groups(result, cli_nth(args, NULL, 1));
}
