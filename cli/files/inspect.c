#include <inttypes.h>
#include <string.h>

#include "groups.h"
#include "inspect_graph.h"
#include "inspect_scaled.h"
#include "inspect_values.h"
#include "json_stream.h"

typedef struct inspection {
    const cli_args *args;
    const cli_model *model;
    dtm_view target; /* has no system without --to */
    uint32_t allow;
    const dtm_selection *selection;
    cli_groups groups; /* by dtype, and then by how they cross */
    size_t stuck;      /* tensors that would not cross */
    cli_graph_report graph;
    cli_values_report values;
    cli_scaled scaled;
    int status;
} inspection;

static dtm_plan plan_for(const inspection *self, const dtm_tensor *tensor)
{
    dtm_plan plan;
    plan.status = dtm_tensor_map(tensor, &self->target, self->allow, &plan);
    return plan;
}

/* Notes what the plan means for the exit status. */
static dtm_verdict judge_crossing(inspection *self, const dtm_tensor *tensor)
{
    const dtm_plan plan = plan_for(self, tensor);
    const int status =
        plan.verdict == DTM_VERDICT_REFUSED ? CLI_EXIT_REFUSED : cli_exit_status(plan.status);
    self->stuck += plan.status != DTM_OK;
    self->status = cli_worse_status(self->status, status);
    return plan.verdict;
}

static void survey(inspection *self)
{
    for (size_t i = 0; i < self->selection->tensor_count; i++) {
        const dtm_tensor *tensor = self->selection->tensors[i];
        const dtm_verdict verdict = self->target.system ? judge_crossing(self, tensor) : 0;
        cli_add_to_group(&self->groups, tensor, i, verdict)->bytes += tensor->bytes;
    }
    cli_sort_groups(&self->groups);
    self->scaled = cli_find_scaled(self->args, self->model);
    self->values = cli_read_values(self->args, self->selection, &self->target);
    self->graph = cli_survey_graph(self->args, self->model->file, &self->target);
    self->status = cli_worse_status(self->status, self->graph.status);
    for (size_t i = 0; i < self->selection->finding_count; i++)
        if (self->selection->findings[i]->is_fault)
            self->status = CLI_EXIT_REFUSED;
}

/* By bit of DTM_TENSOR_*. */
static const char *const flag_names[] = {"unreadable", "big-endian", "fortran-order",
                                         "compressed", "external",   "sparse"};

/* ---- JSON ---- */

static void stream_flags(uint32_t flags)
{
    cli_stream_open("flags", '[');
    for (size_t i = 0; i < CLI_COUNT(flag_names); i++)
        if (flags >> i & 1)
            cli_stream_text(NULL, flag_names[i]);
    cli_stream_close(']');
}

static void stream_tensor(const inspection *self, size_t index)
{
    const dtm_tensor *tensor = self->selection->tensors[index];
    dtm_shape shape;
    dtm_tensor_shape(tensor, &shape, NULL);
    cli_stream_open(NULL, '{');
    cli_stream_name(tensor);
    cli_stream_text("label", tensor->label);
    cli_stream_text("type", tensor->type ? dtm_type_name(tensor->type) : NULL);
    cli_stream_shape("shape", &shape);
    cli_stream_count("bytes", tensor->bytes);
    if (tensor->tag[0]) {
        dtm_tensor_shape(tensor, NULL, &shape);
        cli_stream_text("tag", tensor->tag);
        cli_stream_shape("held_shape", &shape);
    }
    if (tensor->location[0])
        cli_stream_text("location", tensor->location);
    if (tensor->flags)
        stream_flags(tensor->flags);
    cli_stream_values(&self->values, index);
    if (self->target.system) {
        const dtm_plan plan = plan_for(self, tensor);
        cli_stream_value("plan", cli_plan_json(&plan));
    }
    cli_stream_close('}');
}

static json_t *group_json(const inspection *self, const cli_group *group)
{
    return json_pack("{ss so sI sI sI ss*}", "label", group->first->label, "type",
                     cli_json_text(dtm_type_name(group->first->type)), "tensors",
                     (json_int_t)group->count, "elements", (json_int_t)group->elements, "bytes",
                     (json_int_t)group->bytes, "verdict",
                     self->target.system ? dtm_verdict_name((dtm_verdict)group->kind) : NULL);
}

static json_t *finding_json(const dtm_file_finding *finding)
{
    json_t *object = finding->tensor ? cli_tensor_json(finding->tensor) : json_pack("{sn}", "name");
    json_object_update_new(object, json_pack("{ss ss ss}", "kind", finding->kind, "severity",
                                             finding->is_fault ? "fault" : "warning", "message",
                                             finding->message));
    return object;
}

static void stream_metadata(const dtm_file *file)
{
    const dtm_metadata *pair;
    cli_stream_open("metadata", '{');
    for (uint32_t i = 0; (pair = dtm_file_metadata(file, i)); i++)
        cli_stream_member(json_stringn(pair->key, (size_t)pair->key_length),
                          json_stringn(pair->value, (size_t)pair->value_length));
    cli_stream_close('}');
}

static void print_json(const inspection *self)
{
    const dtm_selection *selection = self->selection;
    cli_stream_open(NULL, '{');
    cli_stream_text("format", dtm_format_name(self->model->info->format));
    cli_stream_value("version", cli_json_text(self->model->info->version));
    if (!cli_count(self->args, "summary")) {
        cli_stream_open("tensors", '[');
        for (size_t i = 0; i < selection->tensor_count; i++)
            stream_tensor(self, i);
        cli_stream_close(']');
    }
    cli_stream_open("summary", '[');
    for (size_t i = 0; i < self->groups.count; i++)
        cli_stream_value(NULL, group_json(self, self->groups.at[i]));
    cli_stream_close(']');
    cli_stream_scaled(&self->scaled);
    cli_stream_value_totals(&self->values);
    cli_stream_graph(&self->graph, !cli_count(self->args, "summary"));
    stream_metadata(selection->file);
    cli_stream_open("findings", '[');
    for (size_t i = 0; i < selection->finding_count; i++)
        cli_stream_value(NULL, finding_json(selection->findings[i]));
    cli_stream_close(']');
    cli_stream_close('}');
}

/* ---- Text ---- */

static void add_notes(cli_columns *columns, const dtm_tensor *tensor)
{
    char flags[96] = "";
    for (size_t i = 0; i < CLI_COUNT(flag_names); i++)
        if (tensor->flags >> i & 1)
            snprintf(flags + strlen(flags), sizeof flags - strlen(flags), "%s%s",
                     flags[0] ? ", " : "", flag_names[i]);
    cli_add_text(columns, tensor->flags & DTM_TENSOR_UNREADABLE ? CLI_RED : CLI_FAINT, flags);
}

static void add_dtype_cells(cli_columns *columns, const dtm_tensor *tensor, const char *tag)
{
    const char *type = tensor->type ? dtm_type_name(tensor->type) : "-";
    cli_add_text(columns, CLI_CYAN, tensor->label);
    cli_add_text(columns, CLI_PLAIN, tag[0] ? tag : type);
}

static void add_tensor_row(cli_columns *columns, size_t index, const void *context)
{
    const inspection *self = context;
    const dtm_tensor *tensor = self->selection->tensors[index];
    dtm_shape shape;
    dtm_tensor_shape(tensor, &shape, NULL);
    cli_add_text(columns, CLI_PLAIN, cli_tensor_name(tensor));
    add_dtype_cells(columns, tensor, tensor->tag);
    cli_add_text(columns, CLI_PLAIN, cli_show_shape(&shape).text);
    cli_add_text(columns, CLI_PLAIN, cli_show_number(tensor->bytes).text);
    add_notes(columns, tensor);
    cli_add_text(columns, CLI_FAINT, tensor->location);
    cli_add_values_cells(&self->values, index, columns);
    if (self->target.system) {
        const dtm_plan plan = plan_for(self, tensor);
        cli_add_plan_cells(columns, &plan);
    }
}

static void print_tensors(const inspection *self)
{
    cli_columns columns = {.column_count = self->target.system ? 11 : 7};
    cli_add_heading(&columns, "name label type shape bytes stored location");
    cli_add_values_heading(&self->values, &columns);
    if (self->target.system)
        cli_add_heading(&columns, "verdict to code remark");
    cli_stream_columns(&columns, self->selection->tensor_count, add_tensor_row, self);
    putchar('\n');
}

static void print_summary(const inspection *self)
{
    const dtm_file_info *info = self->model->info;
    cli_columns columns = {.column_count = 5};
    uint64_t bytes = 0;
    for (size_t i = 0; i < self->groups.count; i++) {
        const cli_group *group = self->groups.at[i];
        bytes += group->bytes;
        if (!columns.cell_count)
            cli_add_heading(&columns, "label type tensors elements size");
        add_dtype_cells(&columns, group->first, "");
        cli_add_cell(&columns, CLI_PLAIN, "%zu", group->count);
        cli_add_cell(&columns, CLI_PLAIN, "%" PRIu64, group->elements);
        cli_add_cell(&columns, CLI_PLAIN, "%s", cli_show_bytes(group->bytes).text);
    }
    cli_print_columns(&columns);
    cli_print(CLI_BOLD, "%s%s%s: %s, %s\n", dtm_format_name(info->format),
              info->version[0] ? " " : "", info->version,
              cli_show_count(self->selection->tensor_count, "tensor").text,
              cli_show_bytes(bytes).text);
    const dtm_metadata *pair;
    for (uint32_t i = 0; (pair = dtm_file_metadata(self->model->file, i)); i++)
        cli_print(CLI_FAINT, "metadata %s = %s\n", cli_shown(pair->key).text,
                  cli_shown(pair->value).text);
}

static void print_crossing(const inspection *self)
{
    char name[2 * DTM_NAME_MAX], reason[DTM_MESSAGE_MAX];
    dtm_view_name(&self->target, name, sizeof name);
    if (self->stuck)
        cli_print(CLI_BOLD, "\n%zu of %s would not cross to %s:\n", self->stuck,
                  cli_show_count(self->selection->tensor_count, "tensor").text, name);
    else if (cli_graph_crosses(&self->graph))
        cli_print(CLI_GREEN, "\nevery tensor crosses to %s\n", name);
    for (size_t i = 0; i < self->groups.count; i++) {
        const cli_group *group = self->groups.at[i];
        const dtm_plan plan = plan_for(self, group->first);
        if (plan.status == DTM_OK)
            continue;
        dtm_explain(&plan, reason, sizeof reason);
        cli_print(cli_verdict_style(plan.verdict), "%-9s", dtm_verdict_name(plan.verdict));
        printf("%s", cli_tensor_name(group->first));
        if (group->count > 1)
            printf(" and %zu more", group->count - 1);
        printf(" (%s): %s\n", group->first->label, reason);
    }
}

static void print_findings(const inspection *self)
{
    for (size_t i = 0; i < self->selection->finding_count; i++) {
        const dtm_file_finding *finding = self->selection->findings[i];
        if (!i)
            putchar('\n');
        cli_print(finding->is_fault ? CLI_RED : CLI_YELLOW, "%-9s",
                  finding->is_fault ? "fault" : "warning");
        if (finding->tensor)
            printf("%s: ", cli_tensor_name(finding->tensor));
        printf("%s\n", finding->message);
    }
}

static int run_inspect(const cli_args *args)
{
    const char *target = cli_value(args, "to");
    inspection self = {.args = args, .allow = cli_allow(args)};
    if (target)
        self.target = cli_target_view(args, target);
    else if (cli_count(args, "among") || cli_count(args, "allow"))
        cli_die("--among and --allow need --to");
    self.model = cli_open_models(args, 1);
    self.selection = self.model->selection;
    survey(&self);
    if (args->json) {
        print_json(&self);
    } else {
        if (self.selection->tensor_count && !cli_count(args, "summary"))
            print_tensors(&self);
        print_summary(&self);
        cli_print_value_totals(&self.values);
        cli_print_graph_summary(&self.graph);
        cli_print_scaled(&self.scaled);
        if (target)
            print_crossing(&self);
        cli_print_graph_crossing(&self.graph);
        cli_print_fitting(&self.values);
        print_findings(&self);
        cli_print_unchecked(&self.graph);
    }
    cli_free_groups(&self.groups);
    cli_close_models();
    return self.status;
}

static const cli_option to = {"to", "SYSTEM", "say what would not cross to SYSTEM[@VERSION]", 0,
                              false};
static const cli_option values = {
    "values", NULL,
    "read the data: NaNs, infinities, the range, and the narrowest type that keeps it", 0, false};
static const cli_option summary = {"summary", NULL, "leave out the list of tensors", 's', false};

const cli_verb cli_inspect_verb = {
    .name = "inspect",
    .usage = "FILE [--to SYSTEM] [OPTION]...",
    .summary = "List a model file's tensors, its faults, and what would not cross",
    .details =
        "FILE is .safetensors, a sharded index.json, .npy, .npz, .onnx, .pdiparams, .gguf,\n"
        "or a model's folder. Scaled weights are listed with their encodings.\n"
        "The exit status is 1 for a fault or a refused tensor, 2 for a damaged file, and 3\n"
        "if a tensor crosses only by a fallback that was not allowed. An ONNX model's types\n"
        "are checked through its graph, and --to covers the values of a graph or a program too.\n",
    .examples = "inspect model.safetensors\n"
                "inspect model.safetensors.index.json --summary --to onnx@opset19\n"
                "inspect model.onnx --to onnx --among FLOAT16,FLOAT,INT64 --allow widen\n"
                "inspect model.onnx --values --to onnx --among INT32,FLOAT\n"
                "inspect weights.npz --holds bfloat16 --only 'encoder.*' --json\n",
    .options = (const cli_option *const[]){&to, &cli_among_option, &cli_allow_option, &values,
                                           &summary, &cli_only_option, &cli_tensor_holds_option,
                                           &cli_encoding_option, NULL},
    .least_operands = 1,
    .most_operands = 1,
    .run = run_inspect,
};
