"""Reads packages from their wheels, which spares installing the large ones and all they need."""

import fnmatch
import subprocess
import sys
import zipfile


class Wheel:
    """The wheel that pip chooses for `requirement`, downloaded into `folder`, which is empty."""

    def __init__(self, requirement, folder):
        options = ["--quiet", "--no-deps", "--only-binary=:all:", "--dest", folder]
        subprocess.run([sys.executable, "-m", "pip", "download", *options, requirement], check=True)
        (self.path,) = folder.glob("*.whl")
        self.version = self.path.name.split("-")[1]

    def text(self, pattern):
        """All the members whose names end like `pattern`, joined."""
        with zipfile.ZipFile(self.path) as archive:
            names = fnmatch.filter(archive.namelist(), "*" + pattern)
            assert names, f"{self.path.name} has no {pattern}"
            return "\n".join(archive.read(name).decode() for name in names)

    def unpacked(self):
        """A folder that the package can be imported from."""
        folder = self.path.with_suffix("")
        with zipfile.ZipFile(self.path) as archive:
            archive.extractall(folder)
        return folder
