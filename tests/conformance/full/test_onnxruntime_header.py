"""ONNX Runtime's names, by the newest C header that is packaged."""

import re
import sys
from pathlib import Path

from conformance.ledger import Ledger, c_enum

PREFIX = "ONNX_TENSOR_ELEMENT_DATA_TYPE_"


def test_enum():
    header = next(Path(sys.prefix, "include").rglob("onnxruntime_c_api.h"))
    minor = re.search(r"#define ORT_API_VERSION (\d+)", header.read_text())[1]
    onnx = {row["name"]: row["type"] for row in Ledger("onnx").rows}
    with Ledger(f"onnxruntime@1.{minor}", apart={"type-string"}) as ledger:
        for name, code in c_enum(header.read_text(), PREFIX + "UNDEFINED").items():
            bare = name.removeprefix(PREFIX)
            ledger.holds(bare, onnx[bare], code)
            ledger.has(name, same_as=bare)
