"""CUDA's enum and C++ types, by its headers, on the host."""

import re
import sysconfig
from pathlib import Path

from conformance.ledger import Ledger, c_enum
from conformance.programs import check_c_types

PRELUDE = """
#include <cuComplex.h>
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_fp4.h>
#include <cuda_fp6.h>
#include <cuda_fp8.h>
#include <type_traits>
template <class T> void show(T v) {
    if constexpr (std::is_arithmetic_v<T>) put(v);
    else if constexpr (requires { v.w; }) show(v.x), show(v.y), show(v.z), show(v.w);
    else if constexpr (requires { v.z; }) show(v.x), show(v.y), show(v.z);
    else if constexpr (requires { v.y; }) show(v.x), show(v.y);
    else if constexpr (requires { v.operator float4(); }) show(v.operator float4());
    else if constexpr (requires { v.operator float2(); }) show(v.operator float2());
    else put(float(v));
}
"""
# The enum's comments name the element in words.
WORDS = {"half": "__half", "nv_bfloat16": "__nv_bfloat16", "float": "float", "double": "double"}
COMPLEX = {
    "half": "complex32",
    "nv_bfloat16": "bcomplex32",
    "float": "complex64",
    "double": "complex128",
}
INCLUDE = Path(sysconfig.get_path("purelib"), "nvidia/cu13/include")
NUMBER = int(re.search(r"CUDART_VERSION\s+(\d+)", (INCLUDE / "cuda_runtime_api.h").read_text())[1])
VERSION = f"{NUMBER // 1000}.{NUMBER % 1000 // 10}"


def test_enum():
    header = INCLUDE / "library_types.h"
    comments = dict(re.findall(r"(CUDA_[RC]_\w+) *=.*/\* (.*?) *\*/", header.read_text()))
    structs = Ledger(f"cuda-cpp@{VERSION}")
    with Ledger(f"cuda@{VERSION}") as ledger:
        for name, code in c_enum(header.read_text(), "CUDA_R_16F").items():
            words = comments[name].removesuffix(" numbers").split()
            if name.startswith("CUDA_C_"):
                type_name = COMPLEX.get(words[-1])
            elif words[-1] == "int":
                type_name = "u" * (words[-3] == "unsigned") + "int" + words[-2].removesuffix("-bit")
            else:
                type_name = structs.has(WORDS.get(words[-1], "__" + words[-1]))["type"]
            ledger.holds(name, type_name, code)


def test_cpp_types(tmp_path):
    floats = "".join(path.read_text() for path in INCLUDE.glob("cuda_[fb][pf]*.h*"))
    declared = re.findall(r"^struct .*\b(__nv_\w+|__half2?) *\{", floats, re.MULTILINE)
    vectors = re.findall(
        r"typedef .*struct \w+ (\w+[234]);", (INCLUDE / "vector_types.h").read_text()
    )
    assert len(declared) > 20 and len(vectors) > 30

    # C's refusals are checked in light/test_c.py.
    with Ledger(f"cuda-cpp@{VERSION}", apart={"char", "long double", "void"}) as ledger:
        for name in declared + vectors:
            if not re.fullmatch(r"u?long\d|dim3", name):
                ledger.has(name)
        compiler = ("g++", "-std=c++20", "-w", "-I", INCLUDE, "-I", INCLUDE / "cccl")
        check_c_types(ledger, ledger.spellings(), tmp_path / "decode.cpp", PRELUDE, *compiler)
