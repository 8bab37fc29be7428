#include <string.h>

#include "card.h"
#include "encodings.h"

/* One list in the making, as JSON, bare names or columns. */
typedef struct listing {
    json_t *items;
    bool quiet;
    cli_columns columns;
} listing;

static listing start_listing(const cli_args *args, size_t column_count, const char *heading)
{
    listing list = {args->json ? json_array() : NULL,
                    !args->json && cli_count(args, "quiet"),
                    {.column_count = column_count}};
    if (!list.items && !list.quiet)
        cli_add_heading(&list.columns, heading);
    return list;
}

static int finish_listing(listing *list, const char *key)
{
    if (list->items)
        cli_print_json(json_pack("{so}", key, list->items));
    else
        cli_print_columns(&list->columns);
    return CLI_EXIT_OK;
}

static int list_types(const cli_args *args)
{
    listing list = start_listing(args, 3, "type id kind");
    for (dtm_type id = 1; id <= dtm_type_count(); id++) {
        const dtm_type_info *type = dtm_type_get(id);
        if (list.items) {
            json_array_append_new(list.items, cli_card_json(type));
        } else if (list.quiet) {
            puts(type->name);
        } else {
            cli_add_cell(&list.columns, CLI_BOLD, "%s", type->name);
            cli_add_cell(&list.columns, CLI_PLAIN, "%u", (unsigned)id);
            cli_add_cell(&list.columns, CLI_PLAIN, "%s", cli_kind_text(type).text);
        }
    }
    return finish_listing(&list, "types");
}

static int list_systems(const cli_args *args)
{
    listing list = start_listing(args, 3, "system newest identifiers");
    dtm_view view;
    for (size_t i = 0; cli_system_at(args, i, &view); i++) {
        const dtm_system_info *info = dtm_system_get(view.system);
        if (list.items) {
            json_array_append_new(list.items,
                                  json_pack("{ss ss so sb}", "name", info->name, "title",
                                            info->title, "newest", cli_json_text(info->newest),
                                            "core", info->is_core));
        } else if (list.quiet) {
            puts(info->name);
        } else {
            cli_add_cell(&list.columns, info->is_core ? CLI_BOLD : CLI_PLAIN, "%s", info->name);
            cli_add_cell(&list.columns, CLI_PLAIN, "%s", info->newest);
            cli_add_cell(&list.columns, CLI_PLAIN, "%s", info->title);
        }
    }
    return finish_listing(&list, "systems");
}

static json_t *row_json(const dtm_row *row)
{
    const dtm_dtype *dtype = &row->dtype;
    json_t *object = cli_dtype_json(dtype), *spellings = json_object();
    const char *form;
    for (uint32_t i = 0; (form = dtm_form_name(dtype->system, i)); i++)
        if (cli_spelled(dtype, form).text[0])
            json_object_set_new(spellings, form, json_string(cli_spelled(dtype, form).text));
    json_object_update_new(
        object, json_pack("{ss ss so so so ss ss so}", "role", dtm_dtype_role(dtype), "layout",
                          cli_layout_text(dtype).text, "spellings", spellings, "since",
                          cli_json_text(row->since), "until", cli_json_text(row->until), "source",
                          row->source, "checked", dtype->flags & DTM_DTYPE_RUN ? "run" : "read",
                          "note", cli_json_text(row->note)));
    if (row->block_elements)
        json_object_set_new(object, "block", cli_block_json(row));
    return object;
}

static void add_row_cells(cli_columns *columns, const dtm_row *row)
{
    const dtm_dtype *dtype = &row->dtype;
    const char *role = dtm_dtype_role(dtype), *form;
    for (uint32_t i = 0; (form = dtm_form_name(dtype->system, i)); i++)
        cli_add_cell(columns, i ? CLI_PLAIN : CLI_BOLD, "%s", cli_spelled(dtype, form).text);
    cli_add_cell(columns, CLI_PLAIN, "%s", cli_type_or_family(dtype));
    cli_add_cell(columns, CLI_PLAIN, "%s", cli_layout_text(dtype).text);
    cli_add_cell(columns, CLI_YELLOW, "%s", strcmp(role, "emit") ? role : "");
    cli_add_cell(columns, CLI_PLAIN, "%s", row->since);
    cli_add_cell(columns, CLI_FAINT, "%s",
                 dtype->flags & DTM_DTYPE_RUN ? "run"
                 : row->source[0]             ? "read"
                                              : "");
    cli_add_cell(columns, CLI_FAINT, "%s", row->note);
}

static int list_rows(const cli_args *args, const dtm_view *view)
{
    const uint32_t form_count = dtm_system_get(view->system)->form_count;
    char heading[512] = "";
    for (uint32_t i = 0; i <= form_count; i++)
        snprintf(heading + strlen(heading), sizeof heading - strlen(heading), "%s ",
                 i < form_count ? dtm_form_name(view->system, i)
                                : "type layout role since checked note");
    listing list = start_listing(args, form_count + 6, heading);
    const char *form = cli_value(args, "spelling");
    dtm_row row;
    for (uint32_t i = 0; cli_next_row(view, &i, &row);) {
        const cli_text name = cli_spelled(&row.dtype, form ? form : "name");
        if (list.items)
            json_array_append_new(list.items, row_json(&row));
        else if (!list.quiet)
            add_row_cells(&list.columns, &row);
        else if (name.text[0])
            puts(name.text);
    }
    return finish_listing(&list, "rows");
}

static int list_plans(const cli_args *args, const dtm_view *from, const dtm_view *to)
{
    listing list = start_listing(args, 6, "from type verdict to number remarks");
    const char *form = cli_value(args, "spelling");
    const dtm_request request = cli_request(args, NULL);
    dtm_row row;
    for (uint32_t i = 0; cli_next_row(from, &i, &row);) {
        dtm_plan plan;
        const dtm_status status = dtm_map_tensor(&row.dtype, to, &request, &plan);
        const cli_text name = cli_spelled(&plan.to, form ? form : "name");
        if (name.text[0])
            memcpy(plan.to.name, name.text, strlen(name.text) + 1);
        if (list.items) {
            json_array_append_new(list.items, cli_plan_json(&plan));
        } else if (!list.quiet) {
            cli_add_cell(&list.columns, CLI_BOLD, "%s", row.dtype.name);
            cli_add_cell(&list.columns, CLI_PLAIN, "%s", cli_type_or_family(&row.dtype));
            cli_add_plan_cells(&list.columns, &plan);
        } else if (status == DTM_OK) {
            printf("%s\t%s\n", row.dtype.name, plan.to.name);
        }
    }
    return finish_listing(&list, "plans");
}

static int run_list(const cli_args *args)
{
    const char *system = cli_value(args, NULL), *target = cli_value(args, "to");
    if (cli_count(args, "encodings"))
        return cli_list_encodings(args);
    if (cli_count(args, "types") && (system || target))
        cli_die("--types lists the canonical types, and takes no system");
    if (!target &&
        cli_count(args, "allow") + cli_count(args, "among") + cli_count(args, "label-only"))
        cli_die("--allow, --among and --label-only need --to");
    if (!system && target)
        cli_die("--to needs a system to start from: dtypemap list SYSTEM --to SYSTEM");
    if (!system)
        return cli_count(args, "types") ? list_types(args) : list_systems(args);
    const dtm_view from = cli_view(args, system),
                   to = target ? cli_target_view(args, target) : from;
    cli_check_form(&to, cli_value(args, "spelling"));
    return target ? list_plans(args, &from, &to) : list_rows(args, &from);
}

static const cli_option to = {"to", "SYSTEM", "list every plan from SYSTEM into this one", 0,
                              false};
static const cli_option types = {"types", NULL, "list the canonical types", 0, false};
static const cli_option encodings = {"encodings", NULL, "list the encodings of scaled weights", 0,
                                     false};
static const cli_option quiet = {"quiet", NULL, "print bare names; with --to, the allowed pairs",
                                 'q', false};

const cli_verb cli_list_verb = {
    .name = "list",
    .usage = "[SYSTEM] [--to SYSTEM] [OPTION]...",
    .summary = "List the systems, a system's identifiers, or every plan between two",
    .examples = "list\n"
                "list onnx@opset19\n"
                "list safetensors --to numpy --allow widen\n",
    .options = (const cli_option *const[]){&to, &cli_allow_option, &cli_among_option,
                                           &cli_label_only_option, &cli_spelling_option, &types,
                                           &encodings, &quiet, NULL},
    .most_operands = 1,
    .run = run_list,
};
