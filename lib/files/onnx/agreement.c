/* Comparing two types, and keeping track of which origins agree. */
#include "flow.h"

bool dtm_onnx_spend(dtm_onnx_flow *flow, uint64_t items)
{
    flow->item_count += items;
    if (flow->status == DTM_OK && flow->model->file->out_of_memory)
        flow->status = dtm_out_of_memory(flow->where.error);
    if (flow->status == DTM_OK && flow->item_count > DTM_GRAPH_ITEMS_MAX)
        flow->status = dtm_fail_at(flow->where, DTM_OVERFLOW,
                                   "its graphs have more than %d inputs, outputs, attributes and "
                                   "declarations, counting a function's at each call",
                                   DTM_GRAPH_ITEMS_MAX);
    return flow->status == DTM_OK;
}

dtm_onnx_origin *dtm_onnx_group_of(dtm_onnx_origin *origin)
{
    while (origin->parent)
        origin = origin->parent;
    return origin;
}

/* The smaller group goes under the larger, which keeps the chains of parents short. */
static void join(dtm_onnx_origin *a, dtm_onnx_origin *b)
{
    a = dtm_onnx_group_of(a);
    b = dtm_onnx_group_of(b);
    if (a == b)
        return;
    dtm_onnx_origin *larger = a->size >= b->size ? a : b, *smaller = larger == a ? b : a;
    smaller->parent = larger;
    larger->size += smaller->size;
    larger->is_corrected |= smaller->is_corrected;
}

dtm_onnx_side dtm_onnx_new_side(dtm_onnx_flow *flow, dtm_value_type type,
                                const dtm_onnx_declaration *declaration)
{
    dtm_onnx_origin *origin = type ? dtm_arena_alloc(flow->model->file, sizeof *origin) : NULL;
    if (!origin)
        return (dtm_onnx_side){.declaration = declaration};
    *origin = (dtm_onnx_origin){.declaration = declaration,
                                .size = 1,
                                .is_corrected = declaration && declaration->corrected_code};
    return (dtm_onnx_side){type, origin, declaration ? declaration->value : NULL, declaration};
}

static dtm_value_type with_element(dtm_value_type type, unsigned code)
{
    return type >> 8 ? with_element(type >> 8, code) << 8 | dtm_outermost(type) : code;
}

dtm_onnx_side dtm_onnx_declared(dtm_onnx_flow *flow, const dtm_onnx_declaration *declaration)
{
    const unsigned code = declaration->corrected_code;
    return dtm_onnx_new_side(flow, code ? with_element(declaration->type, code) : declaration->type,
                             declaration);
}

dtm_onnx_side dtm_onnx_side_as(dtm_onnx_side side, unsigned as)
{
    const unsigned level = dtm_outermost(side.type);
    if (as == DTM_AS_SEQUENCE || as == DTM_AS_OPTIONAL)
        side.type = dtm_wrap(as == DTM_AS_SEQUENCE ? DTM_SEQUENCE : DTM_OPTIONAL, side.type);
    else if (as == DTM_AS_ELEMENT)
        side.type = level == DTM_SEQUENCE ? side.type >> 8 : level == DTM_MAP ? side.type >> 16 : 0;
    else if (as == DTM_AS_PRESENT && level == DTM_OPTIONAL)
        side.type >>= 8;
    return side;
}

unsigned dtm_onnx_bits(dtm_value_type type)
{
    dtm_dtype dtype;
    return dtm_onnx_element(dtm_element_of(type), &dtype) ? dtype.bits : 0;
}

void dtm_onnx_add_problem(dtm_onnx_flow *flow, dtm_onnx_problem problem)
{
    dtm_file *file = flow->model->file;
    dtm_onnx_problem *added =
        flow->problems.count < DTM_ONNX_PROBLEMS_MAX ? dtm_arena_alloc(file, sizeof *added) : NULL;
    if (!added)
        return;
    *added = problem;
    dtm_list_add(file, &flow->problems, added);
}

static dtm_onnx_side compare(dtm_onnx_flow *flow, dtm_onnx_problem_kind kind, dtm_onnx_node *node,
                             dtm_onnx_side a, dtm_onnx_side b)
{
    if (!a.type || !b.type)
        return a.type ? a : b;
    if (a.type == b.type) {
        join(a.origin, b.origin);
        return a;
    }
    dtm_onnx_add_problem(flow, (dtm_onnx_problem){.kind = kind, .node = node, .sides = {a, b}});
    return (dtm_onnx_side){0};
}

dtm_onnx_side dtm_onnx_agree(dtm_onnx_flow *flow, dtm_onnx_node *node, dtm_onnx_side a,
                             dtm_onnx_side b)
{
    return compare(flow, DTM_ONNX_MIXED, node, a, b);
}

/* A declaration follows a corrected label if only its element type differs, and not in width. */
static bool should_follow(dtm_onnx_side given, const dtm_onnx_declaration *declaration)
{
    const dtm_onnx_declaration *source = given.type ? given.origin->declaration : NULL;
    return source && source->corrected_code && declaration->type && !declaration->entry &&
           declaration->type != given.type &&
           with_element(declaration->type, dtm_element_of(given.type)) == given.type &&
           dtm_onnx_bits(declaration->type) == dtm_onnx_bits(given.type);
}

dtm_onnx_side dtm_onnx_check_declaration(dtm_onnx_flow *flow, dtm_onnx_node *node,
                                         dtm_onnx_side given, dtm_onnx_declaration *declaration)
{
    if (flow->corrects_declarations && should_follow(given, declaration))
        declaration->corrected_code = (uint8_t)dtm_element_of(given.type);
    const dtm_onnx_side declared = dtm_onnx_declared(flow, declaration);
    if (declaration->is_missing)
        dtm_onnx_add_problem(
            flow, (dtm_onnx_problem){.kind = DTM_ONNX_UNTYPED, .sides = {declared, given}});
    return compare(flow, DTM_ONNX_MISDECLARED, node, given, declared);
}

static void note_type(dtm_onnx_flow *flow, dtm_onnx_value *value, dtm_value_type type)
{
    if (type)
        value->elements_seen |= UINT64_C(1) << dtm_element_of(type);
    flow->model->file->graph->has_containers |= type >= DTM_ELEMENT_LIMIT;
}

dtm_onnx_side dtm_onnx_define(dtm_onnx_flow *flow, dtm_onnx_node *node, dtm_onnx_value *value,
                              dtm_onnx_side given)
{
    bool has_clashed = false;
    given.value = value;
    given.declaration = NULL;
    note_type(flow, value, given.type);
    for (dtm_onnx_declaration *declaration = value->declarations;
         declaration && dtm_onnx_spend(flow, 1); declaration = declaration->next) {
        const dtm_onnx_side agreed = dtm_onnx_check_declaration(flow, node, given, declaration);
        note_type(flow, value, declaration->type);
        if (agreed.type)
            given = agreed;
        else
            has_clashed |= given.type != 0;
    }
    value->now = (dtm_onnx_typed){has_clashed ? 0 : given.type, given.origin};
    return (dtm_onnx_side){value->now.type, value->now.origin, value, NULL};
}
