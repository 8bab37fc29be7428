"""Buffer formats, by the struct module and by what NumPy, ctypes and array objects export."""

import array
import contextlib
import ctypes
import string
import struct
from functools import partial

import numpy as np
import pytest
from conformance.core.identifiers import assert_reads
from conformance.ledger import Ledger
from harness import ask, run

MARKS = ("", "@", "=", "<", ">", "!")
NO_NUMBERS = "xcspP"
OPAQUE = ("1x", "2x", "4x")


def struct_formats():
    for text in (mark + letter for mark in MARKS for letter in string.ascii_letters + "?"):
        with contextlib.suppress(struct.error):
            struct.calcsize(text)
            yield text


def exporters():
    """Each object whose format is checked, with its element as a NumPy dtype, if it has one."""
    for code in [*np.typecodes["All"].strip("Mm"), "S3", "U2", "V1", "V2", "V3", "V4", "i4,f2"]:
        for dtype in {np.dtype(code), np.dtype(code).newbyteorder()}:
            yield np.zeros(2, dtype), dtype
            if dtype.kind in "iufc":
                unaligned = np.zeros(2 * dtype.itemsize + 1, np.uint8)[1:]
                yield unaligned.view(dtype), dtype
    for scalar in ctypes._SimpleCData.__subclasses__():
        if scalar.__module__ == "ctypes.wintypes":  # there only if some other test imported it
            continue
        for ordered in {scalar, getattr(scalar, "__ctype_be__", scalar)}:
            is_number = scalar._type_ not in "cuzZPO"
            yield (ordered * 2)(), np.dtype(ordered) if is_number else None
    yield ctypes.POINTER(ctypes.c_int)(), None
    yield ctypes.CFUNCTYPE(None)(), None
    for code in array.typecodes:
        yield array.array(code), None if code in "uw" else np.dtype(code)


def exported_formats():
    formats = {}
    for exporter, dtype in exporters():
        with contextlib.suppress(ValueError):  # NumPy exports no swapped long double
            formats[memoryview(exporter).format] = dtype
    return formats


def type_of(dtype):
    is_number = dtype is not None and dtype.kind in "biufc" and dtype.char not in "gG"
    return dtype.name if is_number else None


def unpack(text, data, _):
    return [value for (value,) in struct.iter_unpack(text, data)]


def test_types():
    formats, exported = list(struct_formats()), exported_formats()
    with Ledger("buffer") as ledger:
        for text in formats:
            if text in NO_NUMBERS:
                ledger.holds(text, None)
            elif (text[0] not in "@=>!" or text in ("=l", "=L")) and text[-1] not in NO_NUMBERS:
                ledger.reads(text, partial(unpack, text))
        for text, dtype in exported.items():
            if not type_of(dtype):  # the table lists these without mark and count
                ledger.holds(text if text in OPAQUE else text.lstrip("^<>0123"), None)
            elif text[0] not in "=>":
                ledger.holds(text, dtype.name)
        for text in ("<Zf", "<Zd"):  # NumPy reads these, but writes no mark for its own order
            ledger.holds(text, np._core._internal._dtype_from_pep3118(text).name)
    assert_reads("buffer", {text: type_of(dtype) for text, dtype in exported.items()})


def test_every_mark_gives_the_size_and_order_of_struct():
    for text in struct_formats():
        found = ask("show", f"buffer:{text}")["from"]
        if text[-1] in NO_NUMBERS:
            assert found["type"] is None, text
        else:
            order = ">" if found.get("byte_order") == "big" else "<"
            dtype = np.dtype(found["type"]).newbyteorder(order)
            assert np.ones(1, dtype).tobytes() == struct.pack(text, 1), text


def test_exported_byte_order():
    for text, dtype in exported_formats().items():
        if type_of(dtype):
            assert ask("relabel", f"buffer:{text}", f"numpy:{dtype.str}")["verdict"] == "exact"


@pytest.mark.parametrize("text", ["<n", "=N", "<=f", "@=l", "<", "2f", "ff", "Ze", "12"])
def test_what_is_not_one_element_is_unknown(text):
    assert run("show", f"buffer:{text}").returncode == 2
