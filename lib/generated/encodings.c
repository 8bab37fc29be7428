/* Generated from tables/ by `make tables`. Do not edit. */
#include "../scaled/store.h"

static const dtm_stored_part encoding0_parts[] = {
    {{1, 0, 0, 0, {18, 19, 20}, 0, 0, {1, 1}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
    {{5, 1, 0, 0, {11, 13, 10, 25}, 6, 0, {0, 0}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
};
static const dtm_encoding_tensor encoding0_tensors[] = {{"*", 0}, {"*_scale_inv|scale", 0}};
static const dtm_encoding_info encoding0 = {
    "hf/fp8-block", "scaled-fp8", "", "huggingface/transformers integrations/finegrained_fp8.py", "weight_scale_inv multiplies, despite its name", 1, 2, 2, 1, {128, 128},
    {&encoding0_parts[0].info, &encoding0_parts[1].info},
    {&encoding0_tensors[0], &encoding0_tensors[1]}};

static const dtm_stored_part encoding1_parts[] = {
    {{1, 0, 0, 0, {18, 19, 20}, 0, 0, {1, 1}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
    {{5, 1, 0, 0, {11, 13, 10}, 0, 0, {0, 0}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
};
static const dtm_encoding_tensor encoding1_tensors[] = {{"*", 0}, {"*_scale|*_scale_inv|qscale_weight", 0}};
static const dtm_encoding_info encoding1 = {
    "hf/fp8", "scaled-fp8", "", "huggingface/transformers integrations/finegrained_fp8.py", "", 1, 2, 2, 1, {0, 0},
    {&encoding1_parts[0].info, &encoding1_parts[1].info},
    {&encoding1_tensors[0], &encoding1_tensors[1]}};

static const dtm_stored_part encoding2_parts[] = {
    {{1, 0, 0, 0, {18, 19, 20}, 0, 0, {1, 1}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
    {{5, 1, 0, 0, {11, 13, 10}, 0, 0, {0, 0}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
};
static const dtm_encoding_tensor encoding2_tensors[] = {{"*", 0}, {"*_scale", 0}};
static const dtm_encoding_info encoding2 = {
    "ct/fp8", "scaled-fp8", "", "vllm-project/compressed-tensors compressors/naive_quantized", "", 1, 2, 2, 1, {0, 0},
    {&encoding2_parts[0].info, &encoding2_parts[1].info},
    {&encoding2_tensors[0], &encoding2_tensors[1]}};

static const dtm_stored_part encoding3_parts[] = {
    {{1, 0, 0, 0, {18, 19, 20}, 0, 0, {1, 1}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
    {{5, 1, 0, 0, {11, 13, 10}, 0, 0, {0, 0}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
};
static const dtm_encoding_tensor encoding3_tensors[] = {{"*", 0}, {"*_scale", 0}};
static const dtm_encoding_info encoding3 = {
    "modelopt/fp8", "scaled-fp8", "", "NVIDIA/Model-Optimizer torch/quantization/qtensor/fp8_tensor.py", "", 1, 2, 2, 1, {0, 0},
    {&encoding3_parts[0].info, &encoding3_parts[1].info},
    {&encoding3_tensors[0], &encoding3_tensors[1]}};

static const dtm_stored_part encoding4_parts[] = {
    {{1, 0, 0, 0, {18, 19, 20}, 0, 0, {1, 1}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
    {{5, 1, 0, 0, {11, 13, 10}, 0, 0, {0, 0}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
};
static const dtm_encoding_tensor encoding4_tensors[] = {{"_*_qdata", 0}, {"_*_scale", 0}};
static const dtm_encoding_info encoding4 = {
    "torchao/fp8", "scaled-fp8", "", "pytorch/ao quantization/quantize_/workflows/float8", "", 1, 2, 2, 1, {0, 0},
    {&encoding4_parts[0].info, &encoding4_parts[1].info},
    {&encoding4_tensors[0], &encoding4_tensors[1]}};

static const dtm_stored_part encoding5_parts[] = {
    {{1, 0, 0, 0, {18, 19, 20}, 0, 0, {1, 1}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
    {{5, 1, 0, 0, {11, 13, 10}, 0, 0, {-1, -1}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
};
static const dtm_encoding_tensor encoding5_tensors[] = {{"*", 0}, {"scale_weight|*_scale", 0}};
static const dtm_encoding_info encoding5 = {
    "comfy/fp8", "scaled-fp8", "", "Comfy-Org/comfy-kitchen backends/eager/quantization.py", "", 1, 2, 2, 1, {0, 0},
    {&encoding5_parts[0].info, &encoding5_parts[1].info},
    {&encoding5_tensors[0], &encoding5_tensors[1]}};

static const dtm_stored_part encoding6_parts[] = {
    {{1, 0, 0, 0, {28}, 6, 16, {1, 1}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
    {{5, 1, 0, 0, {25}, 6, 0, {1, 32}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
};
static const dtm_encoding_tensor encoding6_tensors[] = {{"*_blocks|*.blocks", 0}, {"*_scales|*.scales", 0}};
static const dtm_encoding_info encoding6 = {
    "gptoss/mxfp4", "mxfp4", "", "openai/gpt-oss gpt_oss/torch/weights.py", "transformers swaps the last two axes of these experts after dequantising", 1, 2, 2, 1, {0, 0},
    {&encoding6_parts[0].info, &encoding6_parts[1].info},
    {&encoding6_tensors[0], &encoding6_tensors[1]}};

static const dtm_stored_part encoding7_parts[] = {
    {{1, 0, 0, 0, {28}, 2, 0, {1, 1}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
    {{5, 1, 0, 0, {25}, 6, 0, {1, 32}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
};
static const dtm_encoding_tensor encoding7_tensors[] = {{"*", 0}, {"*_scale_inv|scale", 0}};
static const dtm_encoding_info encoding7 = {
    "hf/mxfp4", "mxfp4", "", "huggingface/transformers integrations/finegrained_fp8.py", "the FP4 experts of an \"fp8\" checkpoint", 1, 2, 2, 1, {0, 0},
    {&encoding7_parts[0].info, &encoding7_parts[1].info},
    {&encoding7_tensors[0], &encoding7_tensors[1]}};

static const dtm_stored_part encoding8_parts[] = {
    {{1, 0, 0, 0, {28}, 6, 0, {1, 1}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
    {{5, 1, 0, 0, {25}, 6, 0, {1, 32}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
};
static const dtm_encoding_tensor encoding8_tensors[] = {{"*_packed", 0}, {"*_scale", 0}};
static const dtm_encoding_info encoding8 = {
    "ct/mxfp4", "mxfp4", "", "vllm-project/compressed-tensors compressors/mxfp4", "", 1, 2, 2, 1, {0, 0},
    {&encoding8_parts[0].info, &encoding8_parts[1].info},
    {&encoding8_tensors[0], &encoding8_tensors[1]}};

static const dtm_stored_part encoding9_parts[] = {
    {{1, 0, 0, 0, {28}, 6, 0, {1, 1}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
    {{5, 1, 0, 0, {25}, 6, 0, {1, 32}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
};
static const dtm_encoding_tensor encoding9_tensors[] = {{"_*_qdata", 0}, {"_*_scale", 0}};
static const dtm_encoding_info encoding9 = {
    "torchao/mxfp4", "mxfp4", "", "pytorch/ao prototype/mx_formats/mx_tensor.py", "", 1, 2, 2, 1, {0, 0},
    {&encoding9_parts[0].info, &encoding9_parts[1].info},
    {&encoding9_tensors[0], &encoding9_tensors[1]}};

static const dtm_stored_part encoding10_parts[] = {
    {{1, 0, 0, 0, {28}, 6, 0, {1, 1}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
    {{5, 1, 0, 0, {25}, 6, 0, {1, 32}, "n/128,k/4,n%32,n/32%4,k%4", 0, 0, 0}, {0, 0, 7, 2, {4, 5, 6, 7, 8, 2, 3}, {0, 1}, 0}},
};
static const dtm_encoding_tensor encoding10_tensors[] = {{"_*_qdata", 0}, {"_*_scale", 0}};
static const dtm_encoding_info encoding10 = {
    "torchao/mxfp4-swizzled", "mxfp4", "", "pytorch/ao prototype/mx_formats/mx_tensor.py", "", 1, 2, 2, 1, {0, 0},
    {&encoding10_parts[0].info, &encoding10_parts[1].info},
    {&encoding10_tensors[0], &encoding10_tensors[1]}};

static const dtm_stored_part encoding11_parts[] = {
    {{1, 0, 0, 0, {28}, 8, 0, {1, 1}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
    {{5, 1, 0, 0, {25}, 6, 0, {1, 32}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
};
static const dtm_encoding_tensor encoding11_tensors[] = {{"*", 0}, {"scales", 0}};
static const dtm_encoding_info encoding11 = {
    "mlx/mxfp4", "mxfp4", "", "ml-explore/mlx mlx/ops.cpp", "", 1, 2, 2, 1, {0, 0},
    {&encoding11_parts[0].info, &encoding11_parts[1].info},
    {&encoding11_tensors[0], &encoding11_tensors[1]}};

static const dtm_stored_part encoding12_parts[] = {
    {{1, 0, 0, 0, {28}, 0, 0, {1, 1}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
    {{5, 1, 0, 0, {25}, 0, 0, {1, 32}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
};
static const dtm_encoding_tensor encoding12_tensors[] = {{"x", 0}, {"x_scale", 0}};
static const dtm_encoding_info encoding12 = {
    "onnx/mxfp4", "mxfp4", "", "onnx/onnx docs/Operators.md, DequantizeLinear", "only when blocked along the last axis, whose length is even", 1, 2, 2, 1, {0, 0},
    {&encoding12_parts[0].info, &encoding12_parts[1].info},
    {&encoding12_tensors[0], &encoding12_tensors[1]}};

static const dtm_stored_part encoding13_parts[] = {
    {{1, 0, 0, 0, {28}, 0, 0, {1, 1}, "n,k/32,k%16,k/16%2", 1, 16, 17}, {0, 0, 0, 5, {0}, {1, 2, 3, 4, 0}, 0}},
    {{5, 0, 0, 0, {25}, 0, 0, {1, 32}, "n,k", 0, 1, 17}, {0, 0, 0, 0, {0}, {0}, 0}},
};
static const dtm_encoding_tensor encoding13_tensors[] = {{"*", 0}};
static const dtm_encoding_info encoding13 = {
    "gguf/mxfp4", "mxfp4", "ggml:MXFP4", "ggml-org/ggml src/ggml-quants.c", "", 1, 2, 1, 32, {0, 0},
    {&encoding13_parts[0].info, &encoding13_parts[1].info},
    {&encoding13_tensors[0]}};

static const dtm_stored_part encoding14_parts[] = {
    {{1, 0, 0, 0, {18, 19}, 0, 0, {1, 1}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
    {{5, 1, 0, 0, {25}, 6, 0, {1, 32}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
};
static const dtm_encoding_tensor encoding14_tensors[] = {{"*", 0}, {"*_scale", 0}};
static const dtm_encoding_info encoding14 = {
    "ct/mxfp8", "mxfp8", "", "vllm-project/compressed-tensors compressors/mxfp8", "", 1, 2, 2, 1, {0, 0},
    {&encoding14_parts[0].info, &encoding14_parts[1].info},
    {&encoding14_tensors[0], &encoding14_tensors[1]}};

static const dtm_stored_part encoding15_parts[] = {
    {{1, 0, 0, 0, {18, 19, 20}, 0, 0, {1, 1}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
    {{5, 1, 0, 0, {25}, 6, 0, {1, 32}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
};
static const dtm_encoding_tensor encoding15_tensors[] = {{"_*_qdata", 0}, {"_*_scale", 0}};
static const dtm_encoding_info encoding15 = {
    "torchao/mxfp8", "mxfp8", "", "pytorch/ao prototype/mx_formats/mx_tensor.py", "", 1, 2, 2, 1, {0, 0},
    {&encoding15_parts[0].info, &encoding15_parts[1].info},
    {&encoding15_tensors[0], &encoding15_tensors[1]}};

static const dtm_stored_part encoding16_parts[] = {
    {{1, 0, 0, 0, {18, 19, 20}, 0, 0, {1, 1}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
    {{5, 1, 0, 0, {25}, 6, 0, {1, 32}, "n/128,k/4,n%32,n/32%4,k%4", 0, 0, 0}, {0, 0, 7, 2, {4, 5, 6, 7, 8, 2, 3}, {0, 1}, 0}},
};
static const dtm_encoding_tensor encoding16_tensors[] = {{"_*_qdata", 0}, {"_*_scale", 0}};
static const dtm_encoding_info encoding16 = {
    "torchao/mxfp8-swizzled", "mxfp8", "", "pytorch/ao prototype/mx_formats/mx_tensor.py", "", 1, 2, 2, 1, {0, 0},
    {&encoding16_parts[0].info, &encoding16_parts[1].info},
    {&encoding16_tensors[0], &encoding16_tensors[1]}};

static const dtm_stored_part encoding17_parts[] = {
    {{1, 0, 0, 0, {18, 19}, 0, 0, {1, 1}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
    {{5, 1, 0, 0, {25}, 6, 0, {1, 32}, "n/128,k/4,n%32,n/32%4,k%4", 0, 0, 0}, {0, 0, 7, 2, {4, 5, 6, 7, 8, 2, 3}, {0, 1}, 0}},
};
static const dtm_encoding_tensor encoding17_tensors[] = {{"*", 0}, {"*_scale", 0}};
static const dtm_encoding_info encoding17 = {
    "comfy/mxfp8", "mxfp8", "", "Comfy-Org/comfy-kitchen backends/eager/quantization.py", "", 1, 2, 2, 1, {0, 0},
    {&encoding17_parts[0].info, &encoding17_parts[1].info},
    {&encoding17_tensors[0], &encoding17_tensors[1]}};

static const dtm_stored_part encoding18_parts[] = {
    {{1, 0, 0, 0, {18}, 8, 0, {1, 1}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
    {{5, 1, 0, 0, {25}, 6, 0, {1, 32}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
};
static const dtm_encoding_tensor encoding18_tensors[] = {{"*", 0}, {"scales", 0}};
static const dtm_encoding_info encoding18 = {
    "mlx/mxfp8", "mxfp8", "", "ml-explore/mlx mlx/ops.cpp", "", 1, 2, 2, 1, {0, 0},
    {&encoding18_parts[0].info, &encoding18_parts[1].info},
    {&encoding18_tensors[0], &encoding18_tensors[1]}};

static const dtm_stored_part encoding19_parts[] = {
    {{1, 0, 0, 0, {28}, 6, 0, {1, 1}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
    {{5, 1, 0, 0, {18}, 6, 0, {1, 16}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
    {{5, 2, 0, 0, {11}, 0, 0, {-1, -1}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
};
static const dtm_encoding_tensor encoding19_tensors[] = {{"*", 0}, {"*_scale", 0}, {"*_scale_2", 0}};
static const dtm_encoding_info encoding19 = {
    "modelopt/nvfp4", "nvfp4", "", "NVIDIA/Model-Optimizer torch/quantization/qtensor/nvfp4_tensor.py", "comfy/nvfp4 can have the same names, dtypes and shapes, and other values", 1, 3, 3, 1, {0, 0},
    {&encoding19_parts[0].info, &encoding19_parts[1].info, &encoding19_parts[2].info},
    {&encoding19_tensors[0], &encoding19_tensors[1], &encoding19_tensors[2]}};

static const dtm_stored_part encoding20_parts[] = {
    {{1, 0, 0, 0, {28}, 6, 0, {1, 1}, "n,k/2,-k%2", 0, 0, 0}, {0, 0, 0, 1, {0}, {0}, 1}},
    {{5, 1, 0, 0, {18}, 6, 0, {1, 16}, "n/128,k/4,n%32,n/32%4,k%4", 0, 0, 0}, {0, 0, 7, 2, {4, 5, 6, 7, 8, 2, 3}, {0, 1}, 0}},
    {{5, 2, 0, 0, {11}, 0, 0, {-1, -1}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
};
static const dtm_encoding_tensor encoding20_tensors[] = {{"*", 0}, {"*_scale", 0}, {"*_scale_2", 0}};
static const dtm_encoding_info encoding20 = {
    "comfy/nvfp4", "nvfp4", "", "Comfy-Org/comfy-kitchen backends/eager/quantization.py", "modelopt/nvfp4 can have the same names, dtypes and shapes, and other values", 1, 3, 3, 1, {0, 0},
    {&encoding20_parts[0].info, &encoding20_parts[1].info, &encoding20_parts[2].info},
    {&encoding20_tensors[0], &encoding20_tensors[1], &encoding20_tensors[2]}};

static const dtm_stored_part encoding21_parts[] = {
    {{1, 0, 0, 0, {28}, 6, 0, {1, 1}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
    {{5, 1, 0, 0, {18}, 6, 0, {1, 16}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
    {{6, 2, 0, 0, {11}, 0, 0, {-1, -1}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
};
static const dtm_encoding_tensor encoding21_tensors[] = {{"*_packed", 0}, {"*_scale", 0}, {"*_global_scale", 0}};
static const dtm_encoding_info encoding21 = {
    "ct/nvfp4", "nvfp4", "", "vllm-project/compressed-tensors compressors/nvfp4", "its second scale divides, where the others multiply", 1, 3, 3, 1, {0, 0},
    {&encoding21_parts[0].info, &encoding21_parts[1].info, &encoding21_parts[2].info},
    {&encoding21_tensors[0], &encoding21_tensors[1], &encoding21_tensors[2]}};

static const dtm_stored_part encoding22_parts[] = {
    {{1, 0, 0, 0, {28}, 6, 0, {1, 1}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
    {{5, 1, 0, 0, {18}, 6, 0, {1, 16}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
    {{5, 2, 1, 0, {11}, 0, 0, {-1, -1}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
};
static const dtm_encoding_tensor encoding22_tensors[] = {{"_*_qdata", 0}, {"_*_scale", 0}, {"_*_per_tensor_scale", 1}};
static const dtm_encoding_info encoding22 = {
    "torchao/nvfp4", "nvfp4", "", "pytorch/ao prototype/mx_formats/nvfp4_tensor.py", "", 1, 3, 3, 1, {0, 0},
    {&encoding22_parts[0].info, &encoding22_parts[1].info, &encoding22_parts[2].info},
    {&encoding22_tensors[0], &encoding22_tensors[1], &encoding22_tensors[2]}};

static const dtm_stored_part encoding23_parts[] = {
    {{1, 0, 0, 0, {28}, 6, 0, {1, 1}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
    {{5, 1, 0, 0, {18}, 6, 0, {1, 16}, "n/128,k/4,n%32,n/32%4,k%4", 0, 0, 0}, {0, 0, 7, 2, {4, 5, 6, 7, 8, 2, 3}, {0, 1}, 0}},
    {{5, 2, 1, 0, {11}, 0, 0, {-1, -1}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
};
static const dtm_encoding_tensor encoding23_tensors[] = {{"_*_qdata", 0}, {"_*_scale", 0}, {"_*_per_tensor_scale", 1}};
static const dtm_encoding_info encoding23 = {
    "torchao/nvfp4-swizzled", "nvfp4", "", "pytorch/ao prototype/mx_formats/nvfp4_tensor.py", "", 1, 3, 3, 1, {0, 0},
    {&encoding23_parts[0].info, &encoding23_parts[1].info, &encoding23_parts[2].info},
    {&encoding23_tensors[0], &encoding23_tensors[1], &encoding23_tensors[2]}};

static const dtm_stored_part encoding24_parts[] = {
    {{1, 0, 0, 0, {28}, 8, 0, {1, 1}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
    {{5, 1, 0, 0, {18}, 6, 0, {1, 16}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
};
static const dtm_encoding_tensor encoding24_tensors[] = {{"*", 0}, {"scales", 0}};
static const dtm_encoding_info encoding24 = {
    "mlx/nvfp4", "nvfp4", "", "ml-explore/mlx mlx/ops.cpp", "", 1, 2, 2, 1, {0, 0},
    {&encoding24_parts[0].info, &encoding24_parts[1].info},
    {&encoding24_tensors[0], &encoding24_tensors[1]}};

static const dtm_stored_part encoding25_parts[] = {
    {{1, 0, 0, 0, {28}, 0, 0, {1, 1}, "n,k/16,k%8,k/8%2", 4, 32, 36}, {0, 0, 0, 6, {0}, {1, 2, 3, 0, 4, 5}, 0}},
    {{5, 0, 0, 0, {18}, 0, 0, {1, 16}, "n,k", 0, 4, 36}, {0, 0, 0, 2, {0}, {0, 1}, 0}},
    {{5, 1, 1, 0, {11}, 0, 0, {-1, -1}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
};
static const dtm_encoding_tensor encoding25_tensors[] = {{"*", 0}, {"scale", 1}};
static const dtm_encoding_info encoding25 = {
    "gguf/nvfp4", "nvfp4", "ggml:NVFP4", "ggml-org/ggml src/ggml-quants.c", "the second scale is a tensor of its own, which ggml's and gguf-py's decoders do not apply", 1, 3, 2, 64, {0, 0},
    {&encoding25_parts[0].info, &encoding25_parts[1].info, &encoding25_parts[2].info},
    {&encoding25_tensors[0], &encoding25_tensors[1]}};

static const dtm_stored_part encoding26_parts[] = {
    {{1, 0, 0, 0, {39}, 4, 0, {1, 1}, "k/8,n,k%8", 0, 0, 0}, {1, 0, 0, 3, {0}, {0, 1, 2}, 0}},
    {{3, 1, 0, 0, {4}, 0, 0, {-1, 1}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
    {{4, 2, 0, 1, {39}, 4, 0, {1, 0}, "k,n", 0, 0, 0}, {1, 0, 0, 0, {0}, {0}, 0}},
    {{5, 3, 0, 0, {10, 13, 11}, 0, 0, {1, 0}, "k,n", 0, 0, 0}, {1, 0, 0, 0, {0}, {0}, 0}},
};
static const dtm_encoding_tensor encoding26_tensors[] = {{"qweight", 0}, {"g_idx", 1}, {"qzeros", 0}, {"scales", 0}};
static const dtm_encoding_info encoding26 = {
    "gptq/v1", "integer-groups", "", "intel/auto-round auto_round_extension/torch/qlinear_torch_zp.py", "each zero point is stored less 1; only the config tells it from v2", 1, 4, 4, 1, {0, 0},
    {&encoding26_parts[0].info, &encoding26_parts[1].info, &encoding26_parts[2].info, &encoding26_parts[3].info},
    {&encoding26_tensors[0], &encoding26_tensors[1], &encoding26_tensors[2], &encoding26_tensors[3]}};

static const dtm_stored_part encoding27_parts[] = {
    {{1, 0, 0, 0, {6}, 4, 0, {1, 1}, "k/4,n,k%4", 0, 0, 0}, {1, 0, 0, 2, {0}, {0, 1}, 0}},
    {{3, 1, 0, 0, {4}, 0, 0, {-1, 1}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
    {{4, 2, 0, 1, {6}, 4, 0, {1, 0}, "k,n", 0, 0, 0}, {1, 0, 0, 0, {0}, {0}, 0}},
    {{5, 3, 0, 0, {10, 13, 11}, 0, 0, {1, 0}, "k,n", 0, 0, 0}, {1, 0, 0, 0, {0}, {0}, 0}},
};
static const dtm_encoding_tensor encoding27_tensors[] = {{"qweight", 0}, {"g_idx", 1}, {"qzeros", 0}, {"scales", 0}};
static const dtm_encoding_info encoding27 = {
    "gptq/v1-int8", "integer-groups", "", "intel/auto-round auto_round_extension/torch/qlinear_torch_zp.py", "each zero point is stored less 1; only the config tells it from v2", 1, 4, 4, 1, {0, 0},
    {&encoding27_parts[0].info, &encoding27_parts[1].info, &encoding27_parts[2].info, &encoding27_parts[3].info},
    {&encoding27_tensors[0], &encoding27_tensors[1], &encoding27_tensors[2], &encoding27_tensors[3]}};

static const dtm_stored_part encoding28_parts[] = {
    {{1, 0, 0, 0, {37}, 4, 0, {1, 1}, "k/16,n,k%16", 0, 0, 0}, {1, 0, 0, 4, {0}, {0, 1, 2, 3}, 0}},
    {{3, 1, 0, 0, {4}, 0, 0, {-1, 1}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
    {{4, 2, 0, 1, {37}, 4, 0, {1, 0}, "k,n", 0, 0, 0}, {1, 0, 0, 0, {0}, {0}, 0}},
    {{5, 3, 0, 0, {10, 13, 11}, 0, 0, {1, 0}, "k,n", 0, 0, 0}, {1, 0, 0, 0, {0}, {0}, 0}},
};
static const dtm_encoding_tensor encoding28_tensors[] = {{"qweight", 0}, {"g_idx", 1}, {"qzeros", 0}, {"scales", 0}};
static const dtm_encoding_info encoding28 = {
    "gptq/v1-int2", "integer-groups", "", "intel/auto-round auto_round_extension/torch/qlinear_torch_zp.py", "each zero point is stored less 1; only the config tells it from v2", 1, 4, 4, 1, {0, 0},
    {&encoding28_parts[0].info, &encoding28_parts[1].info, &encoding28_parts[2].info, &encoding28_parts[3].info},
    {&encoding28_tensors[0], &encoding28_tensors[1], &encoding28_tensors[2], &encoding28_tensors[3]}};

static const dtm_stored_part encoding29_parts[] = {
    {{1, 0, 0, 0, {39}, 4, 0, {1, 1}, "k/8,n,k%8", 0, 0, 0}, {1, 0, 0, 3, {0}, {0, 1, 2}, 0}},
    {{3, 1, 0, 0, {4}, 0, 0, {-1, 1}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
    {{4, 2, 0, 0, {39}, 4, 0, {1, 0}, "k,n", 0, 0, 0}, {1, 0, 0, 0, {0}, {0}, 0}},
    {{5, 3, 0, 0, {10, 13, 11}, 0, 0, {1, 0}, "k,n", 0, 0, 0}, {1, 0, 0, 0, {0}, {0}, 0}},
};
static const dtm_encoding_tensor encoding29_tensors[] = {{"qweight", 0}, {"g_idx", 1}, {"qzeros", 0}, {"scales", 0}};
static const dtm_encoding_info encoding29 = {
    "gptq/v2", "integer-groups", "", "intel/auto-round auto_round_extension/torch/qlinear_torch.py", "", 1, 4, 4, 1, {0, 0},
    {&encoding29_parts[0].info, &encoding29_parts[1].info, &encoding29_parts[2].info, &encoding29_parts[3].info},
    {&encoding29_tensors[0], &encoding29_tensors[1], &encoding29_tensors[2], &encoding29_tensors[3]}};

static const dtm_stored_part encoding30_parts[] = {
    {{1, 0, 0, 0, {6}, 4, 0, {1, 1}, "k/4,n,k%4", 0, 0, 0}, {1, 0, 0, 2, {0}, {0, 1}, 0}},
    {{3, 1, 0, 0, {4}, 0, 0, {-1, 1}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
    {{4, 2, 0, 0, {6}, 4, 0, {1, 0}, "k,n", 0, 0, 0}, {1, 0, 0, 0, {0}, {0}, 0}},
    {{5, 3, 0, 0, {10, 13, 11}, 0, 0, {1, 0}, "k,n", 0, 0, 0}, {1, 0, 0, 0, {0}, {0}, 0}},
};
static const dtm_encoding_tensor encoding30_tensors[] = {{"qweight", 0}, {"g_idx", 1}, {"qzeros", 0}, {"scales", 0}};
static const dtm_encoding_info encoding30 = {
    "gptq/v2-int8", "integer-groups", "", "intel/auto-round auto_round_extension/torch/qlinear_torch.py", "", 1, 4, 4, 1, {0, 0},
    {&encoding30_parts[0].info, &encoding30_parts[1].info, &encoding30_parts[2].info, &encoding30_parts[3].info},
    {&encoding30_tensors[0], &encoding30_tensors[1], &encoding30_tensors[2], &encoding30_tensors[3]}};

static const dtm_stored_part encoding31_parts[] = {
    {{1, 0, 0, 0, {37}, 4, 0, {1, 1}, "k/16,n,k%16", 0, 0, 0}, {1, 0, 0, 4, {0}, {0, 1, 2, 3}, 0}},
    {{3, 1, 0, 0, {4}, 0, 0, {-1, 1}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
    {{4, 2, 0, 0, {37}, 4, 0, {1, 0}, "k,n", 0, 0, 0}, {1, 0, 0, 0, {0}, {0}, 0}},
    {{5, 3, 0, 0, {10, 13, 11}, 0, 0, {1, 0}, "k,n", 0, 0, 0}, {1, 0, 0, 0, {0}, {0}, 0}},
};
static const dtm_encoding_tensor encoding31_tensors[] = {{"qweight", 0}, {"g_idx", 1}, {"qzeros", 0}, {"scales", 0}};
static const dtm_encoding_info encoding31 = {
    "gptq/v2-int2", "integer-groups", "", "intel/auto-round auto_round_extension/torch/qlinear_torch.py", "", 1, 4, 4, 1, {0, 0},
    {&encoding31_parts[0].info, &encoding31_parts[1].info, &encoding31_parts[2].info, &encoding31_parts[3].info},
    {&encoding31_tensors[0], &encoding31_tensors[1], &encoding31_tensors[2], &encoding31_tensors[3]}};

static const dtm_stored_part encoding32_parts[] = {
    {{1, 0, 0, 0, {39}, 4, 0, {1, 1}, "k,n/8,n%2,n/2%4", 0, 0, 0}, {1, 0, 3, 0, {2, 0, 1}, {0}, 0}},
    {{4, 1, 0, 0, {39}, 4, 0, {1, 0}, "k,n/8,n%2,n/2%4", 0, 0, 0}, {1, 0, 3, 0, {2, 0, 1}, {0}, 0}},
    {{5, 2, 0, 0, {10, 13, 11}, 0, 0, {1, 0}, "k,n", 0, 0, 0}, {1, 0, 0, 0, {0}, {0}, 0}},
};
static const dtm_encoding_tensor encoding32_tensors[] = {{"qweight", 0}, {"qzeros", 0}, {"scales", 0}};
static const dtm_encoding_info encoding32 = {
    "awq/gemm", "integer-groups", "", "casper-hansen/AutoAWQ awq/modules/linear/gemm.py", "", 1, 3, 3, 1, {0, 0},
    {&encoding32_parts[0].info, &encoding32_parts[1].info, &encoding32_parts[2].info},
    {&encoding32_tensors[0], &encoding32_tensors[1], &encoding32_tensors[2]}};

static const dtm_stored_part encoding33_parts[] = {
    {{1, 0, 0, 0, {39}, 4, 0, {1, 1}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
    {{4, 1, 8, 0, {39}, 4, 0, {0, 0}, "n/8,k,n%8", 0, 0, 0}, {0, 0, 3, 0, {0, 1, 2}, {0}, 0}},
    {{5, 2, 0, 0, {13, 10, 11}, 0, 0, {0, 0}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
};
static const dtm_encoding_tensor encoding33_tensors[] = {{"*_packed", 0}, {"*_zero_point", 1}, {"*_scale", 0}};
static const dtm_encoding_info encoding33 = {
    "ct/int4", "integer-groups", "", "vllm-project/compressed-tensors compressors/pack_quantized", "", 1, 3, 3, 1, {0, 0},
    {&encoding33_parts[0].info, &encoding33_parts[1].info, &encoding33_parts[2].info},
    {&encoding33_tensors[0], &encoding33_tensors[1], &encoding33_tensors[2]}};

static const dtm_stored_part encoding34_parts[] = {
    {{1, 0, 0, 0, {6}, 4, 0, {1, 1}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
    {{4, 1, 128, 0, {6}, 4, 0, {0, 0}, "n/4,k,n%4", 0, 0, 0}, {0, 0, 2, 0, {0, 1}, {0}, 0}},
    {{5, 2, 0, 0, {13, 10, 11}, 0, 0, {0, 0}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
};
static const dtm_encoding_tensor encoding34_tensors[] = {{"*_packed", 0}, {"*_zero_point", 1}, {"*_scale", 0}};
static const dtm_encoding_info encoding34 = {
    "ct/int8-packed", "integer-groups", "", "vllm-project/compressed-tensors compressors/pack_quantized", "", 1, 3, 3, 1, {0, 0},
    {&encoding34_parts[0].info, &encoding34_parts[1].info, &encoding34_parts[2].info},
    {&encoding34_tensors[0], &encoding34_tensors[1], &encoding34_tensors[2]}};

static const dtm_stored_part encoding35_parts[] = {
    {{1, 0, 0, 0, {37}, 4, 0, {1, 1}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
    {{4, 1, 2, 0, {37}, 4, 0, {0, 0}, "n/16,k,n%16", 0, 0, 0}, {0, 0, 4, 0, {0, 1, 2, 3}, {0}, 0}},
    {{5, 2, 0, 0, {13, 10, 11}, 0, 0, {0, 0}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
};
static const dtm_encoding_tensor encoding35_tensors[] = {{"*_packed", 0}, {"*_zero_point", 1}, {"*_scale", 0}};
static const dtm_encoding_info encoding35 = {
    "ct/int2", "integer-groups", "", "vllm-project/compressed-tensors compressors/pack_quantized", "", 1, 3, 3, 1, {0, 0},
    {&encoding35_parts[0].info, &encoding35_parts[1].info, &encoding35_parts[2].info},
    {&encoding35_tensors[0], &encoding35_tensors[1], &encoding35_tensors[2]}};

static const dtm_stored_part encoding36_parts[] = {
    {{1, 0, 0, 0, {38}, 4, 0, {1, 1}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
    {{4, -1, 4, 0, {0}, 0, 0, {-1, -1}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
    {{5, 1, 0, 0, {13, 10, 11}, 0, 0, {0, 0}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
};
static const dtm_encoding_tensor encoding36_tensors[] = {{"*_packed", 0}, {"*_scale", 0}};
static const dtm_encoding_info encoding36 = {
    "ct/int3", "integer-groups", "", "vllm-project/compressed-tensors compressors/pack_quantized", "symmetric only", 1, 3, 2, 1, {0, 0},
    {&encoding36_parts[0].info, &encoding36_parts[1].info, &encoding36_parts[2].info},
    {&encoding36_tensors[0], &encoding36_tensors[1]}};

static const dtm_stored_part encoding37_parts[] = {
    {{1, 0, 0, 0, {40}, 4, 0, {1, 1}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
    {{4, -1, 16, 0, {0}, 0, 0, {-1, -1}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
    {{5, 1, 0, 0, {13, 10, 11}, 0, 0, {0, 0}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
};
static const dtm_encoding_tensor encoding37_tensors[] = {{"*_packed", 0}, {"*_scale", 0}};
static const dtm_encoding_info encoding37 = {
    "ct/int5", "integer-groups", "", "vllm-project/compressed-tensors compressors/pack_quantized", "symmetric only", 1, 3, 2, 1, {0, 0},
    {&encoding37_parts[0].info, &encoding37_parts[1].info, &encoding37_parts[2].info},
    {&encoding37_tensors[0], &encoding37_tensors[1]}};

static const dtm_stored_part encoding38_parts[] = {
    {{1, 0, 0, 0, {41}, 4, 0, {1, 1}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
    {{4, -1, 32, 0, {0}, 0, 0, {-1, -1}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
    {{5, 1, 0, 0, {13, 10, 11}, 0, 0, {0, 0}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
};
static const dtm_encoding_tensor encoding38_tensors[] = {{"*_packed", 0}, {"*_scale", 0}};
static const dtm_encoding_info encoding38 = {
    "ct/int6", "integer-groups", "", "vllm-project/compressed-tensors compressors/pack_quantized", "symmetric only", 1, 3, 2, 1, {0, 0},
    {&encoding38_parts[0].info, &encoding38_parts[1].info, &encoding38_parts[2].info},
    {&encoding38_tensors[0], &encoding38_tensors[1]}};

static const dtm_stored_part encoding39_parts[] = {
    {{1, 0, 0, 0, {42}, 4, 0, {1, 1}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
    {{4, -1, 64, 0, {0}, 0, 0, {-1, -1}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
    {{5, 1, 0, 0, {13, 10, 11}, 0, 0, {0, 0}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
};
static const dtm_encoding_tensor encoding39_tensors[] = {{"*_packed", 0}, {"*_scale", 0}};
static const dtm_encoding_info encoding39 = {
    "ct/int7", "integer-groups", "", "vllm-project/compressed-tensors compressors/pack_quantized", "symmetric only", 1, 3, 2, 1, {0, 0},
    {&encoding39_parts[0].info, &encoding39_parts[1].info, &encoding39_parts[2].info},
    {&encoding39_tensors[0], &encoding39_tensors[1]}};

static const dtm_stored_part encoding40_parts[] = {
    {{1, 0, 0, 0, {2}, 0, 0, {1, 1}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
    {{4, 1, 0, 0, {2}, 0, 0, {0, 0}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
    {{5, 2, 0, 0, {13, 10, 11}, 0, 0, {0, 0}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
};
static const dtm_encoding_tensor encoding40_tensors[] = {{"*", 0}, {"*_zero_point", 1}, {"*_scale", 0}};
static const dtm_encoding_info encoding40 = {
    "ct/int8", "integer-groups", "", "vllm-project/compressed-tensors compressors/naive_quantized", "", 1, 3, 3, 1, {0, 0},
    {&encoding40_parts[0].info, &encoding40_parts[1].info, &encoding40_parts[2].info},
    {&encoding40_tensors[0], &encoding40_tensors[1], &encoding40_tensors[2]}};

static const dtm_stored_part encoding41_parts[] = {
    {{1, 0, 0, 0, {39}, 6, 0, {1, 1}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
    {{4, 1, 8, 0, {39}, 6, 0, {1, 0}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
    {{5, 2, 0, 0, {11, 13, 10}, 0, 0, {1, 0}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
};
static const dtm_encoding_tensor encoding41_tensors[] = {{"B", 0}, {"zero_points", 1}, {"scales", 0}};
static const dtm_encoding_info encoding41 = {
    "ort/nbits4", "integer-groups", "", "microsoft/onnxruntime docs/ContribOperators.md, MatMulNBits", "its rows are padded to whole groups, which count as columns here", 1, 3, 3, 1, {0, 0},
    {&encoding41_parts[0].info, &encoding41_parts[1].info, &encoding41_parts[2].info},
    {&encoding41_tensors[0], &encoding41_tensors[1], &encoding41_tensors[2]}};

static const dtm_stored_part encoding42_parts[] = {
    {{1, 0, 0, 0, {37}, 8, 0, {1, 1}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
    {{5, 1, 0, 0, {10, 13, 11}, 0, 0, {1, 0}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
    {{7, 2, 0, 0, {10, 13, 11}, 0, 0, {1, 0}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
};
static const dtm_encoding_tensor encoding42_tensors[] = {{"*", 0}, {"scales", 0}, {"biases", 0}};
static const dtm_encoding_info encoding42 = {
    "mlx/affine2", "integer-groups", "", "ml-explore/mlx mlx/ops.cpp", "", 1, 3, 3, 1, {0, 0},
    {&encoding42_parts[0].info, &encoding42_parts[1].info, &encoding42_parts[2].info},
    {&encoding42_tensors[0], &encoding42_tensors[1], &encoding42_tensors[2]}};

static const dtm_stored_part encoding43_parts[] = {
    {{1, 0, 0, 0, {38}, 8, 0, {1, 1}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
    {{5, 1, 0, 0, {10, 13, 11}, 0, 0, {1, 0}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
    {{7, 2, 0, 0, {10, 13, 11}, 0, 0, {1, 0}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
};
static const dtm_encoding_tensor encoding43_tensors[] = {{"*", 0}, {"scales", 0}, {"biases", 0}};
static const dtm_encoding_info encoding43 = {
    "mlx/affine3", "integer-groups", "", "ml-explore/mlx mlx/ops.cpp", "", 1, 3, 3, 1, {0, 0},
    {&encoding43_parts[0].info, &encoding43_parts[1].info, &encoding43_parts[2].info},
    {&encoding43_tensors[0], &encoding43_tensors[1], &encoding43_tensors[2]}};

static const dtm_stored_part encoding44_parts[] = {
    {{1, 0, 0, 0, {39}, 8, 0, {1, 1}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
    {{5, 1, 0, 0, {10, 13, 11}, 0, 0, {1, 0}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
    {{7, 2, 0, 0, {10, 13, 11}, 0, 0, {1, 0}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
};
static const dtm_encoding_tensor encoding44_tensors[] = {{"*", 0}, {"scales", 0}, {"biases", 0}};
static const dtm_encoding_info encoding44 = {
    "mlx/affine4", "integer-groups", "", "ml-explore/mlx mlx/ops.cpp", "", 1, 3, 3, 1, {0, 0},
    {&encoding44_parts[0].info, &encoding44_parts[1].info, &encoding44_parts[2].info},
    {&encoding44_tensors[0], &encoding44_tensors[1], &encoding44_tensors[2]}};

static const dtm_stored_part encoding45_parts[] = {
    {{1, 0, 0, 0, {40}, 8, 0, {1, 1}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
    {{5, 1, 0, 0, {10, 13, 11}, 0, 0, {1, 0}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
    {{7, 2, 0, 0, {10, 13, 11}, 0, 0, {1, 0}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
};
static const dtm_encoding_tensor encoding45_tensors[] = {{"*", 0}, {"scales", 0}, {"biases", 0}};
static const dtm_encoding_info encoding45 = {
    "mlx/affine5", "integer-groups", "", "ml-explore/mlx mlx/ops.cpp", "", 1, 3, 3, 1, {0, 0},
    {&encoding45_parts[0].info, &encoding45_parts[1].info, &encoding45_parts[2].info},
    {&encoding45_tensors[0], &encoding45_tensors[1], &encoding45_tensors[2]}};

static const dtm_stored_part encoding46_parts[] = {
    {{1, 0, 0, 0, {41}, 8, 0, {1, 1}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
    {{5, 1, 0, 0, {10, 13, 11}, 0, 0, {1, 0}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
    {{7, 2, 0, 0, {10, 13, 11}, 0, 0, {1, 0}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
};
static const dtm_encoding_tensor encoding46_tensors[] = {{"*", 0}, {"scales", 0}, {"biases", 0}};
static const dtm_encoding_info encoding46 = {
    "mlx/affine6", "integer-groups", "", "ml-explore/mlx mlx/ops.cpp", "", 1, 3, 3, 1, {0, 0},
    {&encoding46_parts[0].info, &encoding46_parts[1].info, &encoding46_parts[2].info},
    {&encoding46_tensors[0], &encoding46_tensors[1], &encoding46_tensors[2]}};

static const dtm_stored_part encoding47_parts[] = {
    {{1, 0, 0, 0, {6}, 8, 0, {1, 1}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
    {{5, 1, 0, 0, {10, 13, 11}, 0, 0, {1, 0}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
    {{7, 2, 0, 0, {10, 13, 11}, 0, 0, {1, 0}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
};
static const dtm_encoding_tensor encoding47_tensors[] = {{"*", 0}, {"scales", 0}, {"biases", 0}};
static const dtm_encoding_info encoding47 = {
    "mlx/affine8", "integer-groups", "", "ml-explore/mlx mlx/ops.cpp", "", 1, 3, 3, 1, {0, 0},
    {&encoding47_parts[0].info, &encoding47_parts[1].info, &encoding47_parts[2].info},
    {&encoding47_tensors[0], &encoding47_tensors[1], &encoding47_tensors[2]}};

static const dtm_stored_part encoding48_parts[] = {
    {{1, 0, 0, 0, {39}, 0, 0, {1, 1}, "n,k/32,k%16,k/16%2", 2, 16, 18}, {0, 0, 0, 5, {0}, {1, 2, 3, 4, 0}, 0}},
    {{4, -1, 8, 0, {0}, 0, 0, {-1, -1}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
    {{5, 0, 0, 0, {10}, 0, 0, {1, 32}, "n,k", 0, 2, 18}, {0, 0, 0, 0, {0}, {0}, 0}},
};
static const dtm_encoding_tensor encoding48_tensors[] = {{"*", 0}};
static const dtm_encoding_info encoding48 = {
    "gguf/q4_0", "integer-groups", "ggml:Q4_0", "ggml-org/ggml src/ggml-quants.c", "", 1, 3, 1, 32, {0, 0},
    {&encoding48_parts[0].info, &encoding48_parts[1].info, &encoding48_parts[2].info},
    {&encoding48_tensors[0]}};

static const dtm_stored_part encoding49_parts[] = {
    {{1, 0, 0, 0, {39}, 0, 0, {1, 1}, "n,k/32,k%16,k/16%2", 4, 16, 20}, {0, 0, 0, 5, {0}, {1, 2, 3, 4, 0}, 0}},
    {{5, 0, 0, 0, {10}, 0, 0, {1, 32}, "n,k", 0, 2, 20}, {0, 0, 0, 0, {0}, {0}, 0}},
    {{7, 0, 0, 0, {10}, 0, 0, {1, 32}, "n,k", 2, 2, 20}, {0, 0, 0, 0, {0}, {0}, 0}},
};
static const dtm_encoding_tensor encoding49_tensors[] = {{"*", 0}};
static const dtm_encoding_info encoding49 = {
    "gguf/q4_1", "integer-groups", "ggml:Q4_1", "ggml-org/ggml src/ggml-quants.c", "", 1, 3, 1, 32, {0, 0},
    {&encoding49_parts[0].info, &encoding49_parts[1].info, &encoding49_parts[2].info},
    {&encoding49_tensors[0]}};

static const dtm_stored_part encoding50_parts[] = {
    {{1, 0, 0, 0, {39}, 0, 0, {1, 1}, "n,k/32,k%16,k/16%2", 6, 16, 22}, {0, 0, 0, 5, {0}, {1, 2, 3, 4, 0}, 0}},
    {{2, 0, 0, 0, {36}, 8, 0, {1, 1}, "n,k", 2, 4, 22}, {0, 0, 0, 5, {0}, {0, 1, 2, 3, 4}, 0}},
    {{4, -1, 16, 0, {0}, 0, 0, {-1, -1}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
    {{5, 0, 0, 0, {10}, 0, 0, {1, 32}, "n,k", 0, 2, 22}, {0, 0, 0, 0, {0}, {0}, 0}},
};
static const dtm_encoding_tensor encoding50_tensors[] = {{"*", 0}};
static const dtm_encoding_info encoding50 = {
    "gguf/q5_0", "integer-groups", "ggml:Q5_0", "ggml-org/ggml src/ggml-quants.c", "", 1, 4, 1, 32, {0, 0},
    {&encoding50_parts[0].info, &encoding50_parts[1].info, &encoding50_parts[2].info, &encoding50_parts[3].info},
    {&encoding50_tensors[0]}};

static const dtm_stored_part encoding51_parts[] = {
    {{1, 0, 0, 0, {39}, 0, 0, {1, 1}, "n,k/32,k%16,k/16%2", 8, 16, 24}, {0, 0, 0, 5, {0}, {1, 2, 3, 4, 0}, 0}},
    {{2, 0, 0, 0, {36}, 8, 0, {1, 1}, "n,k", 4, 4, 24}, {0, 0, 0, 5, {0}, {0, 1, 2, 3, 4}, 0}},
    {{5, 0, 0, 0, {10}, 0, 0, {1, 32}, "n,k", 0, 2, 24}, {0, 0, 0, 0, {0}, {0}, 0}},
    {{7, 0, 0, 0, {10}, 0, 0, {1, 32}, "n,k", 2, 2, 24}, {0, 0, 0, 0, {0}, {0}, 0}},
};
static const dtm_encoding_tensor encoding51_tensors[] = {{"*", 0}};
static const dtm_encoding_info encoding51 = {
    "gguf/q5_1", "integer-groups", "ggml:Q5_1", "ggml-org/ggml src/ggml-quants.c", "", 1, 4, 1, 32, {0, 0},
    {&encoding51_parts[0].info, &encoding51_parts[1].info, &encoding51_parts[2].info, &encoding51_parts[3].info},
    {&encoding51_tensors[0]}};

static const dtm_stored_part encoding52_parts[] = {
    {{1, 0, 0, 0, {2}, 0, 0, {1, 1}, "n,k", 2, 32, 34}, {0, 0, 0, 5, {0}, {0, 1, 2, 3, 4}, 0}},
    {{5, 0, 0, 0, {10}, 0, 0, {1, 32}, "n,k", 0, 2, 34}, {0, 0, 0, 0, {0}, {0}, 0}},
};
static const dtm_encoding_tensor encoding52_tensors[] = {{"*", 0}};
static const dtm_encoding_info encoding52 = {
    "gguf/q8_0", "integer-groups", "ggml:Q8_0", "ggml-org/ggml src/ggml-quants.c", "", 1, 2, 1, 32, {0, 0},
    {&encoding52_parts[0].info, &encoding52_parts[1].info},
    {&encoding52_tensors[0]}};

static const dtm_stored_part encoding53_parts[] = {
    {{1, 0, 0, 0, {39}, 0, 0, {1, 1}, "n,k/64,k%32,k/32%2", 16, 128, 144}, {0, 0, 0, 8, {0}, {1, 2, 3, 4, 5, 0, 6, 7}, 0}},
    {{5, 0, 0, 0, {41}, 0, 0, {1, 32}, "kquant-scales", 4, 12, 144}, {0, 1, 0, 3, {0}, {0, 1, 2}, 0}},
    {{5, 0, 0, 0, {10}, 0, 0, {1, 256}, "n,k", 0, 2, 144}, {0, 0, 0, 0, {0}, {0}, 0}},
    {{8, 0, 0, 0, {41}, 0, 0, {1, 32}, "kquant-minimums", 4, 12, 144}, {0, 2, 0, 3, {0}, {0, 1, 2}, 0}},
    {{8, 0, 0, 0, {10}, 0, 0, {1, 256}, "n,k", 2, 2, 144}, {0, 0, 0, 0, {0}, {0}, 0}},
};
static const dtm_encoding_tensor encoding53_tensors[] = {{"*", 0}};
static const dtm_encoding_info encoding53 = {
    "gguf/q4_k", "k-quants", "ggml:Q4_K", "ggml-org/ggml src/ggml-quants.c", "", 1, 5, 1, 256, {0, 0},
    {&encoding53_parts[0].info, &encoding53_parts[1].info, &encoding53_parts[2].info, &encoding53_parts[3].info, &encoding53_parts[4].info},
    {&encoding53_tensors[0]}};

static const dtm_stored_part encoding54_parts[] = {
    {{1, 0, 0, 0, {39}, 0, 0, {1, 1}, "n,k/64,k%32,k/32%2", 48, 128, 176}, {0, 0, 0, 8, {0}, {1, 2, 3, 4, 5, 0, 6, 7}, 0}},
    {{2, 0, 0, 0, {36}, 0, 0, {1, 1}, "n,k/256,k%32,k/32%8", 16, 32, 176}, {0, 0, 0, 8, {0}, {3, 4, 5, 6, 7, 0, 1, 2}, 0}},
    {{5, 0, 0, 0, {41}, 0, 0, {1, 32}, "kquant-scales", 4, 12, 176}, {0, 1, 0, 3, {0}, {0, 1, 2}, 0}},
    {{5, 0, 0, 0, {10}, 0, 0, {1, 256}, "n,k", 0, 2, 176}, {0, 0, 0, 0, {0}, {0}, 0}},
    {{8, 0, 0, 0, {41}, 0, 0, {1, 32}, "kquant-minimums", 4, 12, 176}, {0, 2, 0, 3, {0}, {0, 1, 2}, 0}},
    {{8, 0, 0, 0, {10}, 0, 0, {1, 256}, "n,k", 2, 2, 176}, {0, 0, 0, 0, {0}, {0}, 0}},
};
static const dtm_encoding_tensor encoding54_tensors[] = {{"*", 0}};
static const dtm_encoding_info encoding54 = {
    "gguf/q5_k", "k-quants", "ggml:Q5_K", "ggml-org/ggml src/ggml-quants.c", "", 1, 6, 1, 256, {0, 0},
    {&encoding54_parts[0].info, &encoding54_parts[1].info, &encoding54_parts[2].info, &encoding54_parts[3].info, &encoding54_parts[4].info, &encoding54_parts[5].info},
    {&encoding54_tensors[0]}};

static const dtm_stored_part encoding55_parts[] = {
    {{1, 0, 0, 0, {39}, 0, 0, {1, 1}, "n,k/128,k%64,k/64%2", 0, 128, 210}, {0, 0, 0, 8, {0}, {1, 2, 3, 4, 5, 6, 0, 7}, 0}},
    {{2, 0, 0, 0, {37}, 0, 0, {1, 1}, "n,k/128,k%32,k/32%4", 128, 64, 210}, {0, 0, 0, 8, {0}, {2, 3, 4, 5, 6, 0, 1, 7}, 0}},
    {{4, -1, 32, 0, {0}, 0, 0, {-1, -1}, "n,k", 0, 0, 0}, {0, 0, 0, 0, {0}, {0}, 0}},
    {{5, 0, 0, 0, {2}, 0, 0, {1, 16}, "n,k", 192, 16, 210}, {0, 0, 0, 4, {0}, {0, 1, 2, 3}, 0}},
    {{5, 0, 0, 0, {10}, 0, 0, {1, 256}, "n,k", 208, 2, 210}, {0, 0, 0, 0, {0}, {0}, 0}},
};
static const dtm_encoding_tensor encoding55_tensors[] = {{"*", 0}};
static const dtm_encoding_info encoding55 = {
    "gguf/q6_k", "k-quants", "ggml:Q6_K", "ggml-org/ggml src/ggml-quants.c", "", 1, 5, 1, 256, {0, 0},
    {&encoding55_parts[0].info, &encoding55_parts[1].info, &encoding55_parts[2].info, &encoding55_parts[3].info, &encoding55_parts[4].info},
    {&encoding55_tensors[0]}};

const dtm_encoding_info *const dtm_builtin_encodings[] = {
    &encoding0, &encoding1, &encoding2, &encoding3, &encoding4, &encoding5, &encoding6,
    &encoding7, &encoding8, &encoding9, &encoding10, &encoding11, &encoding12, &encoding13,
    &encoding14, &encoding15, &encoding16, &encoding17, &encoding18, &encoding19, &encoding20,
    &encoding21, &encoding22, &encoding23, &encoding24, &encoding25, &encoding26, &encoding27,
    &encoding28, &encoding29, &encoding30, &encoding31, &encoding32, &encoding33, &encoding34,
    &encoding35, &encoding36, &encoding37, &encoding38, &encoding39, &encoding40, &encoding41,
    &encoding42, &encoding43, &encoding44, &encoding45, &encoding46, &encoding47, &encoding48,
    &encoding49, &encoding50, &encoding51, &encoding52, &encoding53, &encoding54, &encoding55,
};
const uint32_t dtm_builtin_encoding_count = 56;
