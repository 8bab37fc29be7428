"""Vendoring without autotools: the tarball's amalgamation, and the root CMakeLists.txt."""

import os
import shutil
import tarfile

import pytest
from consumers import STRICT, attempt, make, output_of
from harness import SOURCE

ANSWER = "uint8 [2,8], 16 bytes\n"


@pytest.fixture(scope="module")
def tarball(tmp_path_factory):
    """Made with an option of `make amalgamation`, which must not reach it."""
    folder = tmp_path_factory.mktemp("dist")
    result = make("distdir", f"distdir={folder}/dtypemap", "DTM_VALUES=no")
    assert result.returncode == 0, result.stderr
    with tarfile.open(folder / "dtypemap.tar", "w") as archive:
        archive.add(folder / "dtypemap", "dtypemap")
    return folder / "dtypemap.tar"


def test_the_examples_build_unchanged_on_the_tarballs_amalgamation(tarball, tmp_path):
    """tests/build and test_examples.py build the same files on the installed library."""
    vendored = shutil.copytree(tarball.with_suffix("") / "amalgamation", tmp_path / "vendored")
    output_of("cc", "-c", vendored / "dtypemap.c", cwd=tmp_path)
    flags = [*STRICT, f"-I{vendored}", "dtypemap.o"]
    output_of("cc", SOURCE / "examples/importer.c", *flags, "-o", "importer", cwd=tmp_path)
    assert output_of(tmp_path / "importer", "U8", "[2,8]") == ANSWER

    prefix = attempt(SOURCE / "scripts/python-env", timeout=1800).stdout.strip()
    shutil.copytree(f"{prefix}/include/dlpack", tmp_path / "dlpack")
    (tmp_path / "beside.c").write_text(
        "#include <dlpack/dlpack.h>\n#include <dtypemap/dlpack.h>\n"
        "int main(void) { return !dtm_kernel_best(); }\n"
    )
    output_of("cc", "beside.c", "-I.", *flags, "-o", "beside", cwd=tmp_path)
    output_of(tmp_path / "beside")


def build_with_cmake(folder, *options):
    """As on a machine with only a C compiler: no header or library is there to be found."""
    nothing = [f"-DCMAKE_FIND_ROOT_PATH_MODE_{kind}=ONLY" for kind in ("INCLUDE", "LIBRARY")]
    nothing.append(f"-DCMAKE_FIND_ROOT_PATH={folder}")
    (folder / "uthash.h").write_text("#error there is no uthash\n")
    nothing.append(f"-DCMAKE_C_FLAGS=-isystem {folder} -Wall -Werror")
    environment = {**os.environ, "CXX": "false", "MAKEFLAGS": ""}
    command = ["cmake", "-S", folder, "-B", folder / "build", *nothing, *options]
    assert "uthash was not found" in output_of(*command, env=environment)
    output_of("cmake", "--build", folder / "build", env=environment)
    assert output_of(folder / "build/importer", "U8", "[2,8]") == ANSWER


@pytest.fixture
def project(tmp_path):
    return shutil.copytree(SOURCE / "examples", tmp_path / "examples") / "fetch-content"


def test_fetch_content_from_the_tarball(tarball, project):
    build_with_cmake(project, f"-DDTYPEMAP_URL={tarball}")


def test_fetch_content_from_a_checkout(project):
    build_with_cmake(
        project, "-DDTYPEMAP_URL=unused", f"-DFETCHCONTENT_SOURCE_DIR_DTYPEMAP={SOURCE}"
    )


@pytest.mark.parametrize("origin", ["checkout", "tarball"])
def test_add_subdirectory(origin, tarball, project):
    (project / "CMakeLists.txt").write_text(f"""
        cmake_minimum_required(VERSION 3.16)
        project(importer C)
        add_subdirectory({SOURCE if origin == "checkout" else tarball.with_suffix("")} dtypemap)
        add_executable(importer ../importer.c)
        target_link_libraries(importer PRIVATE dtypemap::dtypemap)
    """)
    build_with_cmake(project)
