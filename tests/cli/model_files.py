"""Builds and reads small model files by their specifications."""

import ast
import io
import json
import struct
import warnings
import zipfile

import pytest
from harness import BUILD

NEEDS_FILES = pytest.mark.skipif(
    not (BUILD / "libdtypemap-files.la").exists(), reason="configured with --disable-files"
)

LFS_POINTER = b"version https://git-lfs.github.com/spec/v1\noid sha256:%s\nsize 90868376\n" % (
    b"5" * 64
)


def floats(*values):
    return struct.pack(f"<{len(values)}f", *values)


def saved(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    return path


# ---- safetensors ----


def framed(header, data=b"", align=True):
    """A safetensors file with this header: a dict, or the text itself."""
    text = (header if isinstance(header, str) else json.dumps(header)).encode()
    text += b" " * ((-len(text) % 8) if align else len(text) % 8 == 0)
    return struct.pack("<Q", len(text)) + text + data


def entry(dtype, shape, begin, end):
    return {"dtype": dtype, "shape": shape, "data_offsets": [begin, end]}


def safetensors(tensors, metadata=None, align=True):
    """`tensors` maps names to (dtype, shape, bytes)."""
    header, at = {"__metadata__": metadata} if metadata else {}, 0
    for name, (dtype, shape, data) in tensors.items():
        header[name] = entry(dtype, shape, at, at + len(data))
        at += len(data)
    return framed(header, b"".join(data for _, _, data in tensors.values()), align)


def load_safetensors(path):
    """The tensors and the metadata. The file must be aligned and have no gap."""
    content = path.read_bytes()
    start = 8 + struct.unpack_from("<Q", content)[0]
    header, tensors, at = json.loads(content[8:start]), {}, 0
    metadata = header.pop("__metadata__", {})
    for name, fields in sorted(header.items(), key=lambda item: item[1]["data_offsets"]):
        begin, end = fields["data_offsets"]
        width = {"64": 8, "32": 4, "16": 2}.get(fields["dtype"][-2:], 1)
        assert begin == at and start % 8 == 0 and begin % width == 0
        tensors[name] = (fields["dtype"], fields["shape"], content[start + begin : start + end])
        at = end
    assert start + at == len(content)
    return tensors, metadata


def sharded(folder, shards, metadata=None, stem="model"):
    """Saves `shards`, which maps file names to tensors, and returns the path of their index."""
    for file, tensors in shards.items():
        saved(folder / file, safetensors(tensors, {"format": "pt"}))
    weights = {name: file for file, tensors in shards.items() for name in tensors}
    index = json.dumps({"metadata": metadata or {}, "weight_map": weights}, indent=2)
    return saved(folder / f"{stem}.safetensors.index.json", index.encode())


# ---- NumPy ----


def npy_framed(header, data=b"", version=1):
    size = "<H" if version == 1 else "<I"
    text = header.encode() + b" " * (-(len(header) + 9 + struct.calcsize(size)) % 64) + b"\n"
    return b"\x93NUMPY" + bytes([version, 0]) + struct.pack(size, len(text)) + text + data


def npy(descr, shape, data, fortran=False, version=1):
    header = f"{{'descr': {descr!r}, 'fortran_order': {fortran}, 'shape': {tuple(shape)}, }}"
    return npy_framed(header, data, version)


def parse_npy(content):
    """(descr, shape, bytes) of a version 1.0 file, which must be aligned and row-major."""
    start = 10 + struct.unpack_from("<H", content, 8)[0]
    header = ast.literal_eval(content[10:start].decode())
    assert content[:8] == b"\x93NUMPY\1\0" and start % 64 == 0 and not header["fortran_order"]
    return header["descr"], list(header["shape"]), content[start:]


def zipped(members, method=zipfile.ZIP_STORED, comment=b""):
    """`members` are (name, content) or (name, content, comment)."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive, warnings.catch_warnings():
        warnings.simplefilter("ignore")  # of duplicate names
        archive.comment = comment
        for name, content, *remark in members:
            info = zipfile.ZipInfo(name)
            info.compress_type, info.comment = method, b"".join(remark)
            with archive.open(info, "w", force_zip64=True) as member:
                member.write(content)
    return buffer.getvalue()


def npz(tensors, method=zipfile.ZIP_STORED):
    return zipped([(f"{name}.npy", npy(*array)) for name, array in tensors.items()], method)


def load_npz(path):
    """The arrays, and the comments of those that have one."""
    with zipfile.ZipFile(path) as archive:
        members = {info.filename.removesuffix(".npy"): info for info in archive.infolist()}
        arrays = {name: parse_npy(archive.read(info)) for name, info in members.items()}
    return arrays, {name: info.comment.decode() for name, info in members.items() if info.comment}


# ---- Protobuf ----


def varint(value):
    value %= 1 << 64
    return bytes([value]) if value < 128 else bytes([value & 127 | 128]) + varint(value >> 7)


def field(number, *values):
    """One field for each value: an int, a float, text or bytes."""
    out = b""
    for value in values:
        if isinstance(value, int):
            out += varint(number << 3) + varint(value)
        elif isinstance(value, float):
            out += varint(number << 3 | 5) + floats(value)
        else:
            data = value.encode() if isinstance(value, str) else value
            out += varint(number << 3 | 2) + varint(len(data)) + data
    return out


def packed(number, *values):
    return field(number, b"".join(map(varint, values)))


# ---- ONNX ----

FLOAT, UINT8, INT8, INT32, INT64, STRING, BOOL, FLOAT16, DOUBLE = 1, 2, 3, 6, 7, 8, 9, 10, 11
UINT32, COMPLEX64, BFLOAT16, E4M3FN, E4M3FNUZ, INT4, E8M0, E2M3 = 12, 14, 16, 17, 18, 22, 24, 27


def tensor(name, code, dims, data=b""):
    """A TensorProto. `data` is its data fields: raw(...), external(...) or a typed one."""
    return field(1, *dims) + field(2, code) + field(8, name) + data


def raw(data):
    return field(9, data)


def external(location, **keys):
    pairs = {"location": location, **keys}.items()
    return field(13, *(field(1, key) + field(2, str(value)) for key, value in pairs)) + field(14, 1)


def sparse(values, indices, dims):
    return field(1, values) + field(2, indices) + field(3, *dims)


def node(op, output, **attributes):
    """Each attribute is the fields that follow its name."""
    named = (field(1, name) + value for name, value in attributes.items())
    return field(2, output) + field(4, op) + field(5, *named)


def graph(*tensors, nodes=(), sparse=(), inputs=()):
    return field(1, *nodes) + field(5, *tensors) + field(11, *inputs) + field(15, *sparse)


def model(main, ir=14, opset=28, more=b""):
    return field(1, ir) + field(7, main) + field(8, field(2, opset)) + more


def onnx(*tensors, **options):
    return model(graph(*tensors), **options)


# ---- Paddle ----


def paddle_record(code, dims, data, lod=()):
    description = field(1, code) + field(2, *dims)
    tables = b"".join(struct.pack("<Q", len(table)) + table for table in lod)
    lead = struct.pack("<IQ", 0, len(lod)) + tables + struct.pack("<Ii", 0, len(description))
    return lead + description + data


def legacy_program(variables):
    """`variables` are (name, code, dims, persistable)."""

    def declared(name, code, dims, persistable):
        dense = field(1, 7) + field(3, field(1, field(1, code) + field(2, *dims)))
        return field(1, name) + field(2, dense) + field(3, int(persistable))

    return field(1, field(3, *(declared(*variable) for variable in variables)))


def pir_program(parameters):
    """`parameters` are (name, element type, dims)."""
    ops = [
        {"#": "p", "A": [0, 1, 1, name], "O": {"TT": {"D": [{"#": element}, dims]}}}
        for name, element, dims in parameters
    ]
    program = {"regions": [{"blocks": [{"ops": ops}]}]}
    return json.dumps({"base_code": {"magic": "pir"}, "program": program}).encode()
