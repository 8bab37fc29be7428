"""Zarr v3's data types, by zarr-python and, for extensions, TensorStore, on chunks written here."""

from functools import partial

import tensorstore as ts
import zarr
from conformance.ledger import Ledger
from zarr.core.dtype import data_type_registry

NO_NUMBERS = {"char", "byte", "string", "ustring", "json"}


def read_in_zarr(folder, name, data, count):
    array = zarr.create_array(folder, shape=(count,), chunks=(count,), dtype=name, compressors=None)
    assert array.metadata.to_dict()["data_type"] == name
    write_chunk(folder, data)
    return array[:].tolist()


def create_in_tensorstore(folder, name, count):
    spec = {
        "driver": "zarr3",
        "kvstore": f"file://{folder}",
        "metadata": {
            "data_type": name,
            "shape": [count],
            "codecs": [{"name": "bytes", "configuration": {"endian": "little"}}],
        },
    }
    return ts.open(spec, create=True).result()


def read_in_tensorstore(folder, name, data, count):
    array = create_in_tensorstore(folder, name, count)
    if name == "float4_e2m1fn":  # TensorStore takes the unused bits for a sign
        data = bytes(byte & 0x0F for byte in data)
    write_chunk(folder, data)
    return array.read().result().tolist()


def write_chunk(folder, data):
    (folder / "c").mkdir()
    (folder / "c/0").write_bytes(data)


def test_types(tmp_path):
    numbers = {kind.name for kind in vars(ts).values() if isinstance(kind, ts.dtype)} - NO_NUMBERS
    with Ledger("zarr") as ledger:
        for name in data_type_registry.contents:
            if name in numbers:
                ledger.reads(name, partial(read_in_zarr, tmp_path / "zarr" / name, name))
            else:
                ledger.holds(name, None)
        for name in sorted(numbers):
            ledger.reads(name, partial(read_in_tensorstore, tmp_path / name, name))
