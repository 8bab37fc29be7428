#include <string.h>

#include "cli.h"

/* What is the same for every identifier. */
typedef struct route {
    dtm_view views[DTM_HOPS_MAX];
    size_t count;
    dtm_request request;
    dtm_shape shape;
    const dtm_operator *op; /* NULL without --op */
} route;

/* The result for one identifier. With an error, only `message` is filled. */
typedef struct answer {
    dtm_plan plan, hops[DTM_HOPS_MAX];
    char message[DTM_MESSAGE_MAX];
} answer;

/* Narrows the target. The operator lives until the program ends. */
static const dtm_operator *read_operator(const cli_args *args, dtm_view *target)
{
    static dtm_operator op;
    const char *text = cli_value(args, "op");
    dtm_error error;
    if (!text)
        return NULL;
    cli_check(dtm_view_operator(target, text, strlen(text), &op, &error), &error);
    return &op;
}

static void read_route(const cli_args *args, const char *target, route *way)
{
    const size_t via_count = cli_count(args, "via");
    if (via_count >= DTM_HOPS_MAX)
        cli_die("--via takes at most %d systems", DTM_HOPS_MAX - 1);
    for (size_t i = 0; i < via_count; i++)
        way->views[i] = cli_view(args, cli_nth(args, "via", i));
    way->views[via_count] = cli_target_view(args, target);
    way->op = read_operator(args, &way->views[via_count]);
    way->count = via_count + 1;
    way->request = cli_request(args, &way->shape);
}

static void plan_route(const route *way, const dtm_dtype *from, answer *result)
{
    result->plan.status =
        dtm_route(from, way->views, way->count, &way->request, result->hops, &result->plan);
}

static int map_one(const cli_args *args, const route *way, const char *text)
{
    const dtm_dtype from = cli_identifier(args, text, NULL);
    answer result;
    plan_route(way, &from, &result);
    return cli_report_plan(args, &result.plan, result.hops, way->count, way->op);
}

/* Returns the exit status that the identifier would give alone. */
static int find_answer(const cli_args *args, const route *way, const char *form, const char *text,
                       answer *result)
{
    dtm_dtype from, *to = &result->plan.to;
    dtm_view view;
    dtm_error error;
    if (cli_try_identifier(args, text, &view, &from, &error) == DTM_OK) {
        plan_route(way, &from, result);
        cli_explain(&result->plan, way->op, result->message);
        if (!form || !to->name[0] || dtm_spell(to, form, strlen(form), to->name, &error) == DTM_OK)
            return cli_exit_status(result->plan.status);
    }
    memcpy(result->message, error.message, sizeof result->message);
    return CLI_EXIT_ERROR;
}

static void put_answer_json(const route *way, const cli_item *item, const answer *result,
                            int status)
{
    json_t *object = status == CLI_EXIT_ERROR
                         ? json_pack("{ss}", "error", result->message)
                         : cli_route_json(&result->plan, result->hops, way->count, way->op);
    json_object_set_new(object, "input", json_string(cli_shown(item->text).text));
    cli_put_json(object);
}

static void add_answer_cells(cli_columns *columns, const cli_item *item, const answer *result)
{
    if (!columns->cell_count)
        cli_add_heading(columns, "from type verdict to number remarks");
    cli_add_cell(columns, CLI_BOLD, "%s", cli_shown(item->text).text);
    cli_add_cell(columns, CLI_PLAIN, "%s", cli_type_or_family(&result->plan.from));
    cli_add_plan_cells(columns, &result->plan);
}

/* One item's failure does not hide the answers to the others. Each is explained on stderr. */
static int map_many(const cli_args *args, const route *way, const cli_items *items)
{
    const char *form = cli_value(args, "spelling");
    const bool is_quiet = cli_count(args, "quiet");
    cli_check_form(&way->views[way->count - 1], form);
    cli_columns columns = {.column_count = 6};
    int worst = CLI_EXIT_OK;
    for (const cli_item *item = items->at; item < items->at + items->count; item++) {
        answer result;
        const int status = find_answer(args, way, form, item->text, &result);
        worst = cli_worse_status(worst, status);
        if (args->json) {
            fputs(item == items->at ? "{\"plans\":[" : ",", stdout);
            put_answer_json(way, item, &result, status);
        } else if (is_quiet) {
            puts(status == CLI_EXIT_OK ? result.plan.to.name : "");
        } else if (status != CLI_EXIT_ERROR) {
            add_answer_cells(&columns, item, &result);
        }
        if (status == CLI_EXIT_ERROR || (status != CLI_EXIT_OK && !args->json))
            cli_report_item(item, result.message);
    }
    if (args->json)
        puts("]}");
    cli_print_columns(&columns);
    return worst;
}

static int run_map(const cli_args *args)
{
    size_t operands = cli_count(args, NULL);
    const bool ends_in_target = operands > 1 && !cli_count(args, "to");
    route way;
    read_route(args, ends_in_target ? cli_nth(args, NULL, --operands) : cli_required(args, "to"),
               &way);
    cli_items items = cli_read_items(args, operands, "\t");
    const int status =
        items.is_list ? map_many(args, &way, &items) : map_one(args, &way, items.at[0].text);
    cli_free_items(&items);
    return status;
}

static const cli_option to = {"to", "SYSTEM", "the target, as SYSTEM[@VERSION]", 0, false};
static const cli_option via = {"via", "SYSTEM", "a system on the way; every hop must be allowed", 0,
                               true};
static const cli_option op = {"op", "OP[.INPUT]",
                              "only what this ONNX operator takes; by default, as its first input",
                              0, false};
static const cli_option quiet = {
    "quiet", NULL, "print the bare identifier, and only when it is allowed", 'q', false};

const cli_verb cli_map_verb = {
    .name = "map",
    .usage = "ID... [--to] SYSTEM [OPTION]...",
    .summary = "Plan how an identifier gets into another system",
    .details =
        "Only an exact plan is allowed unasked. Another is still shown, with exit status 3.\n"
        "The ID - reads one from each line of standard input. Many give a table, and the worst\n"
        "of their exit statuses; with -q, a line each, which is empty unless the plan is "
        "allowed.\n",
    .examples = "map safetensors:BF16 --to onnx@opset21\n"
                "map bf16 fp16 torch.int64 ort\n"
                "map np.object_ onnx --label-only\n"
                "map safetensors:F4 --to numpy --allow storage --shape 2,8\n"
                "map numpy:uint16 --holds bfloat16 --to onnx -q --spelling code\n"
                "map safetensors:F8_E5M2 --via numpy --to paddle@3.0 --allow storage\n"
                "map torch:bfloat16 --to onnx --among FLOAT16,FLOAT --allow widen\n"
                "map bfloat16 --to onnx@opset20 --op Conv --allow widen\n",
    .options = (const cli_option *const[]){&to, &via, &cli_allow_option, &cli_holds_option,
                                           &cli_among_option, &op, &cli_label_only_option,
                                           &cli_shape_option, &cli_spelling_option, &quiet, NULL},
    .most_operands = SIZE_MAX,
    .run = run_map,
};
