#include <inttypes.h>
#include <string.h>

#include "tensors.h"

typedef struct inspection {
    const cli_args *args;
    const cli_model *model;
    dtm_view target; /* has no system without --to */
    uint32_t allow;
    cli_member *members; /* by dtype, and then by how they cross */
    size_t stuck;        /* tensors that would not cross */
    int status;
} inspection;

/* A summary's row. */
typedef struct group {
    const dtm_tensor *first;
    size_t count;
    uint64_t elements, bytes;
} group;

static dtm_plan plan_for(const inspection *self, const dtm_tensor *tensor)
{
    dtm_plan plan;
    plan.status = dtm_tensor_map(tensor, &self->target, self->allow, &plan);
    return plan;
}

static void survey(inspection *self)
{
    const cli_model *model = self->model;
    self->members = cli_model_memory(model->selection->tensor_count, sizeof *self->members);
    for (size_t i = 0; i < model->selection->tensor_count; i++) {
        self->members[i] = (cli_member){model->selection->tensors[i], i, 0};
        if (!self->target.system)
            continue;
        const dtm_plan plan = plan_for(self, model->selection->tensors[i]);
        self->members[i].kind = plan.verdict;
        self->stuck += plan.status != DTM_OK;
        self->status = cli_worse_status(self->status, plan.verdict == DTM_VERDICT_REFUSED
                                                          ? CLI_EXIT_REFUSED
                                                          : cli_exit_status(plan.status));
    }
    cli_sort_members(self->members, model->selection->tensor_count);
    for (size_t i = 0; i < model->selection->finding_count; i++)
        if (model->selection->findings[i]->is_fault)
            self->status = CLI_EXIT_REFUSED;
}

/* Steps through the groups, from *start = 0. */
static bool next_group(const inspection *self, size_t *start, group *found)
{
    if (*start == self->model->selection->tensor_count)
        return false;
    const size_t end = cli_group_end(self->members, self->model->selection->tensor_count, *start);
    *found = (group){.first = self->members[*start].tensor, .count = end - *start};
    for (; *start < end; ++*start) {
        found->elements += self->members[*start].tensor->elements;
        found->bytes += self->members[*start].tensor->bytes;
    }
    return true;
}

/* By bit of DTM_TENSOR_*. */
static const char *const flag_names[] = {"unreadable", "big-endian", "fortran-order",
                                         "compressed", "external",   "sparse"};

/* ---- JSON ---- */

static json_t *tensor_json(const inspection *self, const dtm_tensor *tensor)
{
    dtm_shape stored, held;
    dtm_tensor_shape(tensor, &stored, &held);
    json_t *object = cli_tensor_json(tensor);
    json_object_set_new(object, "label", json_string(tensor->label));
    json_object_set_new(object, "type", cli_json_text(dtm_type_name(tensor->type)));
    json_object_set_new(object, "shape", cli_shape_json(&stored));
    json_object_set_new(object, "bytes", json_integer((json_int_t)tensor->bytes));
    if (tensor->tag[0]) {
        json_object_set_new(object, "tag", json_string(tensor->tag));
        json_object_set_new(object, "held_shape", cli_shape_json(&held));
    }
    if (tensor->location[0])
        json_object_set_new(object, "location", json_string(tensor->location));
    json_t *flags = tensor->flags ? json_array() : NULL;
    for (size_t i = 0; i < CLI_COUNT(flag_names); i++)
        if (tensor->flags >> i & 1)
            json_array_append_new(flags, json_string(flag_names[i]));
    if (flags)
        json_object_set_new(object, "flags", flags);
    if (self->target.system) {
        const dtm_plan plan = plan_for(self, tensor);
        json_object_set_new(object, "plan", cli_plan_json(&plan));
    }
    return object;
}

static json_t *summary_json(const inspection *self)
{
    json_t *rows = json_array();
    group row;
    for (size_t i = 0; next_group(self, &i, &row);) {
        json_t *object = json_pack("{ss so sI sI sI}", "label", row.first->label, "type",
                                   cli_json_text(dtm_type_name(row.first->type)), "tensors",
                                   (json_int_t)row.count, "elements", (json_int_t)row.elements,
                                   "bytes", (json_int_t)row.bytes);
        if (self->target.system)
            json_object_set_new(object, "verdict",
                                json_string(dtm_verdict_name(plan_for(self, row.first).verdict)));
        json_array_append_new(rows, object);
    }
    return rows;
}

static json_t *findings_json(const inspection *self)
{
    json_t *findings = json_array();
    for (size_t i = 0; i < self->model->selection->finding_count; i++) {
        const dtm_file_finding *finding = self->model->selection->findings[i];
        json_t *object =
            finding->tensor ? cli_tensor_json(finding->tensor) : json_pack("{sn}", "name");
        json_object_update_new(object, json_pack("{ss ss ss}", "kind", finding->kind, "severity",
                                                 finding->is_fault ? "fault" : "warning", "message",
                                                 finding->message));
        json_array_append_new(findings, object);
    }
    return findings;
}

static json_t *metadata_json(const dtm_file *file)
{
    json_t *object = json_object();
    const dtm_metadata *pair;
    for (uint32_t i = 0; (pair = dtm_file_metadata(file, i)); i++)
        json_object_setn_new(object, pair->key, (size_t)pair->key_length,
                             json_stringn(pair->value, (size_t)pair->value_length));
    return object;
}

static void print_json(const inspection *self)
{
    const cli_model *model = self->model;
    json_t *tensors = cli_count(self->args, "summary") ? NULL : json_array();
    for (size_t i = 0; tensors && i < model->selection->tensor_count; i++)
        json_array_append_new(tensors, tensor_json(self, model->selection->tensors[i]));
    cli_print_json(json_pack("{ss so so* so so so}", "format", dtm_format_name(model->info->format),
                             "version", cli_json_text(model->info->version), "tensors", tensors,
                             "summary", summary_json(self), "metadata", metadata_json(model->file),
                             "findings", findings_json(self)));
}

/* ---- Text ---- */

static void add_notes(cli_columns *columns, const dtm_tensor *tensor)
{
    char flags[96] = "";
    for (size_t i = 0; i < CLI_COUNT(flag_names); i++)
        if (tensor->flags >> i & 1)
            snprintf(flags + strlen(flags), sizeof flags - strlen(flags), "%s%s",
                     flags[0] ? ", " : "", flag_names[i]);
    cli_add_cell(columns, tensor->flags & DTM_TENSOR_UNREADABLE ? CLI_RED : CLI_FAINT, "%s", flags);
}

static void add_dtype_cells(cli_columns *columns, const dtm_tensor *tensor, const char *tag)
{
    cli_add_cell(columns, CLI_CYAN, "%s", tensor->label);
    cli_add_cell(columns, CLI_PLAIN, "%s",
                 tag[0]         ? tag
                 : tensor->type ? dtm_type_name(tensor->type)
                                : "-");
}

static void print_tensors(const inspection *self)
{
    cli_columns columns = {.column_count = self->target.system ? 11 : 7};
    cli_add_heading(&columns, "name label type shape bytes stored location");
    if (self->target.system)
        cli_add_heading(&columns, "verdict to code remark");
    for (size_t i = 0; i < self->model->selection->tensor_count; i++) {
        const dtm_tensor *tensor = self->model->selection->tensors[i];
        dtm_shape shape;
        dtm_tensor_shape(tensor, &shape, NULL);
        cli_add_cell(&columns, CLI_PLAIN, "%s", cli_tensor_name(tensor));
        add_dtype_cells(&columns, tensor, tensor->tag);
        cli_add_cell(&columns, CLI_PLAIN, "%s", cli_show_shape(&shape).text);
        cli_add_cell(&columns, CLI_PLAIN, "%" PRIu64, tensor->bytes);
        add_notes(&columns, tensor);
        cli_add_cell(&columns, CLI_FAINT, "%s", tensor->location);
        if (self->target.system) {
            const dtm_plan plan = plan_for(self, tensor);
            cli_add_plan_cells(&columns, &plan);
        }
    }
    cli_print_columns(&columns);
    putchar('\n');
}

static void print_summary(const inspection *self)
{
    const dtm_file_info *info = self->model->info;
    cli_columns columns = {.column_count = 5};
    uint64_t bytes = 0;
    group row;
    for (size_t i = 0; next_group(self, &i, &row); bytes += row.bytes) {
        if (!columns.cell_count)
            cli_add_heading(&columns, "label type tensors elements size");
        add_dtype_cells(&columns, row.first, "");
        cli_add_cell(&columns, CLI_PLAIN, "%zu", row.count);
        cli_add_cell(&columns, CLI_PLAIN, "%" PRIu64, row.elements);
        cli_add_cell(&columns, CLI_PLAIN, "%s", cli_show_bytes(row.bytes).text);
    }
    cli_print_columns(&columns);
    cli_print(CLI_BOLD, "%s%s%s: %s, %s\n", dtm_format_name(info->format),
              info->version[0] ? " " : "", info->version,
              cli_show_count(self->model->selection->tensor_count, "tensor").text,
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
                  cli_show_count(self->model->selection->tensor_count, "tensor").text, name);
    else
        cli_print(CLI_GREEN, "\nevery tensor crosses to %s\n", name);
    group row;
    for (size_t i = 0; next_group(self, &i, &row);) {
        const dtm_plan plan = plan_for(self, row.first);
        if (plan.status == DTM_OK)
            continue;
        dtm_explain(&plan, reason, sizeof reason);
        cli_print(cli_verdict_style(plan.verdict), "%-9s", dtm_verdict_name(plan.verdict));
        printf("%s", cli_tensor_name(row.first));
        if (row.count > 1)
            printf(" and %zu more", row.count - 1);
        printf(" (%s): %s\n", row.first->label, reason);
    }
}

static void print_findings(const inspection *self)
{
    for (size_t i = 0; i < self->model->selection->finding_count; i++) {
        const dtm_file_finding *finding = self->model->selection->findings[i];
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
    survey(&self);
    if (args->json) {
        print_json(&self);
    } else {
        if (self.model->selection->tensor_count && !cli_count(args, "summary"))
            print_tensors(&self);
        print_summary(&self);
        if (target)
            print_crossing(&self);
        print_findings(&self);
    }
    cli_close_models();
    return self.status;
}

static const cli_option to = {"to", "SYSTEM",
                              "say which tensors would not cross to SYSTEM[@VERSION]", 0, false};
static const cli_option summary = {"summary", NULL, "leave out the list of tensors", 's', false};

const cli_verb cli_inspect_verb = {
    .name = "inspect",
    .usage = "FILE [--to SYSTEM] [OPTION]...",
    .summary = "List a model file's tensors, its faults, and what would not cross",
    .details = "FILE is .safetensors, a sharded index.json, .npy, .npz, .onnx or .pdiparams.\n"
               "The exit status is 1 for a fault or a refused tensor, 2 for a damaged file, and 3\n"
               "if a tensor crosses only by a fallback that was not allowed.\n",
    .examples = "inspect model.safetensors\n"
                "inspect model.safetensors.index.json --summary --to onnx@opset19\n"
                "inspect model.onnx --to onnx --among FLOAT16,FLOAT,INT64 --allow widen\n"
                "inspect weights.npz --holds bfloat16 --only 'encoder.*' --json\n",
    .options = (const cli_option *const[]){&to, &cli_among_option, &cli_allow_option, &summary,
                                           &cli_only_option, &cli_tensor_holds_option, NULL},
    .least_operands = 1,
    .most_operands = 1,
    .run = run_inspect,
};
