#include <string.h>

#include "card.h"
#include "encodings.h"

static bool is_shown(const cli_args *args, const dtm_view *view, const dtm_dtype *dtype)
{
    const dtm_system_info *info = dtm_system_get(view->system);
    const bool is_loaded = dtm_system_find(info->name, strlen(info->name)) != view->system;
    return info->is_core || is_loaded || view->system == dtype->system || cli_count(args, "all");
}

static void print_heading(const dtm_dtype *dtype, const dtm_row *row)
{
    const dtm_type_info *type = dtm_type_get(dtype->type);
    const cli_text layout = cli_layout_text(dtype);
    if (dtype->system)
        printf("%s %s ", cli_dtype_text(dtype).text, type ? "is" : "has");
    cli_print(CLI_BOLD, "%s", type ? type->name : "no canonical type");
    if (type)
        printf(": %s", cli_kind_text(type).text);
    printf(layout.text[0] ? " (%s)\n" : "%s\n", layout.text);
    if (row && row->note[0]) {
        cli_print_wrapped(CLI_PLAIN, (size_t)printf("  note: "), row->note);
        putchar('\n');
    }
    if (type)
        cli_print_card(type);
}

static void print_plans(const cli_args *args, const dtm_dtype *dtype)
{
    cli_columns columns = {.column_count = 5};
    size_t hidden = 0;
    dtm_view view;
    cli_add_heading(&columns, "system verdict identifier number remarks");
    for (size_t i = 0; cli_system_at(args, i, &view); i++) {
        if (!is_shown(args, &view, dtype)) {
            hidden++;
            continue;
        }
        dtm_plan plan;
        plan.status = dtm_map(dtype, &view, DTM_ALLOW_EXACT, &plan);
        cli_add_cell(&columns, CLI_PLAIN, "%s", dtm_system_get(view.system)->name);
        cli_add_plan_cells(&columns, &plan);
    }
    putchar('\n');
    cli_print_columns(&columns);
    if (hidden)
        cli_print(CLI_FAINT, "and %zu more systems with --all\n", hidden);
}

static json_t *plans_json(const cli_args *args, const dtm_dtype *dtype)
{
    json_t *plans = json_array();
    dtm_view view;
    for (size_t i = 0; cli_system_at(args, i, &view); i++) {
        if (!is_shown(args, &view, dtype))
            continue;
        dtm_plan plan;
        plan.status = dtm_map(dtype, &view, DTM_ALLOW_EXACT, &plan);
        json_t *object = cli_plan_json(&plan);
        json_object_set_new(object, "system", json_string(dtm_system_get(view.system)->name));
        json_array_append_new(plans, object);
    }
    return plans;
}

static int run_show(const cli_args *args)
{
    if (cli_show_encodings(args))
        return CLI_EXIT_OK;
    dtm_view view;
    dtm_row row;
    const dtm_dtype dtype = cli_identifier(args, cli_value(args, NULL), &view);
    const bool has_row = view.system && dtm_row_at(&view, dtype.row, &row) == DTM_OK;
    const dtm_type_info *type = dtm_type_get(dtype.type);
    const dtm_encoding encoding = {.info = dtm_encoding_of(&dtype)};
    if (args->json) {
        cli_print_json(json_pack("{so so so so so so so}", "from", cli_dtype_json(&dtype), "type",
                                 cli_json_text(dtm_type_name(dtype.type)), "note",
                                 cli_json_text(has_row ? row.note : NULL), "card",
                                 type ? cli_card_json(type) : json_null(), "plans",
                                 plans_json(args, &dtype), "block",
                                 has_row ? cli_block_json(&row) : json_null(), "encoding",
                                 cli_encoding_json(&encoding)));
        return CLI_EXIT_OK;
    }
    print_heading(&dtype, has_row ? &row : NULL);
    if (type)
        print_plans(args, &dtype);
    if (encoding.info) {
        putchar('\n');
        cli_print_encoding(&encoding);
    }
    return CLI_EXIT_OK;
}

static const cli_option all = {
    "all", NULL, "plan into every system, not only the core and loaded ones", 'a', false};

const cli_verb cli_show_verb = {
    .name = "show",
    .usage = "ID [OPTION]...",
    .summary = "Describe a type, and how it gets into each system",
    .details = "ID may also be the encoding of a scaled weight, or a family of those.\n",
    .examples = "show safetensors:BF16\n"
                "show float8_e4m3fnuz --all\n"
                "show dlpack:17,4,2 --json\n"
                "show encoding:gptq/v1\n"
                "show mxfp4\n",
    .options = (const cli_option *const[]){&all, NULL},
    .least_operands = 1,
    .most_operands = 1,
    .run = run_show,
};
