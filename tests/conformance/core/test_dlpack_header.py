"""examples/save_dlpack.c, built beside the real dlpack.h, on capsules from real torch."""

import ctypes
import sys

import pytest
import safetensors.torch
import torch
from conformance.core.frameworks import Torch
from conformance.core.samples import sample
from consumers import CC, STRICT, output_of
from harness import BUILD, SOURCE, ask

INCLUDES = [f"-I{SOURCE}/include", f"-isystem{sys.prefix}/include"]
pointer_in = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)(
    ("PyCapsule_GetPointer", ctypes.pythonapi)
)
IN_SAFETENSORS = [
    name
    for name in Torch.types
    if name != "float4_e2m1fn" and getattr(torch, name) in safetensors.torch._TYPES.values()
]


@pytest.fixture(scope="module")
def example(tmp_path_factory):
    library = tmp_path_factory.mktemp("example") / "example.so"
    linking = [f"-L{BUILD}/.libs", f"-Wl,-rpath,{BUILD}/.libs", "-ldtypemap-files", "-ldtypemap"]
    source = SOURCE / "examples/save_dlpack.c"
    output_of(*CC, *STRICT, *INCLUDES, "-shared", "-fPIC", source, *linking, "-o", library)
    return ctypes.CDLL(library)


@pytest.fixture
def save(example, tmp_path):
    def saved(tensor, patches=()):
        path, error = tmp_path / "w.safetensors", ctypes.create_string_buffer(2048)
        path.unlink(missing_ok=True)
        capsule = tensor.__dlpack__(max_version=(1, 1))
        managed = ctypes.c_void_p(pointer_in(capsule, b"dltensor_versioned"))
        for offset, data in patches:
            ctypes.memmove(managed.value + offset, data, len(data))
        assert example.save_dlpack(bytes(path), b"w", managed, error) == 0, error.raw[32:200]
        return path

    return saved


def views_of(tensor):
    """Of a tensor of three dimensions."""
    yield from (tensor, tensor.transpose(0, 2), tensor[1].T, tensor[1:, ::2, 1:])
    yield from (tensor[1, 2, 3], tensor[:0], tensor[0, 1].expand(3, -1))


def bits(tensor):
    width = tensor.element_size()
    return tensor.view(getattr(torch, f"int{8 * width}")).tolist()


@pytest.mark.parametrize("name", IN_SAFETENSORS)
def test_safetensors_loads_every_view_with_its_label(name, save):
    for view in views_of(Torch().make(sample(name, (2, 20, 36)))):
        loaded = safetensors.torch.load_file(save(view))["w"]
        assert (loaded.dtype, loaded.shape, bits(loaded)) == (view.dtype, view.shape, bits(view))


def test_pairs_of_float4_become_f4(save):
    tensor = torch.arange(12, dtype=torch.uint8).reshape(3, 4).view(torch.float4_e2m1fn_x2).T
    path = save(tensor)
    ((_, entry),) = safetensors.deserialize(path.read_bytes())
    assert (entry["dtype"], entry["shape"]) == ("F4", [4, 6])
    assert bits(safetensors.torch.load_file(path)["w"]) == bits(tensor)


def test_a_type_that_safetensors_lacks_is_saved_with_its_tag(save):
    tensor = torch.tensor([[1 + 2j, 3], [5j, 7]], dtype=torch.complex128).T
    path = save(tensor)
    assert safetensors.torch.load_file(path)["w"].equal(torch.view_as_real(tensor))
    assert ask("inspect", path)["tensors"][0]["type"] == "complex128"


def test_the_flag_for_padding_is_honoured(save):
    """No framework sets it yet, so this gives bytes that flag and the type of float4."""
    tensor = torch.tensor([[2, 4], [5, 7]], dtype=torch.uint8).T
    path = save(tensor, patches=[(24, b"\4"), (52, bytes([17, 4]))])
    ((_, entry),) = safetensors.deserialize(path.read_bytes())
    assert (entry["dtype"], entry["shape"], bytes(entry["data"])) == ("F4", [2, 2], b"\x52\x74")


def test_the_header_is_cpp_too():
    program = "#include <dlpack/dlpack.h>\n#include <dtypemap/dlpack.h>\n"
    flags = ["-std=c++11", *STRICT, "-Wconversion", "-fsyntax-only", "-xc++", "-"]
    assert output_of("c++", *INCLUDES, *flags, input=program) == ""
