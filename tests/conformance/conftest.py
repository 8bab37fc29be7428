import pytest

pytest.register_assert_rewrite(
    "conformance.ledger", "conformance.programs", "conformance.snapshots"
)
