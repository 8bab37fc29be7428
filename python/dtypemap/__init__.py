"""Translates dtypes and arrays between ML frameworks and file formats, and refuses lossy relabels.

>>> import dtypemap as dm
>>> dm.map("safetensors:BF16", "onnx").to.code
16
"""

# The files here set TYPE_CHECKING themselves: importing typing takes longer than all the rest.

from ._arrays import asarray, carry, cast, frombuffer, tobytes
from ._audit import audit
from ._errors import (
    Damaged,
    Error,
    FileError,
    FileWarning,
    NotAllowed,
    Refused,
    Unavailable,
    Unknown,
)
from ._files import load, save
from ._native import table_version
from ._native import version as __version__
from ._plans import identify, map, relabel, table
from ._records import Alternative, Audit, Encoding, Finding, Identifier, Operator, Part, Plan
from ._scaled import dequantize, encoding, encodings, repack

__all__ = [
    "Alternative",
    "Audit",
    "Damaged",
    "Encoding",
    "Error",
    "FileError",
    "FileWarning",
    "Finding",
    "Identifier",
    "NotAllowed",
    "Operator",
    "Part",
    "Plan",
    "Refused",
    "Unavailable",
    "Unknown",
    "__version__",
    "asarray",
    "audit",
    "carry",
    "cast",
    "dequantize",
    "encoding",
    "encodings",
    "frombuffer",
    "identify",
    "load",
    "map",
    "relabel",
    "repack",
    "save",
    "table",
    "table_version",
    "tobytes",
]

# Tracebacks and pickles then name the public place, which stays when the files are rearranged.
for _name in __all__:
    if isinstance(globals()[_name], type):
        globals()[_name].__module__ = __name__
