"""Calls libdtypemap through cffi, with declarations read from the installed headers.

python3 translate.py safetensors BF16 numpy
"""

import subprocess
import sys

import cffi

ffi = cffi.FFI()


def declarations() -> str:
    """cffi wants C without directives or attributes, and knows the standard types itself."""
    flags = subprocess.check_output(["pkg-config", "--cflags", "dtypemap"], text=True).split()
    source = "#include <stddef.h>\n#include <stdint.h>\nSTART\n#include <dtypemap/dtypemap.h>\n"
    command = ["cc", "-E", "-P", "-D__attribute__(x)=", *flags, "-"]
    return subprocess.check_output(command, input=source, text=True).partition("START")[2]


ffi.cdef(declarations())
lib = ffi.dlopen("libdtypemap.so.1")


def text(array: object) -> str:
    return str(ffi.string(array), "utf-8")


def view(name: bytes) -> object:
    found, error = ffi.new("dtm_view *"), ffi.new("dtm_error *")
    if lib.dtm_view_parse(name, len(name), ffi.NULL, 0, found, error) != lib.DTM_OK:
        raise ValueError(text(error.message))
    return found


def translate(source: bytes, spelling: bytes, target: bytes) -> tuple[str, str, str]:
    """The verdict, the target's identifier, and the tag that must travel beside a carrier."""
    dtype, plan, error = ffi.new("dtm_dtype *"), ffi.new("dtm_plan *"), ffi.new("dtm_error *")
    if lib.dtm_parse_typed(view(source), spelling, len(spelling), dtype, error) != lib.DTM_OK:
        raise ValueError(text(error.message))
    if lib.dtm_map(dtype, view(target), lib.DTM_ALLOW_STORAGE, plan) != lib.DTM_OK:
        lib.dtm_explain(plan, error.message, lib.DTM_MESSAGE_MAX)
        raise ValueError(text(error.message))
    return text(lib.dtm_verdict_name(plan.verdict)), text(plan.to.name), text(plan.tag)


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit("usage: translate.py SYSTEM SPELLING SYSTEM")
    try:
        print(*translate(*(word.encode() for word in sys.argv[1:])))
    except ValueError as refusal:
        sys.exit(str(refusal))
