"""JavaScript's typed arrays, by Node.js. The environment of languages has the newest."""

import json
import sys
from pathlib import Path

from conformance.ledger import Ledger
from conformance.programs import check_decoder, output

PINNED = Path(sys.prefix, "bin/node")
NODE = PINNED if PINNED.exists() else "node"
ARRAYS = """
const typed = Object.getPrototypeOf(Int8Array);
const names = Object.getOwnPropertyNames(globalThis).filter((name) => /Array$|^Buffer$/.test(name));
console.log(JSON.stringify(names.filter((name) => typed.isPrototypeOf(globalThis[name]))));
"""
DECODER = """
const bytes = new Uint8Array(require("fs").readFileSync(0));
for (const x of new [ARRAYS][process.argv[2]](bytes.buffer))
    console.log(typeof x == "bigint" ? String(x) : x.toExponential(17));
"""


def test_types(tmp_path):
    arrays = json.loads(output(NODE, "-e", ARRAYS))
    (tmp_path / "decode.js").write_text(DECODER.replace("ARRAYS", ", ".join(arrays)))
    with Ledger("js@es2025" if "Float16Array" in arrays else "js@es2024") as ledger:
        check_decoder(ledger, [NODE, "--no-deprecation", tmp_path / "decode.js"], arrays)
        for name in ("ArrayBuffer", "SharedArrayBuffer", "DataView"):
            assert output(NODE, "-p", f"'BYTES_PER_ELEMENT' in {name}") == "false\n"
            ledger.holds(name, None)
