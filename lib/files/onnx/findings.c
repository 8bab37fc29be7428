/* Problems in words, and which of them have one cause. */
#include "flow.h"

typedef struct phrase {
    char text[256];
} phrase;

static phrase type_text(dtm_value_type type)
{
    phrase shown;
    dtm_writer writer = dtm_writer_on(shown.text, sizeof shown.text);
    dtm_write_value_type(&writer, type);
    return shown;
}

/* `Conv node "conv1"`, or without a name `Conv node 3`. A function's default has no node. */
static phrase node_text(const dtm_onnx_node *node)
{
    phrase shown;
    dtm_writer writer = dtm_writer_on(shown.text, sizeof shown.text);
    if (!node)
        dtm_write(&writer, "a function");
    else if (node->name.length)
        dtm_write(&writer, "%s node %s", node->op->name, dtm_quote(node->name).text);
    else
        dtm_write(&writer, "%s node %" PRIu32, node->op->name, node->index);
    return shown;
}

static const char *attribute_name(const dtm_onnx_declaration *declaration)
{
    const char *attribute = (const char *)declaration - offsetof(dtm_onnx_attribute, declaration);
    return ((const dtm_onnx_attribute *)(const void *)attribute)->name->text;
}

/* `the graph input "x"`, or `the attribute "to" of Cast node 3`. */
static phrase declaration_text(const dtm_onnx_declaration *declaration)
{
    static const char *const roles[] = {"the initializer", "the graph input", "the graph output",
                                        "the value_info of"};
    phrase shown;
    dtm_writer writer = dtm_writer_on(shown.text, sizeof shown.text);
    if (declaration->value)
        dtm_write(&writer, "%s %s", roles[declaration->role],
                  dtm_quote(declaration->value->name).text);
    else
        dtm_write(&writer, "the attribute \"%s\" of %s", attribute_name(declaration),
                  node_text(declaration->node).text);
    return shown;
}

/* Says where a type comes from, unless that is the value's own declaration. */
static void write_origin(dtm_writer *writer, dtm_onnx_side side)
{
    const dtm_onnx_declaration *source = side.origin->declaration;
    if (source && source != side.declaration && source->value != side.value)
        dtm_write(writer, " (from %s)", declaration_text(source).text);
}

/* `"x" is FLOAT` */
static void write_side(dtm_writer *writer, dtm_onnx_side side)
{
    dtm_write(writer, "%s is %s",
              side.declaration ? declaration_text(side.declaration).text
              : side.value     ? dtm_quote(side.value->name).text
                               : "the type that it implies",
              type_text(side.type).text);
    write_origin(writer, side);
}

/* Two types of one width, of which one is a tensor's label: the bytes may be either. */
static void write_relabelling(dtm_writer *writer, const dtm_onnx_side sides[2])
{
    const bool is_first = dtm_onnx_stored_origin(sides[0]) != NULL;
    const dtm_entry *entry = dtm_onnx_stored_origin(sides[!is_first]);
    dtm_dtype other;
    char witness[256];
    if (!entry || !sides[!is_first].origin->declaration->at ||
        !dtm_onnx_element(dtm_element_of(sides[is_first].type), &other) ||
        !dtm_witness(entry->tensor.type, other.type, witness, sizeof witness))
        return;
    dtm_write(writer,
              "; if the bytes of %s really are %s (%s), convert --correct changes its label",
              dtm_quote(dtm_name_of(&entry->tensor)).text, dtm_type_name(other.type), witness);
}

static void write_misdeclared(dtm_writer *writer, const dtm_onnx_problem *problem)
{
    const dtm_onnx_side given = problem->sides[0];
    if (problem->node && !given.declaration) {
        dtm_write(writer, "%s gives %s the type %s", node_text(problem->node).text,
                  dtm_quote(given.value->name).text, type_text(given.type).text);
        write_origin(writer, given);
    } else {
        write_side(writer, given);
    }
    dtm_write(writer, ", but %s is declared %s",
              declaration_text(problem->sides[1].declaration).text,
              type_text(problem->sides[1].type).text);
}

static void write_mixed(dtm_writer *writer, const dtm_onnx_problem *problem)
{
    dtm_write(writer, "%s needs one %s, but ", node_text(problem->node).text,
              problem->kind == DTM_ONNX_MIXED ? "type" : "width");
    write_side(writer, problem->sides[0]);
    dtm_write(writer, " and ");
    write_side(writer, problem->sides[1]);
}

static void write_not_taken(dtm_writer *writer, const dtm_onnx_problem *problem)
{
    const dtm_parameter *parameter =
        dtm_parameter_at(problem->schema, problem->is_output, problem->index);
    write_side(writer, problem->sides[0]);
    dtm_write(writer, ", but in opset %" PRIu64 " the %s %s of %s is ", problem->opset,
              problem->is_output ? "output" : "input", dtm_schema_names[parameter->name],
              node_text(problem->node).text);
    dtm_write_parameter_types(writer, parameter, problem->sides[0].type);
}

static void write_advice(dtm_writer *writer, const dtm_onnx_problem *problem)
{
    const dtm_onnx_side *sides = problem->sides;
    if (problem->kind == DTM_ONNX_NOT_TAKEN) {
        const uint32_t first =
            dtm_first_opset(problem->schema, problem->is_output, problem->index, sides[0].type);
        if (first)
            dtm_write(writer, "; opset %" PRIu32 " first takes %s: export for that, or", first,
                      type_text(sides[0].type).text);
        else
            dtm_write(writer, "; no later opset takes %s:", type_text(sides[0].type).text);
        dtm_write(writer, problem->is_output ? " choose one of those" : " add a Cast");
    } else if (problem->kind == DTM_ONNX_UNTYPED) {
        dtm_write(writer, "; give it %s", sides[1].type ? type_text(sides[1].type).text : "one");
    } else {
        const bool has_cast = problem->node && !(sides[0].declaration && sides[1].declaration);
        dtm_write(writer, "; change the one that is wrong%s", has_cast ? ", or add a Cast" : "");
        write_relabelling(writer, sides);
    }
}

static const dtm_onnx_graph *graph_of(const dtm_onnx_problem *problem)
{
    const dtm_onnx_declaration *declaration =
        problem->sides[problem->kind == DTM_ONNX_MISDECLARED].declaration;
    const bool is_about_value = !problem->node || problem->kind == DTM_ONNX_MISDECLARED;
    return is_about_value ? declaration->value->graph : problem->node->graph;
}

void dtm_onnx_write_problem(dtm_writer *writer, const dtm_onnx_problem *problem, bool with_advice)
{
    const dtm_onnx_graph *graph = graph_of(problem);
    if (!graph->is_main)
        dtm_write(writer, "in %s: ", dtm_quote(dtm_slice_of(graph->location)).text);
    if (problem->kind == DTM_ONNX_MISDECLARED)
        write_misdeclared(writer, problem);
    else if (problem->kind == DTM_ONNX_NOT_TAKEN)
        write_not_taken(writer, problem);
    else if (problem->kind == DTM_ONNX_UNTYPED)
        dtm_write(writer, "%s has no element type",
                  declaration_text(problem->sides[0].declaration).text);
    else
        write_mixed(writer, problem);
    if (with_advice)
        write_advice(writer, problem);
}

static dtm_onnx_origin *group_at(const dtm_onnx_problem *problem, int side)
{
    const bool has_group = problem->kind != DTM_ONNX_UNTYPED && problem->sides[side].type;
    return has_group ? dtm_onnx_group_of(problem->sides[side].origin) : NULL;
}

/* The side that fewer places agree with or, of two alike, that has more problems. */
static int blamed_side(const dtm_onnx_problem *problem)
{
    const dtm_onnx_origin *a = group_at(problem, 0), *b = group_at(problem, 1);
    if (!a || !b)
        return 0;
    if (a->size != b->size)
        return b->size < a->size;
    if (a->problem_count != b->problem_count)
        return b->problem_count > a->problem_count;
    /* Any choice will do that does not depend on the order of the sides. */
    return problem->sides[1].type > problem->sides[0].type;
}

/* A type that is newer than the opset has a finding of its own, which covers every operator. */
static bool is_covered(const dtm_onnx_flow *flow, const dtm_onnx_problem *problem)
{
    return problem->kind == DTM_ONNX_NOT_TAKEN &&
           dtm_onnx_is_too_new(flow->model, flow->uses,
                               (int32_t)dtm_element_of(problem->sides[0].type));
}

static void report(dtm_onnx_flow *flow, const dtm_onnx_problem *problem)
{
    const int side = blamed_side(problem);
    dtm_onnx_origin *group = group_at(problem, side);
    /* Each call of a function has its own groups, and would repeat the function's problems. */
    dtm_onnx_node *node = problem->node && problem->node->graph->opsets ? problem->node : NULL;
    const bool is_repeat = (group && group->is_reported) || (node && node->is_reported);
    if (group)
        group->is_reported = true;
    if (is_repeat)
        return;
    if (node)
        node->is_reported = true;
    char message[DTM_MESSAGE_MAX];
    dtm_writer writer = dtm_writer_on(message, sizeof message);
    dtm_onnx_write_problem(&writer, problem, true);
    const unsigned code = dtm_element_of(problem->sides[side].type);
    if (group && group->size == 1 && dtm_onnx_is_too_new(flow->model, flow->uses, (int32_t)code)) {
        dtm_write(&writer, "; %s is also newer than the model's IR version or opset",
                  type_text(code).text);
        flow->uses.reported |= UINT64_C(1) << code;
    }
    if (group && group->blame_count > 1)
        dtm_write(&writer, "; %" PRIu32 " more clash%s the same cause", group->blame_count - 1,
                  group->blame_count == 2 ? " has" : "es have");
    dtm_entry *entry = dtm_onnx_stored_origin(problem->sides[side]);
    if (!entry && problem->kind == DTM_ONNX_MISDECLARED && problem->sides[0].declaration)
        entry = dtm_onnx_stored_origin(problem->sides[0]);
    const bool is_declared =
        problem->kind == DTM_ONNX_MISDECLARED || problem->kind == DTM_ONNX_UNTYPED;
    dtm_add_finding(flow->model->file, entry, DTM_FAULT, is_declared ? "type" : "operator", "%s",
                    message);
}

void dtm_onnx_report_problems(dtm_onnx_flow *flow)
{
    dtm_onnx_problem *const *problems = (dtm_onnx_problem *const *)flow->problems.items;
    const size_t count = flow->problems.count;
    dtm_onnx_origin *group;
    for (size_t i = 0; i < count; i++)
        for (int side = 0; side < 2; side++)
            if ((group = group_at(problems[i], side)))
                group->problem_count++;
    for (size_t i = 0; i < count; i++)
        if (!is_covered(flow, problems[i]) &&
            (group = group_at(problems[i], blamed_side(problems[i]))))
            group->blame_count++;
    for (size_t i = 0; i < count; i++)
        if (!is_covered(flow, problems[i]))
            report(flow, problems[i]);
    if (count == DTM_ONNX_PROBLEMS_MAX)
        dtm_add_finding(flow->model->file, NULL, DTM_FAULT, "type",
                        "types clash in %d places, and any later ones are not reported",
                        DTM_ONNX_PROBLEMS_MAX);
}
