"""For tests that build other programs: an installed copy of the project, and its compiler."""

import os
import shlex
import subprocess

from harness import BUILD

CC = shlex.split(os.environ.get("CC", "cc"))
FLAGS = shlex.split(os.environ.get("CFLAGS", "") + " " + os.environ.get("LDFLAGS", ""))
STRICT = ["-Wall", "-Wextra", "-Wpedantic", "-Werror"]


def attempt(*command, **options):
    words = list(map(str, command))
    return subprocess.run(words, capture_output=True, text=True, check=False, **options)


def output_of(*command, **options):
    """The output of a command that must succeed without a warning."""
    result = attempt(*command, **options)
    assert (result.returncode, result.stderr) == (0, ""), result.stdout + result.stderr
    return result.stdout


def make(*arguments):
    """Runs make in the build folder, apart from the make that may be running the tests."""
    command = [*shlex.split(os.environ.get("MAKE", "make")), "-s", "-C", BUILD, *arguments]
    return attempt(*command, env={**os.environ, "MAKEFLAGS": ""})


def defined_symbols(*arguments):
    lines = output_of("nm", "--defined-only", "--extern-only", "-P", *arguments).splitlines()
    return {line.split()[0] for line in lines if not line.endswith(":")}


class Installation:
    """`make install` into a folder, and the environment in which programs find it there."""

    def __init__(self, root):
        self.root = root
        self.make("install")
        self.libraries = next(root.rglob("dtypemap.pc")).parent.parent
        self.headers = next(root.rglob("dtypemap.h")).parent
        self.environment = {
            **os.environ,
            "LD_LIBRARY_PATH": str(self.libraries),
            "PKG_CONFIG_PATH": str(self.libraries / "pkgconfig"),
            "PKG_CONFIG_SYSROOT_DIR": str(root),
        }

    def make(self, target):
        result = make(target, f"DESTDIR={self.root}")
        assert result.returncode == 0, result.stderr

    def output_of(self, *command, **options):
        return output_of(*command, env=self.environment, **options)

    def attempt(self, *command):
        return attempt(*command, env=self.environment)

    def flags(self, *options):
        return shlex.split(self.output_of("pkg-config", *options, "dtypemap"))
