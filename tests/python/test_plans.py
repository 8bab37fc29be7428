"""Questions about dtypes. The frameworks other than NumPy are in conformance."""

import copy
import pickle
import subprocess
import sys

import dtypemap as dm
import numpy as np
import pytest
from harness import PROGRAM, SOURCE, ask


def as_json(value):
    if isinstance(value, dm.Alternative):
        return {"verdict": value.verdict, "to": as_json(value.to)}
    if isinstance(value, dm.Plan | dm.Identifier | dm.Operator):
        return {name.strip("_"): as_json(field) for name, field in vars(value).items()}
    return [as_json(item) for item in value] if isinstance(value, tuple) else value


def narrowed(whole, like):
    if isinstance(like, dict):
        return {name: narrowed(whole[name], value) for name, value in like.items()}
    return list(map(narrowed, whole, like)) if isinstance(like, list) else whole


@pytest.mark.parametrize(
    ("dtype", "to", "options"),
    [
        ("safetensors:BF16", "torch", {}),
        ("safetensors:BF16", "numpy", {}),
        ("onnx:INT4", "numpy", {"allow": "storage", "shape": (3, 3)}),
        ("onnx:FLOAT4E2M1", "torch", {"allow": "repack"}),
        ("numpy:uint16", "onnx", {"holds": "BF16", "spelling": "type-string"}),
        ("torch:bfloat16", "onnx", {"via": "numpy", "allow": ["storage", "repack"]}),
        ("bf16", "paddle", {"among": ["float16", "uint16"]}),
        ("numpy:long", "onnx", {"platform": "llp64-le"}),
        ("bfloat16", "onnx@opset20", {"op": "Conv", "allow": "widen"}),
        ("acme:ACME_Q4", "onnx", {"table": SOURCE / "examples/acme.tsv"}),
        ("onnx:STRING", "torch", {}),
    ],
)
@pytest.mark.skipif(not PROGRAM.exists(), reason="configured with --disable-cli")
def test_a_plan_has_the_fields_of_the_commands_json(dtype, to, options):
    try:
        plan = dm.map(dtype, to, **options)
    except (dm.Refused, dm.NotAllowed) as error:
        plan = error.plan
        assert str(error) == plan.reason and not plan.allowed
    flags = [
        f"--{name}={','.join(map(str, value)) if isinstance(value, list | tuple) else value}"
        for name, value in options.items()
    ]
    answer = ask("map", dtype, "--to", to, *flags)
    assert narrowed(as_json(plan), answer) == answer


def test_a_dtype_object_gives_its_system_and_byte_order():
    assert dm.map(np.dtype(">f4"), "onnx@opset21", allow="repack").to.code == 1
    with pytest.raises(dm.NotAllowed) as caught:
        dm.map(np.dtype(">f4"), "onnx")
    assert caught.value.plan.steps == ("swap",)
    assert dm.map(np.float16, "onnx").to.code == dm.map(np.dtype("<f2"), "onnx").to.code == 10
    assert dm.map(bool, "onnx").to.code == 9
    assert dm.map("onnx:7", "numpy").to.dtype == np.int64


@pytest.mark.parametrize("dtype", ["O", "U5"])
def test_text_has_a_label_but_no_data(dtype):
    assert dm.map(np.dtype(dtype), "onnx", label_only=True).to.code == 8
    with pytest.raises(dm.Refused):
        dm.map(np.dtype(dtype), "onnx")


@pytest.mark.parametrize(
    "dtype",
    [
        np.longdouble,
        "M8[ns]",
        "m8",
        "V8",
        "V2",
        "i2,i2",
        "(2,)f4",
        (np.uint16, {"bfloat16": (np.uint16, 0)}),
    ],
)
def test_what_is_no_plain_number_is_refused(dtype):
    dm.map(np.dtype("u2"), "onnx", allow="repack,storage,widen")  # equal to the one with fields
    with pytest.raises(dm.Refused) as caught:
        dm.map(np.dtype(dtype), "onnx", allow="repack,storage,widen")
    with pytest.raises(dm.Refused):
        _ = caught.value.plan.to


@pytest.mark.parametrize(
    ("dtype", "error", "phrase"),
    [
        (16, dm.Error, "needs its system"),
        (float, dm.Unknown, "float64"),
        ("fp8", dm.Unknown, "float8_e4m3fn"),
        ("torch:bfloat61", dm.Unknown, "bfloat16"),
        ("float32\0x", dm.Unknown, "x00"),
        (None, TypeError, "NoneType"),
        (np.zeros(2), TypeError, "pass its .dtype"),
        (np.float32(1), TypeError, "pass its .dtype"),
    ],
)
def test_nothing_is_guessed(dtype, error, phrase):
    with pytest.raises(error, match=phrase):
        dm.map(dtype, "onnx")


def test_an_empty_allow_list_allows_nothing():
    with pytest.raises(dm.Refused):
        dm.map("float32", "onnx", among=[])


def test_a_refused_relabel_names_the_right_label():
    with pytest.raises(dm.Refused, match="0x40 is 1") as caught:
        dm.relabel("torch:float8_e4m3fnuz", "onnx:17")
    instead = caught.value.plan.instead
    assert (instead.verdict, instead.code, instead.to.code) == ("exact", 18, 18)
    assert dm.relabel("torch:float8_e4m3fnuz", instead).verdict == "exact"


def test_plans_and_their_exceptions_print_and_pickle():
    plan = dm.map("onnx:INT4", "numpy", allow="storage", shape=[2, 8])
    assert repr(plan) == "<Plan storage: onnx:INT4 -> numpy:uint8, tag int4/packed, shape (2, 4)>"
    assert plan.reason in str(plan)
    assert pickle.loads(pickle.dumps(plan)) == copy.deepcopy(plan) == plan
    assert len({plan, copy.copy(plan)}) == 1
    with pytest.raises(AttributeError):
        plan.tag = ""
    for to in "numpy", "torch@2.0":
        with pytest.raises(ValueError) as caught:
            dm.map("bcomplex32" if to == "numpy" else "onnx:STRING", to)
        again = pickle.loads(pickle.dumps(caught.value))
        assert (type(again), str(again), again.plan) == (
            caught.type,
            str(caught.value),
            caught.value.plan,
        )


def test_a_table_has_what_is_allowed_and_no_more():
    exact = dm.table("safetensors", "numpy")
    assert exact["F16"] == np.float16 and exact["C64"] == np.complex64 and "BF16" not in exact
    assert dm.table("safetensors", "numpy", allow="widen")["BF16"] == np.float32
    assert dm.table("numpy", "onnx", label_only=True)[np.dtype(object)] == 8
    names = dm.table("onnx@opset12", "torch", from_spelling="name", spelling="scalar-type")
    assert names["FLOAT16"] == "Half" and "INT4" not in names
    with pytest.raises(dm.Unknown, match="form"):
        dm.table("onnx", "numpy", from_spelling="nothing")


def has_audit():
    try:
        dm.audit({"F32": 1}, "safetensors", "onnx")
    except dm.Unavailable:
        return False
    return True


@pytest.mark.skipif(not has_audit(), reason="configured with --disable-audit")
def test_a_live_table_is_audited():
    result = dm.audit({"F32": np.float32, "BF16": np.float16, "I8": "int8"}, "safetensors", "numpy")
    (error,) = result.errors
    assert (error.kind, error.line, error.from_.name) == ("wrong", 2, "BF16")
    assert not result.passed and result.rows == 3 and error.message in str(result)
    marked = dm.audit({"BF16": np.uint16}, "safetensors", "numpy", marks={"BF16": "storage"})
    assert marked.passed and {finding.kind for finding in marked.warnings} == {"missing"}
    assert [e.line for e in dm.audit({"F16": 2, "BF16": 4}, "safetensors", "bytes").errors] == [2]
    back = dm.audit({np.int8: 3}, "numpy", "onnx", reverse={3: np.uint8})
    assert any(error.in_reverse for error in back.errors)


def test_no_framework_is_imported_until_its_object_is_made():
    program = (
        "import sys, dtypemap as dm; plan = dm.map('onnx:1', 'numpy'); repr(plan);"
        "dm.tobytes(b'ab', 'onnx'); assert 'numpy' not in sys.modules;"
        "plan.to.dtype; assert 'numpy' in sys.modules"
    )
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0
