"""TensorFlow."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np
import tensorflow as tf

from .. import _native
from . import not_on_cpu

if TYPE_CHECKING:
    from .._records import Identifier


def spelling_of(dtype: Any) -> str | None:
    return f"tensorflow:{dtype.as_datatype_enum}" if isinstance(dtype, tf.DType) else None


def take_array(tensor: Any) -> _native.Array | None:
    if not isinstance(tensor, tf.Tensor | tf.Variable):
        return None
    if tf.DeviceSpec.from_string(tensor.device).device_type not in ("CPU", None):
        raise not_on_cpu(tensor.device, "pass tensor.numpy()")
    # The label is TensorFlow's own, because NumPy shows its quantised types as plain integers.
    array = np.asarray(tf.convert_to_tensor(tensor))
    address, spelling = (array.__array_interface__["data"][0], spelling_of(tensor.dtype) or "")
    return _native.from_address(array, spelling, address, array.shape, array.strides, 1, True)


def version(system: str) -> str:
    return str(tf.__version__)


def make_dtype(identifier: Identifier) -> Any:
    return tf.as_dtype(identifier.code)
