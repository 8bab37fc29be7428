"""The installed package, as a C program outside the project sees it."""

import shutil

import pytest
from consumers import CC, FLAGS, STRICT, Installation, defined_symbols, output_of
from harness import SOURCE

pytestmark = pytest.mark.skipif(not shutil.which("pkg-config"), reason="pkg-config is missing")


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    return Installation(tmp_path_factory.mktemp("root"))


@pytest.fixture(params=["shared", "static"])
def build(request, installed, tmp_path):
    is_static = request.param == "static"
    if not (installed.libraries / ("libdtypemap.a" if is_static else "libdtypemap.so")).exists():
        pytest.skip(f"this build has no {request.param} library")
    libraries = installed.flags("--libs")
    if is_static:
        libraries = ["-Wl,-Bstatic", *installed.flags("--libs", "--static"), "-Wl,-Bdynamic"]

    def build_example(name):
        source, program = shutil.copy(SOURCE / f"examples/{name}.c", tmp_path), tmp_path / name
        flags = [*FLAGS, "-std=c99", *STRICT, *installed.flags("--cflags")]
        output_of(*CC, *flags, source, "-o", program, *libraries)
        assert ("libdtypemap.so" in output_of("readelf", "-d", program)) != is_static
        return program

    return build_example


def test_exporter(build, installed):
    exporter = build("exporter")
    assert installed.output_of(exporter, "opset19", "float8_e4m3fnuz", "float8_e8m0fnu") == (
        "float8_e4m3fnuz: data_type 18 (FLOAT8E4M3FNUZ), exact\n"
        "float8_e8m0fnu: data_type 16 (BFLOAT16), widen\n"
    )
    refused = installed.attempt(exporter, "opset19", "qint8")
    assert (refused.returncode, refused.stdout) == (1, "") and "qint8" in refused.stderr


def test_importer(build, installed):
    importer = build("importer")
    assert installed.output_of(importer, "U8", "[2,6]") == "uint8 [2,6], 12 bytes\n"
    assert installed.output_of(importer, "F4", "[2,6]") == (
        "uint8 [2,3], 6 bytes, holding float4_e2m1fn/packed\n"
    )
    faults = [("F4", "[3]", "of 2"), ("F32", f"[{2**62},4]", "overflows"), ("F31", "[1]", "F31")]
    for label, shape, cause in faults:
        refused = installed.attempt(importer, label, shape)
        assert (refused.returncode, refused.stdout) == (1, "") and cause in refused.stderr


def test_only_the_public_functions_are_exported(installed):
    declared = "".join(header.read_text() for header in installed.headers.glob("*.h"))
    libraries = list(installed.libraries.glob("*.so"))
    if not libraries:
        pytest.skip("this build has no shared library")
    for library in libraries:
        symbols = defined_symbols("--dynamic", library)
        assert symbols
        for name in symbols:
            # A sanitizer adds names of its own, which are reserved ones.
            assert name.startswith("_") or (name.startswith("dtm_") and f"{name}(" in declared)


def test_static_libraries_define_only_dtm_names(installed):
    for library in installed.libraries.glob("*.a"):
        assert [
            name for name in defined_symbols(library) if not name.startswith(("dtm_", "_"))
        ] == []


@pytest.mark.parametrize("language", ["c99", "c++11"])
def test_each_header_compiles_alone(language, installed, tmp_path):
    if language != "c99" and not shutil.which("c++"):
        pytest.skip("there is no C++ compiler")
    sources = []
    # dlpack.h needs its user's own header: conformance compiles it beside the real one.
    for header in set(installed.headers.glob("*.h")) - {installed.headers / "dlpack.h"}:
        sources.append(tmp_path / (header.stem + (".c" if language == "c99" else ".cpp")))
        sources[-1].write_text(f"#include <dtypemap/{header.name}>\n" * 2)
    assert len(sources) >= 10
    flags = [f"-std={language}", *STRICT, *installed.flags("--cflags")]
    output_of(*(CC if language == "c99" else ["c++"]), *flags, "-fsyntax-only", *sources)


def test_uninstall_leaves_nothing(installed):
    """Last, because it takes away what the others share."""
    installed.make("uninstall")
    assert [path for path in installed.root.rglob("*") if not path.is_dir()] == []
