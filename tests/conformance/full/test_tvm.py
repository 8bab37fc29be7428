"""TVM's strings, by tvm-ffi's parser and printer, and the DLPack triples that they stand for."""

import contextlib

import pytest
import tvm_ffi
from conformance.ledger import Ledger
from harness import ask, run

# DLPack's newest release has no such code yet.
BEYOND_DLPACK = {(18, 32): "bcomplex32"}


def triple(text):
    dtype = tvm_ffi.dtype(text)
    return f"dlpack:{dtype.type_code},{dtype.bits},{dtype.lanes}"


def printed_names():
    """For each code, what TVM prints at the widths that it parses back."""
    for code in range(64):
        for bits in (4, 6, 8, 16, 32):
            with contextlib.suppress(ValueError):
                name = str(tvm_ffi.dtype.from_dlpack_data_type((code, bits, 1)))
                if triple(name) == f"dlpack:{code},{bits},1":
                    yield name


def test_types():
    with Ledger("tvm") as ledger:
        printed = set(printed_names())
        assert len(printed) > 30
        for name in printed:
            ledger.has(name)
        for name in ledger.spellings() + ledger.spellings("short") + ledger.spellings("fp"):
            dtype = tvm_ffi.dtype(name)
            if type_name := BEYOND_DLPACK.get((dtype.type_code, dtype.bits)):
                ledger.holds(name, type_name)
            else:
                plan = ask("relabel", triple(name), f"tvm:{name}")
                assert plan["verdict"] == "exact", name
                ledger.holds(name, plan["type"])
        for name in (
            "int9",
            "uint9",
            "float7",
            "bfloat8",
            "i9",
            "u9",
            "f7",
            "bf8",
            "handle",
            "void",
        ):
            assert run("map", triple(name), "--to", "tvm").returncode in (1, 2)
            ledger.holds(name, None)


@pytest.mark.parametrize("name", ["float32x4", "boolx8", "i8x16", "int4x2", "f4_e2m1fnx2"])
def test_lanes(name):
    assert ask("relabel", triple(name), f"tvm:{name}")["verdict"] == "exact"
    emitted = ask("map", triple(name), "--to", "tvm")["to"]["name"]
    assert triple(emitted) == triple(name)
