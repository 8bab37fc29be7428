"""The exceptions, one for each status of the library that a caller may want to tell apart."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ._records import Plan


class Error(ValueError):
    """The base of this package's exceptions, and by itself a malformed argument."""


class Refused(Error):
    """Information would be lost. `plan` is None if a value or a name is at fault, not a type."""

    def __init__(self, message: str, plan: Plan | None = None) -> None:
        super().__init__(message)
        self.plan = plan


class NotAllowed(Error):
    """There is a way, which `plan` shows, but it needs a verdict that `allow` lacks."""

    plan: Plan

    def __init__(self, message: str, plan: Plan | None = None) -> None:
        super().__init__(message)
        if plan:  # unpickling sets it afterwards
            self.plan = plan


class Unknown(Error):
    """No such identifier, system or format, or a spelling that has several meanings."""


class Damaged(Error):
    """A file or table breaks its format."""


class FileError(Error, OSError):
    """The operating system refused to read or write."""


class Unavailable(Error):
    """This installation was built without the libraries that the call needs."""


class FileWarning(UserWarning):
    """Something is amiss in a file that could still be loaded or saved."""


_FILE_PACKAGES = "uthash-dev libjansson-dev libyajl-dev libzip-dev libnanopb-dev"
_LAYERS = {
    "table": ("loading tables", "uthash-dev"),
    "audit": ("the audit", "uthash-dev"),
    "files": ("model files", _FILE_PACKAGES),
    "command": ("the command", "uthash-dev and libjansson-dev"),
}


def unavailable(layer: str) -> Unavailable:
    what, packages = _LAYERS[layer]
    return Unavailable(
        f"this dtypemap was built without {what}; install {packages} (as Debian names them), "
        "then install dtypemap again with pip's --force-reinstall --no-cache-dir"
    )
