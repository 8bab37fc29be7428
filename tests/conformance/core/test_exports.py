"""Real tables of Paddle and PyTorch beside their generated replacements, on every enumerator."""

import os
import re
import shutil
import sys
import sysconfig
from importlib.metadata import version
from pathlib import Path

import pytest
from conformance.compiled_exports import assert_numbers, run_cpp, write_macros
from conformance.programs import output
from exports import export
from harness import SOURCE, run

INCLUDE, LIBRARIES = Path(sys.prefix, "include"), Path(sys.prefix, "lib")
PADDLE = Path(sysconfig.get_path("purelib"), "paddle")
PIR, VARTYPE = (f"paddle-{name}@{version('paddlepaddle')}" for name in ("pir", "vartype"))
TORCH, DLPACK = f"torch@{version('torch')}", "dlpack@1.3"

# A table's answer is a number, or -1 if it has none or throws.
COMPARE = r"""
#include <cstdio>
#include <type_traits>
#include "macros.h"
#define CASE(from, to) case from: return static_cast<int>(to);
template <class Real> void compare(const char *table, int key, Real real, int generated) {
    int answer = -1;
    try { answer = static_cast<int>(real()); } catch (...) {}
    std::printf("%s %d %d %d\n", table, key, answer, generated);
}
"""


def differences(lines, table, least_agreeing):
    """Where the real table and the generated one differ, as {key: (real, generated)}."""
    rows = [tuple(map(int, line[1:])) for line in lines if line[0] == table]
    assert sum(real == generated != -1 for _, real, generated in rows) >= least_agreeing
    return {key: (real, generated) for key, real, generated in rows if real != generated}


PADDLE_PROGRAM = r"""
#include "paddle/phi/core/utils/data_type.h"
#include "utils/scalar_type_conversion.h"
using phi::DataType;

constexpr int to_phi(int type) { switch (type) { TO_PHI(CASE) default: return -1; } }
constexpr int to_aten(DataType type) { switch (type) { TO_ATEN(CASE) default: return -1; } }
#undef CASE
#include "from_the_manual.h"
static_assert(to_proto(DataType::BFLOAT16) == phi::ProtoDataType::BF16);

#define TRAIT(type, dtype) static_assert(phi::CppTypeToDataType<type>::Type() == dtype);
TYPES(TRAIT)

template <class Enum> int defined(Enum type, Enum undefined) {
    return type == undefined ? -1 : static_cast<int>(type);
}

int main() {
    for (int i = 0; i < static_cast<int>(DataType::NUM_DATA_TYPES); i++) {
        const DataType type = static_cast<DataType>(i);
        compare("to_proto", i, [=] { return phi::TransToProtoVarType(type); }, to_proto(type));
        compare("to_aten", i, [=] {
            return defined(compat::_PD_PhiDataTypeToAtenScalarType(type),
                           c10::ScalarType::Undefined);
        }, to_aten(type));
    }
    for (int i = 0; i < 64; i++)
        compare("to_phi", i, [=] {
            return defined(phi::TransToPhiDataType(i), DataType::UNDEFINED);
        }, to_phi(i));
}
"""

STANDARD_TYPES = (
    "bool,int8_t,int16_t,int32_t,int64_t,uint8_t,uint16_t,uint32_t,uint64_t,float,double"
)


@pytest.fixture(scope="module")
def paddle_answers(tmp_path_factory):
    folder = tmp_path_factory.mktemp("paddle")
    manual = (SOURCE / "docs/vendoring.md").read_text()
    command, code = re.search(
        r"```sh\ndtypemap (export.*?)```\s*```cpp\n(.*?)```", manual, re.S
    ).groups()
    assert run(command.replace("\\\n", ""), cwd=folder).returncode == 0
    (folder / "from_the_manual.h").write_text(code)
    write_macros(
        folder,
        TO_PHI=f"--from {VARTYPE} --from-spelling code --to {PIR} --label-only",
        TO_ATEN=f"--from {PIR} --to {TORCH}",
        TYPES=f"--from c --keys {STANDARD_TYPES} --to {PIR}",
    )
    flags = [f"-I{PADDLE}/include", f"-I{PADDLE}/include/paddle/phi/api/include/compat"]
    flags += [f"-L{PADDLE}/libs", f"-Wl,-rpath,{PADDLE}/libs", "-lcommon", "-std=c++17"]
    return run_cpp(folder, COMPARE + PADDLE_PROGRAM, *flags)


def test_paddles_trans_to_proto_var_type(paddle_answers):
    assert differences(paddle_answers, "to_proto", 19) == {}


def test_paddles_trans_to_phi_data_type(paddle_answers):
    """Paddle's table lacks STRING, and the way back for UINT16, UINT32 and UINT64."""
    lacking = {25: (-1, 14), 36: (-1, 4), 37: (-1, 6), 38: (-1, 8)}
    assert differences(paddle_answers, "to_phi", 15) == lacking


def test_paddles_data_type_to_aten_scalar_type(paddle_answers):
    """Paddle's table lacks UINT64."""
    assert differences(paddle_answers, "to_aten", 16).keys() == {8}


TORCH_PROGRAM = r"""
#include <ATen/dlpack.h>
#include <c10/core/ScalarType.h>
namespace at { c10::ScalarType toScalarType(const DLDataType &); } // ATen/DLConvertor.h is slow

constexpr int key(int code, int bits, int lanes) { return (code * 1000 + bits) * 10 + lanes; }
#define TRIPLE_CASE(code, bits, lanes, to) CASE(key(code, bits, lanes), to)
constexpr int from_dlpack(int triple) { switch (triple) { FROM_DLPACK(TRIPLE_CASE) } return -1; }

template <c10::ScalarType> struct dlpack_type;
#define TRAIT(from, code, bits, lanes) \
    template <> struct dlpack_type<from> { \
        static constexpr DLDataType value{code, bits, lanes}; }; \
    static_assert(8 * sizeof(c10::impl::ScalarTypeToCPPTypeT<from>) == bits * lanes); \
    static_assert(from_dlpack(key(code, bits, lanes)) == static_cast<int>(from));
TO_DLPACK(TRAIT)
static_assert(dlpack_type<at::kBFloat16>::value.code == kDLBfloat);

#define SAME_TYPE(type, scalar) static_assert(c10::CppTypeToScalarType<type>::value == scalar);
TYPES(SAME_TYPE)

int main() {
    for (uint8_t code = 0; code < 20; code++)
        for (uint8_t bits : {1, 2, 4, 6, 8, 16, 32, 64, 128})
            for (uint16_t lanes : {1, 2})
                compare("from_dlpack", key(code, bits, lanes),
                        [=] { return at::toScalarType({code, bits, lanes}); },
                        from_dlpack(key(code, bits, lanes)));
}
"""


def test_torchs_to_scalar_type(tmp_path):
    write_macros(
        tmp_path,
        FROM_DLPACK=f"--from {DLPACK} --to {TORCH}",
        TO_DLPACK=f"--from {TORCH} --to {DLPACK}",
        TYPES=f"--from c --keys {STANDARD_TYPES} --to {TORCH}",
    )
    flags = [f"-I{INCLUDE}", f"-L{LIBRARIES}", f"-Wl,-rpath,{LIBRARIES}", "-ltorch_cpu", "-lc10"]
    lines = run_cpp(tmp_path, COMPARE + TORCH_PROGRAM, *flags)
    assert differences(lines, "from_dlpack", 22) == {}


def test_every_symbol_of_torch_is_in_its_header(tmp_path):
    assert_numbers(tmp_path, TORCH, "torch/headeronly/core/ScalarType.h", f"-I{INCLUDE}")


def test_every_symbol_of_paddle_is_in_its_header(tmp_path):
    assert_numbers(tmp_path, PIR, "paddle/phi/common/data_type.h", f"-I{PADDLE}/include")


RUST_PROGRAM = """
#[allow(warnings)] mod bindings { include!("dlpack.rs"); include!("paddle.rs"); }
use bindings::{root::phi, DLDataTypeCode};
include!("to_dlpack.rs");
include!("from_dlpack.rs");
fn main() {
    let triple = to_dlpack(phi::DataType::BFLOAT16).unwrap();
    assert_eq!(from_dlpack(triple), Some(phi::DataType::BFLOAT16));
    assert_eq!(to_dlpack(phi::DataType::PSTRING), None);
    println!("{} {} {}", triple.0 as u8, triple.1, triple.2);
}
"""


def test_a_rust_match_on_bindgens_enums(tmp_path):
    def bind(name, header, enum, *options):
        style = ["--default-enum-style", "rust", "--no-rustfmt-bindings", "--allowlist-type", enum]
        output("bindgen", header, "-o", tmp_path / name, *style, *options)

    bind("dlpack.rs", INCLUDE / "dlpack/dlpack.h", "DLDataTypeCode")
    cpp = ["--enable-cxx-namespaces", "--", "-xc++", "-std=c++17", f"-I{PADDLE}/include"]
    bind("paddle.rs", PADDLE / "include/paddle/phi/common/data_type.h", "phi::DataType", *cpp)
    for name, pair in (
        ("to_dlpack", f"{PIR} --to {DLPACK}"),
        ("from_dlpack", f"{DLPACK} --to {PIR}"),
    ):
        text = export("rust", f"--from {pair} --symbols --prefix {name}")
        (tmp_path / f"{name}.rs").write_text(text)
    (tmp_path / "main.rs").write_text(RUST_PROGRAM)
    rustc = shutil.which("rustc", path=os.defpath)
    output(rustc, "-Dwarnings", "--edition=2021", tmp_path / "main.rs", "-o", tmp_path / "main")
    assert output(tmp_path / "main") == "4 16 1\n"
