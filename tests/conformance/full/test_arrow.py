"""Arrow's format strings, by what pyarrow exports through the C data interface."""

import ctypes
from functools import partial

import pyarrow as pa
from conformance.ledger import Ledger

FIELDS = [pa.field("x", pa.int8())]
WITH_PARAMETERS = [
    *(pa.binary(width) for width in (1, 2, 3, 4)),
    *(make(5, 2) for make in (pa.decimal32, pa.decimal64, pa.decimal128, pa.decimal256)),
    *(make("ms") for make in (pa.time32, pa.timestamp, pa.duration)),
    pa.time64("ns"),
    pa.date32(),
    pa.date64(),
    pa.month_day_nano_interval(),
    *(make(pa.int8()) for make in (pa.list_, pa.large_list, pa.list_view, pa.large_list_view)),
    *(make(FIELDS) for make in (pa.struct, pa.sparse_union, pa.dense_union)),
    pa.list_(pa.int8(), 4),
    pa.map_(pa.int8(), pa.int8()),
    pa.run_end_encoded(pa.int16(), pa.int8()),
]
# pyarrow cannot make the first two, and a dictionary has the format of its indices.
NO_EXAMPLE = {"INTERVAL_MONTHS", "INTERVAL_DAY_TIME", "DICTIONARY"}


def format_of(kind):
    schema = (ctypes.c_char_p * 9)()  # struct ArrowSchema starts with its format
    kind._export_to_c(ctypes.addressof(schema))
    return schema[0].decode()


def read(kind, data, count):
    return pa.Array.from_buffers(kind, count, [None, pa.py_buffer(data)]).to_pylist()


def test_types():
    with Ledger("arrow") as ledger:
        seen = {kind.id for kind in WITH_PARAMETERS}
        for row in ledger.rows:
            if not (maker := row["spellings"].get("python")):
                continue
            kind = getattr(pa, maker)()
            seen.add(kind.id)
            name = getattr(kind, "extension_name", None) or format_of(kind)
            ledger.has(name)
            ledger.has(maker, same_as=name)
            ledger.has(str(kind), same_as=name)
            if row["type"]:
                ledger.reads(name, partial(read, kind))
        for kind in WITH_PARAMETERS:
            row = ledger.holds(format_of(kind), None)
            if "string" in row["spellings"]:
                ledger.has(str(kind), same_as=format_of(kind))
            if row["role"] == "opaque":
                assert row["layout"] == f"bits={kind.bit_width}"
    assert {kind.name for kind in pa.types.TypesEnum if kind not in seen} == NO_EXAMPLE
    assert format_of(pa.bool8()) == "c"
    assert format_of(pa.dictionary(pa.int16(), pa.string())) == "s"
