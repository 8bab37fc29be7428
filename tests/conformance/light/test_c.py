"""C's types, by the system's gcc, and for the three data models by clang."""

import pytest
from conformance.encoding import TYPES
from conformance.ledger import Ledger
from conformance.programs import check_c_types, output

PRELUDE = """
#include <complex.h>
#include <stdbool.h>
#define show(x) (put(__real__ x), \\
    _Generic(x, float complex: put(__imag__ x), double complex: put(__imag__ x), default: 0))
"""
TARGETS = {"lp64": "x86_64-linux-gnu", "llp64": "x86_64-windows-msvc", "ilp32": "i686-linux-gnu"}


def assert_in_clang(target, *conditions):
    text = "#include <stddef.h>\n#include <stdint.h>\n" + "".join(
        f'_Static_assert({condition}, "");\n' for condition in conditions
    )
    flags = f"--target={target} -ffreestanding -fsyntax-only -w -xc -"
    output("clang", *flags.split(), data=text.encode())


def test_types(tmp_path):
    # __bf16 and <stdfloat> need GCC 13: see full/test_cpp.py.
    with Ledger("c", apart={"__bf16", "cpp"}) as ledger:
        spellings = [name for name in ledger.spellings() if name != "__bf16"]
        check_c_types(ledger, spellings, tmp_path / "decode.c", PRELUDE, "gcc")

        assert_in_clang("x86_64-linux-gnu", "(char)-1 < 0", "__LDBL_MANT_DIG__ == 64")
        assert_in_clang("aarch64-linux-gnu", "(char)-1 > 0", "__LDBL_MANT_DIG__ == 113")
        unpacked = ("_BitInt(4)", "unsigned _BitInt(4)")
        assert_in_clang("x86_64-linux-gnu", *(f"sizeof({name}[2]) == 2" for name in unpacked))
        wide = b"void f(_Float128, __int128);"
        output("gcc", "-fsyntax-only", "-xc", "-", data=wide)
        for name in ("char", "long double", *unpacked, "_Float128", "__int128", "void"):
            ledger.holds(name, None)


@pytest.mark.parametrize("system", ["c", "cuda-cpp"])
@pytest.mark.parametrize("platform", TARGETS)
def test_integer_widths(system, platform):
    with Ledger(system, platform, whole=False) as ledger:
        rows = [row for row in ledger.rows if "int" in (row["type"] or "") and not row["layout"]]
        assert len(rows) > 20
        conditions = (
            f"sizeof({row['name']}) * 8 == {TYPES[row['type']]['bits']}"
            f" && (({row['name']})-1 < 0) == {int(row['type'][0] == 'i')}"
            for row in rows
        )
        assert_in_clang(TARGETS[platform], *conditions)
        for row in rows:
            ledger.holds(row["name"], row["type"])
