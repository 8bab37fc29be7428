"""CANN's two enums, by the copy of its headers in Huawei's torch-npu. No tensor is made."""

import re

from conformance.encoding import TYPES
from conformance.ledger import Ledger, c_enum
from conformance.wheels import Wheel

# The header's words for a type, where they are not its canonical name.
WORDS = {
    "float": "float32",
    "double": "float64",
    "fp16": "float16",
    "bf16": "bfloat16",
    "float8_e8m0": "float8_e8m0fnu",
    "float6_e3m2": "float6_e3m2fn",
    "float6_e2m3": "float6_e2m3fn",
    "float4_e2m1": "float4_e2m1fn",
}


def test_enums(tmp_path):
    wheel = Wheel("torch-npu==2.14.0", tmp_path)
    acl, numbers, sizes = (
        wheel.text(f"torch_npu/include/{name}")
        for name in ("acl/acl_base_rt.h", "graph/c_types.h", "graph/types.h")
    )
    words = dict(re.findall(r"C_(DT_\w+) = \d+, *// (?:unsigned )?(\w+)", numbers))
    words |= {"DT_UINT32": "uint32", "DT_UINT64": "uint64"}
    codes = {name[2:]: code for name, code in c_enum(numbers, "C_DT_FLOAT").items()}
    del codes["DT_MAX"]
    with Ledger("cann") as ledger:
        for name, code in c_enum(acl, "ACL_FLOAT").items():
            ledger.has(name, code)
        for name, code in codes.items():
            type_name = WORDS.get(words[name], words[name])
            if ledger.holds(name, type_name if type_name in TYPES else None, code)["type"]:
                in_bits, size = re.search(rf"(Offset \+ )?(\d+), *// {name}\b", sizes).groups()
                assert int(size) * (1 if in_bits else 8) == int(TYPES[type_name]["bits"]), name
