/* Generated from tables/ by `make tables`. Do not edit. */
#include "../names/internal.h"

const char *const dtm_informal_users[] = {
    "common use", // bf16
    "common use", // fp16
    "common use", // half
    "common use", // fp32
    "common use", // fp64
    "common use", // f16
    "common use", // u8
    "common use", // i8
    "Linux and macOS", // long
    "Windows", // long
    "common use", // f8
    "common use", // f8
    "common use", // f4
    "NVIDIA and vLLM", // fp8
    "AMD MI300", // fp8
    "gradients in training", // fp8
    "gradients on AMD MI300", // fp8
    "NVIDIA and vLLM", // float8
    "AMD MI300", // float8
    "gradients in training", // float8
    "gradients on AMD MI300", // float8
    "OCP and NVIDIA", // e4m3
    "AMD MI300", // e4m3
    "ml_dtypes and MLIR", // e4m3
    "OCP and NVIDIA", // fp8_e4m3
    "AMD MI300", // fp8_e4m3
    "ml_dtypes and MLIR", // fp8_e4m3
    "Transformer Engine", // float8e4m3
    "ml_dtypes and MLIR", // float8e4m3
    "common use", // e4m3fn
    "common use", // fp8_e4m3fn
    "common use", // e4m3fnuz
    "common use", // fp8_e4m3fnuz
    "common use", // e5m2
    "common use", // fp8_e5m2
    "common use", // e5m2fnuz
    "common use", // fp8_e5m2fnuz
    "Intel", // bf8
    "AMD MI300", // bf8
    "common use", // e8m0
    "common use", // ue8m0
    "common use", // fp8_e8m0
    "OCP", // fp6
    "OCP", // fp6
    "common use", // e2m3
    "common use", // e3m2
    "common use", // fp6_e2m3
    "common use", // fp6_e3m2
    "common use", // fp4
    "common use", // e2m1
    "common use", // fp4_e2m1
    "OpenCL and Metal", // uchar
    "Metal", // bfloat
    "Vulkan and WebGPU", // sint8
    "Vulkan and WebGPU", // sint16
    "Vulkan and WebGPU", // sint32
    "Vulkan and WebGPU", // sint64
};
