"""The Python package between real NumPy, ml_dtypes, torch and Paddle."""

import gc
import os
import re
import sys

import dtypemap as dm
import ml_dtypes
import numpy as np
import onnx_ir
import paddle
import pytest
import safetensors.numpy
import safetensors.torch
import torch
from conformance.core.frameworks import MlDtypes, Numpy, PaddlePir, Safetensors, Torch
from conformance.core.samples import TYPES, comparable, sample
from consumers import CC, output_of
from harness import SOURCE

FRAMEWORKS = {"numpy": Numpy(), "ml_dtypes": MlDtypes(), "torch": Torch(), "paddle": PaddlePir()}
OWN_TYPES = [(to, name) for to in list(FRAMEWORKS)[1:] for name in FRAMEWORKS[to].types]


def label(array):
    is_paddle = isinstance(array, paddle.Tensor)
    return array.dtype.name.lower() if is_paddle else str(array.dtype).removeprefix("torch.")


def contents(array):
    """The label, shape and bytes, as the array's own framework gives them."""
    data = array
    if isinstance(array, torch.Tensor):
        size = array.element_size()
        data = (array.view(getattr(torch, f"int{8 * size}")) if size < 16 else array).numpy()
    elif isinstance(array, paddle.Tensor):
        data = array.numpy()
    return label(array), tuple(array.shape), data.tobytes()


def variants(framework, name):
    """Every pattern up to 16 bits and so each NaN payload; then strided, empty and scalar."""
    make = FRAMEWORKS[framework].make
    whole, small = make(sample(name, (256, 256))), make(sample(name, (4, 6)))
    yield whole
    if framework == "paddle" and name in ("uint16", "uint32", "uint64"):  # it cannot slice these
        array = sample(name, (4, 6))
        yield from map(paddle.from_dlpack, (array[:, ::2].T, array[2, 1, ...], array[:0]))
        return
    if framework == "paddle":
        small.get_tensor()._set_dims([24])
        yield small.as_strided([3, 4], [2, 6])
        yield small.as_strided([], [])
        yield small.as_strided([0, 4], [4, 1])
        return
    yield from (small.T, small[1:, ::2], small[:0])
    if label(small) != "float4_e2m1fn_x2":  # a scalar pair comes back with a shape of [1]
        yield small[2, 1, ...]
    if framework == "ml_dtypes":
        yield small[::-1]
        yield np.frombuffer(small.tobytes(), small.dtype)


@pytest.mark.parametrize(("home", "name"), OWN_TYPES)
def test_every_type_goes_to_every_framework_and_back(home, name):
    for array in variants(home, name):
        shape = tuple(array.shape)
        if label(array) == "float4_e2m1fn_x2":
            shape = (*shape[:-1], 2 * shape[-1])
        for to, receiver in FRAMEWORKS.items():
            there, tag = dm.carry(array, to)
            assert (not tag) == receiver.holds(name, shape), (to, shape, tag)
            if tag:
                assert tag.partition("/")[0] == name and not label(there).startswith(name)
            else:
                assert label(there).removesuffix("_x2") == name
            assert contents(dm.asarray(there, home, holds=tag)) == contents(array), (to, shape)


@pytest.mark.parametrize(("home", "name"), OWN_TYPES)
def test_a_receiver_that_has_the_type_reads_the_same_numbers(home, name):
    values = sample(name, (16, 16))
    expected = list(map(comparable, values.ravel().tolist()))
    for to, receiver in FRAMEWORKS.items():
        if name in receiver.types:
            arrived = dm.asarray(FRAMEWORKS[home].make(values), to)
            assert list(map(comparable, receiver.values(arrived))) == expected, to


@pytest.mark.parametrize("name", [name for name in TYPES if np.dtype(name).itemsize > 1])
def test_a_big_endian_array_arrives_in_the_machines_order(name):
    native = sample(name, (4, 6))
    part = native.itemsize // (2 if "complex" in name else 1)
    swapped = native.view(f"u{part}").byteswap().view(native.dtype.newbyteorder(">"))
    for to in FRAMEWORKS:
        there, tag = dm.carry(swapped.T, to)
        assert contents(dm.asarray(there, "ml_dtypes", holds=tag)) == contents(native.T), to


def matrix():
    lines = ["| Type | NumPy | torch | Paddle |", "|---|---|---|---|"]
    rows = {}
    for name in TYPES:
        carried = [dm.carry(sample(name, (2, 4)), to) for to in ("numpy", "torch", "paddle")]
        rows.setdefault(tuple(label(a) if tag else "" for a, tag in carried), []).append(name)
    lines += [
        f"| {', '.join(names)} | {' | '.join(cells)} |" for cells, names in sorted(rows.items())
    ]
    return "\n".join(lines) + "\n"


def test_the_manual_has_the_matrix():
    page = SOURCE / "docs/python.md"
    if os.environ.get("UPDATE_SNAPSHOTS"):
        page.write_text(re.sub(r"\| Type \| NumPy .*\n(\|.*\n)*", matrix(), page.read_text()))
    assert matrix() in page.read_text(), "run this test with UPDATE_SNAPSHOTS=1"


def address(array):
    return array.ctypes.data if isinstance(array, np.ndarray) else array.data_ptr()


@pytest.mark.parametrize("name", ["float32", "bfloat16", "float8_e5m2", "complex128"])
@pytest.mark.parametrize("home", ["ml_dtypes", "torch", "paddle"])
@pytest.mark.parametrize("to", ["ml_dtypes", "torch", "paddle"])
def test_an_exact_array_is_shared_and_outlives_its_source(home, to, name):
    array = FRAMEWORKS[home].make(sample(name, (300, 400)).copy()).T
    expected, shared = contents(array)[1:], dm.asarray(array, to)
    assert address(shared) == address(array)
    del array
    gc.collect()
    reused = [np.ones(300 * 400, name) for _ in range(4)]
    assert reused and contents(shared)[1:] == expected


@pytest.mark.parametrize("to", ["torch", "paddle"])
def test_read_only_memory_cannot_be_written_through_a_tensor(to):
    data = bytes(8)
    dm.frombuffer(data, "float32", 2, to)[0] = 1
    assert data == bytes(8)


def test_what_torch_keeps_beside_the_bytes_is_applied():
    z = torch.tensor([1 + 2j], requires_grad=True)
    assert dm.asarray(z.conj(), "numpy").tolist() == [1 - 2j]
    assert dm.asarray(z.conj().imag, "numpy").tolist() == [-2]
    assert dm.asarray(torch.nn.Parameter(torch.ones(1)), "paddle").tolist() == [1]


def test_paddles_offsets_and_negative_strides_are_followed():
    tensor = paddle.arange(12).reshape([3, 4])
    for view in tensor[::-1], tensor[1:, 2:], paddle.create_parameter([2], "float32"):
        assert dm.asarray(view, "torch").tolist() == view.tolist()


def freed():
    tensor = torch.ones(4)
    tensor.untyped_storage().resize_(0)
    return tensor


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize(
    ("make", "phrase"),
    [
        (lambda: torch.ones(2, device="meta"), "on meta, not on the CPU"),
        (lambda: torch.eye(2).to_sparse(), "sparse"),
        (lambda: torch.nested.nested_tensor([torch.ones(1), torch.ones(2)]), "nested"),
        (lambda: torch.quantize_per_tensor(torch.ones(2), 1, 0, torch.qint8), "quantised"),
        (lambda: torch._subclasses.FakeTensorMode().from_tensor(torch.ones(2)), "FakeTensor"),
        (freed, "freed"),
        (lambda: paddle.eye(2).to_sparse_coo(2), "sparse"),
    ],
)
def test_a_tensor_without_plain_data_is_refused(make, phrase):
    with pytest.raises(dm.Refused, match=phrase):
        dm.asarray(make(), "numpy")


def test_every_dtype_object_is_identified_and_made_again():
    for dtype in {value for value in vars(torch).values() if isinstance(value, torch.dtype)}:
        assert dm.identify(dtype).dtype is dtype
    for enum in paddle.base.core.DataType, paddle.base.core.VarDesc.VarType:
        for member in enum.__members__.values():
            assert (dm.identify(member).code, dm.identify(member).dtype) == (member.value, member)
    for name in TYPES:
        for dtype in np.dtype(name), np.dtype(name).newbyteorder():
            made = dm.identify(dtype).dtype
            assert dm.identify(dtype).type == name == made.name
            assert made == dtype or dtype.itemsize == 1
    for member in onnx_ir.DataType:
        assert (dm.identify(member).name, dm.identify(member).dtype) == (member.name, member.value)
    assert (
        dm.map(torch.onnx.TensorProtoDataType.BFLOAT16, "ml_dtypes").to.dtype == ml_dtypes.bfloat16
    )


def test_real_uint16_is_not_paddles_string_uint16():
    assert (
        dm.map(paddle.bfloat16, "paddle", among=["float16", "uint16"]).to.dtype == paddle.bfloat16
    )
    with pytest.raises(dm.Refused, match="bfloat16"):
        dm.map(paddle.uint16, "paddle", among=["float16", "uint16"])
    assert not dm.audit({"U16": paddle.uint16}, "safetensors", "paddle").errors
    assert dm.audit({"BF16": paddle.uint16, "F16": "float16"}, "safetensors", "paddle").errors


def test_a_table_is_the_one_that_safetensors_wrote_by_hand():
    table = dm.table("safetensors", "torch")
    assert table.items() >= {k: v for k, v in safetensors.torch._TYPES.items() if k != "F4"}.items()
    assert not dm.audit(safetensors.torch._TYPES, "safetensors", "torch").errors
    assert set(dm.table("ml_dtypes", "torch", allow="repack").values()) == {
        getattr(torch, name.replace("e2m1fn", "e2m1fn_x2")) for name in Torch.types
    }


def test_a_table_of_labels_has_only_what_the_framework_has_an_object_for():
    numbers = dm.table("ml_dtypes", "onnx", label_only=True)
    assert numbers[np.dtypes.StringDType()] == numbers[np.dtype(object)] == 8
    members = dm.table("onnx", "paddle-vartype", label_only=True)
    assert members[1] == paddle.base.core.VarDesc.VarType.FP32
    assert all(isinstance(member, type(members[1])) for member in members.values())


@pytest.mark.parametrize("text", ["O", "T", ">U2", "S2", "M8[ns]", "V3", "g", ">f4", "?"])
def test_an_identifier_gives_back_its_numpy_dtype(text):
    assert dm.identify(np.dtype(text)).dtype == np.dtype(text)


@pytest.mark.parametrize("home", ["ml_dtypes", "torch", "paddle"])
def test_a_cast_stays_in_its_framework_and_equals_torchs(home):
    values = np.random.default_rng(0).normal(size=(50, 20)).astype(np.float32)
    tensor = FRAMEWORKS[home].make(values).T
    cast = dm.cast(tensor, "float8_e5m2")
    assert type(cast) is type(tensor)
    assert contents(cast) == contents(torch.from_numpy(values).T.to(torch.float8_e5m2))


@pytest.mark.filterwarnings("ignore:.*unaligned")  # as the helper writes the packed types
@pytest.mark.parametrize("name", Safetensors.types)
def test_files_go_to_and_from_real_safetensors(name, tmp_path):
    array, ours, theirs = (sample(name, (6, 4)).T, tmp_path / "a.safetensors", tmp_path / "b")
    dm.save(ours, {"x": array})
    real = Safetensors()
    theirs.write_bytes(real.make(array.copy()))
    assert real.export(ours.read_bytes()) == real.export(theirs.read_bytes())
    assert contents(dm.load(theirs, "ml_dtypes")["x"]) == contents(array)
    if name in Torch.types:
        loaded = safetensors.torch.load_file(ours)["x"]
        assert contents(loaded) == contents(Torch().make(array.copy()))
        safetensors.torch.save_file({"x": loaded.clone()}, theirs)
        assert contents(dm.load(theirs, "torch")["x"]) == contents(loaded)


@pytest.mark.parametrize("name", TYPES)
def test_files_go_to_and_from_real_numpy(name, tmp_path):
    array, path = sample(name, (6, 4)).T, tmp_path / "m.npz"
    dm.save(path, {"x": array}, allow="storage")
    assert contents(dm.load(path, "ml_dtypes")["x"]) == contents(array)
    with np.load(path) as archive:
        read = archive["x"]
    assert (read.dtype == array.dtype) == (name in Numpy.types)
    assert read.tobytes() == array.tobytes()
    if name in Numpy.types:
        np.savez_compressed(path, x=array)
        assert contents(dm.load(path, "numpy")["x"]) == contents(array)


def test_the_extensions_dlpack_structs_are_the_real_ones(tmp_path):
    fields = {
        "DLTensor": "data device.device_type ndim dtype.bits dtype.lanes shape strides byte_offset",
        "DLManagedTensor": "dl_tensor manager_ctx deleter",
        "DLManagedTensorVersioned": "version.minor manager_ctx deleter flags dl_tensor",
    }
    facts = [f"offsetof({s}, {f})" for s, names in fields.items() for f in names.split()]
    facts += [*(f"sizeof({struct})" for struct in fields), "kDLCPU", "kDLCUDAHost", "kDLROCMHost"]
    facts += ["DLPACK_FLAG_BITMASK_READ_ONLY", "DLPACK_MAJOR_VERSION"]
    body = "".join(f'printf("%d ", (int){fact});' for fact in facts)
    answers = []
    for header in (SOURCE / "python/native/dlpack_abi.h", f"{sys.prefix}/include/dlpack/dlpack.h"):
        program = (
            f'#include <stddef.h>\n#include <stdio.h>\n#include "{header}"\nint main(){{{body}}}'
        )
        output_of(*CC, "-xc", "-", "-o", tmp_path / "facts", input=program)
        answers.append(output_of(tmp_path / "facts"))
    assert answers[0] == answers[1]
