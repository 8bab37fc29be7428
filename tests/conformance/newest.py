"""Lists the identifiers that the newest release of each package has and the tables lack.

The other tests pin their packages, and so cannot notice a release. This reads names and numbers
from wheels, and says nothing of their types. `make conformance-newest` runs it.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

from conformance.ledger import c_enum
from conformance.wheels import Wheel
from harness import ask, run


def enum(pattern, member, sentinel=None):
    """Reads the C enum that has `member`."""

    def read(wheel):
        found = c_enum(wheel.text(pattern), member)
        return {name: code for name, code in found.items() if name != sentinel}

    return read


def matches(pattern, expression):
    """Reads the names that the expression finds, with their numbers if it has a second group."""

    def read(wheel):
        found = re.finditer(expression, wheel.text(pattern), re.MULTILINE)
        return {match[1]: int(match[2]) if match.re.groups > 1 else None for match in found}

    return read


def imported(script, *also_needed):
    """Runs a script that sets `found` to a dict of names and numbers, or to names alone."""

    def read(wheel):
        folders = [str(needed.unpacked()) for needed in (wheel, *map(newest, also_needed))]
        path = os.pathsep.join([*folders, os.environ["PYTHONPATH"]])
        command = [sys.executable, "-c", f"{script}\nimport json; print(json.dumps(found))"]
        found = json.loads(subprocess.check_output(command, env={**os.environ, "PYTHONPATH": path}))
        return found if isinstance(found, dict) else dict.fromkeys(found)

    return read


def protobuf_enum(path, name="DataType"):
    """Reads an enum from a generated module, without the package's other modules."""
    script = f"import runpy, sys\nglobals().update(runpy.run_path(sys.path[1] + '/{path}'))\n"
    return imported(script + f"found = dict({name}.items())")


def torch_types(wheel):
    header = wheel.text("headeronly/core/ScalarType.h")
    macro = re.search(r"#define AT_FORALL_SCALAR_TYPES_WITH_COMPLEX_AND_QINTS(.*\\\n)+.*", header)
    found = {name: code for code, name in enumerate(re.findall(r", (\w+)\)", macro[0]))}
    return found | matches("torch/_C/__init__.pyi", r"^(\w+): dtype = ")(wheel)


def dlpack_types(wheel):
    """A code alone is no identifier, so each gets the width in its name, or a usual one."""
    found = {}
    for name, code in c_enum(wheel.text("dlpack/dlpack.h"), "kDLInt").items():
        width = re.match(r"kDLFloat(\d+)_", name)
        usual = {"kDLBool": 8, "kDLBfloat": 16}.get(name, 32)
        found[f"{name},{width[1] if width else usual}"] = code
    return found


def tflite_types(wheel):
    members = re.search(r"class TensorType\b.*\n( .*\n)+", wheel.text("/schema_py_generated.py"))[0]
    return {name: int(code) for name, code in re.findall(r"(\w+) = (\d+)", members)}


SAFETENSORS = """
import re, safetensors
header = b'{"x":{"dtype":"?","shape":[0],"data_offsets":[0,0]}}'
try:
    safetensors.deserialize(len(header).to_bytes(8, "little") + header)
except safetensors.SafetensorError as refusal:
    found = re.findall(r"`(\\w+)`", str(refusal))
"""
ONNX_RUNTIME = """
from conformance.light.test_onnxruntime import Runtime
runtime = Runtime()
found = [str(code) for code in range(64) if runtime.can_make(code)]
"""
TENSORRT = """
import tensorrt_dispatch_libs, tensorrt_dispatch_bindings as trt
found = {name: int(member) for name, member in trt.DataType.__members__.items()}
"""
ARROW = """
import pathlib, re, pyarrow as pa
from conformance.full.test_arrow import format_of
source = pathlib.Path(pa.__file__).with_name("types.pxi").read_text()
makers = re.findall(r"\\ndef ([a-z]\\w*)\\(\\):", source)
found = [format_of(getattr(pa, name)()) for name in makers]
"""
WEBNN = """
import webnn
found = webnn.ML().create_context(accelerated=False).op_support_limits()["input"]["dataTypes"]
"""

# For each system, the package that defines it or carries its header, and how to read that.
SOURCES = {
    "safetensors": ("safetensors", imported(SAFETENSORS)),
    "onnx": ("onnx", imported("import onnx\nfound = dict(onnx.TensorProto.DataType.items())")),
    "dlpack": ("apache-tvm-ffi", dlpack_types),
    "paddle-vartype": (
        "paddlepaddle",
        protobuf_enum("paddle/base/proto/framework_pb2.py", "VarType.Type"),
    ),
    "paddle-pir": ("paddlepaddle", enum("phi/common/data_type.h", "FLOAT32", "NUM_DATA_TYPES")),
    "paddle": ("paddlepaddle", matches("base/data_feeder.py", r"^ {12}'(\w+)',$")),
    "numpy": ("numpy", imported("import numpy\nfound = list(numpy.sctypeDict)")),
    "ml_dtypes": ("ml_dtypes", matches("ml_dtypes/__init__.py", r"^(\w+): [Tt]ype\[")),
    "torch": ("torch", torch_types),
    "arrow": ("pyarrow", imported(ARROW)),
    "cann": ("torch-npu", enum("torch_npu/include/acl/acl_base_rt.h", "ACL_FLOAT")),
    "coreml": ("coremltools", protobuf_enum("coremltools/proto/MIL_pb2.py")),
    "cuda": ("nvidia-cuda-runtime", enum("library_types.h", "CUDA_R_16F")),
    "cuda-cpp": (
        "nvidia-cuda-runtime",
        matches("/cuda_[fb][pf]*.h*", r"^struct .*\b(__nv_\w+|__half2?) *\{"),
    ),
    "ggml": ("gguf", imported("import gguf\nfound = dict(gguf.GGMLQuantizationType.__members__)")),
    "hip": ("rocm-bindings-hip", matches("/cyhip.pxd", r"^ +(HIP_[RC]_\w+)$")),
    "mlir": ("tensorflow-cpu", matches("AsmParser/TokenKinds.def", r"KEYWORD\(([bt]?f\d\w*)\)")),
    "mlx": ("mlx-cpu", enum("mlx/dtype.h", "bool_")),
    "onnxruntime": ("onnxruntime", imported(ONNX_RUNTIME)),
    "openvino": ("openvino", enum("type/element_type.hpp", "dynamic")),
    "pjrt": ("tensorflow-cpu", enum("/pjrt_c_api.h", "PJRT_Buffer_Type_INVALID")),
    "tensorflow": ("tensorflow-cpu", matches("framework/types.pb.h", r"^  (DT_\w+) = (\d+),")),
    "tensorrt": (
        "tensorrt-dispatch-cu13-bindings",
        imported(TENSORRT, "tensorrt-dispatch-cu13-libs"),
    ),
    "tflite": ("ai-edge-litert", tflite_types),
    "triton": ("tritonclient", protobuf_enum("tritonclient/grpc/model_config_pb2.py")),
    "triton-lang": ("triton", matches("triton/language/core.py", r"^(\w+) = dtype\(")),
    "tvm": ("apache-tvm-ffi", matches("tvm/ffi/dtype.h", r'^ +return "((?!custom)\w+)";')),
    "webnn": ("pywebnn", imported(WEBNN)),
    "xla": ("jaxlib", enum("xla/ffi/api/c_api.h", "XLA_FFI_DataType_INVALID")),
    "zarr": ("zarr", matches("zarr/core/dtype/*.py", r'^ +_zarr_v3_name:.* = "([\w.]+)"')),
}

DOWNLOADS = tempfile.TemporaryDirectory()


@cache
def newest(package):
    return Wheel(package, Path(DOWNLOADS.name, package))


def differences(system, found):
    for spelling, code in found.items():
        shown = run("show", f"{system}:{spelling}", "--json")
        number = "" if code is None else f" = {code}"
        if shown.returncode == 2:
            yield f"lacks {spelling}{number}"
        elif code is not None and json.loads(shown.stdout)["from"]["code"] != code:
            yield f"has another number for {spelling}{number}"


def main(chosen):
    if unknown := set(chosen) - set(SOURCES):
        sys.exit(f"no package is read for {', '.join(sorted(unknown))}")
    stale = False
    for system in chosen or SOURCES:
        package, read = SOURCES[system]
        found = read(newest(package))
        assert len(found) >= 8, f"{package} has moved its identifiers: found only {found}"
        faults = list(differences(system, found))
        print(f"{system}: {len(found)} identifiers in {package} {newest(package).version}")
        print("".join(f"    the table {fault}\n" for fault in faults), end="", flush=True)
        stale |= bool(faults)
    others = {system["name"] for system in ask("list")["systems"]} - set(chosen or SOURCES)
    print(f"not checked: {', '.join(sorted(others))}")
    return int(stale)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
