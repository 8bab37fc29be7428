"""JAX, whose dtypes are those of NumPy and ml_dtypes."""

from __future__ import annotations

from typing import Any

import numpy as np

from .. import _native
from . import Spelling, not_on_cpu, numpy


def spelling_of(dtype: Any) -> Spelling | None:
    """jax.numpy.bfloat16 and the like are classes that have a dtype."""
    return numpy.spelling_of(getattr(dtype, "dtype", None)) if isinstance(dtype, type) else None


def take_array(array: Any) -> _native.Array | None:
    if isinstance(array, type) or not hasattr(array, "devices"):
        return None
    for device in array.devices():
        if device.platform != "cpu":
            raise not_on_cpu(device, "pass jax.device_get(array)")
    return numpy.take_array(np.asarray(array))
