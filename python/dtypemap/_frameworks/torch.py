"""PyTorch."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import torch

from .. import _native
from .._errors import Refused
from . import attribute, not_on_cpu

if TYPE_CHECKING:
    from .._records import Identifier


def spelling_of(dtype: Any) -> str | None:
    if isinstance(dtype, torch.dtype):
        return f"torch:{dtype.__reduce__()}"  # the name under which pickle finds this very object
    return f"onnx:{int(dtype)}" if type(dtype).__name__ == "TensorProtoDataType" else None


def take_array(tensor: Any) -> _native.Array | None:
    if not isinstance(tensor, torch.Tensor):
        return None
    if tensor.device.type != "cpu":
        raise not_on_cpu(
            tensor.device, "pass tensor.cpu()" if not tensor.is_meta else "it has no data"
        )
    if tensor.layout != torch.strided or tensor.is_nested:
        raise Refused("the tensor is sparse or nested; make it a plain, dense one first")
    if type(tensor).__torch_dispatch__ is not torch.Tensor.__torch_dispatch__:
        raise Refused(f"a {type(tensor).__name__} has no plain data; make it a torch.Tensor first")
    # Conjugation and negation may be only flags, which the bytes do not show.
    tensor = tensor.detach().resolve_conj().resolve_neg()
    shape, strides, item_size = (tuple(tensor.shape), tensor.stride(), tensor.element_size())
    last = tensor.storage_offset() + sum((n - 1) * s for n, s in zip(shape, strides, strict=True))
    if tensor.numel() and (last + 1) * item_size > tensor.untyped_storage().nbytes():
        raise Refused("the tensor's storage has been shrunk or freed")
    spelling = spelling_of(tensor.dtype) or ""
    return _native.from_address(
        tensor, spelling, tensor.data_ptr(), shape, strides, item_size, False
    )


def version(system: str) -> str:
    return str(torch.__version__)


def make_dtype(identifier: Identifier) -> Any:
    name = _native.row_name(str(identifier))
    return attribute(torch, name, f"torch {torch.__version__}")


def make_array(array: _native.Array, identifier: Identifier) -> Any:
    dtype = attribute(torch, identifier.name, f"torch {torch.__version__}")
    # Few of torch's types cross DLPack, but any can be a view of integers of its width.
    bits = 8 * dtype.itemsize
    carried = array.viewed_as(f"int{bits}") if bits <= 64 else array
    return torch.from_dlpack(carried.__dlpack__()).view(dtype)
