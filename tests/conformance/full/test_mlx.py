"""MLX's dtypes, by its header and its arrays."""

from functools import partial
from pathlib import Path

import mlx.core as mx
from conformance.ledger import Ledger, c_enum


def read(dtype, data, _):
    return mx.array(list(data), mx.uint8).view(dtype).tolist()


def test_types():
    codes = c_enum((Path(mx.__file__).parent / "include/mlx/dtype.h").read_text(), "bool_")
    dtypes = {name: dtype for name, dtype in vars(mx).items() if isinstance(dtype, mx.Dtype)}
    assert set(dtypes) == set(codes)
    with Ledger("mlx", apart={"c"}) as ledger:
        for name, dtype in dtypes.items():
            for spelling in (name, str(dtype).removeprefix("mlx.core.")):
                ledger.has(spelling, codes[name])
                ledger.reads(spelling, partial(read, dtype))
