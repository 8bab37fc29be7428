"""The codes of dlpack.h, and the triples in real capsules."""

import re

from conformance import snapshots
from conformance.core.frameworks import DLPACK
from conformance.core.identifiers import INCLUDE, assert_reads, enumerators, read, rows
from conformance.core.samples import sample
from harness import run

HEADER = (INCLUDE / "dlpack/dlpack.h").read_text()
VERSION = ".".join(re.findall(r"#define DLPACK_M(?:AJ|IN)OR_VERSION (\d+)", HEADER))
CODES = enumerators(HEADER, r"typedef enum(?=\s*\{[^}]*\} DLDataTypeCode)")


def named_in_header():
    """The triples whose code alone says all: a float with its width, or the handle."""
    types = {f"{CODES['kDLOpaqueHandle']},64,1": None}
    for name, code in CODES.items():
        if width := re.match(r"kDLFloat(\d+)_", name):
            types[f"{code},{width[1]},1"] = name.removeprefix("kDL").lower()
    return types


def in_capsules():
    return {
        framework.export(framework.make(sample(name, (2,)))).label: name
        for framework in DLPACK
        for name in framework.types
    }


def test_codes():
    table = {row["name"].split(",")[0]: row["code"] for row in rows(f"dlpack@{VERSION}")}
    assert table == CODES


def test_triples():
    types = named_in_header() | in_capsules()
    assert_reads("dlpack", types)
    found = {read("dlpack", triple)["name"] for triple in types}
    for row in rows("dlpack"):
        assert row["checked"] == ("run" if row["name"] in found else "read"), row["name"]
    names, said = {code: name for name, code in CODES.items()}, {}
    for triple, type_name in types.items():
        code, rest = triple.split(",", 1)
        said[f"{names.get(int(code), code)},{rest}"] = {"code": int(code), "type": type_name}
    snapshots.keep("dlpack", said)


def test_triples_in_source_code():
    names = {str(code): name for name, code in CODES.items()}
    for triple, type_name in (named_in_header() | in_capsules()).items():
        code, bits, lanes = triple.split(",")
        text = f"DLDataType{{{names.get(code, code)}, {bits}, {lanes}}}"
        assert read("dlpack", text)["type"] == type_name


def test_a_narrow_float_has_one_width():
    for triple, name in named_in_header().items():
        if name:
            assert run("show", f"dlpack:{triple.split(',')[0]},16,1").returncode == 2, name
