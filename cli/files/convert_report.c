/* What `convert` says of its plans and its output. */
#include <inttypes.h>
#include <string.h>

#include "convert.h"
#include "corrections.h"
#include "groups.h"
#include "json_stream.h"

static dtm_plan plan_of(const dtm_convert_result *result, size_t index, dtm_error *error)
{
    dtm_plan plan;
    plan.status = dtm_convert_plan(result, index, &plan, error);
    return plan;
}

/* The transfers, grouped by what happens to them. Each group's bytes are those of the output. */
static cli_groups group_transfers(const dtm_convert_result *result)
{
    cli_groups groups = {0};
    for (size_t i = 0; i < result->transfer_count; i++) {
        const dtm_transfer *transfer = &result->transfers[i];
        const dtm_plan plan = plan_of(result, i, NULL);
        cli_group *group = cli_add_to_group(&groups, transfer->tensor, i,
                                            (uint64_t)transfer->cast << 32 | plan.verdict);
        group->bytes += plan.bytes;
        group->counts.rounded += transfer->counts.rounded;
        group->counts.flushed += transfer->counts.flushed;
        group->counts.clamped += transfer->counts.clamped;
        group->counts.nonfinite += transfer->counts.nonfinite;
    }
    cli_sort_groups(&groups);
    return groups;
}

static uint64_t count_of(const dtm_counts *counts, dtm_outcome outcome)
{
    const uint64_t by_outcome[] = {[DTM_OUTCOME_ROUNDED] = counts->rounded,
                                   [DTM_OUTCOME_FLUSHED] = counts->flushed,
                                   [DTM_OUTCOME_CLAMPED] = counts->clamped,
                                   [DTM_OUTCOME_NONFINITE] = counts->nonfinite};
    return by_outcome[outcome];
}

/* ---- JSON ---- */

static void stream_counts(const dtm_counts *counts)
{
    for (dtm_outcome outcome = DTM_OUTCOME_ROUNDED; outcome <= DTM_OUTCOME_NONFINITE; outcome++)
        cli_stream_count(dtm_outcome_name(outcome), count_of(counts, outcome));
}

static void stream_transfer(const dtm_convert_result *result, size_t index)
{
    const dtm_transfer *transfer = &result->transfers[index];
    dtm_error error;
    const dtm_plan plan = plan_of(result, index, &error);
    cli_stream_open(NULL, '{');
    cli_stream_name(transfer->tensor);
    cli_stream_text("from", transfer->tensor->label);
    cli_stream_text("to", plan.to.name[0] ? plan.to.name : NULL);
    cli_stream_text("type", plan.type ? dtm_type_name(plan.type) : NULL);
    cli_stream_text("verdict", dtm_verdict_name(plan.verdict));
    cli_stream_value("allowed", json_boolean(plan.status == DTM_OK));
    if (transfer->cast)
        cli_stream_text("cast", dtm_type_name(transfer->cast));
    if (plan.status != DTM_OK)
        cli_stream_text("reason", error.message);
    if (plan.verdict != DTM_VERDICT_REFUSED) {
        cli_stream_text("tag", plan.tag);
        cli_stream_shape("shape", &plan.shape);
        cli_stream_count("bytes", plan.bytes);
    }
    const bool was_cast =
        !result->obstacle_count && transfer->counts.done == transfer->tensor->elements;
    if (transfer->cast && was_cast)
        stream_counts(&transfer->counts);
    cli_stream_close('}');
}

static json_t *warnings_json(const dtm_convert_result *result)
{
    json_t *warnings = json_array();
    for (size_t i = 0; i < result->warning_count; i++)
        json_array_append_new(warnings, json_pack("{ss ss}", "kind", result->warnings[i]->kind,
                                                  "message", result->warnings[i]->message));
    return warnings;
}

static void stream_salvaged(const dtm_selection *selection)
{
    cli_stream_open("salvaged", '[');
    for (size_t i = 0; i < selection->finding_count; i++)
        if (strcmp(selection->findings[i]->kind, DTM_FINDING_SALVAGED) == 0)
            cli_stream_text(NULL, selection->findings[i]->message);
    cli_stream_close(']');
}

static void print_json(const cli_args *args, const dtm_convert_result *result)
{
    cli_stream_open(NULL, '{');
    cli_stream_value("written", json_boolean(result->written));
    cli_stream_text("format", dtm_format_name(result->format));
    cli_stream_open("tensors", '[');
    for (size_t i = 0; i < result->transfer_count; i++)
        stream_transfer(result, i);
    cli_stream_close(']');
    stream_counts(&result->counts);
    cli_stream_corrections(result);
    if (cli_count(args, "salvage"))
        stream_salvaged(result->selection);
    cli_stream_value("warnings", warnings_json(result));
    cli_stream_close('}');
}

/* ---- Text ---- */

static void print_obstacles(const dtm_convert_result *result)
{
    cli_groups groups = group_transfers(result);
    for (size_t i = 0; i < groups.count; i++) {
        dtm_error error;
        if (plan_of(result, groups.at[i]->first_index, &error).status == DTM_OK)
            continue;
        fprintf(stderr, "dtypemap: %s", error.message);
        if (groups.at[i]->count > 1)
            fprintf(stderr, " (and %zu more like it)", groups.at[i]->count - 1);
        fputc('\n', stderr);
    }
    cli_free_groups(&groups);
}

static cli_text counts_text(const dtm_counts *counts, uint64_t values)
{
    cli_text shown;
    int length =
        snprintf(shown.text, sizeof shown.text, "of %s", cli_show_count(values, "value").text);
    for (dtm_outcome outcome = DTM_OUTCOME_ROUNDED; outcome <= DTM_OUTCOME_NONFINITE; outcome++)
        if (count_of(counts, outcome) || outcome == DTM_OUTCOME_ROUNDED ||
            outcome == DTM_OUTCOME_CLAMPED)
            length +=
                snprintf(shown.text + length, sizeof shown.text - (size_t)length,
                         ", %" PRIu64 " %s", count_of(counts, outcome), dtm_outcome_name(outcome));
    return shown;
}

static void add_group_row(const dtm_convert_result *result, const cli_group *group,
                          cli_columns *columns)
{
    const bool casts = result->transfers[group->first_index].cast != DTM_TYPE_NONE;
    const dtm_plan plan = plan_of(result, group->first_index, NULL);
    const uint64_t values = group->elements * (dtm_type_get(plan.type)->component ? 2 : 1);
    cli_add_text(columns, CLI_CYAN, group->first->label);
    cli_add_text(columns, CLI_CYAN, plan.to.name);
    cli_add_text(columns, CLI_PLAIN, dtm_type_name(plan.type));
    if (casts && plan.verdict == DTM_VERDICT_EXACT)
        cli_add_text(columns, CLI_YELLOW, "cast");
    else
        cli_add_cell(columns, cli_verdict_style(plan.verdict), "%s%s", casts ? "cast, " : "",
                     dtm_verdict_name(plan.verdict));
    cli_add_text(columns, CLI_PLAIN, cli_show_number(group->count).text);
    cli_add_text(columns, CLI_PLAIN, cli_show_bytes(group->bytes).text);
    cli_add_text(columns, CLI_PLAIN, casts ? counts_text(&group->counts, values).text : "");
}

static void print_groups(const dtm_convert_result *result, const char *path)
{
    cli_groups groups = group_transfers(result);
    cli_columns columns = {.column_count = 7};
    uint64_t bytes = 0;
    if (groups.count)
        cli_add_heading(&columns, "from to type how tensors size changes");
    for (size_t i = 0; i < groups.count; i++) {
        add_group_row(result, groups.at[i], &columns);
        bytes += groups.at[i]->bytes;
    }
    cli_print_columns(&columns);
    cli_print(CLI_BOLD, "%s %s: %s, %s\n", result->written ? "wrote" : "would write",
              cli_shown(path).text, cli_show_count(result->transfer_count, "tensor").text,
              cli_show_bytes(bytes).text);
    cli_free_groups(&groups);
}

static void print_onnx(const dtm_convert_result *result, const char *path)
{
    cli_print(CLI_BOLD, "%s %s: corrected %s and %s, and kept all other bytes\n",
              result->written ? "wrote" : "would write", cli_shown(path).text,
              cli_show_count(result->correction_count, "tensor").text,
              cli_show_count(result->changed_declaration_count, "declaration").text);
}

void cli_report_conversion(const cli_args *args, const dtm_convert_result *result,
                           dtm_status status)
{
    /* A corrected ONNX model has warnings for those of the source's faults that remain. */
    const bool is_onnx = result->format == DTM_FORMAT_ONNX;
    if (!result->obstacle_count && !is_onnx)
        cli_warn_of_findings(cli_nth(args, NULL, 0), result->selection);
    for (size_t i = 0; i < result->warning_count; i++)
        fprintf(stderr, "dtypemap: warning: %s\n", result->warnings[i]->message);
    if (result->obstacle_count)
        print_obstacles(result);
    if (args->json) {
        print_json(args, result);
    } else if (status == DTM_OK) {
        cli_print_corrections(result);
        (is_onnx ? print_onnx : print_groups)(result, cli_nth(args, NULL, 1));
    }
}
