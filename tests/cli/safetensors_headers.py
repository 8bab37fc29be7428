"""Odd safetensors headers, each with the exit status of `inspect`.

tests/conformance checks that safetensors itself reads exactly those whose status is 0, and those in
STRICTER. Each header is followed by two bytes of data.
"""

import struct

W = b'"w":{"dtype":"U8","shape":[2],"data_offsets":[0,2]}'
CLEAN, FAULT, DAMAGED = 0, 1, 2


def changed(old, new):
    return b"{%s}" % W.replace(old, new, 1)


def with_field(text):
    return changed(b"]}", b"],%s}" % text)


def with_metadata(text):
    return b'{"__metadata__":%s,%s}' % (text, W)


def with_empty(shape, offset=2):
    return b'{%s,"e":{"dtype":"U8","shape":%s,"data_offsets":[%d,%d]}}' % (W, shape, offset, offset)


def content(header):
    header += b" " * (-len(header) % 8)
    return struct.pack("<Q", len(header)) + header + b"ab"


HEADERS = {
    "spaces": (b" \n\t\r{%s}\n\t\r" % W, CLEAN),
    "byte-order mark": (b"\xef\xbb\xbf{%s}" % W, FAULT),
    "vertical tab": (b"{%s}\v" % W, DAMAGED),
    "form feed": (b"{\f%s}" % W, DAMAGED),
    "comment": (b"{/**/%s}" % W, DAMAGED),
    "trailing comma": (b"{%s,}" % W, DAMAGED),
    "two objects": (b"{%s}{}" % W, DAMAGED),
    "unclosed": (b"{%s" % W, DAMAGED),
    "null": (b"null", DAMAGED),
    "null tensor": (b'{"x":null,%s}' % W, DAMAGED),
    "null metadata": (with_metadata(b"null"), CLEAN),
    "list of metadata": (with_metadata(b"[]"), DAMAGED),
    "null in metadata": (with_metadata(b'{"a":null}'), DAMAGED),
    "metadata twice": (with_metadata(b'{},"__metadata__":{}'), DAMAGED),
    "unknown field": (with_field(b'"x":[1.5e300,{"a":true}],"\\u0000":1'), CLEAN),
    "unknown field twice": (with_field(b'"x":1,"x":{"a":1,"a":2}'), CLEAN),
    "unknown long integer": (with_field(b'"x":' + b"9" * 30), CLEAN),
    "unknown huge number": (with_field(b'"x":[1e999]'), FAULT),
    "unknown NaN": (with_field(b'"x":NaN'), DAMAGED),
    "nested 127 deep": (with_field(b'"x":' + b"[" * 125 + b"]" * 125), CLEAN),
    "nested 128 deep": (with_field(b'"x":' + b"[" * 126 + b"]" * 126), FAULT),
    "nested 3000 deep": (with_field(b'"x":' + b"[" * 3000 + b"]" * 3000), DAMAGED),
    "dtype twice": (with_field(b'"dtype":"U8"'), DAMAGED),
    "escaped dtype": (changed(b"U8", b"\\u00558"), CLEAN),
    "lower-case dtype": (changed(b"U8", b"u8"), FAULT),
    "minus zero": (changed(b"[0,", b"[-0,"), DAMAGED),
    "leading zero": (changed(b"[2]", b"[02]"), DAMAGED),
    "exponent": (changed(b"[2]", b"[2e0]"), DAMAGED),
    "three offsets": (changed(b"[0,2]", b"[0,2,2]"), DAMAGED),
    "surrogate pair": (changed(b"w", b"\\\\ud800\\uD83D\\ude00"), CLEAN),
    "high surrogate": (changed(b"w", b"\\ud800x"), DAMAGED),
    "high surrogate, then a letter": (changed(b"w", b"\\ud800\\u0041"), DAMAGED),
    "low surrogate": (changed(b"w", b"\\udc00"), DAMAGED),
    "overlong UTF-8": (changed(b"w", b"\xc0\xaf"), DAMAGED),
    "Latin-1 in an unknown field": (with_field(b'"x":"\xe9"'), DAMAGED),
    "raw tab": (changed(b"w", b"\t"), DAMAGED),
    "empty at the end": (with_empty(b"[0]"), CLEAN),
    "empty within another": (with_empty(b"[0]", 1), DAMAGED),
    "huge after zero": (with_empty(b"[0,%d,%d]" % (2**62, 2**62)), CLEAN),
    "huge before zero": (with_empty(b"[%d,%d,0]" % (2**62, 2**62)), FAULT),
}

# safetensors reads these, though they are ambiguous, past our limits, or accidents of its parser.
STRICTER = {
    "tensor twice": (b"{%s,%s}" % (W, W), DAMAGED),
    "metadata key twice": (with_metadata(b'{"a":"1","a":"2"}'), DAMAGED),
    "fields as a list": (b'{"w":["U8",[2],[0,2]]}', DAMAGED),
    "dtype as an object": (changed(b'"U8"', b'{"U8":null}'), DAMAGED),
    "dimension past 63 bits": (with_empty(b"[0,%d]" % 2**63), DAMAGED),
}
