/* The order in which types flow: through graphs, their nodes, and the functions that those call. */
#include "flow.h"

static dtm_onnx_side side_of(const dtm_onnx_value *value)
{
    if (value && value->outer)
        value = value->outer;
    return value ? (dtm_onnx_side){value->now.type, value->now.origin, value, NULL}
                 : (dtm_onnx_side){0};
}

static dtm_onnx_value *value_at(const dtm_list *declarations, size_t index)
{
    return index < declarations->count ? ((dtm_onnx_declaration *)declarations->items[index])->value
                                       : NULL;
}

dtm_onnx_side dtm_onnx_node_input(const dtm_onnx_node *node, size_t index)
{
    return side_of(index < node->input_count ? node->inputs[index] : NULL);
}

dtm_onnx_side dtm_onnx_graph_input(const dtm_onnx_graph *graph, size_t index)
{
    return side_of(value_at(&graph->inputs, index));
}

dtm_onnx_side dtm_onnx_graph_output(const dtm_onnx_graph *graph, size_t index)
{
    return side_of(value_at(&graph->outputs, index));
}

static const dtm_onnx_attribute *find_referred(dtm_onnx_flow *flow, const dtm_onnx_attribute *first,
                                               const dtm_word *name)
{
    while (first && first->name != name && dtm_onnx_spend(flow, 1))
        first = first->next;
    return first;
}

static const dtm_onnx_attribute *resolve(dtm_onnx_flow *flow, const dtm_onnx_attribute *attribute,
                                         const dtm_onnx_call *call)
{
    if (!attribute || !attribute->reference || !call)
        return attribute;
    const dtm_onnx_attribute *given = resolve(
        flow, find_referred(flow, call->node->attributes, attribute->reference), call->outer);
    return given ? given
                 : find_referred(flow, call->node->op->function->defaults, attribute->reference);
}

const dtm_onnx_attribute *dtm_onnx_attribute_of(dtm_onnx_flow *flow, const dtm_onnx_node *node,
                                                const char *name)
{
    return resolve(flow, dtm_onnx_find_attribute(node->attributes, name), flow->call);
}

static void define_outputs(dtm_onnx_flow *flow, dtm_onnx_node *node, const dtm_onnx_graph *function)
{
    for (uint32_t i = 0; i < node->output_count; i++)
        if (node->outputs[i])
            dtm_onnx_define(flow, node, node->outputs[i],
                            function ? dtm_onnx_graph_output(function, i) : (dtm_onnx_side){0});
}

static void call_function(dtm_onnx_flow *flow, dtm_onnx_node *node)
{
    dtm_onnx_graph *function = node->op->function;
    const dtm_onnx_call call = {node, flow->call};
    dtm_onnx_reset_graph(flow, function);
    for (uint32_t i = 0; i < node->input_count; i++)
        dtm_onnx_give_input(function, i, dtm_onnx_node_input(node, i));
    flow->call = &call;
    dtm_onnx_run_graph(flow, function, node);
    flow->call = call.outer;
    define_outputs(flow, node, function);
}

static uint64_t opset_of(const dtm_onnx_flow *flow, const dtm_onnx_node *node)
{
    const dtm_onnx_opsets *own = node->graph->opsets;
    const uint64_t opset = own ? dtm_onnx_opset(own, node->op->domain) : 0;
    return opset ? opset : dtm_onnx_opset(&flow->model->opsets, node->op->domain);
}

static const dtm_schema *schema_of(dtm_onnx_operator *op, uint64_t opset)
{
    if (opset != op->opset) {
        op->schema = dtm_schema_at(op->oldest, opset);
        op->opset = opset;
    }
    return op->schema;
}

static uint64_t elements_of(dtm_onnx_value *const *values, uint32_t count)
{
    uint64_t elements = 0;
    for (uint32_t i = 0; i < count; i++)
        elements |= values[i] ? values[i]->elements_seen : 0;
    return elements;
}

/* Nothing is known of the operator, so its outputs have only the types that are declared. */
static void pass_unchecked(dtm_onnx_flow *flow, dtm_onnx_node *node)
{
    define_outputs(flow, node, NULL);
    for (uint32_t i = 0; i < node->input_count && !flow->unchecked_user; i++) {
        const dtm_onnx_side input = dtm_onnx_node_input(node, i);
        if (input.type && dtm_onnx_group_of(input.origin)->is_corrected)
            flow->unchecked_user = node;
    }
}

static void run_node(dtm_onnx_flow *flow, dtm_onnx_node *node)
{
    if (++flow->node_count > DTM_GRAPH_NODES_MAX && flow->status == DTM_OK)
        flow->status = dtm_fail_at(flow->where, DTM_OVERFLOW,
                                   "it has more than %d nodes, counting a function's at each call",
                                   DTM_GRAPH_NODES_MAX);
    uint64_t items = (uint64_t)node->input_count + node->output_count;
    for (const dtm_onnx_attribute *attribute = node->attributes; attribute;
         attribute = attribute->next)
        items++;
    if (!dtm_onnx_spend(flow, items))
        return;
    const uint64_t opset = opset_of(flow, node);
    const dtm_schema *schema = schema_of(node->op, opset);
    /* A function that calls itself is invalid, and has no types to give. */
    const bool is_call = !schema && node->op->function && !node->op->function->is_running;
    node->is_checked = schema || is_call;
    if (schema) {
        dtm_onnx_apply_schema(flow, node, schema, opset);
    } else {
        dtm_onnx_run_subgraphs(flow, node, NULL);
        (is_call ? call_function : pass_unchecked)(flow, node);
    }
    if (!is_call)
        *(node->op->domain[0] && !schema ? &flow->uses.by_custom_nodes
                                         : &flow->uses.by_standard_nodes) |=
            elements_of(node->inputs, node->input_count) |
            elements_of(node->outputs, node->output_count);
}

/* The first node of the same graph that makes one of the node's inputs and has not been reached. */
static dtm_onnx_node *next_producer(dtm_onnx_node *node)
{
    while (node->inputs_visited < node->input_count) {
        const dtm_onnx_value *input = node->inputs[node->inputs_visited++];
        if (input && input->graph == node->graph && input->producer && !input->producer->is_visited)
            return input->producer;
    }
    return NULL;
}

/* Nodes should be sorted, but runtimes take them in any order, and some tools write them so. This
 * runs a node's producers before it, without recursion: a chain may be as long as the graph. */
static void run_with_producers(dtm_onnx_flow *flow, dtm_onnx_node *node)
{
    while (node) {
        node->is_visited = true;
        dtm_onnx_node *producer = next_producer(node);
        if (producer) {
            producer->consumer = node;
            node = producer;
        } else {
            run_node(flow, node);
            node = node->consumer;
        }
    }
}

void dtm_onnx_reset_graph(dtm_onnx_flow *flow, dtm_onnx_graph *graph)
{
    /* Running a node counts its outputs. */
    dtm_onnx_spend(flow, 1 + graph->outputs.count);
    for (dtm_onnx_value *value = graph->values; value && dtm_onnx_spend(flow, !value->producer);
         value = value->next)
        value->now = (dtm_onnx_typed){0};
    for (dtm_onnx_node *node = graph->nodes; node && flow->status == DTM_OK; node = node->next) {
        node->is_visited = false;
        node->inputs_visited = 0;
        node->consumer = NULL;
    }
}

void dtm_onnx_give_input(dtm_onnx_graph *graph, size_t index, dtm_onnx_side given)
{
    dtm_onnx_value *input = value_at(&graph->inputs, index);
    if (input)
        input->now = (dtm_onnx_typed){given.type, given.origin};
}

void dtm_onnx_run_graph(dtm_onnx_flow *flow, dtm_onnx_graph *graph, dtm_onnx_node *owner)
{
    if (flow->depth > DTM_GRAPH_NESTING_MAX && flow->status == DTM_OK)
        flow->status = dtm_fail_at(flow->where, DTM_OVERFLOW,
                                   "its subgraphs and function calls are nested more than %d deep",
                                   DTM_GRAPH_NESTING_MAX);
    if (flow->status != DTM_OK)
        return;
    flow->depth++;
    graph->is_running = graph->has_run = true;
    for (dtm_onnx_value *value = graph->values; value; value = value->next)
        if (value->is_defined && !value->producer)
            dtm_onnx_define(flow, owner, value, side_of(value));
    for (dtm_onnx_node *node = graph->nodes; node && flow->status == DTM_OK; node = node->next)
        if (!node->is_visited)
            run_with_producers(flow, node);
    for (size_t i = 0; i < graph->outputs.count; i++) {
        dtm_onnx_declaration *output = graph->outputs.items[i];
        if (output->value->outer)
            dtm_onnx_check_declaration(flow, NULL, side_of(output->value), output);
    }
    graph->is_running = false;
    flow->depth--;
}

dtm_status dtm_onnx_run(dtm_onnx_flow *flow)
{
    const dtm_list *graphs = &flow->model->graphs;
    for (size_t i = 0; i < graphs->count; i++) {
        dtm_onnx_graph *graph = graphs->items[i];
        graph->has_run = false;
        for (dtm_onnx_value *value = graph->values; value; value = value->next) {
            value->elements_seen = 0;
            value->now = (dtm_onnx_typed){0};
        }
    }
    /* Running a graph runs its subgraphs and the functions that it calls. What is then left is
     * never called, and runs with inputs of unknown type. */
    for (int with_functions = 0; with_functions < 2; with_functions++) {
        for (size_t i = 0; i < graphs->count; i++) {
            dtm_onnx_graph *graph = graphs->items[i];
            if (!graph->has_run && (with_functions || !graph->opsets)) {
                dtm_onnx_reset_graph(flow, graph);
                dtm_onnx_run_graph(flow, graph, NULL);
            }
        }
    }
    dtm_onnx_spend(flow, 0);
    return flow->status;
}
