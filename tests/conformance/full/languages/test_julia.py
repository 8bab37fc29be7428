"""Julia's number types, by its type tree and `reinterpret`."""

import sys
from pathlib import Path

from conformance.ledger import Ledger
from conformance.programs import check_decoder, output

JULIA = [Path(sys.prefix, "bin/julia"), "--startup-file=no", "--compile=min", "-e"]
NUMBERS = """
for scope in (Core, Base), name in names(scope; all = scope == Core)
    T = isdefined(scope, name) && getfield(scope, name)
    T isa DataType && isconcretetype(T) && T <: Union{Number, AbstractChar} &&
        !startswith(string(name), r"C[a-z_]+$(?<!Char)") && println(name)
end
"""
# BFloat16 has no methods without its package, so the compiler itself widens it.
DECODER = """
using Core: BFloat16
show1(x::Integer) = string(Int128(x))
show1(x::AbstractFloat) = string(Core.Intrinsics.fpext(Float64, x))
show1(x::Float64) = string(x)
show1(x::Complex) = show1(real(x)) * " " * show1(imag(x))
foreach(println ∘ show1, reinterpret([TYPES][parse(Int, ARGS[1]) + 1], read(stdin)))
"""


def test_types():
    with Ledger("julia") as ledger:
        numbers = output(*JULIA, NUMBERS).split()
        assert len(numbers) > 20
        for name in numbers:
            ledger.has(name)
        names = ledger.spellings() + ledger.spellings("parametric")
        check_decoder(ledger, [*JULIA, DECODER.replace("TYPES", ", ".join(names))], names)
        ledger.holds("String", None)
