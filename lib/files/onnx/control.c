/* The operators whose types come from their subgraphs: If, Loop, Scan and SequenceMap. */
#include "flow.h"

typedef struct dtm_onnx_control_kind {
    const char *name, *body;
    /* Gives the body's inputs their types, and says which are state. May be NULL. */
    void (*begin)(dtm_onnx_flow *flow, dtm_onnx_node *node, dtm_onnx_control *control);
    dtm_onnx_side (*output)(dtm_onnx_flow *flow, dtm_onnx_node *node,
                            const dtm_onnx_control *control, size_t index);
} control_kind;

enum { ONNX_INT64 = 7, ONNX_BOOL = 9 };
enum { LOOP_COUNTER, LOOP_CONDITION, LOOP_FIRST_STATE };

static dtm_onnx_side if_output(dtm_onnx_flow *flow, dtm_onnx_node *node,
                               const dtm_onnx_control *control, size_t index)
{
    const dtm_onnx_side then = dtm_onnx_graph_output(control->body, index);
    return control->else_branch ? dtm_onnx_agree(flow, node, then,
                                                 dtm_onnx_graph_output(control->else_branch, index))
                                : then;
}

/* State that enters an iteration must leave it with the same type, though it may enter as an
 * optional and leave as what that holds. */
static dtm_onnx_side carry_state(dtm_onnx_flow *flow, dtm_onnx_node *node, dtm_onnx_side entering,
                                 dtm_onnx_side leaving)
{
    if (leaving.type && dtm_outermost(leaving.type) != DTM_OPTIONAL)
        entering = dtm_onnx_side_as(entering, DTM_AS_PRESENT);
    return dtm_onnx_agree(flow, node, entering, leaving);
}

static void begin_loop(dtm_onnx_flow *flow, dtm_onnx_node *node, dtm_onnx_control *control)
{
    dtm_onnx_give_input(control->body, LOOP_COUNTER, dtm_onnx_new_side(flow, ONNX_INT64, NULL));
    dtm_onnx_give_input(control->body, LOOP_CONDITION, dtm_onnx_new_side(flow, ONNX_BOOL, NULL));
    for (size_t i = LOOP_FIRST_STATE; i < node->input_count; i++, control->state_count++)
        dtm_onnx_give_input(control->body, i, dtm_onnx_node_input(node, i));
}

/* The body's first output is the next condition, and the node's outputs follow. */
static dtm_onnx_side loop_output(dtm_onnx_flow *flow, dtm_onnx_node *node,
                                 const dtm_onnx_control *control, size_t index)
{
    const dtm_onnx_graph *body = control->body;
    const dtm_onnx_side leaving = dtm_onnx_graph_output(body, index + 1);
    if (!index)
        carry_state(flow, node, dtm_onnx_graph_input(body, LOOP_CONDITION),
                    dtm_onnx_graph_output(body, 0));
    return index < control->state_count
               ? carry_state(flow, node, dtm_onnx_graph_input(body, LOOP_FIRST_STATE + index),
                             leaving)
               : leaving;
}

static void begin_scan(dtm_onnx_flow *flow, dtm_onnx_node *node, dtm_onnx_control *control)
{
    /* Only the first Scan has an input, sequence_lens, before those that go to its body. */
    const size_t first = control->schema->input_count - 1u;
    const dtm_onnx_attribute *scanned = dtm_onnx_attribute_of(flow, node, "num_scan_inputs");
    for (size_t i = first; i < node->input_count; i++) {
        dtm_onnx_give_input(control->body, i - first, dtm_onnx_node_input(node, i));
        if (scanned && scanned->integer > 0 && node->input_count - i > (uint64_t)scanned->integer)
            control->state_count++;
    }
}

static dtm_onnx_side scan_output(dtm_onnx_flow *flow, dtm_onnx_node *node,
                                 const dtm_onnx_control *control, size_t index)
{
    const dtm_onnx_side leaving = dtm_onnx_graph_output(control->body, index);
    return index < control->state_count
               ? carry_state(flow, node, dtm_onnx_graph_input(control->body, index), leaving)
               : leaving;
}

/* The body gets one element of each sequence, and each tensor whole. */
static void begin_map(dtm_onnx_flow *flow, dtm_onnx_node *node, dtm_onnx_control *control)
{
    (void)flow;
    for (size_t i = 0; i < node->input_count; i++) {
        const dtm_onnx_side input = dtm_onnx_node_input(node, i);
        const bool is_sequence = dtm_outermost(input.type) == DTM_SEQUENCE;
        dtm_onnx_give_input(control->body, i,
                            dtm_onnx_side_as(input, is_sequence ? DTM_AS_ELEMENT : DTM_AS_IS));
    }
}

static dtm_onnx_side map_output(dtm_onnx_flow *flow, dtm_onnx_node *node,
                                const dtm_onnx_control *control, size_t index)
{
    (void)flow;
    (void)node;
    return dtm_onnx_side_as(dtm_onnx_graph_output(control->body, index), DTM_AS_SEQUENCE);
}

static const control_kind *kind_of(const dtm_onnx_node *node)
{
    static const control_kind kinds[] = {{"If", "then_branch", NULL, if_output},
                                         {"Loop", "body", begin_loop, loop_output},
                                         {"Scan", "body", begin_scan, scan_output},
                                         {"SequenceMap", "body", begin_map, map_output}};
    for (size_t i = 0; i < sizeof kinds / sizeof kinds[0]; i++)
        if (strcmp(node->op->name, kinds[i].name) == 0)
            return &kinds[i];
    return NULL;
}

dtm_onnx_control dtm_onnx_run_subgraphs(dtm_onnx_flow *flow, dtm_onnx_node *node,
                                        const dtm_schema *schema)
{
    dtm_onnx_control control = {.schema = schema};
    for (const dtm_onnx_attribute *attribute = node->attributes; attribute;
         attribute = attribute->next) {
        for (dtm_onnx_graph *graph = attribute->graph; graph; graph = graph->sibling) {
            const control_kind *kind = schema ? kind_of(node) : NULL;
            dtm_onnx_reset_graph(flow, graph);
            if (kind && !control.kind && strcmp(attribute->name->text, kind->body) == 0) {
                control.kind = kind;
                control.body = graph;
                if (kind->begin)
                    kind->begin(flow, node, &control);
            } else if (strcmp(attribute->name->text, "else_branch") == 0) {
                control.else_branch = graph;
            }
            dtm_onnx_run_graph(flow, graph, node);
        }
    }
    return control;
}

dtm_onnx_side dtm_onnx_control_output(dtm_onnx_flow *flow, dtm_onnx_node *node,
                                      const dtm_onnx_control *control, size_t index)
{
    return control->kind->output(flow, node, control, index);
}
