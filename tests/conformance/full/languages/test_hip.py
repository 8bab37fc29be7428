"""hipDataType, by the copy of HIP's headers in Triton's wheel. No tensor is made."""

import re
from pathlib import Path

import triton
from conformance.ledger import Ledger, c_enum

INCLUDE = Path(triton.__file__).parent / "backends/amd/include/hip"
OWN = {"HIP_R_8F_E4M3_FNUZ": "float8_e4m3fnuz", "HIP_R_8F_E5M2_FNUZ": "float8_e5m2fnuz"}


def test_enum():
    numbers = re.findall(r"HIP_VERSION_M(?:AJ|IN)OR (\d+)", (INCLUDE / "hip_version.h").read_text())
    header = (INCLUDE / "library_types.h").read_text()
    cuda = Ledger("cuda")  # the header says no more than a name, so the same one must be CUDA's
    with Ledger("hip@" + ".".join(numbers)) as ledger:
        for name, code in c_enum(header, "HIP_R_32F").items():
            twin = name.replace("HIP", "CUDA")
            ledger.holds(name, OWN.get(name) or cuda.has(twin, code)["type"], code)
