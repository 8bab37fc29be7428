"""WebNN's names, by pywebnn's graph builder. It hands back no tensor in its own type."""

import webnn
from conformance.encoding import TYPES
from conformance.ledger import Ledger


def test_types():
    context = webnn.ML().create_context(accelerated=False)
    supported = context.op_support_limits()["input"]["dataTypes"]
    with Ledger("webnn") as ledger:
        for name in {*supported, *TYPES}:
            try:
                operand = context.create_graph_builder().input("x", [2], name)
            except ValueError:
                continue
            row = ledger.holds(operand.data_type, name)
            assert (row["role"] == "emit") == (name in supported), name
