"""`inspect --values`, and `diff` with tolerances and a summary."""

import struct
from math import inf, nan
from pathlib import Path

import pytest
from cli.model_files import floats, safetensors, saved
from harness import ask, assert_error, run

from cli import model_files as m

pytestmark = [m.NEEDS_FILES, pytest.mark.usefixtures("here")]

LABELS = {"q": "I64", "Q": "U64", "d": "F64", "f": "F32", "e": "F16", "B": "U8", "?": "BOOL"}


def tensor(code, *values):
    return LABELS[code], [len(values)], struct.pack(f"<{len(values)}{code}", *values)


def model(path="m.safetensors", **tensors):
    return saved(Path(path), safetensors(tensors))


@pytest.mark.parametrize(
    ("held", "expected"),
    [
        (tensor("q", -200, 5), (0, 0, -200, 5, "int16")),
        (tensor("q", 0, 255), (0, 0, 0, 255, "uint8")),
        (tensor("q", 0, 1000), (0, 0, 0, 1000, "int16")),
        (tensor("q", -(2**63), 2**63 - 1), (0, 0, -(2**63), 2**63 - 1, "int64")),
        (tensor("Q", 2**64 - 1, 3), (0, 0, 3, 2**64 - 1, "uint64")),
        (tensor("d", 0.1, -1), (0, 0, -1, 0.1, "float64")),
        (tensor("d", 2**24 - 1, nan), (1, 0, 2**24 - 1, 2**24 - 1, "float32")),
        (tensor("f", 2049, 0), (0, 0, 0, 2049, "float32")),
        (tensor("f", 2047, -inf, inf), (0, 2, 2047, 2047, "float16")),
        (tensor("f", 255 * 2.0**100), (0, 0, 255 * 2.0**100, 255 * 2.0**100, "bfloat16")),
        (tensor("e", -6, 0.5), (0, 0, -6, 0.5, "float4_e2m1fn")),
        (tensor("f", nan, inf), (1, 1, None, None, "float8_e5m2")),
        (tensor("?", True, False), (0, 0, False, True, "bool")),
        (("BOOL", [2], b"\x02\xff"), (0, 0, True, True, "bool")),
        (("C64", [2], floats(nan, nan, 1, inf)), (1, 1, None, None, "complex32")),
        (tensor("f"), (0, 0, None, None, None)),
    ],
    ids=str,
)
def test_one_tensor(held, expected):
    (found,) = ask("inspect", model(w=held), "--values", exits=(0,))["tensors"]
    assert tuple(found[key] for key in ["nan", "infinite", "min", "max", "fits"]) == expected


def test_the_text_names_what_is_not_finite_and_what_was_not_read():
    arrays = {"w": ("<f4", [3], floats(1, nan, -inf)), "text": ("|S1", [1], b"x")}
    path = saved(Path("m.npz"), m.npz(arrays))
    text = run("inspect", path, "--values", "--summary").stdout
    assert "1 NaN in 1 tensor, 1 infinite in 1 tensor; not read: 1 tensor" in text
    assert "w: 1 NaN and 1 infinite of 3" in text
    report = ask("inspect", path, "--values")
    assert report["values"] == {"nan": 1, "infinite": 1, "unread_tensors": 1}
    assert report["tensors"][1]["nan"] is None
    assert "no NaN and no infinity" in run("inspect", model(w=tensor("f", 1)), "--values").stdout


def test_what_fits_a_narrower_target():
    path = model(
        starts=tensor("q", 1),
        ends=tensor("q", 2**63 - 1),
        halves=tensor("d", 0.5, -1.5),
        tenths=tensor("d", 0.1, 0.2),
        crosses=tensor("f", 1),
    )
    command = f"inspect {path} --to onnx --among INT8,INT32,FLOAT16,FLOAT"
    found = ask(f"{command} --values", exits=(1,))["tensors"]
    fitting = [t["fits_target"] and t["fits_target"]["name"] for t in found[:4]]
    assert fitting == ["INT32", None, "FLOAT", None] and "fits_target" not in found[4]
    text = run(f"{command} --values").stdout
    assert "starts (I64): a cast to INT32 changes no value" in text
    assert f"ends (I64): it holds {2**63 - 1}, and needs int64" in text
    assert "tenths (F64): it holds values from 0.1 to 0.2, and needs float64" in text


@pytest.mark.parametrize("options", ["", "--json", "--values"])
def test_no_value_is_quoted_that_the_tensor_does_not_hold(options):
    one = m.tensor("starts", m.INT64, [1], m.raw(struct.pack("<q", 1)))
    saved(Path("m.onnx"), m.onnx(one))
    text = run(f"inspect m.onnx --to onnx --among INT32,FLOAT {options}").stdout
    assert "int32 cannot hold every int64" in text and str(2**63 - 1) not in text


@pytest.mark.parametrize("order", [1, -1])
def test_many_small_tensors_in_either_order(order):
    """Together they are several times what is read ahead."""
    tensors = {f"t{i}": tensor("q", *range(i, i + 1 + i % 97)) for i in range(1500)}
    found = ask("inspect", model("a.safetensors", **tensors), "--values")["tensors"]
    assert [(t["min"], t["max"]) for t in found] == [(i, i + i % 97) for i in range(1500)]
    tensors["t970"] = tensor("q", 0)
    model("b.safetensors", **dict(list(tensors.items())[::order]))
    assert [d["name"] for d in ask("diff a.safetensors b.safetensors")["differences"]] == ["t970"]


# ---- diff ----


@pytest.mark.parametrize(
    ("a", "b", "options", "count"),
    [
        (tensor("f", 1, 100), tensor("e", 1, 101), "--rtol 0.01", 0),
        (tensor("f", 1, 100), tensor("e", 1, 101), "--rtol 0.009", 1),
        (tensor("f", 1, 100), tensor("e", 2, 101), "--atol 1", 0),
        (tensor("f", 1, 100), tensor("e", 2, 101), "--atol 0.5 --rtol 0.005", 1),
        (tensor("f", 0, nan, inf), tensor("f", -0.0, -nan, inf), "--rtol 0", 0),
        (tensor("f", inf, nan, 1), tensor("f", -inf, 1, inf), "--rtol 9 --atol 1e300", 3),
        (tensor("f", 1e-30), tensor("e", 0), "--rtol 0.5", 1),
        (tensor("q", 2**62), tensor("Q", 2**62 + 1), "--atol 0", 1),
        (tensor("q", 2**62), tensor("Q", 2**62 + 1), "--atol 1", 0),
        (tensor("d", 1e308), tensor("d", -1e308), "--atol 1e308", 1),
        (tensor("B", 1, 0), tensor("?", True, False), "--atol 0", 0),
    ],
    ids=str,
)
def test_a_tolerance(a, b, options, count):
    model("a.safetensors", w=a)
    model("b.safetensors", w=b)
    for files in ["a.safetensors b.safetensors", "b.safetensors a.safetensors"]:
        report = ask(f"diff {files} {options}", exits=(1 if count else 0,))
        found = [(d["kind"], d["count"]) for d in report["differences"]]
        assert found == [("values", count)] * bool(count)
        assert (report["equal"], report["summary"]["close"]) == (not count, not count)


def test_the_reported_error_is_a_tolerance_that_passes():
    for i in range(1, 12):
        model("a.safetensors", w=tensor("d", i / 7))
        model("b.safetensors", w=tensor("d", 49 / i))
        error = ask("diff a.safetensors b.safetensors")["summary"]["max_relative"]
        ask(f"diff a.safetensors b.safetensors --rtol {error!r}", exits=(0,))


def test_a_summary():
    one, two = tensor("f", 1), tensor("f", 1, 2)
    model("a.safetensors", same=two, cast=tensor("f", 1000.25), ruined=two, shape=two, gone=one)
    model(
        "b.safetensors", same=two, cast=tensor("e", 1000), ruined=tensor("f", 1.125, nan), shape=one
    )
    command = "diff a.safetensors b.safetensors --summary"
    report = ask(f"{command} --rtol 1e-3", exits=(1,))
    assert "differences" not in report
    assert report["summary"] == {
        **{"identical": 1, "close": 1, "different": 3},
        **{"label": 0, "shape": 1, "bits": 0, "values": 1, "missing": 1},
        **{"elements": 5, "count": 2, "nonfinite": 1},
        **{"max_absolute": 0.25, "max_absolute_in": "cast"},
        **{"max_relative": 0.125 / 1.125, "max_relative_in": "ruined"},
    }
    assert run(command).stdout.splitlines() == [
        "tensors: 1 identical, 1 different in label, 1 different in shape, 1 different in bits,"
        " 1 missing",
        "elements: 5 compared, 3 different (1 not finite)",
        "largest absolute error: 0.25, in cast",
        "largest relative error: 0.111111, in ruined",
        "different: 4 of 5 tensors",
    ]
    text = run("diff a.safetensors b.safetensors --atol 1 --only cast").stdout
    assert text.startswith("equal within the tolerance: 1 tensor; largest error 0.25")


@pytest.mark.parametrize("text", ["-1", "nan", "inf", "1e999", "1%", "0,01", ""])
def test_a_bad_tolerance(text):
    path = model(w=tensor("f", 1))
    assert_error(run("diff", path, path, f"--rtol={text}"), "tol")
