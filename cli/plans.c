#include <inttypes.h>
#include <stdarg.h>
#include <string.h>

#include "cli.h"

/* Appends to `text`, after `separator` unless it is the first thing there. */
CLI_PRINTF(3) static void append(cli_text *text, const char *separator, const char *format, ...)
{
    size_t length = strlen(text->text);
    snprintf(text->text + length, sizeof text->text - length, "%s", length ? separator : "");
    length = strlen(text->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text->text + length, sizeof text->text - length, format, arguments);
    va_end(arguments);
}

cli_text cli_dtype_text(const dtm_dtype *dtype)
{
    cli_text text;
    dtm_dtype_text(dtype, text.text, sizeof text.text);
    return text;
}

cli_text cli_spelled(const dtm_dtype *dtype, const char *form)
{
    cli_text text;
    return dtm_spell(dtype, form, strlen(form), text.text, NULL) == DTM_OK ? text : (cli_text){""};
}

cli_text cli_code_text(const dtm_dtype *dtype) { return cli_spelled(dtype, "code"); }

const char *cli_role(const dtm_dtype *dtype) { return dtm_dtype_role(dtype); }

cli_text cli_layout_text(const dtm_dtype *dtype)
{
    cli_text text;
    dtm_layout_text(dtype, text.text, sizeof text.text);
    return text;
}

cli_style cli_verdict_style(dtm_verdict verdict)
{
    return verdict == DTM_VERDICT_EXACT     ? CLI_GREEN
           : verdict == DTM_VERDICT_REFUSED ? CLI_RED
                                            : CLI_YELLOW;
}

json_t *cli_dtype_json(const dtm_dtype *dtype)
{
    if (!dtype->name[0])
        return json_null();
    const dtm_system_info *system = dtype->system ? dtm_system_get(dtype->system) : NULL;
    const dtm_layout *layout = &dtype->layout;
    json_t *object =
        json_pack("{ss? ss so so}", "system", system ? system->name : NULL, "name", dtype->name,
                  "code", dtype->code == DTM_NO_CODE ? json_null() : json_integer(dtype->code),
                  "type", cli_json_text(dtm_type_name(dtype->type)));
    if (system && system->syntax == DTM_SYNTAX_TRIPLE)
        json_object_set_new(object, "bits", json_integer(dtype->bits));
    if (layout->lanes > 1 || (system && system->syntax == DTM_SYNTAX_TRIPLE))
        json_object_set_new(object, "lanes", json_integer(layout->lanes));
    if (dtm_dtype_family(dtype)[0])
        json_object_set_new(object, "family", json_string(dtm_dtype_family(dtype)));
    if (layout->packing)
        json_object_set_new(object, "packing", json_string(dtm_packing_name(layout->packing)));
    if (dtype->bits > 8 && layout->byte_order == DTM_ORDER_BIG)
        json_object_set_new(object, "byte_order", json_string("big"));
    return object;
}

json_t *cli_shape_json(const dtm_shape *shape)
{
    json_t *dims = json_array();
    for (uint32_t i = 0; i < shape->rank; i++)
        json_array_append_new(dims, json_integer((json_int_t)shape->dims[i]));
    return dims;
}

/* The identifier's row; a canonical type's is empty. */
static dtm_row row_of(const dtm_dtype *dtype)
{
    const dtm_view view = {.system = dtype->system};
    dtm_row row;
    return view.system && dtm_row_at(&view, dtype->row, &row) == DTM_OK ? row
                                                                        : (dtm_row){.until = ""};
}

/* The note on one end of a plan, unless it is empty or the reason has it already. */
static const char *further_note(const dtm_dtype *end, const char *reason)
{
    const char *note = dtm_dtype_note(end);
    return strstr(reason, note) ? NULL : note;
}

static bool has_size(const dtm_plan *plan)
{
    return !plan->label_only && plan->layout.packing != DTM_PACKING_UNSPECIFIED;
}

json_t *cli_plan_json(const dtm_plan *plan)
{
    char reason[DTM_MESSAGE_MAX];
    dtm_explain(plan, reason, sizeof reason);
    const bool has_way = plan->verdict != DTM_VERDICT_REFUSED;
    json_t *steps = json_array();
    for (uint32_t step = 1; dtm_step_name(step)[0]; step <<= 1)
        if (plan->steps & step)
            json_array_append_new(steps, json_string(dtm_step_name(step)));
    json_t *object = json_pack(
        "{ss sb so ss ss so so so sb}", "verdict", dtm_verdict_name(plan->verdict), "allowed",
        plan->status == DTM_OK, "type", cli_json_text(dtm_type_name(plan->type)), "tag",
        has_way ? plan->tag : "", "reason", reason, "from", cli_dtype_json(&plan->from), "to",
        cli_dtype_json(&plan->to), "steps", steps, "assumed", plan->assumed != 0);
    if (plan->label_only)
        json_object_set_new(object, "label_only", json_true());
    if (plan->has_shape) {
        json_object_set_new(object, "shape", cli_shape_json(&plan->shape));
        json_object_set_new(object, "bytes",
                            has_size(plan) ? json_integer((json_int_t)plan->bytes) : json_null());
    }
    if (further_note(&plan->from, reason))
        json_object_set_new(object, "from_note", json_string(further_note(&plan->from, reason)));
    if (further_note(&plan->to, reason))
        json_object_set_new(object, "to_note", json_string(further_note(&plan->to, reason)));
    if (plan->count_multiple)
        json_object_set_new(object, "count_multiple", json_integer(plan->count_multiple));
    if (plan->last_multiple)
        json_object_set_new(object, "last_multiple", json_integer(plan->last_multiple));
    if (plan->instead_verdict)
        json_object_set_new(object, "instead",
                            json_pack("{ss so}", "verdict", dtm_verdict_name(plan->instead_verdict),
                                      "to", cli_dtype_json(&plan->instead)));
    return object;
}

void cli_explain(const dtm_plan *plan, const dtm_operator *op, char reason[DTM_MESSAGE_MAX])
{
    if (op)
        dtm_operator_explain(op, plan, reason, DTM_MESSAGE_MAX);
    else
        dtm_explain(plan, reason, DTM_MESSAGE_MAX);
}

static void add_operator_json(json_t *object, const dtm_plan *plan, const dtm_operator *op)
{
    char reason[DTM_MESSAGE_MAX];
    cli_explain(plan, op, reason);
    json_object_set_new(object, "reason", json_string(reason));
    json_t *types = json_array();
    for (uint32_t i = 0; i < op->type_count; i++)
        json_array_append_new(types, json_string(op->types[i].name));
    const uint32_t first = dtm_operator_first_opset(op, plan->source_type);
    json_object_set_new(object, "operator",
                        json_pack("{ss ss ss si si so so}", "domain", op->domain, "name", op->name,
                                  "parameter", op->parameter, "opset", (int)op->opset, "since",
                                  (int)op->since, "types", types, "first_opset",
                                  first ? json_integer(first) : json_null()));
}

json_t *cli_route_json(const dtm_plan *plan, const dtm_plan *hops, size_t hop_count,
                       const dtm_operator *op)
{
    json_t *object = cli_plan_json(plan);
    if (op)
        add_operator_json(object, plan, op);
    if (hop_count > 1) {
        json_t *list = json_array();
        for (size_t i = 0; i < hop_count && hops[i].verdict; i++)
            json_array_append_new(list, cli_plan_json(&hops[i]));
        json_object_set_new(object, "hops", list);
    }
    return object;
}

const char *cli_type_or_family(const dtm_dtype *dtype)
{
    return dtype->type ? dtm_type_name(dtype->type) : dtm_dtype_family(dtype);
}

void cli_add_plan_cells(cli_columns *columns, const dtm_plan *plan)
{
    cli_text remark = {""};
    if (plan->tag[0])
        append(&remark, "; ", "tag %s", plan->tag);
    if (plan->steps & DTM_STEP_SWAP)
        append(&remark, "; ", "swap bytes");
    if (plan->steps & DTM_STEP_REPACK)
        append(&remark, "; ", "%s",
               plan->layout.packing ? dtm_packing_name(plan->layout.packing) : "a byte each");
    if (plan->steps & DTM_STEP_RESHAPE)
        append(&remark, "; ", "other shape");
    if (plan->count_multiple)
        append(&remark, "; ", "count a multiple of %" PRIu32, plan->count_multiple);
    if (plan->assumed)
        append(&remark, "; ", "assumed");
    if (plan->instead_verdict)
        append(&remark, "; ", "or %s %s %s", dtm_verdict_name(plan->instead_verdict),
               plan->instead_verdict == DTM_VERDICT_WIDEN ? "to" : "in", plan->instead.name);
    cli_add_cell(columns, cli_verdict_style(plan->verdict), "%s", dtm_verdict_name(plan->verdict));
    cli_add_cell(columns, CLI_PLAIN, "%s", plan->to.name);
    cli_add_cell(columns, CLI_PLAIN, "%s", cli_code_text(&plan->to).text);
    cli_add_cell(columns, CLI_FAINT, "%s", remark.text);
}

enum { LABEL_WIDTH = 9 };

static void print_label(const char *label) { cli_print(CLI_FAINT, "%-*s", LABEL_WIDTH, label); }

static void print_end(const char *label, const dtm_dtype *dtype, const char *reason)
{
    const cli_text code = cli_code_text(dtype);
    const char *note = further_note(dtype, reason);
    cli_text end = cli_dtype_text(dtype);
    if (code.text[0] && strcmp(code.text, dtype->name) != 0)
        append(&end, " = ", "%s", code.text);
    if (row_of(dtype).until[0])
        append(&end, ", ", "before %s", row_of(dtype).until);
    print_label(label);
    printf("%s", end.text);
    if (note && cli_fits_on_line(LABEL_WIDTH + strlen(end.text) + strlen("  ()") + strlen(note))) {
        cli_print(CLI_FAINT, "  (%s)", note);
    } else if (note) {
        printf("\n%*s", LABEL_WIDTH, "");
        cli_print_wrapped(CLI_FAINT, LABEL_WIDTH, note);
    }
    putchar('\n');
}

cli_text cli_allow_text(uint32_t allow)
{
    cli_text list;
    dtm_allow_text(allow, list.text, sizeof list.text);
    return list;
}

static void print_plan(const dtm_plan *plan, const dtm_plan *hops, size_t hop_count,
                       const char *reason)
{
    print_label("verdict");
    cli_print(cli_verdict_style(plan->verdict), "%s", dtm_verdict_name(plan->verdict));
    printf("%s", plan->assumed ? ", assumed" : "");
    if (plan->status == DTM_NOT_ALLOWED)
        printf(", not allowed without --allow %s", cli_allow_text(plan->needs).text);
    if ((plan->from.flags & DTM_DTYPE_OPAQUE) && !plan->source_type)
        printf(" without --holds");
    else if (plan->label_only)
        printf(", for labels only");
    else if (dtm_dtype_family(&plan->from)[0])
        printf(" without --label-only");
    putchar('\n');
    print_end("from", &plan->from, reason);
    for (size_t i = 0; i + 1 < hop_count && hops[i].to.name[0]; i++)
        print_end("via", &hops[i].to, reason);
    if (plan->to.name[0])
        print_end("to", &plan->to, reason);
    if (plan->verdict != DTM_VERDICT_REFUSED && !plan->type) {
        print_label("family");
        puts(dtm_dtype_family(&plan->from));
    } else if (plan->verdict != DTM_VERDICT_REFUSED) {
        print_label(plan->tag[0] ? "tag" : "type");
        printf("%s\n", plan->tag[0] ? plan->tag : dtm_type_name(plan->type));
    }
    if (plan->has_shape) {
        char shape[DTM_RANK_MAX * 21 + 3];
        dtm_shape_text(&plan->shape, shape, sizeof shape);
        print_label("shape");
        printf(has_size(plan) ? "%s, %" PRIu64 " bytes\n" : "%s\n", shape, plan->bytes);
    }
    for (size_t i = 0; hop_count > 1 && i < hop_count && hops[i].to.name[0]; i++) {
        char line[DTM_MESSAGE_MAX + 16];
        const int length = snprintf(line, sizeof line, "%s: ", dtm_verdict_name(hops[i].verdict));
        dtm_explain(&hops[i], line + length, sizeof line - (size_t)length);
        cli_print(CLI_FAINT, "hop %-5zu", i + 1);
        cli_print_wrapped(CLI_PLAIN, LABEL_WIDTH, line);
        putchar('\n');
    }
    print_label("why");
    cli_print_wrapped(CLI_PLAIN, LABEL_WIDTH, reason);
    putchar('\n');
}

int cli_report_plan(const cli_args *args, dtm_plan *plan, const dtm_plan *hops, size_t hop_count,
                    const dtm_operator *op)
{
    char reason[DTM_MESSAGE_MAX];
    cli_explain(plan, op, reason);
    const int status = cli_exit_status(plan->status);
    if (status == CLI_EXIT_ERROR)
        cli_die("%s", reason);
    const char *form = cli_value(args, "spelling");
    dtm_error error;
    if (form && plan->to.name[0])
        cli_check(dtm_spell(&plan->to, form, strlen(form), plan->to.name, &error), &error);
    if (args->json) {
        cli_print_json(cli_route_json(plan, hops, hop_count, op));
    } else if (!cli_count(args, "quiet")) {
        print_plan(plan, hops, hop_count, reason);
    } else if (status == CLI_EXIT_OK) {
        printf("%s\n", plan->to.name);
    } else {
        fprintf(stderr, "dtypemap: %s\n", reason);
    }
    return status;
}
