"""Where a framework loses a type by itself. Each test fails once its framework is mended."""

import io

import numpy as np
import paddle
import pytest
import safetensors.numpy
import safetensors.paddle
import torch
from conformance.core import capsules
from conformance.core.frameworks import PaddlePir, PaddleStrings, Safetensors
from conformance.core.samples import comparable, sample
from harness import ask, run

UNSIGNED = ["uint16", "uint32", "uint64"]
FLOAT8 = ["float8_e4m3fn", "float8_e5m2"]


def test_paddle_takes_numpys_uint16_for_bfloat16_even_when_told_otherwise():
    array = np.array([0x3F80], np.uint16)
    for tensor in paddle.to_tensor(array), paddle.to_tensor(array, dtype=paddle.uint16):
        assert (tensor.dtype, tensor.cast("float32").item()) == (paddle.bfloat16, 1.0)
    assert ask("relabel numpy:uint16 paddle:uint16")["verdict"] == "refused"


def test_paddles_string_uint16_rounds_an_integer():
    assert paddle.to_tensor([257], dtype="uint16").cast("float32").item() == 256
    wider = ask("map uint16 --to paddle --allow widen")["to"]["name"]
    assert paddle.to_tensor([257, 65535], dtype=wider).tolist() == [257, 65535]


def test_paddle_prints_real_uint16_as_bfloat16():
    assert paddle.uint16 != paddle.bfloat16
    assert str(paddle.uint16) == "paddle.bfloat16"
    assert ask("map paddle-pir:paddle.uint16 --to onnx")["to"]["name"] == "UINT16"


def test_paddle_names_real_uint16_and_bfloat16_with_one_string():
    convert = paddle.base.data_feeder.convert_dtype
    assert convert(paddle.uint16) == convert(paddle.bfloat16) == "uint16"
    assert ask("map paddle-pir:UINT16 --to paddle")["verdict"] == "widen"


def test_paddles_float_is_two_types():
    assert paddle.zeros([1], "float").dtype == paddle.float64
    assert paddle.zeros([1], paddle.float).dtype == paddle.float32
    assert ask("relabel paddle:float paddle-pir:paddle.float")["verdict"] == "refused"


@pytest.mark.parametrize("name", UNSIGNED)
def test_paddle_holds_unsigned_integers_but_can_do_little_with_them(name):
    largest = np.iinfo(name).max
    tensor = paddle.from_dlpack(np.array([largest], name))
    assert (tensor.dtype, tensor.numpy().item()) == (getattr(paddle, name), largest)
    with pytest.raises(RuntimeError, match="not registered"):
        paddle.zeros([1], tensor.dtype)
    with pytest.raises(RuntimeError, match="not registered"):
        tensor.reshape([1, 1])
    with pytest.raises(KeyError):
        safetensors.paddle.save({"x": tensor})
    assert run(f"map {name} --to paddle-pir --spelling program").returncode == 2


@pytest.mark.parametrize("name", ["bfloat16", *FLOAT8])
def test_paddle_hands_numpy_bare_bits(name):
    array = sample(name, (256,))
    bits = PaddlePir().make(array).numpy()
    assert bits.dtype.name == ("uint16" if name == "bfloat16" else "int8")
    plan = ask(f"map numpy:{bits.dtype} --holds {name} --to ml_dtypes")
    assert (plan["verdict"], plan["to"]["name"], bits.tobytes()) == ("exact", name, array.tobytes())


@pytest.mark.parametrize("name", FLOAT8)
def test_safetensors_cannot_load_float8_into_numpy_but_the_planned_route_reaches_paddle(name):
    array = sample(name, (256,))
    file = Safetensors().make(array)
    with pytest.raises(KeyError):
        safetensors.numpy.load(file)
    label, shape, data = Safetensors().export(file)
    plan = ask(f"map safetensors:{label} --via numpy --to paddle --allow storage")
    carrier = np.frombuffer(data, plan["hops"][0]["to"]["name"]).reshape(shape)
    tensor = paddle.to_tensor(carrier).view(plan["to"]["name"])
    values = PaddleStrings().values(tensor)
    assert list(map(comparable, values)) == list(map(comparable, array.tolist()))


@pytest.mark.parametrize("name", ["bfloat16", "bcomplex32", "complex32", "int4", *FLOAT8])
def test_numpy_saves_a_type_of_ml_dtypes_without_its_name(name):
    file = io.BytesIO()
    np.save(file, np.zeros(2, name))
    written = file.getvalue().split(b"'")[3].decode()
    tag = "int4/padded" if name == "int4" else name
    assert ask(f"map numpy:{written} --to ml_dtypes")["verdict"] == "refused"
    assert ask(f"map numpy:{written} --holds {tag} --to ml_dtypes")["to"]["name"] == name


def test_torch_exports_its_placeholders_as_whole_bytes():
    assert capsules.read(torch.empty(2, dtype=torch.int4))[0] == "0,8,1"
    assert ask("relabel torch:int4 dlpack:0,8,1")["verdict"] != "exact"
