"""Two published models, from Hugging Face: listed as their libraries do, and cast as torch does."""

import onnx
import pytest
import safetensors
import safetensors.torch
import torch
from harness import ask
from huggingface_hub import hf_hub_download
from onnx import numpy_helper


@pytest.fixture(scope="module")
def checkpoint():
    """The path, each tensor's label, and the tensors."""
    path = hf_hub_download("sentence-transformers/all-MiniLM-L6-v2", "model.safetensors")
    with safetensors.safe_open(path, "pt") as file:
        tensors = {name: file.get_tensor(name) for name in file.offset_keys()}
        return path, {name: file.get_slice(name).get_dtype() for name in tensors}, tensors


@pytest.fixture(scope="module")
def exported():
    path = hf_hub_download("Xenova/all-MiniLM-L6-v2", "onnx/model.onnx")
    graph = onnx.load(path).graph
    protos = {tensor.name: tensor for tensor in graph.initializer}
    protos |= {n.output[0]: n.attribute[0].t for n in graph.node if n.op_type == "Constant"}
    labels = {name: onnx.TensorProto.DataType.Name(t.data_type) for name, t in protos.items()}
    return (
        path,
        labels,
        {name: torch.tensor(numpy_helper.to_array(t)) for name, t in protos.items()},
    )


@pytest.fixture(params=["checkpoint", "exported"])
def model(request):
    return request.getfixturevalue(request.param)


def test_listing(model):
    path, labels, tensors = model
    report = ask("inspect", path, exits=(0,))
    assert report["findings"] == [] and len(tensors) > 100
    assert {t["name"]: (t["label"], t["shape"], t["bytes"]) for t in report["tensors"]} == {
        name: (labels[name], list(tensor.shape), tensor.nbytes) for name, tensor in tensors.items()
    }


@pytest.mark.parametrize("name", ["bfloat16", "float8_e4m3fn", "float8_e5m2"])
def test_cast_gives_the_bits_of_torch(model, name, tmp_path):
    path, _, tensors = model
    out = tmp_path / "out.safetensors"
    ask("convert", path, out, "--cast", f"float32={name}", "--like", "torch", exits=(0,))
    loaded = safetensors.torch.load_file(out)
    assert set(loaded) == set(tensors)
    for key, tensor in tensors.items():
        expected = tensor.to(getattr(torch, name)) if tensor.dtype == torch.float32 else tensor
        assert (loaded[key].dtype, loaded[key].shape) == (expected.dtype, expected.shape)
        assert torch.equal(*(t.reshape(-1).view(torch.uint8) for t in [loaded[key], expected])), key
    out.unlink()
