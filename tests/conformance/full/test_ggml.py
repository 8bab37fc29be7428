"""ggml_type, by ggml.h and libggml, and by the gguf package's files."""

import ctypes
import re
import sys
from functools import partial
from pathlib import Path

import gguf
import numpy as np
from conformance.ledger import Ledger, c_enum

HEADER = Path(sys.prefix, "include/ggml.h")
LIBRARY = Path(sys.prefix, "lib/libggml-base.so").resolve()  # its name ends in its version


def read(path, code, data, _):
    kind = gguf.GGMLQuantizationType(code)
    writer = gguf.GGUFWriter(path, "test")
    writer.add_tensor("x", np.frombuffer(data, np.uint8), raw_dtype=kind)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    values = gguf.GGUFReader(path).tensors[0].data
    return (gguf.dequantize(values, kind) if values.dtype == np.uint8 else values).tolist()


def test_types(tmp_path):
    library = ctypes.CDLL(LIBRARY)
    library.ggml_type_name.restype = ctypes.c_char_p
    current = c_enum(HEADER.read_text(), "GGML_TYPE_F32")
    del current["GGML_TYPE_COUNT"]
    with Ledger("ggml@" + LIBRARY.name.partition(".so.")[2]) as ledger:
        for name, code in re.findall(r"// GGML_TYPE_(\w+) = (\d+)", HEADER.read_text()):
            ledger.holds(name, None, int(code))
            ledger.has("GGML_TYPE_" + name, same_as=name)
        for kind in gguf.GGMLQuantizationType:
            ledger.has(kind.name, kind.value)
        for name, code in current.items():
            row = ledger.has(name, code)
            ledger.has(library.ggml_type_name(code).decode(), same_as=name)
            values, size = library.ggml_blck_size(code), library.ggml_type_size(code)
            if values == 1:
                ledger.reads(name, partial(read, tmp_path / f"{name}.gguf", code))
            else:
                assert (row["type"], row["block"]) == (None, {"elements": values, "bytes": size})
