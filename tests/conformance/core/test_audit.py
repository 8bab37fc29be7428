"""docs/audit.md is true of the installed packages, and they behave as its findings say."""

import os
import re
import subprocess
import sys
import sysconfig
from pathlib import Path
from types import SimpleNamespace

import ml_dtypes
import numpy
import onnx
import paddle
import pytest
import safetensors.numpy
import safetensors.paddle
import safetensors.torch
import sympy
import torch
from harness import ENVIRONMENT, PROGRAM, SOURCE, ask
from onnx_graphsurgeon.exporters.onnx_exporter import dtype_to_onnx
from sympy.codegen import ast

PACKAGES = Path(sysconfig.get_path("purelib"))


def sessions():
    """Each command of the page's console blocks, and its output."""
    page = (SOURCE / "docs" / "audit.md").read_text()
    for block in re.findall(r"```console\n(.*?)```", page, re.DOTALL):
        for command, output in re.findall(r"^\$ (.*\n(?:> .*\n)*)((?:[^$].*\n)*)", block, re.M):
            yield command.replace("\n> ", "\n"), output


@pytest.mark.parametrize(("command", "output"), list(sessions()), ids=lambda text: text[:40])
def test_documented_command(command, output):
    path = os.pathsep.join([str(PROGRAM.parent), str(Path(sys.executable).parent), os.defpath])
    result = subprocess.run(
        ["bash", "-c", command],
        cwd=PACKAGES,
        env={**ENVIRONMENT, "PATH": path},
        capture_output=True,
        text=True,
        check=False,
    )
    lines = ["(.*\n)*" if line == "..." else re.escape(line) + "\n" for line in output.splitlines()]
    pattern = "".join(lines).replace(re.escape("..."), ".*")
    assert re.fullmatch(pattern, result.stdout), result.stdout + result.stderr
    assert result.returncode == (" 0 errors" not in output)


def test_graphsurgeon_does_double_the_value():
    one = numpy.ones(1, ml_dtypes.float8_e4m3fnuz)
    tensor = onnx.helper.make_tensor("w", dtype_to_onnx(one.dtype), [1], one.tobytes(), raw=True)
    assert one.tobytes() == b"\x40"
    assert onnx.numpy_helper.to_array(tensor).astype(float).tolist() == [2.0]


def test_sympy_does_declare_unsigned_integers_signed():
    assert sympy.ccode(ast.Declaration(ast.Variable("x", type=ast.uint8))) == "int8_t x"


def test_inductor_does_take_complex128_for_complex32():
    from torch._inductor.lowering import decode_dtype  # here, since it takes seconds

    code = torch._C.parse_schema("f(ScalarType t=cdouble) -> ()").arguments[0].default_value
    assert decode_dtype(code) == torch.complex32


def test_paddle_does_read_uint16_as_bfloat16():
    tensor = paddle.to_tensor(numpy.array([0x3F80], numpy.uint16))
    assert tensor.dtype == paddle.bfloat16 and tensor.astype("float32").tolist() == [1.0]


def test_paddle_does_count_eight_bytes_for_a_bool():
    from paddle.distributed.auto_parallel.static.cost.base_cost import CommOpCost

    inputs = {"X": [(paddle.bool, [10])]}
    cost = SimpleNamespace(_comm_count=None, op=None, op_desc={"inputs": inputs})
    assert CommOpCost.comm_count.fget(cost) == 80


@pytest.mark.parametrize(
    ("module", "system"),
    [
        (safetensors.numpy, "ml_dtypes"),
        (safetensors.torch, "torch"),
        (safetensors.paddle, "paddle-pir"),
    ],
)
def test_scanning_a_loader_agrees_with_running_it(module, system, tmp_path):
    options = ("--from", "safetensors", "--to", system)
    scanned = ask("audit", module.__file__, "--name", "_TYPES", "--qualifier", "_", *options)
    missing = [finding["from"] for finding in scanned["findings"]]
    assert missing and scanned["rows"] == len(module._TYPES)
    for name in missing:
        with pytest.raises(KeyError):
            module._getdtype(name)

    printed = tmp_path / "table"
    for text in (repr(module._TYPES), "".join(f"{k} {v}\n" for k, v in module._TYPES.items())):
        printed.write_text(text)
        assert [f["from"] for f in ask("audit", printed, *options)["findings"]] == missing
