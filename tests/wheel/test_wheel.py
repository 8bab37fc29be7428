"""The package as pip installs it, in new environments outside the checkout."""

import os
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from harness import SOURCE

# Without the flags of the build that runs the tests.
CLEAN = {k: v for k, v in os.environ.items() if k not in ("CFLAGS", "LDFLAGS", "PYTHONPATH")}


class Environment:
    def __init__(self, folder):
        self.folder = folder
        subprocess.run([sys.executable, "-m", "venv", folder], check=True)

    def run(self, program, *arguments, **variables):
        command = [self.folder / "bin" / program, *arguments]
        options = {"cwd": self.folder, "env": {**CLEAN, **variables}, "text": True}
        return subprocess.run(command, capture_output=True, check=False, **options)

    def output_of(self, *command, **variables):
        result = self.run(*command, **variables)
        assert result.returncode == 0, result.stdout + result.stderr
        return result.stdout


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    command = [SOURCE / "scripts/wheel", tmp_path_factory.mktemp("wheel")]
    return Path(subprocess.check_output(command, env=CLEAN, text=True).strip())


@pytest.fixture(scope="module")
def installed(wheel, tmp_path_factory):
    environment = Environment(tmp_path_factory.mktemp("installed"))
    environment.output_of("pip", "install", "--no-index", wheel)  # so it needs no other package
    environment.output_of("pip", "install", "numpy", "ml_dtypes", "mypy", "pytest")
    return environment


def test_one_wheel_serves_every_python_and_has_its_licences(wheel):
    assert "-cp310-abi3-manylinux" in wheel.name
    with zipfile.ZipFile(wheel) as archive:
        names = archive.namelist()
    licences = [name.rpartition("/")[2] for name in names if "/licenses/" in name]
    assert {"LICENSE", "libnanopb-dev", "uthash-dev"} <= set(licences)
    for library in "jansson", "yajl", "zip":
        assert any(name.startswith(f"dtypemap.libs/lib{library}-") for name in names)
        assert any(name.startswith(f"lib{library}") for name in licences)


def test_the_readmes_python_runs_and_is_typed(installed):
    (code,) = re.findall(r"^```python\n(.*?)^```", (SOURCE / "README.md").read_text(), re.M | re.S)
    printed = re.findall(r"^print\(.*\)  # (.*)", code, re.M)
    assert printed and installed.output_of("python", "-c", code).splitlines() == printed
    installed.output_of("mypy", "--strict", "-c", code)
    wrong = installed.run("mypy", "-c", "import dtypemap\ndtypemap.map('bf16', 'onnx').verdikt")
    assert 'has no attribute "verdikt"' in wrong.stdout


def test_the_packages_own_tests_pass_on_it_with_the_newest_numpy(installed):
    assert "skipped" not in installed.output_of("pytest", "-q", SOURCE / "tests/python")


def test_every_layer_and_the_command_are_there(installed):
    installed.output_of("python", "-c", "import dtypemap as dm; dm.save('m.npz', {'w': b'ab'})")
    assert "|u1" in installed.output_of("dtypemap", "inspect", "m.npz")
    assert installed.run("dtypemap", "relabel", "bf16", "onnx:FLOAT16").returncode == 1
    program = "import dtypemap as dm; print(dm.audit({'F16': 16}, 'safetensors', 'onnx').passed)"
    assert installed.output_of("python", "-c", program) == "False\n"


def test_a_git_url_installs_with_only_a_compiler(tmp_path):
    bare = Environment(tmp_path)
    hidden = "-DCMAKE_IGNORE_PATH=/usr/include;/usr/include/nanopb;/usr/include/yajl"
    options = {"CMAKE_ARGS": hidden, "SKBUILD_CMAKE_BUILD_TYPE": "Debug"}  # quicker to compile
    bare.output_of("pip", "install", f"git+{SOURCE.as_uri()}", **options)
    program = (
        "import dtypemap as dm; print(dm.map('bf16', 'onnx').to.code, dm.tobytes(b'a', 'onnx')[0])"
    )
    assert bare.output_of("python", "-c", program) == "16 b'a'\n"
    for call, package in (
        ("load(b'', 'dlpack')", "libzip-dev"),
        ("audit({}, 'onnx', 'torch')", "uthash-dev"),
    ):
        message = bare.run("python", "-c", f"import dtypemap; dtypemap.{call}").stderr
        assert "dtypemap.Unavailable" in message and package in message
    command = bare.run("dtypemap", "--version")
    assert command.returncode == 2 and "libjansson-dev" in command.stderr
