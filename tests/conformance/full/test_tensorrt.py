"""TensorRT's DataType, by its Python bindings. Making a tensor would need a GPU."""

import numpy as np
import tensorrt_dispatch_libs  # noqa: F401  (loads the library that the bindings link)

# isort: split
import tensorrt_dispatch_bindings as trt
from conformance.ledger import Ledger

# NumPy lacks these, so they are known by the words of their documentation.
DESCRIBED = {
    "BF16": ("bfloat16", "8 bit exponent and 8 bit significand"),
    "FP8": ("float8_e4m3fn", "4 exponent bits, 3 mantissa bits, and exponent-bias 7"),
    "INT4": ("int4", "Signed 4-bit integer"),
    "FP4": ("float4_e2m1fn", "2 exponent bits and 1 mantissa bits"),
    "E8M0": ("float8_e8m0fnu", "Unsigned 8-bit exponent-only"),
}


def test_types():
    with Ledger("tensorrt@" + ".".join(trt.__version__.split(".")[:2])) as ledger:
        for name, (member, description) in getattr(trt.DataType, "__entries").items():
            if name in DESCRIBED:
                type_name, words = DESCRIBED[name]
                assert words in " ".join(description.split())
            else:
                type_name = np.dtype(trt.nptype(member)).name
            row = ledger.holds(name, type_name, int(member))
            assert (row["layout"] == "packed") == (member.itemsize == 0.5)
            ledger.has("k" + name, same_as=name)  # the bindings drop the header's k
        for name, member in vars(trt).items():
            if isinstance(member, trt.DataType):
                ledger.has(name, int(member))
