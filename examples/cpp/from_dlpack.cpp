// Labels DLPack tensors for ONNX, beside the real dlpack.h.
//
//     c++ -std=c++17 from_dlpack.cpp $(pkg-config --cflags --libs dtypemap) -o from_dlpack
#include <iostream>
#include <stdexcept>

#include <dlpack/dlpack.h>
#include <dtypemap/dtypemap.h>

// The ONNX type under which the tensor's bytes can be written as they are.
static int32_t onnx_type(const DLManagedTensorVersioned &tensor)
{
    dtm_view dlpack{}, onnx{};
    dlpack.system = dtm_dlpack();
    onnx.system = dtm_onnx();

    // The triple alone does not fix the layout: a flag says that sub-byte elements are padded.
    const DLDataType type = tensor.dl_tensor.dtype;
    const bool padded = tensor.flags & DLPACK_FLAG_BITMASK_IS_SUBBYTE_TYPE_PADDED;
    dtm_dtype dtype;
    if (dtm_from_triple(&dlpack, type.code, type.bits, type.lanes, padded, &dtype) != DTM_OK)
        throw std::invalid_argument("no such DLPack type");

    dtm_plan plan;
    if (dtm_map(&dtype, &onnx, DTM_ALLOW_EXACT, &plan) != DTM_OK) {
        char why[DTM_MESSAGE_MAX];
        dtm_explain(&plan, why, sizeof why);
        throw std::invalid_argument(why);
    }
    return plan.to.code;
}

static void report(DLDataType type, uint64_t flags = 0)
{
    DLManagedTensorVersioned tensor{};
    tensor.dl_tensor.dtype = type;
    tensor.flags = flags;
    try {
        std::cout << onnx_type(tensor) << '\n';
    } catch (const std::invalid_argument &error) {
        std::cout << error.what() << '\n';
    }
}

int main()
{
    report({kDLBfloat, 16, 1});
    report({kDLFloat8_e4m3fnuz, 8, 1});
    report({kDLFloat4_e2m1fn, 4, 1});
    report({kDLFloat4_e2m1fn, 4, 1}, DLPACK_FLAG_BITMASK_IS_SUBBYTE_TYPE_PADDED);
    report({kDLFloat8_e4m3, 8, 1});
}
