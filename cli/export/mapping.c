/* The table from one system to another that a project would have written by hand. */
#include <stdlib.h>
#include <string.h>

#include "export.h"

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

static export_column lean_columns[] = {
    {"from", EXPORT_TEXT, false},
    {"to", EXPORT_TEXT, false},
    {"verdict", EXPORT_TEXT, false},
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

static bool can_spell(const export_end *end, const dtm_dtype *dtype)
{
    return export_spelling(end, dtype).text[0];
}

static json_t *spelled_json(const export_end *end, const dtm_dtype *dtype)
{
    return end->is_number ? code_json(dtype) : cli_json_text(export_spelling(end, dtype).text);
}

/* What each key is planned with. */
typedef struct mapping {
    const export_end *from, *to;
    dtm_view spellable; /* the target, narrowed to the identifiers that its end can write */
    dtm_request request;
    export_table *table;
    json_t *keys; /* those in the table so far */
    bool is_lean;
} mapping;

/* The caller frees the view's list. */
static dtm_view spellable_targets(const export_end *to)
{
    dtm_view view = to->view;
    dtm_dtype *list = cli_allocated(
        calloc(view.among_count + dtm_system_get(view.system)->row_count, sizeof *list));
    uint32_t count = 0;
    for (uint32_t i = 0; i < view.among_count; i++)
        if (can_spell(to, &view.among[i]))
            list[count++] = view.among[i];
    dtm_row row;
    for (uint32_t i = 0; !view.among && cli_next_row(&view, &i, &row);)
        if (!(row.dtype.flags & (DTM_DTYPE_ALIAS | DTM_DTYPE_PLACEHOLDER | DTM_DTYPE_OPAQUE)) &&
            can_spell(to, &row.dtype))
            list[count++] = row.dtype;
    view.among = list;
    view.among_count = count;
    return view;
}

/* A target that cannot be written in the chosen form is no target, so the next best is taken. */
static json_t *plan_record(const mapping *map, const dtm_dtype *dtype)
{
    dtm_plan plan;
    dtm_status status = dtm_map_tensor(dtype, &map->to->view, &map->request, &plan);
    const dtm_dtype best = plan.to;
    const bool is_unspellable = status != DTM_REFUSED && !can_spell(map->to, &best);
    if (is_unspellable)
        status = dtm_map_tensor(dtype, &map->spellable, &map->request, &plan);

    json_t *record = export_plan_record(&plan);
    if (is_unspellable)
        json_object_set_new(record, "reason",
                            json_sprintf("%s has no %s in the form %s, so it is left out: %s",
                                         best.name, map->to->qualifier ? "symbol" : "spelling",
                                         map->to->form,
                                         json_string_value(json_object_get(record, "reason"))));
    json_object_set_new(record, "from", spelled_json(map->from, dtype));
    if (status == DTM_OK) {
        json_object_set_new(record, "to", spelled_json(map->to, &plan.to));
    } else {
        /* A caller that forgets to look at the verdict must still get no target. */
        json_object_del(record, "to");
        json_object_del(record, "to_code");
    }
    return record;
}

/* Aliases can share a spelling, and then have one meaning. Two symbols of one value would be the
 * same label twice in a switch. */
static bool is_new_key(const mapping *map, const dtm_dtype *dtype)
{
    cli_text key = export_spelling(map->from, dtype);
    if (!key.text[0])
        return false;
    if (map->from->qualifier && dtype->code != DTM_NO_CODE)
        key = cli_code_text(dtype);
    if (json_object_get(map->keys, key.text))
        return false;
    json_object_set_new(map->keys, key.text, json_true());
    return true;
}

static void add_key(const mapping *map, const dtm_dtype *dtype)
{
    if (!is_new_key(map, dtype))
        return;
    json_t *record = plan_record(map, dtype);
    if (map->is_lean && !json_object_get(record, "to"))
        json_decref(record);
    else
        export_add_record(map->table, record);
}

static void add_every_key(const mapping *map)
{
    dtm_row row;
    for (uint32_t i = 0; cli_next_row(&map->from->view, &i, &row);)
        /* An alias of a type would give a trait twice: int is int32_t. */
        if (!map->from->is_type || !(row.dtype.flags & DTM_DTYPE_ALIAS))
            add_key(map, &row.dtype);

    /* DLPack and TVM have a row only for one lane. Other counts are keys where the target has
     * them: 17,4,2 is torch's float4_e2m1fn_x2. */
    dtm_plan back;
    for (uint32_t i = 0; cli_next_row(&map->to->view, &i, &row);)
        if (row.dtype.layout.lanes > 1 &&
            dtm_map(&row.dtype, &map->from->view, DTM_ALLOW_EXACT, &back) == DTM_OK)
            add_key(map, &back.to);
}

/* The user asked for each of these, so none may be left out in silence. */
static void add_listed_keys(const mapping *map, const cli_args *args)
{
    static dtm_dtype keys[1024];
    const dtm_scope scope = cli_scope(args);
    uint32_t count = 0;
    dtm_error error;
    const char *list;
    for (size_t i = 0; (list = cli_nth(args, "keys", i)); i++)
        cli_check(dtm_among_parse(&scope, &map->from->view, list, strlen(list), keys,
                                  CLI_COUNT(keys), &count, &error),
                  &error);
    for (uint32_t i = 0; i < count; i++) {
        if (!can_spell(map->from, &keys[i]))
            cli_die("--keys has %s, which cannot be written in the form %s",
                    cli_dtype_text(&keys[i]).text, map->from->form);
        static json_t *plan; /* still reachable if the program ends here */
        plan = plan_record(map, &keys[i]);
        if (map->is_lean && !json_object_get(plan, "to"))
            cli_die("--keys has %s, which --lean would leave out: %s",
                    cli_dtype_text(&keys[i]).text,
                    json_string_value(json_object_get(plan, "reason")));
        json_decref(plan);
        add_key(map, &keys[i]);
    }
}

void export_add_mapping(export_document *document, const cli_args *args)
{
    const export_end *from = &document->from, *to = &document->to;
    const dtm_request request = cli_request(args, NULL);
    json_object_update_new(document->constants,
                           json_pack("{so so ss}", "from_system", export_view_name(&from->view),
                                     "to_system", export_view_name(&to->view), "allow",
                                     cli_allow_text(request.allow).text));
    if (request.label_only)
        json_object_set_new(document->constants, "label_only", json_string("yes"));

    export_column *columns = document->is_lean ? lean_columns : plan_columns;
    columns[0].kind = from->is_number ? EXPORT_INTEGER : EXPORT_TEXT;
    columns[1].kind = to->is_number ? EXPORT_INTEGER : EXPORT_TEXT;
    static mapping map; /* still reachable if a spelling turns out to be no symbol */
    map = (mapping){.from = from, .to = to, .request = request, .is_lean = document->is_lean};
    map.table = export_add_table(document, map.is_lean ? "mapping" : "plans", "Plan", columns);
    map.spellable = spellable_targets(to);
    map.keys = cli_allocated(json_object());
    if (cli_count(args, "keys"))
        add_listed_keys(&map, args);
    else
        add_every_key(&map);
    json_decref(map.keys);
    free((void *)map.spellable.among);
}
