"""`export --symbols` against the headers that tables/symbols.tsv marks as run."""

import sys
import sysconfig
from pathlib import Path

import pytest
from conformance.compiled_exports import assert_numbers, run_cpp, write_macros
from conformance.wheels import Wheel

INCLUDE, PACKAGES = Path(sys.prefix, "include"), Path(sysconfig.get_path("purelib"))
ONNXRUNTIME = INCLUDE / "onnxruntime/core/session"
TENSORFLOW = PACKAGES / "tensorflow/include"
CUDA = PACKAGES / "nvidia/cu13/include"


@pytest.mark.parametrize(
    ("view", "form", "header", "folder"),
    [
        ("onnxruntime@1.24", "c", "onnxruntime_c_api.h", ONNXRUNTIME),
        ("cuda", "name", "library_types.h", CUDA),
        ("ggml@0.12", "c", "ggml.h", INCLUDE),
        ("mlx", "name", "mlx/dtype.h", PACKAGES / "mlx/include"),
        (
            "openvino",
            "name",
            "openvino/core/type/element_type.hpp",
            PACKAGES / "openvino/include",
        ),
        ("openvino", "c", "openvino/c/ov_common.h", PACKAGES / "openvino/include"),
        ("pjrt", "c", "xla/pjrt/c/pjrt_c_api.h", TENSORFLOW),
        ("tensorflow", "c", "tensorflow/c/tf_datatype.h", TENSORFLOW),
        ("tensorflow", "name", "tensorflow/core/framework/types.pb.h", TENSORFLOW),
        ("xla@0.12.1", "name", "xla/xla_data.pb.h", TENSORFLOW),
        ("xla@0.12.1", "ffi", "xla/ffi/api/c_api.h", PACKAGES / "jaxlib/include"),
    ],
)
def test_every_symbol_is_in_its_header(view, form, header, folder, tmp_path):
    assert_numbers(tmp_path, view, header, f"-I{folder}", form=form)


def test_every_symbol_of_cann_is_in_its_header(tmp_path):
    include = Wheel("torch-npu==2.14.0", tmp_path).unpacked() / "torch_npu/include"
    assert_numbers(tmp_path, "cann", "acl/acl_base.h", f"-I{include}", form="name")
    assert_numbers(tmp_path, "cann", "graph/types.h", f"-I{include}", form="ge")


@pytest.mark.parametrize(
    ("system", "headers"),
    [
        ("c --from-spelling cpp", "complex stdfloat"),
        ("cuda-cpp", "cuComplex.h cuda_bf16.h cuda_fp16.h cuda_fp4.h cuda_fp6.h cuda_fp8.h"),
    ],
)
def test_every_type_is_declared_and_has_its_width(system, headers, tmp_path):
    write_macros(tmp_path, TYPES=f"--from {system} --to dlpack --spelling code")
    source = "".join(f"#include <{header}>\n" for header in ["cstdint", "cstdio", *headers.split()])
    source += r"""
        #include "macros.h"
        #define PRINT(type, code, bits, lanes) \
            std::printf("%zu %d\n", 8 * sizeof(type), bits * lanes);
        int main() { TYPES(PRINT) }
    """
    lines = run_cpp(
        tmp_path, source, "-std=c++23", f"-I{CUDA}", compiler=Path(sys.prefix, "bin/g++")
    )
    assert len(lines) > 12 and all(real == generated for real, generated in lines)


ONNXRUNTIME_PROGRAM = r"""
#include <cstdio>
#include <onnxruntime_cxx_api.h>
#include <library_types.h>
#include "macros.h"

#define CASE(from, to) case from: return to;
constexpr int to_cuda(ONNXTensorElementDataType type) {
    switch (type) { TO_CUDA(CASE) default: return -1; }
}
static_assert(to_cuda(ONNX_TENSOR_ELEMENT_DATA_TYPE_BFLOAT16) == CUDA_R_16BF);
static_assert(to_cuda(ONNX_TENSOR_ELEMENT_DATA_TYPE_STRING) == -1);

template <class> struct element;
#define TRAIT(cpp, symbol) template <> struct element<cpp> { static constexpr auto type = symbol; };
TYPES(TRAIT)

#define COMPARE(cpp, symbol) \
    std::printf("%d %d\n", Ort::TypeToTensorType<cpp>::type, element<cpp>::type);
int main() { TYPES(COMPARE) }
"""


def test_onnx_runtimes_type_to_tensor_type(tmp_path):
    among = "BOOL,INT8,INT16,INT32,INT64,UINT8,UINT16,UINT32,UINT64,FLOAT,DOUBLE"
    write_macros(
        tmp_path,
        TO_CUDA="--from onnxruntime@1.24 --to cuda",
        TYPES=f"--from c --to onnxruntime@1.24 --among {among}",
    )
    flags = ["-DORT_API_MANUAL_INIT", f"-I{ONNXRUNTIME}", f"-I{CUDA}"]
    lines = run_cpp(tmp_path, ONNXRUNTIME_PROGRAM, *flags)
    assert len(lines) == 11 and all(real == generated for real, generated in lines)
