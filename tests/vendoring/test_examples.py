"""The consumers in examples/, copied out of the checkout and built on an installed package."""

import os
import shutil
import sys

import pytest
from consumers import STRICT, attempt, output_of
from harness import SOURCE


@pytest.fixture
def examples(tmp_path):
    return shutil.copytree(SOURCE / "examples", tmp_path / "examples")


def test_python_through_cffi(installed, examples):
    command = [sys.executable, examples / "python/translate.py", "safetensors"]
    assert installed.output_of(*command, "BF16", "numpy") == "storage uint16 bfloat16\n"
    assert installed.output_of(*command, "BF16", "onnx@opset13").split() == ["exact", "BFLOAT16"]
    unknown = installed.attempt(*command, "BF17", "onnx")
    assert unknown.returncode == 1 and "BF16" in unknown.stderr


def test_rust_through_bindgen(installed, examples, rustc):
    folder = examples / "rust"
    options = [
        "--with-derive-default",
        "--allowlist-function",
        "dtm_.*",
        "--allowlist-var",
        "DTM_.*",
    ]
    options += ["--no-rustfmt-bindings", "--", *installed.flags("--cflags")]
    output_of("bindgen", "wrapper.h", "-o", "bindings.rs", *options, cwd=folder)
    command = [rustc, "--edition", "2021", "-Dwarnings", "main.rs", *installed.flags("--libs")]
    output_of(*command, "-o", "to_onnx", cwd=folder)
    program = folder / "to_onnx"
    assert installed.output_of(program, "BF16", "F8_E4M3FNUZ") == "BF16: 16\nF8_E4M3FNUZ: 18\n"
    assert installed.attempt(program, "BF17").returncode == 1


def test_cpp_beside_the_real_dlpack_header(installed, examples):
    prefix = attempt(SOURCE / "scripts/python-env", timeout=1800).stdout.strip()
    folder = examples / "cpp"
    shutil.copytree(f"{prefix}/include/dlpack", folder / "dlpack")
    flags = ["-std=c++17", *STRICT, "-I.", *installed.flags("--cflags", "--libs")]
    output_of("c++", "from_dlpack.cpp", *flags, "-o", "from_dlpack", cwd=folder)
    *codes, padded, e4m3 = installed.output_of(folder / "from_dlpack").splitlines()
    assert codes == ["16", "18", "23"]
    assert "repack" in padded and "no float8_e4m3" in e4m3


def configure(installed, folder):
    prefix = f"-DCMAKE_PREFIX_PATH={installed.headers.parent.parent}"
    return attempt("cmake", "-S", folder, "-B", folder / "build", prefix)


def test_cmake_through_find_package(installed, examples):
    """The package is not where it was configured to be, so this also shows that it can move."""
    folder = examples / "cmake"
    assert configure(installed, folder).returncode == 0
    assert str(installed.libraries) in (folder / "build/CMakeCache.txt").read_text()
    assert attempt("cmake", "--build", folder / "build").returncode == 0
    assert output_of(folder / "build/importer", "U8", "[2,8]") == "uint8 [2,8], 16 bytes\n"


@pytest.mark.parametrize("version", ["0.9", "1.999", "2"])
def test_cmake_refuses_a_version_that_this_is_not(version, installed, examples):
    script = examples / "cmake/CMakeLists.txt"
    script.write_text(script.read_text().replace("dtypemap 1.0", f"dtypemap {version}"))
    result = configure(installed, script.parent)
    assert result.returncode and "not accepted" in result.stderr


FILES_PROJECT = """
cmake_minimum_required(VERSION 3.13)
project(count C)
find_package(dtypemap 1.0 REQUIRED)
add_executable(count count.c)
target_link_libraries(count PRIVATE dtypemap::files)
"""

COUNT = """
#include <stdio.h>
#include <dtypemap/files.h>
int main(int argc, char **argv) {
    dtm_file *file;
    if (dtm_file_open(argv[argc - 1], &file, NULL) != DTM_OK) return 1;
    puts(dtm_type_name(dtm_file_tensor(file, 0)->dtype.type));
    dtm_file_close(file);
}
"""


def test_cmake_links_both_libraries_through_the_files_target(installed, tmp_path):
    (tmp_path / "CMakeLists.txt").write_text(FILES_PROJECT)
    (tmp_path / "count.c").write_text(COUNT)
    header = b'{"w":{"dtype":"BF16","shape":[1],"data_offsets":[0,2]}}'
    model = tmp_path / "model.safetensors"
    model.write_bytes(len(header).to_bytes(8, "little") + header + bytes(2))
    assert configure(installed, tmp_path).returncode == 0
    output_of("cmake", "--build", tmp_path / "build", env={**os.environ, "MAKEFLAGS": ""})
    assert output_of(tmp_path / "build/count", model) == "bfloat16\n"
