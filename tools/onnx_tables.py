#!/usr/bin/env python3
"""Writes tables/onnx/operators.tsv and type-sets.tsv from the installed onnx package."""

import argparse
import re
from pathlib import Path

import onnx
from onnx.defs import OpSchema

HEADING = (
    "# dtypemap-table 1\n"
    f"# Written by tools/onnx_tables.py from onnx.defs of onnx {onnx.__version__}. Do not edit.\n"
)
OPERATORS = """\
# An input or output is NAME:VARIABLE. Those with one variable have one type, which is in the
# variable's set of type-sets.tsv. A trailing * repeats the last one, and ** lets its types differ.
# A variable in lower case stands for a type that the schema gives in place, and binds nothing.
domain\toperator\tsince\tinputs\toutputs\tsets
"""
TYPE_SETS = "# A bare element type is a tensor of it.\nset\ttypes\n"


def plain(type_string: str) -> str:
    """Turns "map(int64, tensor(float))" into "map(INT64,FLOAT)"."""
    bare = re.sub(r"tensor\((\w+)\)", r"\1", type_string).replace(" ", "")
    return re.sub(r"\b\w+\b(?!\()", lambda element: element[0].upper(), bare)


def schema_row(schema: OpSchema, sets: dict[str, int]) -> str:
    """Numbers each new set of types in `sets`."""
    declared = {constraint.type_param_str for constraint in schema.type_constraints}
    variables: dict[str, int] = {}

    def parameter(formal: OpSchema.FormalParameter) -> str:
        variable = formal.type_str
        if variable not in declared:
            variable = f"t{len(variables)}"
        types = " ".join(
            sorted({plain(text) for text in formal.types}, key=lambda t: ("(" in t, t))
        )
        variables[variable] = sets.setdefault(types, len(sets))
        repeat = ""
        if formal.option == OpSchema.FormalParameterOption.Variadic:
            repeat = "*" if formal.is_homogeneous else "**"
        return f"{formal.name.rstrip('.')}:{variable}{repeat}"

    inputs = " ".join(map(parameter, schema.inputs))
    outputs = " ".join(map(parameter, schema.outputs))
    bound = " ".join(f"{variable}={number}" for variable, number in variables.items())
    cells = (schema.domain, schema.name, str(schema.since_version), inputs, outputs, bound)
    return "\t".join(cell or "-" for cell in cells) + "\n"


def tables() -> dict[str, str]:
    # Sets are numbered from the oldest opset on, so that a new release changes few rows.
    schemas = onnx.defs.get_all_schemas_with_history()
    schemas.sort(key=lambda schema: (not schema.domain, schema.since_version, schema.name))
    sets: dict[str, int] = {}
    rows = {(s.domain, s.name, s.since_version): schema_row(s, sets) for s in schemas}
    return {
        "operators.tsv": HEADING + OPERATORS + "".join(rows[key] for key in sorted(rows)),
        "type-sets.tsv": HEADING + TYPE_SETS + "".join(f"{n}\t{t}\n" for t, n in sets.items()),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="tables/onnx")
    folder = parser.parse_args().folder
    for name, text in tables().items():
        (folder / name).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
