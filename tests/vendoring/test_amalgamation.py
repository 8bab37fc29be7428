"""`make amalgamation`: two files that compile anywhere, and behave as the library does."""

import os
import re
import shutil

import pytest
from consumers import STRICT, attempt, defined_symbols, make, output_of
from harness import BUILD, SOURCE

SMALLEST = ["-DDTM_NO_VALUES", "-DDTM_WITH_CORE"]
MINGW = "x86_64-w64-mingw32-"


def amalgamate(folder, *variables):
    result = make("amalgamation", f"DTM_OUT={folder}", *variables)
    assert result.returncode == 0, result.stderr
    assert sorted(path.name for path in folder.iterdir()) == [
        "dtypemap",
        "dtypemap.c",
        "dtypemap.h",
    ]
    return folder / "dtypemap.c"


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    return amalgamate(tmp_path_factory.mktemp("amalgamation"))


def compile_object(folder, *command):
    output_of(*command, "-c", "-o", folder / "dtypemap.o")
    return folder / "dtypemap.o"


@pytest.mark.parametrize(
    "compiler",
    [
        "gcc",
        "gcc -std=c99 -O2 -Wshadow -Wconversion -DDTM_NO_KERNELS -DDTM_WITH_GGML",
        "gcc -DDTM_NO_EXPLANATIONS -DDTM_NO_VALUES -DDTM_WITH_CORE",
        "g++ -x c++ -O2",
        "clang -std=c99 -O2",
        "clang++ -x c++ -std=c++11 -DDTM_SCALED",
        "clang++ -x c++ -std=c++20 -O1 -DDTM_NO_VALUES -DDTM_PREFIX=acme_",
        MINGW + "gcc -std=c99 -O2",
        MINGW + "g++ -x c++ -DDTM_SCALED",
    ],
)
def test_it_compiles_alone_without_a_warning(compiler, source, tmp_path):
    compile_object(tmp_path, *compiler.split(), *STRICT, source)


PROBE = """
#include <stdio.h>
#include "dtypemap.h"
void PROBE(void) {
    int32_t code = 0;
    dtm_status status = dtm_map_code(dtm_onnx(), 18, dtm_torch(), &code);
    printf("%u systems, status %u, code %d\\n", dtm_system_count(), status, code);
#ifndef DTM_NO_VALUES
    dtm_conversion conversion = {DTM_TYPE_FLOAT32};
    dtm_dtype typed;
    if (dtm_identifier_parse(NULL, "fp16", 4, NULL, &typed, NULL) != DTM_OK)
        return;
    conversion.to = typed.type;
    float in[100] = {1.5f};
    uint16_t out[100];
    if (dtm_cast(&conversion, in, sizeof in, out, sizeof out, 100, NULL, NULL) == DTM_OK)
        printf("%x\\n", out[0]);
#endif
}
"""


def write_probe(folder, main):
    (folder / "probe.c").write_text(PROBE)
    (folder / "main.c").write_text(main)
    return folder / "probe.c", folder / "main.c"


def test_tcc_builds_and_runs_it(source, tmp_path):
    files = write_probe(tmp_path, "void PROBE(void); int main(void) { PROBE(); }")
    flags = ["-Wall", "-DDTM_WITH_CORE", f"-I{source.parent}"]
    output_of("tcc", *flags, source, *files, "-o", tmp_path / "probe")
    assert output_of(tmp_path / "probe") == "9 systems, status 0, code 26\n3e00\n"


def test_two_prefixed_copies_share_a_program(source, tmp_path):
    """One takes its options from the compiler, and the other from make."""
    main = "void one(void), two(void); int main(void) { one(); two(); }"
    probe, main = write_probe(tmp_path, main)
    fixed = amalgamate(tmp_path / "fixed", "DTM_PREFIX=two_", "DTM_SYSTEMS=onnx torch tvm")
    copies = [("one", source, ["-DDTM_PREFIX=one_", "-DDTM_WITH_CORE"]), ("two", fixed, [])]
    objects = []
    for name, library, flags in copies:
        objects += [tmp_path / f"{name}.o", tmp_path / f"{name}-probe.o"]
        output_of("gcc", *flags, "-c", library, "-o", objects[-2])
        flags = [*flags, f"-DPROBE={name}", f"-I{library.parent}"]
        output_of("gcc", *flags, "-c", probe, "-o", objects[-1])
        assert {symbol[:8] for symbol in defined_symbols(objects[-2])} == {f"{name}_dtm_"}
    output_of("gcc", main, *objects, "-o", tmp_path / "both")
    assert output_of(tmp_path / "both") == (
        "9 systems, status 0, code 26\n3e00\n3 systems, status 0, code 26\n3e00\n"
    )


SCALED = """
#include <stdio.h>
#include "dtypemap.h"
int main(void) {
    unsigned char block[17] = {128, 0x72};
    float values[32];
    dtm_weight weight = {.rows = 1, .columns = 32, .tensors = {{block, sizeof block}}};
    dtm_dequantization how = {.to = DTM_TYPE_FLOAT32};
    if (dtm_encoding_parse("ggml:MXFP4", 10, &weight.encoding, NULL) == DTM_OK &&
        dtm_dequantize(&weight, &how, values, sizeof values, NULL, NULL) == DTM_OK)
        printf("%g %g\\n", values[0], values[16]);
}
"""


@pytest.mark.parametrize("compiler", ["gcc", "tcc"])
def test_scaled_weights_are_added_on_request(compiler, tmp_path):
    source = amalgamate(
        tmp_path / "scaled", "DTM_SCALED=yes", "DTM_PREFIX=acme_", "DTM_SYSTEMS=onnx"
    )
    built = compile_object(tmp_path, compiler, "-Wall", "-Werror", source)
    assert {symbol[:9] for symbol in defined_symbols(built)} == {"acme_dtm_"}
    (tmp_path / "main.c").write_text(SCALED)
    output_of(compiler, f"-I{source.parent}", tmp_path / "main.c", built, "-o", tmp_path / "main")
    assert output_of(tmp_path / "main") == "2 12\n"


def test_what_is_left_out_is_gone(tmp_path):
    source = amalgamate(tmp_path / "small", "DTM_VALUES=no", "DTM_SYSTEMS=paddle-pir")
    symbols = defined_symbols(compile_object(tmp_path, "gcc", *STRICT, source))
    assert {"dtm_map", "dtm_paddle_pir"} <= symbols and not {"dtm_cast", "dtm_onnx"} & symbols


@pytest.mark.parametrize("variable", ["DTM_SYSTEMS=onxx", "DTM_PREFIX=2-x"])
def test_a_bad_option_is_named_and_nothing_is_written(variable, tmp_path):
    result = make("amalgamation", f"DTM_OUT={tmp_path}", variable)
    assert result.returncode and variable.split("=")[1] in result.stderr
    assert not list(tmp_path.iterdir())


def code_and_data(built):
    """In bytes. Unwind tables are neither."""
    sizes = re.findall(r"^\.(\S+) +(\d+)", output_of("size", "-A", built), re.M)
    assert not any(int(size) for name, size in sizes if name in ("data", "bss")), "mutable state"
    return sum(int(size) for name, size in sizes if name.startswith(("text", "rodata", "data")))


@pytest.mark.parametrize("compiler", ["gcc -O2", "gcc -Os", "clang -O2", "clang -Os"])
def test_the_core_without_values_fits_in_64_kib(compiler, source, tmp_path):
    built = compile_object(tmp_path, *compiler.split(), *SMALLEST, source)
    assert 0 < code_and_data(built) <= 64 * 1024


TERSE = """
#include <stdio.h>
#include "dtypemap.h"
int main(void) {
    dtm_view torch = {dtm_torch()}, numpy = {dtm_numpy()};
    dtm_dtype from;
    dtm_error error;
    dtm_plan plan;
    char why[DTM_MESSAGE_MAX];
    if (dtm_parse_typed(&torch, "bf16", 4, &from, &error) == DTM_UNKNOWN)
        puts(error.message);
    if (dtm_parse_typed(&torch, "torch.bfloat16", 14, &from, &error) == DTM_OK &&
        dtm_map(&from, &numpy, DTM_ALLOW_EXACT, &plan) == DTM_NOT_ALLOWED &&
        dtm_explain(&plan, why, sizeof why))
        printf("%s: %s\\n", plan.to.name, why);
}
"""


def test_without_explanations_it_answers_the_same_in_fewer_words_and_bytes(tmp_path):
    options = ["DTM_EXPLANATIONS=no", "DTM_VALUES=no", "DTM_SYSTEMS=core"]
    source = amalgamate(tmp_path / "terse", *options)
    built = compile_object(tmp_path, "clang", "-O2", *STRICT, source)
    assert code_and_data(built) <= 58 * 1024
    (tmp_path / "main.c").write_text(TERSE)
    output_of("clang", f"-I{source.parent}", tmp_path / "main.c", built, "-o", tmp_path / "main")
    assert output_of(tmp_path / "main") == (
        'torch has no identifier "bf16"\nuint16: storage (not allowed)\n'
    )


def test_the_files_carry_the_licence_and_no_path(source):
    for path in source.parent.rglob("*.[ch]"):
        text = path.read_text("utf-8")
        assert all(line in text for line in (SOURCE / "LICENSE").read_text().splitlines())
        assert str(SOURCE) not in text


def test_the_unit_tests_pass_against_it(source, tmp_path):
    """It stands in for libdtypemap.so, with the table reader and the audit linked beside it."""
    others = [SOURCE / name for name in os.environ["DTM_OTHER_SOURCES"].split() if name[-1] == "c"]
    assert not [path for path in others if path.parent.name in ("registry", "plan", "values")]
    soname = re.search(r"libdtypemap\.so\.\d+", (BUILD / "libdtypemap.la").read_text())[0]
    built = compile_object(tmp_path, "gcc", "-O2", "-fPIC", "-DDTM_LOCAL=", source)
    flags = ["-shared", "-fPIC", f"-Wl,-soname,{soname}", f"-I{SOURCE}/include"]
    output_of("gcc", *flags, built, *others, "-o", tmp_path / soname)

    unit = shutil.copy(BUILD / "tests/unit/.libs/unit", tmp_path)
    environment = {**os.environ, "LD_LIBRARY_PATH": f"{tmp_path}:{BUILD}/.libs"}
    assert str(tmp_path / soname) in output_of("ldd", unit, env=environment)
    result = attempt(unit, env=environment, cwd=BUILD)
    assert result.returncode == 0 and "100%" in result.stdout, result.stdout + result.stderr
