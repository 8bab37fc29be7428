"""Each framework's cast rule against the framework itself."""

import ml_dtypes
import numpy as np
import onnx
import onnx.reference
import paddle
import pytest
import torch
from conformance.core.cast_samples import FLOATS, REAL, boundaries, differ, every_value
from conformance.core.casting import cast, has_rule
from conformance.core.samples import bits_of

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")


def by_ml_dtypes(array, target):
    return array.astype(target)


def by_torch(array, target):
    tensor = torch.from_numpy(array.view(np.uint8)).view(getattr(torch, array.dtype.name))
    return tensor.to(getattr(torch, target)).view(torch.uint8).numpy().view(target)


def by_paddle(array, target):
    tensor = paddle.to_tensor(array.view(np.uint8)).view(array.dtype.name)
    return tensor.cast(target).numpy().view(target)


def by_onnx(array, target, opset=None, **attributes):
    to = onnx.helper.np_dtype_to_tensor_dtype(np.dtype(target))
    node = onnx.helper.make_node("Cast", ["x"], ["y"], to=to, **attributes)
    opsets = {"": opset or onnx.defs.onnx_opset_version()}
    graph = onnx.helper.make_graph(
        [node], "cast", *([onnx.helper.make_empty_tensor_value_info(name)] for name in "xy")
    )
    return onnx.reference.ReferenceEvaluator(graph, opsets=opsets).run(None, {"x": array})[0]


FRAMEWORKS = {
    "ml_dtypes": by_ml_dtypes,
    "torch": by_torch,
    "paddle": by_paddle,
    "onnx": by_onnx,
    "onnx@opset19": lambda array, target: by_onnx(array, target, 19),
}


def with_result(array, target):
    """Leaves out what has no result here under any rule; frameworks wrap it or make one up."""
    value = array.astype(np.float64)
    if "int" in target:
        limits = ml_dtypes.iinfo(target)
        return array[(value > limits.min - 0.5) & (value < limits.max + 0.5)]
    if target == "float8_e8m0fnu":
        return array[~(value < 0)]
    return array if target in FLOATS and bits_of(target) >= 8 else array[~np.isnan(value)]


def inputs(like, target):
    for source in REAL:
        if bits_of(source) <= 16 and source != target and has_rule(like, source):
            yield with_result(every_value(source), target)
    for source in {"float32", "float64"} - {target}:
        yield with_result(boundaries(target, source), target)


def between(low, high):
    return lambda value: (abs(value) > low) & (abs(value) < high)


def rounds_away(value):
    return np.rint(value) != np.trunc(value)


# Where a framework gives something else than its rule, exactly; docs/casts.md lists these.
DEPARTURES = {
    ("ml_dtypes", "float8_e5m3fnu"): lambda value: (value < 0) & (value >= -(2.0**-18)),
    ("torch", "float8_e8m0fnu"): between(2.0**-127, 1.5 * 2.0**-127),
    ("paddle", "float16"): between(2.0**-89, 2.0**-77),
    ("paddle", "float8_e4m3fn"): lambda value: between(464, 480)(value) | np.isnan(value),
    ("paddle", "float8_e5m2"): lambda value: (abs(value) >= 61440) & (abs(value) < 65536),
    ("onnx", "float8_e8m0fnu"): np.isinf,
    ("onnx", "int2"): rounds_away,
    ("onnx", "int4"): rounds_away,
    ("onnx", "uint2"): rounds_away,
    ("onnx", "uint4"): rounds_away,
    ("onnx@opset19", "float8_e4m3fnuz"): np.isinf,
    ("onnx@opset19", "float8_e5m2fnuz"): np.isinf,
}
THROUGH_FLOAT32 = ("torch", "paddle")
CASTS = [(like, target) for like in FRAMEWORKS for target in REAL if has_rule(like, target)]


def test_no_comparison_drops_out_for_want_of_a_rule():
    assert set(DEPARTURES) <= set(CASTS)
    assert {("ml_dtypes", target) for target in REAL} <= set(CASTS)


@pytest.mark.parametrize(("like", "target"), CASTS)
def test_the_rule_is_the_frameworks(like, target):
    departs = DEPARTURES.get((like, target), lambda value: np.zeros(len(value), bool))
    departures = 0
    for array in filter(len, inputs(like, target)):
        theirs, seen = FRAMEWORKS[like](array, target), array
        narrow = target in FLOATS and bits_of(target) <= 16
        if like in THROUGH_FLOAT32 and array.dtype == np.float64 and narrow:
            seen = array.astype(np.float32)
            assert differ(cast(array, target, like=like), cast(seen, target, like=like)).any()
        wrong = differ(cast(seen, target, like=like), theirs)
        unexplained = array[wrong != departs(seen.astype(np.float64))]
        assert not len(unexplained), (array.dtype, unexplained)
        departures += wrong.sum()
    assert bool(departures) == ((like, target) in DEPARTURES)


@pytest.mark.parametrize("target", [n for n in FLOATS if bits_of(n) == 8 and has_rule("onnx", n)])
def test_onnx_without_saturation(target):
    array = with_result(boundaries(target, "float32"), target)
    array = array[~(array < 2.0**-126)] if "e8m0" in target else array
    ours = cast(array, target, like="onnx", overflow="nonfinite")
    assert not differ(ours, by_onnx(array, target, saturate=0)).any()


@pytest.mark.parametrize(
    ("mode", "rounding"), [("up", "up"), ("down", "down"), ("nearest", "nearest-away")]
)
def test_onnx_round_modes(mode, rounding):
    target = "float8_e8m0fnu"
    array = boundaries(target, "float32")
    array = array[(array >= 2.0**-126) & np.isfinite(array)]
    ours = cast(array, target, like="onnx", rounding=rounding)
    assert not differ(ours, by_onnx(array, target, round_mode=mode)).any()
