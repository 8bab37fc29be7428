"""Paddle's two enums, its dtype strings, and the types in its saved programs."""

import contextlib
import inspect
import json
import os
import re
import subprocess
import sys
import warnings
from pathlib import Path

import numpy as np
import paddle
from conformance.core.identifiers import (
    assert_reads,
    assert_same_identifiers,
    enumerators,
    rows,
    view,
)
from paddle.base import core
from paddle.base.data_feeder import convert_dtype
from paddle.base.proto import framework_pb2

STRINGS, VARTYPE, PIR = (
    view(system, paddle.__version__) for system in ("paddle", "paddle-vartype", "paddle-pir")
)
HEADERS = Path(paddle.__file__).parent / "include/paddle"
DATA_TYPES = dict(core.DataType.__members__)
NUMBERS = {
    name: member for name, member in DATA_TYPES.items() if member.value and name != "PSTRING"
}


def type_of(data_type):
    return data_type.name.lower() if data_type.name in NUMBERS else None


def var_type_of(data_type):
    """The number that a tensor of this type has in a parameter file."""
    tensor = paddle.to_tensor(np.zeros(16, np.uint8)).view(data_type)
    return int(tensor.get_tensor()._dtype())


def legacy_attributes():
    """The VarType numbers that paddle.float32 and the rest have when PIR is off."""
    script = """import json, numpy, paddle
print(json.dumps({k: int(v) for k, v in vars(paddle).items() if isinstance(v, paddle.dtype)}))"""
    environment = {**os.environ, "FLAGS_enable_pir_api": "0"}
    output = subprocess.check_output([sys.executable, "-c", script], env=environment, timeout=300)
    return {f"paddle.{name}": code for name, code in json.loads(output).items()}


def test_var_type():
    codes = dict(framework_pb2.VarType.Type.items())
    bound = {name: int(member) for name, member in core.VarDesc.VarType.__members__.items()}
    assert bound.items() <= codes.items()
    codes |= legacy_attributes()
    by_code = {var_type_of(member): type_of(member) for member in NUMBERS.values()}
    assert_same_identifiers(VARTYPE, {text: by_code.get(codes[text]) for text in codes}, codes)
    assert_reads(
        VARTYPE, {f"core.VarDesc.VarType.{name}": by_code.get(codes[name]) for name in bound}
    )


def program_spellings(data_type, folder):
    """How a program prints and saves a tensor of this type: nothing, if it cannot have one."""
    program = paddle.static.Program()
    paddle.enable_static()
    try:
        with paddle.static.program_guard(program):
            paddle._C_ops.cast(paddle.static.data("x", [2], "float32"), data_type)
        paddle.save(program, str(folder / "program.json"))
    except NotImplementedError:
        return []
    finally:
        paddle.disable_static()
    saved = (folder / "program.json").read_text()
    return [
        re.findall(r"tensor<2x(\w+)>", str(program))[-1],
        re.findall(r"0\.t_(?!dtensor)\w+", saved)[-1],
    ]


def test_data_type(tmp_path):
    header = (HEADERS / "phi/common/data_type.h").read_text()
    codes = enumerators(header, r"enum class \w* ?DataType")
    del codes["NUM_DATA_TYPES"]
    assert codes == {name: member.value for name, member in DATA_TYPES.items()}

    members = dict(DATA_TYPES)
    members |= {f"paddle.{k}": v for k, v in vars(paddle).items() if isinstance(v, core.DataType)}
    for member in NUMBERS.values():
        members |= dict.fromkeys(program_spellings(member, tmp_path), member)
    builtin = re.findall(r'"(t_\w+)"', (HEADERS / "pir/include/core/builtin_type.h").read_text())
    types = {f"0.{name}": None for name in builtin}
    types |= {text: type_of(member) for text, member in members.items()}
    assert_same_identifiers(PIR, types, {text: member.value for text, member in members.items()})
    assert_reads(PIR, {f"phi::DataType::{k}": type_of(v) for k, v in DATA_TYPES.items()})


def test_strings():
    """Paddle reads its own names, and leaves every other to NumPy."""
    own = {type_of(member) for member in NUMBERS.values()}
    # Less the letters and type strings that NumPy 1 keeps among its names.
    numpy_names = {name for name in np.sctypeDict if re.match("[a-z]{3}", str(name))}
    types = dict.fromkeys(own)
    for name in own | numpy_names:
        with contextlib.suppress(TypeError, ValueError), warnings.catch_warnings(action="ignore"):
            types[name] = type_of(paddle.to_tensor(np.zeros(16, np.uint8)).view(name).dtype)
    assert_same_identifiers(STRINGS, types | {"int4": convert_dtype("int4")})


def test_every_string_that_allow_lists_may_have():
    words = set(re.findall(r"^ +'(\w+)',$", inspect.getsource(convert_dtype), re.MULTILINE))
    assert {"int4", "float8_e5m2"} < words
    assert words <= {row["name"] for row in rows(STRINGS)}


def test_the_source_of_var_type():
    sources = {row["source"] for row in rows(VARTYPE) if row["role"] != "alias"}
    assert sources == {f"PaddlePaddle/Paddle {framework_pb2.DESCRIPTOR.name}"}
