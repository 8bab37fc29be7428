#include "inspect_graph.h"

#include <inttypes.h>

#include "json_stream.h"

enum { NAMES_SHOWN = 3, VERDICT_WIDTH = 9 };

static dtm_plan plan_for(const cli_graph_report *report, const dtm_graph_type *type)
{
    dtm_plan plan;
    plan.status = dtm_graph_type_map(type, report->target, report->allow, &plan);
    return plan;
}

cli_graph_report cli_survey_graph(const cli_args *args, const dtm_file *file,
                                  const dtm_view *target)
{
    cli_graph_report report = {.graph = dtm_file_graph(file),
                               .is_left_out = target->system && cli_count(args, "only"),
                               .allow = cli_allow(args)};
    if (!report.graph || !target->system || report.is_left_out)
        return report;
    report.target = target;
    report.status =
        cli_exit_status(dtm_graph_check_versions(report.graph, target, &report.version_error));
    for (size_t i = 0; i < report.graph->type_count; i++) {
        const dtm_graph_type *type = report.graph->types[i];
        const dtm_status status = plan_for(&report, type).status;
        report.stuck_count += status == DTM_OK ? 0 : type->value_count;
        report.status = cli_worse_status(report.status, cli_exit_status(status));
    }
    return report;
}

bool cli_graph_crosses(const cli_graph_report *report) { return report->status == CLI_EXIT_OK; }

typedef struct sentence {
    char text[DTM_MESSAGE_MAX + 64];
} sentence;

static sentence unchecked_text(const cli_graph_report *report)
{
    sentence line;
    const int lead = snprintf(line.text, sizeof line.text, "%s",
                              report->is_left_out ? "the graph's values, because of --only; " : "");
    dtm_graph_unchecked(report->graph, report->target, line.text + lead,
                        sizeof line.text - (size_t)lead);
    return line;
}

/* So that a value's name is shown as a tensor's is. */
static dtm_tensor named_as(const dtm_graph_value *value)
{
    return (dtm_tensor){.name = value->name, .name_length = value->name_length};
}

/* ---- JSON ---- */

static void stream_type(const cli_graph_report *report, const dtm_graph_type *type,
                        bool lists_values)
{
    cli_stream_open(NULL, '{');
    cli_stream_text("label", type->dtype.name);
    cli_stream_value("type", cli_json_text(dtm_type_name(type->dtype.type)));
    cli_stream_count("count", type->value_count);
    if (report->target) {
        const dtm_plan plan = plan_for(report, type);
        cli_stream_value("plan", cli_plan_json(&plan));
    }
    if (lists_values) {
        cli_stream_open("values", '[');
        for (const dtm_graph_value *value = type->first; value; value = value->next) {
            const dtm_tensor named = named_as(value);
            cli_stream_open(NULL, '{');
            cli_stream_name(&named);
            cli_stream_text("role", value->role);
            cli_stream_text("location", value->location);
            cli_stream_close('}');
        }
        cli_stream_close(']');
    }
    cli_stream_close('}');
}

void cli_stream_graph(const cli_graph_report *report, bool lists_values)
{
    const dtm_graph *graph = report->graph;
    if (!graph)
        return;
    cli_stream_open("graph", '{');
    cli_stream_count("nodes", graph->node_count);
    cli_stream_count("unchecked_nodes", graph->unchecked_node_count);
    cli_stream_count("values", graph->value_count);
    cli_stream_count("unknown_values", graph->unknown_value_count);
    cli_stream_open("types", '[');
    for (size_t i = 0; i < graph->type_count; i++)
        stream_type(report, graph->types[i], lists_values);
    cli_stream_close(']');
    if (report->target)
        cli_stream_value("too_new", cli_json_text(report->version_error.message));
    cli_stream_text("not_checked", unchecked_text(report).text);
    cli_stream_close('}');
}

/* ---- Text ---- */

void cli_print_graph_summary(const cli_graph_report *report)
{
    const dtm_graph *graph = report->graph;
    if (!graph)
        return;
    printf("graph: %s, %s", cli_show_count(graph->node_count, "node").text,
           cli_show_count(graph->value_count, "value").text);
    for (size_t i = 0; i < graph->type_count; i++)
        printf("%s%" PRIu64 " %s", i ? ", " : "; besides the tensors, ",
               graph->types[i]->value_count, graph->types[i]->dtype.name);
    putchar('\n');
}

static void print_stuck_type(const dtm_graph_type *type, const dtm_plan *plan)
{
    char reason[DTM_MESSAGE_MAX];
    dtm_explain(plan, reason, sizeof reason);
    cli_print(cli_verdict_style(plan->verdict), "%-*s", VERDICT_WIDTH,
              dtm_verdict_name(plan->verdict));
    uint64_t shown = 0;
    for (const dtm_graph_value *value = type->first; value && shown < NAMES_SHOWN;
         value = value->next) {
        const dtm_tensor named = named_as(value);
        printf("%s%s %s", shown++ ? ", " : "", value->role, cli_tensor_name(&named));
    }
    if (shown < type->value_count)
        printf(" and %" PRIu64 " more", type->value_count - shown);
    printf(" (%s): %s\n", type->dtype.name, reason);
}

void cli_print_graph_crossing(const cli_graph_report *report)
{
    char name[2 * DTM_NAME_MAX];
    if (!report->target)
        return;
    dtm_view_name(report->target, name, sizeof name);
    if (report->stuck_count)
        cli_print(CLI_BOLD, "\n%s of the graph would not cross to %s:\n",
                  cli_show_count(report->stuck_count, "value").text, name);
    else if (cli_graph_crosses(report))
        cli_print(CLI_GREEN, "every typed value of the graph crosses to %s\n", name);
    else
        putchar('\n');
    for (size_t i = 0; i < report->graph->type_count; i++) {
        const dtm_plan plan = plan_for(report, report->graph->types[i]);
        if (plan.status != DTM_OK)
            print_stuck_type(report->graph->types[i], &plan);
    }
    if (report->version_error.status != DTM_OK) {
        cli_print(CLI_RED, "%-*s", VERDICT_WIDTH, "refused");
        puts(report->version_error.message);
    }
}

void cli_print_unchecked(const cli_graph_report *report)
{
    if (!report->graph)
        return;
    cli_print(CLI_FAINT, "\nnot checked: ");
    cli_print_wrapped(CLI_FAINT, sizeof "not checked: " - 1, unchecked_text(report).text);
    putchar('\n');
}
