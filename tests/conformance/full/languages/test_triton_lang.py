"""The Triton compiler's dtypes, by the array types that it takes for each. No kernel is run."""

import triton.language as tl
from conformance.encoding import TYPES
from conformance.ledger import Ledger
from triton._utils import type_canonicalisation_dict as SIGNATURES

DTYPES = {name: value for name, value in vars(tl).items() if type(value) is tl.dtype}


def test_types():
    # Here int1 and uint1 are Triton's names for bool, and not those of an array's type.
    arrays = SIGNATURES.keys() & TYPES.keys() - {"int1", "uint1"}
    type_names = {tl.str_to_ty(SIGNATURES[name], None): name for name in arrays}
    with Ledger("triton-lang") as ledger:
        for name, dtype in DTYPES.items():
            row = ledger.holds(name, type_names.get(dtype))
            ledger.has(str(dtype), same_as=name)
            if row["type"] and dtype.is_floating():
                entry = TYPES[row["type"]]
                assert dtype.fp_mantissa_width == int(entry["mantissa"]), name
                assert dtype.exponent_bias == int(entry["bias"]), name
        for signature in {*SIGNATURES.values(), "i1"} - {"void"}:
            ledger.holds(signature, type_names.get(tl.str_to_ty(signature, None)))
        ledger.holds("*fp32", None)
        ledger.holds(str(tl.str_to_ty("*fp32", None)), None)
