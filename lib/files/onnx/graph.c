#include "graph.h"

dtm_entry *dtm_onnx_stored_input(const dtm_onnx_node *node, uint32_t index)
{
    return index < node->input_count && node->inputs[index] ? node->inputs[index]->entry : NULL;
}

const dtm_onnx_attribute *dtm_onnx_find_attribute(const dtm_onnx_attribute *first, const char *name)
{
    while (first && strcmp(first->name->text, name) != 0)
        first = first->next;
    return first;
}

int64_t dtm_onnx_integer(const dtm_onnx_node *node, const char *name, int64_t fallback)
{
    const dtm_onnx_attribute *found = dtm_onnx_find_attribute(node->attributes, name);
    return found ? found->integer : fallback;
}

uint64_t dtm_onnx_opset(const dtm_onnx_opsets *opsets, const char *domain)
{
    for (size_t i = 0; i < opsets->count; i++)
        if (strcmp(opsets->imports[i].domain, domain) == 0)
            return opsets->imports[i].version;
    return 0;
}

static dtm_onnx_value *find_in_enclosing(const dtm_onnx_graph *graph, dtm_slice name)
{
    while ((graph = graph->parent)) {
        dtm_onnx_value *value = dtm_names_find(graph->names, name);
        if (value && value->is_defined)
            return value;
    }
    return NULL;
}

void dtm_onnx_resolve_names(dtm_onnx_model *model)
{
    for (size_t i = 0; i < model->graphs.count; i++) {
        const dtm_onnx_graph *graph = model->graphs.items[i];
        if (!graph->parent)
            continue;
        for (dtm_onnx_value *value = graph->values; value; value = value->next)
            if (!value->is_defined)
                value->outer = find_in_enclosing(graph, value->name);
        for (const dtm_onnx_node *node = graph->nodes; node; node = node->next)
            for (uint32_t j = 0; j < node->input_count; j++)
                if (node->inputs[j] && node->inputs[j]->outer)
                    node->inputs[j] = node->inputs[j]->outer;
    }
}

bool dtm_onnx_element(int64_t code, dtm_dtype *dtype)
{
    const dtm_view newest = dtm_file_view(dtm_onnx());
    return dtm_from_code(&newest, code, dtype) == DTM_OK;
}
