"""The C++ spellings and __bf16, by the environment's g++, which has <stdfloat>."""

import sys
from pathlib import Path

from conformance.ledger import Ledger
from conformance.programs import check_c_types

PRELUDE = """
#include <complex>
#include <cstdint>
#include <stdfloat>
static_assert(sizeof(std::float128_t) == 16);
template <class T> void show(T x) { put(x); }
template <class T> void show(std::complex<T> x) { put(x.real()), put(x.imag()); }
"""


def test_types(tmp_path):
    compiler = (Path(sys.prefix, "bin/g++"), "-std=c++23")
    with Ledger("c", whole=False) as ledger:
        spellings = [*ledger.spellings("cpp"), "__bf16"]
        check_c_types(ledger, spellings, tmp_path / "decode.cpp", PRELUDE, *compiler)
        ledger.holds("std::float128_t", None)
