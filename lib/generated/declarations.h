/* Generated from tables/ by `make tables`. Do not edit. */
#define DTM_DECLARED_CONFIG_KEYS "quantization_config quantization compression_config"
#define DTM_DECLARED_CONFIG_FILES "quantize_config.json quant_config.json hf_quant_config.json"
#define DTM_DECLARED_OVERRIDE_KEYS "config_groups dynamic extra_config quantized_layers"
#define DTM_DECLARED_UNKNOWN_KEYS "transform_config"
#define DTM_DECLARED_ALL_PARTS "weights.symmetric=false desc_act=true"
#define DTM_DECLARED_ACTIVATION_SCALES "input_scale scale_input qscale_act activation_scale _weight_act_per_tensor_scale"
#define DTM_DECLARED_ACTIVATION_OTHERS "input_global_scale input_zero_point output_scale output_zero_point"
#define DTM_DECLARED_CACHE_SCALES "k_scale v_scale q_scale kv_scale prob_scale k_zero_point v_zero_point"
#define DTM_DECLARED_HARMLESS "bias"
#define DTM_DECLARED_TELLTALES "scale absmax SCB"
#define DTM_DECLARED_TRANSPOSED "gpt_oss:gptoss gpt2:gptq"

#define DTM_FOR_EACH_DECLARATION(ROW) \
    ROW(DTM_IN_CONFIG, "hf/fp8-block hf/fp8", "quant_method=fp8 weight_block_size=*", "weight_block_size") \
    ROW(DTM_IN_CONFIG, "hf/fp8-block", "quant_method=fp8 weight_block_size=-", "") \
    ROW(DTM_IN_CONFIG, "hf/fp8", "quant_method=fp8|fbgemm_fp8 weight_block_size=-", "") \
    ROW(DTM_IN_CONFIG, "hf/mxfp4", "quant_method=fp8", "") \
    ROW(DTM_IN_CONFIG, "gptoss/mxfp4", "quant_method=mxfp4", "") \
    ROW(DTM_IN_CONFIG, "ct/fp8", "quant_method=compressed-tensors format=float-quantized|naive-quantized weights.type=float weights.num_bits=# weights.strategy=tensor", "=tensor") \
    ROW(DTM_IN_CONFIG, "ct/fp8", "quant_method=compressed-tensors format=float-quantized|naive-quantized weights.type=float weights.num_bits=# weights.strategy=channel", "=channel") \
    ROW(DTM_IN_CONFIG, "ct/fp8", "quant_method=compressed-tensors format=float-quantized|naive-quantized weights.type=float weights.num_bits=# weights.strategy=group", "weights.group_size") \
    ROW(DTM_IN_CONFIG, "ct/fp8", "quant_method=compressed-tensors format=float-quantized|naive-quantized weights.type=float weights.num_bits=# weights.strategy=block", "weights.block_structure") \
    ROW(DTM_IN_CONFIG, "ct/int8", "quant_method=compressed-tensors format=int-quantized|naive-quantized weights.type=int weights.strategy=tensor", "=tensor") \
    ROW(DTM_IN_CONFIG, "ct/int8", "quant_method=compressed-tensors format=int-quantized|naive-quantized weights.type=int weights.strategy=channel", "=channel") \
    ROW(DTM_IN_CONFIG, "ct/int8", "quant_method=compressed-tensors format=int-quantized|naive-quantized weights.type=int weights.strategy=group", "weights.group_size") \
    ROW(DTM_IN_CONFIG, "ct/int8", "quant_method=compressed-tensors format=int-quantized|naive-quantized weights.type=int weights.strategy=block", "weights.block_structure") \
    ROW(DTM_IN_CONFIG, "ct/int2 ct/int3 ct/int4 ct/int5 ct/int6 ct/int7 ct/int8-packed", "quant_method=compressed-tensors format=pack-quantized weights.type=int weights.num_bits=# weights.strategy=tensor", "=tensor") \
    ROW(DTM_IN_CONFIG, "ct/int2 ct/int3 ct/int4 ct/int5 ct/int6 ct/int7 ct/int8-packed", "quant_method=compressed-tensors format=pack-quantized weights.type=int weights.num_bits=# weights.strategy=channel", "=channel") \
    ROW(DTM_IN_CONFIG, "ct/int2 ct/int3 ct/int4 ct/int5 ct/int6 ct/int7 ct/int8-packed", "quant_method=compressed-tensors format=pack-quantized weights.type=int weights.num_bits=# weights.strategy=group", "weights.group_size") \
    ROW(DTM_IN_CONFIG, "ct/int2 ct/int3 ct/int4 ct/int5 ct/int6 ct/int7 ct/int8-packed", "quant_method=compressed-tensors format=pack-quantized weights.type=int weights.num_bits=# weights.strategy=block", "weights.block_structure") \
    ROW(DTM_IN_CONFIG, "ct/mxfp4", "quant_method=compressed-tensors format=mxfp4-pack-quantized", "weights.group_size") \
    ROW(DTM_IN_CONFIG, "ct/mxfp8", "quant_method=compressed-tensors format=mxfp8-quantized", "weights.group_size") \
    ROW(DTM_IN_CONFIG, "ct/nvfp4", "quant_method=compressed-tensors format=nvfp4-pack-quantized", "weights.group_size") \
    ROW(DTM_IN_CONFIG, "", "quant_method=compressed-tensors weights=-", "") \
    ROW(DTM_IN_CONFIG, "modelopt/fp8", "quant_method=modelopt|- quant_algo=FP8", "=tensor") \
    ROW(DTM_IN_CONFIG, "modelopt/fp8", "quant_method=modelopt|- quant_algo=FP8_PER_CHANNEL_PER_TOKEN", "=channel") \
    ROW(DTM_IN_CONFIG, "modelopt/fp8", "quant_method=modelopt|- quant_algo=FP8_PB_WO", "=128x128") \
    ROW(DTM_IN_CONFIG, "modelopt/nvfp4", "quant_method=modelopt|- quant_algo=NVFP4|W4A16_NVFP4", "group_size") \
    ROW(DTM_IN_CONFIG, "", "quant_method=modelopt|- quant_algo=MIXED_PRECISION", "") \
    ROW(DTM_IN_CONFIG, "gptq/v1 gptq/v1-int8 gptq/v1-int2", "quant_method=gptq bits=# checkpoint_format=gptq|- format=gptq|- is_marlin_format=false|-", "group_size") \
    ROW(DTM_IN_CONFIG, "gptq/v1 gptq/v1-int8 gptq/v1-int2", "quant_method=- desc_act=* bits=# checkpoint_format=gptq|- format=gptq|- is_marlin_format=false|-", "group_size") \
    ROW(DTM_IN_CONFIG, "gptq/v2 gptq/v2-int8 gptq/v2-int2", "quant_method=gptq|- bits=# checkpoint_format=gptq_v2", "group_size") \
    ROW(DTM_IN_CONFIG, "gptq/v2 gptq/v2-int8 gptq/v2-int2", "quant_method=gptq|- bits=# checkpoint_format=- format=gptq_v2", "group_size") \
    ROW(DTM_IN_CONFIG, "awq/gemm", "quant_method=awq bits=#|- version=gemm|- format=gemm|-", "group_size") \
    ROW(DTM_IN_CONFIG, "awq/gemm", "w_bit=# version=gemm|-", "q_group_size") \
    ROW(DTM_IN_CONFIG, "gptq/v1 gptq/v1-int8 gptq/v1-int2", "quant_method=auto-round data_type=int|- bits=# packing_format=auto_round:auto_gptq", "group_size") \
    ROW(DTM_IN_CONFIG, "gptq/v2 gptq/v2-int8 gptq/v2-int2", "quant_method=auto-round data_type=int|- bits=# packing_format=auto_round|auto_round:gptqmodel", "group_size") \
    ROW(DTM_IN_CONFIG, "awq/gemm", "quant_method=auto-round data_type=int|- bits=# packing_format=auto_round:auto_awq", "group_size") \
    ROW(DTM_IN_CONFIG, "", "quant_method=auto-round|gptq bits=16|32", "") \
    ROW(DTM_IN_CONFIG, "mlx/affine2 mlx/affine3 mlx/affine4 mlx/affine5 mlx/affine6 mlx/affine8", "quant_method=- desc_act=- checkpoint_format=- mode=affine|- bits=#", "group_size") \
    ROW(DTM_IN_CONFIG, "mlx/mxfp4", "quant_method=- mode=mxfp4", "group_size") \
    ROW(DTM_IN_CONFIG, "mlx/mxfp8", "quant_method=- mode=mxfp8", "group_size") \
    ROW(DTM_IN_CONFIG, "mlx/nvfp4", "quant_method=- mode=nvfp4", "group_size") \
    ROW(DTM_IN_CONFIG, "", "quant_method=torchao", "") \
    ROW(DTM_IN_LAYER, "torchao/fp8", "_type=Float8Tensor", "_data.block_size") \
    ROW(DTM_IN_LAYER, "torchao/mxfp4", "_type=MXTensor _data.elem_dtype._data=float4_e2m1fn_x2 _data.is_swizzled_scales=false", "_data.block_size") \
    ROW(DTM_IN_LAYER, "torchao/mxfp8", "_type=MXTensor _data.elem_dtype._data=float8_e4m3fn|float8_e4m3fnuz|float8_e5m2 _data.is_swizzled_scales=false", "_data.block_size") \
    ROW(DTM_IN_LAYER, "torchao/nvfp4", "_type=NVFP4Tensor _data.is_swizzled_scales=false", "_data.block_size") \
    ROW(DTM_IN_LAYER, "torchao/mxfp4-swizzled", "_type=MXTensor _data.elem_dtype._data=float4_e2m1fn_x2 _data.is_swizzled_scales=true", "_data.block_size") \
    ROW(DTM_IN_LAYER, "torchao/mxfp8-swizzled", "_type=MXTensor _data.elem_dtype._data=float8_e4m3fn|float8_e4m3fnuz|float8_e5m2 _data.is_swizzled_scales=true", "_data.block_size") \
    ROW(DTM_IN_LAYER, "torchao/nvfp4-swizzled", "_type=NVFP4Tensor _data.is_swizzled_scales=true", "_data.block_size") \
    ROW(DTM_IN_LAYER, "", "_type=Tensor", "") \
    ROW(DTM_IN_LAYER, "comfy/fp8", "format=float8_e4m3fn|float8_e5m2", "") \
    ROW(DTM_IN_LAYER, "comfy/nvfp4", "format=nvfp4", "") \
    ROW(DTM_IN_LAYER, "comfy/mxfp8", "format=mxfp8", "") \
    ROW(DTM_IN_MARKER, "comfy/fp8", "scaled_fp8", "")
