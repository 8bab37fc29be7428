/* The table from one system to another that a project would have written by hand. */
#include <string.h>
#include <strings.h>

#include "export.h"

/* One side of the mapping, and how it is to be spelled. */
typedef struct side {
    dtm_view view;
    const char *form;
    bool is_number;
} side;

static export_column plan_columns[] = {
    {"from", EXPORT_TEXT, false}, /* these two are integers where codes are asked for */
    {"to", EXPORT_TEXT, true},
    {"verdict", EXPORT_TEXT, false},
    {"allowed", EXPORT_FLAG, false},
    {"from_code", EXPORT_INTEGER, true},
    {"to_code", EXPORT_INTEGER, true},
    {"type", EXPORT_TEXT, true},
    {"tag", EXPORT_TEXT, true},
    {"layout", EXPORT_TEXT, true},
    {"steps", EXPORT_TEXT, true},
    {"count_multiple", EXPORT_INTEGER, true},
    {"last_multiple", EXPORT_INTEGER, true},
    {"assumed", EXPORT_FLAG, false},
    {"reason", EXPORT_TEXT, false},
    {0},
};

static json_t *code_json(const dtm_dtype *dtype)
{
    return dtype->code == DTM_NO_CODE ? json_null() : json_integer(dtype->code);
}

json_t *export_plan_record(const dtm_plan *plan)
{
    json_t *record = cli_allocated(cli_plan_json(plan)), *step;
    cli_text steps = {""};
    size_t index;
    json_array_foreach(json_object_get(record, "steps"), index, step)
        export_append_word(&steps, json_string_value(step));
    json_object_update_new(record,
                           json_pack("{ss so so so so so so}", "from", plan->from.name, "to",
                                     cli_json_text(plan->to.name), "from_code",
                                     code_json(&plan->from), "to_code", code_json(&plan->to), "tag",
                                     cli_json_text(plan->to.name[0] ? plan->tag : ""), "layout",
                                     cli_json_text(cli_layout_text(&plan->to).text), "steps",
                                     cli_json_text(steps.text)));
    return record;
}

static side side_of(dtm_view view, const char *form, export_column *column)
{
    cli_check_form(&view, form);
    const bool is_number = form && strcasecmp(form, "code") == 0 &&
                           dtm_system_get(view.system)->syntax != DTM_SYNTAX_TRIPLE;
    column->kind = is_number ? EXPORT_INTEGER : EXPORT_TEXT;
    return (side){view, form ? form : "name", is_number};
}

static json_t *spelled_json(const side *end, const dtm_dtype *dtype)
{
    return end->is_number ? code_json(dtype) : cli_json_text(cli_spelled(dtype, end->form).text);
}

static json_t *plan_record(const dtm_dtype *dtype, const side *from, const side *to, uint32_t allow)
{
    dtm_plan plan;
    dtm_error error;
    char name[DTM_NAME_MAX];
    const bool is_allowed = dtm_map(dtype, &to->view, allow, &plan) == DTM_OK;
    json_t *record = export_plan_record(&plan);
    json_object_set_new(record, "from", spelled_json(from, dtype));
    json_object_set_new(record, "to", spelled_json(to, &plan.to));
    if (!is_allowed) {
        /* A caller that forgets to look at the verdict must still get no target. */
        json_object_del(record, "to");
        json_object_del(record, "to_code");
    } else if (dtm_spell(&plan.to, to->form, strlen(to->form), name, &error) != DTM_OK) {
        json_object_set_new(record, "reason", json_string(error.message));
    }
    return record;
}

void export_add_mapping(export_document *document, const cli_args *args)
{
    const side from = side_of(cli_view(args, cli_value(args, "from")),
                              cli_value(args, "from-spelling"), &plan_columns[0]),
               to = side_of(cli_target_view(args, cli_value(args, "to")),
                            cli_value(args, "spelling"), &plan_columns[1]);
    const uint32_t allow = cli_allow(args);
    document->from = from.view.system;
    document->to = to.view.system;
    json_object_update_new(document->constants,
                           json_pack("{so so ss}", "from_system", export_view_name(&from.view),
                                     "to_system", export_view_name(&to.view), "allow",
                                     cli_allow_text(allow).text));

    export_table *plans = export_add_table(document, "plans", "Plan", plan_columns);
    json_t *keys = json_object(); /* aliases can share a spelling, and then have one meaning */
    dtm_row row;
    for (uint32_t i = 0; cli_next_row(&from.view, &i, &row);) {
        const cli_text key = cli_spelled(&row.dtype, from.form);
        if (!key.text[0] || json_object_get(keys, key.text))
            continue;
        json_object_set_new(keys, key.text, json_true());
        export_add_record(plans, plan_record(&row.dtype, &from, &to, allow));
    }
    json_decref(keys);
}
