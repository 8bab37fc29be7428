/* What <dtypemap/graphs.h> tells of an ONNX model. */
#include "graph.h"

static bool is_interface(const dtm_onnx_value *value)
{
    return value->graph->is_main && (value->is_input || value->is_output);
}

static void add_value(dtm_file *file, const dtm_onnx_value *value)
{
    const dtm_graph_value listed = {.name = value->name.text,
                                    .name_length = value->name.length,
                                    .role = !is_interface(value) ? "value"
                                            : value->is_input    ? "input"
                                                                 : "output",
                                    .location = value->graph->location};
    file->graph->graph.value_count++;
    file->graph->graph.unknown_value_count += !value->elements_seen;
    dtm_dtype dtype;
    for (int32_t code = 1; code < DTM_ELEMENT_LIMIT && value->elements_seen >> code; code++)
        if (value->elements_seen >> code & 1 &&
            !(value->entry && value->entry->tensor.dtype.code == code) &&
            dtm_onnx_element(code, &dtype))
            dtm_add_graph_value(file, &dtype, listed);
}

static void count_unchecked(dtm_file *file, const dtm_onnx_node *node)
{
    if (node->is_checked || file->graph->graph.unchecked_node_count++)
        return;
    char name[2 * sizeof(dtm_word)];
    dtm_writer writer = dtm_writer_on(name, sizeof name);
    dtm_write(&writer, "%s%s%s", node->op->domain, node->op->domain[0] ? "." : "", node->op->name);
    file->graph->unchecked_operator = dtm_arena_text(file, dtm_slice_of(name)).text;
}

void dtm_onnx_summarize(const dtm_onnx_model *model)
{
    dtm_graph *summary = &model->file->graph->graph;
    summary->node_count = model->nodes.count;
    summary->ir_version = model->ir_version;
    summary->opset = dtm_onnx_opset(&model->opsets, "");
    summary->ml_opset = dtm_onnx_opset(&model->opsets, "ai.onnx.ml");
    for (size_t i = 0; i < model->nodes.count; i++)
        count_unchecked(model->file, model->nodes.items[i]);
    for (size_t i = 0; i < model->graphs.count; i++) {
        const dtm_onnx_graph *graph = model->graphs.items[i];
        for (const dtm_onnx_value *value = graph->values; value; value = value->next)
            if (value->is_defined)
                add_value(model->file, value);
    }
}
