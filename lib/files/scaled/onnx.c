/* In ONNX, edges of the graph tie a weight's parts together. Such weights are listed and guarded;
 * to dequantise one would be to change the graph. */
#include "../onnx/graph.h"
#include "model.h"

static const struct scaling_operator {
    const char *name, *scheme;
    uint32_t first_input, last_input; /* the elements, and then their scales and the like */
} operators[] = {
    {"DequantizeLinear", "onnx/DequantizeLinear", 0, 2},
    {"MatMulNBits", "onnx/MatMulNBits", 1, 4},
};

/* NULL unless it is one of the file's tensors. */
static const dtm_tensor *stored_input(const dtm_file *file, const dtm_onnx_node *node,
                                      uint32_t index)
{
    const dtm_entry *entry = dtm_onnx_stored_input(node, index);
    return entry && dtm_file_tensor(file, entry->index) == &entry->tensor ? &entry->tensor : NULL;
}

static void name_encoding(dtm_recognized *weight, const char *name, int64_t group)
{
    dtm_encoding *encoding = &weight->shown.encoding;
    if (dtm_encoding_parse(name, strlen(name), encoding, NULL) != DTM_OK)
        return;
    weight->shown.scheme = encoding->info->name;
    if (group > 0 && group <= INT32_MAX)
        encoding->block = (dtm_block_size){1, (int32_t)group};
}

static void describe(dtm_scaled_model *model, const dtm_onnx_node *node, dtm_recognized *weight)
{
    const int64_t block = dtm_onnx_integer(node, "block_size", 0),
                  axis = dtm_onnx_integer(node, "axis", 1);
    const int64_t rows = dtm_onnx_integer(node, "N", -1), columns = dtm_onnx_integer(node, "K", -1);
    dtm_shape shape;
    dtm_tensor_shape(weight->elements, &shape, NULL);
    if (rows >= 0 && columns >= 0) {
        shape = (dtm_shape){.rank = 2, .dims = {(uint64_t)rows, (uint64_t)columns}};
        if (dtm_onnx_integer(node, "bits", 4) == 4)
            name_encoding(weight, "ort/nbits4", block);
    } else if (weight->elements->type == DTM_TYPE_FLOAT4_E2M1FN && weight->shown.part_count == 2 &&
               weight->shown.parts[1]->type == DTM_TYPE_FLOAT8_E8M0FNU && block == 32 &&
               (axis == -1 || axis == (int64_t)shape.rank - 1)) {
        name_encoding(weight, "onnx/mxfp4", 0);
    }
    dtm_set_weight_shape(model, weight, &shape);
}

static void recognize_node(dtm_scaled_model *model, const dtm_onnx_node *node,
                           const struct scaling_operator *scaling)
{
    const dtm_tensor *elements = stored_input(model->file, node, scaling->first_input);
    if (!elements || dtm_weight_with(model, elements))
        return;
    dtm_recognized *weight = dtm_add_weight(model, dtm_name_of(elements), elements);
    if (!weight)
        return;
    weight->shown.scheme = scaling->scheme;
    for (uint32_t i = scaling->first_input + 1; i <= scaling->last_input; i++)
        if (stored_input(model->file, node, i))
            dtm_add_part(model, weight, stored_input(model->file, node, i));
    if (!model->file->out_of_memory)
        describe(model, node, weight);
    dtm_set_obstacle(model, weight, DTM_REFUSED,
                     "its scales belong to the graph's %s, and an ONNX graph is not rewritten",
                     scaling->name);
}

void dtm_recognize_onnx(dtm_scaled_model *model)
{
    const dtm_onnx_model *onnx = model->file->onnx;
    for (size_t i = 0; onnx && i < onnx->nodes.count; i++) {
        const dtm_onnx_node *node = onnx->nodes.items[i];
        for (size_t j = 0; j < sizeof operators / sizeof operators[0]; j++)
            if (strcmp(node->op->name, operators[j].name) == 0)
                recognize_node(model, node, &operators[j]);
    }
}
