"""Triton's datatypes, by its client's model configuration and wire conversions."""

from functools import partial

import numpy as np
from conformance.ledger import Ledger
from tritonclient import utils
from tritonclient.grpc import model_config_pb2


def read(name, data, _):
    return np.frombuffer(data, utils.triton_to_np_dtype(name)).tolist()


def test_types():
    with Ledger("triton", apart={"c"}) as ledger:
        for config, code in model_config_pb2.DataType.items():
            ledger.has(config, code)
            name = config.removeprefix("TYPE_")
            if name == "STRING":
                name = utils.np_to_triton_dtype(np.object_)
            if name in ("INVALID", "BYTES"):
                ledger.holds(name, None, code)
            else:
                ledger.has(name, code)
                ledger.reads(name, partial(read, name))
