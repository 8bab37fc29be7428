"""Files that the real libraries write, and ours as they load them."""

import json
import subprocess
import sys

import numpy as np
import onnx
import paddle
import pytest
import safetensors
import safetensors.numpy
import safetensors.torch
import torch
from conformance.core.frameworks import PaddleVarType
from conformance.core.samples import TYPES, bits_of, pack, sample
from harness import ask
from huggingface_hub import load_torch_model, save_torch_model
from onnx import helper, numpy_helper

SHAPES = [(), (0,), (3,), (2, 256)]
PLAIN = [name for name in TYPES if np.dtype(name).type.__module__ == "numpy"]


def succeeds(*words):
    return ask(*words, exits=(0,))


def listed(path, *options):
    """Each tensor's real type and shape, by name."""
    report = succeeds("inspect", path, *options)
    assert report["findings"] == []
    return {
        t["name"]: (t["type"], tuple(t.get("held_shape", t["shape"]))) for t in report["tensors"]
    }


def described(arrays):
    return {name: (array.dtype.name, array.shape) for name, array in arrays.items()}


def samples(types):
    return {f"{name}.{i}": sample(name, shape) for name in types for i, shape in enumerate(SHAPES)}


def stored(array):
    """The bytes as ONNX and safetensors keep them."""
    bits = bits_of(array.dtype.name)
    return pack(array.tobytes(), bits) if bits < 8 else array.tobytes()


def assert_crosses_formats(path, arrays, *options, as_bytes=stored):
    """Through .npz and safetensors, whose real readers must find every bit."""
    assert listed(path, *options) == described(arrays)
    archive, back = path.with_name("out.npz"), path.with_name("out.safetensors")
    succeeds("convert", path, archive, "--allow", "storage", *options)
    with np.load(archive) as loaded:
        assert set(loaded) == set(arrays)
        for name, array in arrays.items():
            assert loaded[name].tobytes() == as_bytes(array), name
            if array.dtype.name in PLAIN:
                assert (loaded[name].dtype, loaded[name].shape) == (array.dtype, array.shape)
    succeeds("convert", archive, back, "--allow", "storage,repack")
    assert listed(back) == described(arrays)
    for name, found in safetensors.deserialize(back.read_bytes()):
        assert bytes(found["data"]) in (stored(arrays[name]), as_bytes(arrays[name])), name
    assert succeeds("diff", path, back, *options)["equal"]


def test_every_type_that_torch_saves_comes_back_from_npz(tmp_path):
    tensors = {}
    for name, array in samples(TYPES).items():
        if array.dtype.name in {"complex32", "complex128"} or bits_of(array.dtype.name) < 8:
            continue  # safetensors has no label for them
        if dtype := getattr(torch, array.dtype.name, None):
            cells = torch.tensor(list(array.tobytes() + bytes(8)), dtype=torch.uint8)
            tensors[name] = cells.view(dtype)[: array.size].reshape(array.shape).clone()
    tensors["pairs"] = torch.arange(6, dtype=torch.uint8).reshape(2, 3).view(torch.float4_e2m1fn_x2)
    assert len({tensor.dtype for tensor in tensors.values()}) == 20
    first, archive, back = (tmp_path / name for name in ["a.safetensors", "a.npz", "b.safetensors"])
    safetensors.torch.save_file(tensors, first, {"format": "pt"})
    succeeds("convert", first, archive, "--allow", "storage")
    succeeds("convert", archive, back)
    assert dict(safetensors.deserialize(back.read_bytes())) == dict(
        safetensors.deserialize(first.read_bytes())
    )
    with safetensors.safe_open(back, "pt") as file, np.load(archive) as arrays:
        assert file.metadata() == {"format": "pt"}
        for name, tensor in tensors.items():
            loaded = file.get_tensor(name)
            assert (loaded.dtype, loaded.shape) == (tensor.dtype, tensor.shape)
            assert arrays[name].tobytes() == bytes(tensor.reshape(-1).view(torch.uint8).tolist())


@pytest.mark.parametrize("save", [np.savez, np.savez_compressed])
def test_every_type_that_numpy_saves(tmp_path, save):
    types = sorted(
        set(TYPES) - {"bcomplex32"}
    )  # whose parts NumPy lacks, so that it has no carrier
    arrays, holds = samples(types), []
    save(tmp_path / "m.npz", **arrays)
    for name in set(types) - set(PLAIN):
        holds += ["--holds", f"{name}.*={name}{'/padded' * (bits_of(name) < 8)}"]
    assert_crosses_formats(tmp_path / "m.npz", arrays, *holds, as_bytes=np.ndarray.tobytes)


def test_bcomplex32_goes_into_safetensors_as_its_parts(tmp_path):
    array = sample("bcomplex32", (3,))
    np.save(tmp_path / "z.npy", array)
    options = "--holds", "bcomplex32", "--allow", "storage"
    succeeds("convert", tmp_path / "z.npy", tmp_path / "z.safetensors", *options)
    assert safetensors.deserialize((tmp_path / "z.safetensors").read_bytes()) == [
        ("z", {"dtype": "BF16", "shape": [3, 2], "data": array.tobytes()})
    ]
    assert listed(tmp_path / "z.safetensors") == described({"z": array})


@pytest.mark.parametrize("version", [(1, 0), (2, 0), (3, 0)])
def test_npy_in_any_order_becomes_what_numpy_would_save(tmp_path, version):
    for name in PLAIN:
        array = sample(name, (3, 4, 5))
        swapped = array.byteswap().view(array.dtype.newbyteorder(">"))
        with open(tmp_path / "odd.npy", "wb") as file:
            np.lib.format.write_array(file, np.asfortranarray(swapped), version)
        np.save(tmp_path / "theirs.npy", array)
        succeeds("convert", tmp_path / "odd.npy", tmp_path / "ours.npy", "--force")
        assert (tmp_path / "ours.npy").read_bytes() == (tmp_path / "theirs.npy").read_bytes()


def test_numpy_arrays_that_are_no_numbers(tmp_path):
    others = {"text": ["a"], "date": np.zeros(1, "M8[s]"), "fields": np.zeros(1, "i4,f8")}
    np.savez(tmp_path / "m.npz", objects=np.array([{}]), w=np.ones(2), **others)
    report = ask("inspect", tmp_path / "m.npz", exits=(1,))
    assert [t["name"] for t in report["tensors"] if t["type"]] == ["w"]
    assert [f["name"] for f in report["findings"] if f["severity"] == "fault"] == ["objects"]


ONNX_TYPES = [
    helper.tensor_dtype_to_np_dtype(code).name
    for code in helper.get_all_tensor_dtypes()
    if code != onnx.TensorProto.STRING
]


def onnx_model(tensors=(), nodes=(), sparse=(), functions=()):
    graph = helper.make_graph(nodes, "main", [], [], tensors, sparse_initializer=sparse)
    return helper.make_model(graph, functions=functions)


@pytest.mark.parametrize("storage", ["raw", "typed", "one external file", "many external files"])
def test_every_type_that_onnx_saves(tmp_path, storage):
    arrays = samples(ONNX_TYPES)
    tensors = [numpy_helper.from_array(array, name) for name, array in arrays.items()]
    if storage == "typed":
        with np.errstate(all="ignore"):
            tensors = [
                helper.make_tensor(t.name, t.data_type, t.dims, arrays[t.name].ravel())
                for t in tensors
            ]
        assert not any(tensor.raw_data for tensor in tensors)
        # make_tensor changes some values, so the file holds what onnx reads back.
        arrays = {tensor.name: numpy_helper.to_array(tensor) for tensor in tensors}
    onnx.save(
        onnx_model(tensors),
        tmp_path / "m.onnx",
        save_as_external_data="external" in storage,
        all_tensors_to_one_file="one" in storage,
        size_threshold=0,
    )
    assert_crosses_formats(tmp_path / "m.onnx", arrays)


def test_onnx_tensors_outside_the_initializers(tmp_path):
    arrays = {name: sample("bfloat16", (2, i + 1)) for i, name in enumerate("abcd")}
    a, b, c, d = (numpy_helper.from_array(array, name) for name, array in arrays.items())
    branches = {
        "then_branch": helper.make_graph([], "then", [], [], [a]),
        "else_branch": helper.make_graph(
            [helper.make_node("Constant", [], ["b"], value=b)], "e", [], []
        ),
    }
    nodes = [
        helper.make_node("If", ["x"], [], **branches),
        helper.make_node("Constant", [], ["c"], value=c),
        helper.make_node("Constant", [], ["floats"], value_floats=[1.5, -2]),
        helper.make_node("Constant", [], ["int"], value_int=-3),
    ]
    body = [helper.make_node("Constant", [], ["d"], value=d)]
    values = numpy_helper.from_array(np.float16([7, 8]), "sparse")
    sparse = helper.make_sparse_tensor(values, numpy_helper.from_array(np.int64([1, 2])), [2, 2])
    function = helper.make_function("local", "f", [], ["d"], body, [])
    onnx.save(onnx_model([], nodes, [sparse], [function]), tmp_path / "m.onnx")
    arrays |= {"floats": np.float32([1.5, -2]), "int": np.array(-3, np.int64)}
    assert_crosses_formats(tmp_path / "m.onnx", {**arrays, "sparse": np.float16([[0, 7], [8, 0]])})


def test_every_type_that_paddle_saves(tmp_path):
    framework = PaddleVarType()
    arrays = {str(i): sample(name, (2, 256)) for i, name in enumerate(framework.types)}
    assert len(arrays) == 17
    owners = [framework.make(array) for array in arrays.values()]
    tensors, path = [owner.get_tensor() for owner in owners], str(tmp_path / "m.pdiparams")
    paddle.base.core.save_combine_func(tensors, list(arrays), path, True, False, False)
    succeeds("convert", tmp_path / "m.pdiparams", tmp_path / "m.npz", "--allow", "storage")
    assert_crosses_formats(tmp_path / "m.npz", arrays)


PADDLE_MODEL = """
import sys, numpy, paddle
layers = [paddle.nn.Linear(3, 3) for _ in range(11)]
net = paddle.nn.Sequential(*layers, paddle.nn.BatchNorm1D(3))
net.eval()
paddle.jit.save(net, sys.argv[1], input_spec=[paddle.static.InputSpec([None, 3])])
numpy.savez(sys.argv[1], **{w.name: w.numpy() for w in net.state_dict().values()})
"""


@pytest.mark.parametrize(("pir", "program"), [("1", "m.json"), ("0", "m.pdmodel")])
def test_paddle_names(tmp_path, monkeypatch, pir, program):
    """Paddle chooses its program format when it is imported."""
    monkeypatch.setenv("FLAGS_enable_pir_api", pir)
    (tmp_path / "save.py").write_text(PADDLE_MODEL)
    subprocess.run([sys.executable, tmp_path / "save.py", tmp_path / "m"], check=True)
    assert (tmp_path / program).exists()
    with np.load(tmp_path / "m.npz") as arrays:
        assert_crosses_formats(tmp_path / "m.pdiparams", dict(arrays))


def test_shards_of_huggingface_hub(tmp_path):
    def network():
        return torch.nn.Sequential(*(torch.nn.Linear(8, 8) for _ in range(4)))

    original, loaded = network(), network().to(torch.bfloat16)
    (tmp_path / "out").mkdir()
    save_torch_model(original, tmp_path, max_shard_size=600)
    index = "model.safetensors.index.json"
    succeeds("convert", tmp_path / index, tmp_path / "out" / index, "--cast", "float32=bfloat16")
    before, after = (json.loads((f / index).read_text()) for f in [tmp_path, tmp_path / "out"])
    assert after["weight_map"] == before["weight_map"] and len({*after["weight_map"].values()}) > 1
    assert after["metadata"]["total_size"] * 2 == before["metadata"]["total_size"]
    load_torch_model(loaded, tmp_path / "out", strict=True)
    for name, weight in original.state_dict().items():
        assert torch.equal(loaded.state_dict()[name], weight.to(torch.bfloat16))
