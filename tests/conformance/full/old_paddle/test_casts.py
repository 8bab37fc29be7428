"""`--like paddle@VERSION` against a release from before Paddle rounded into 16-bit floats."""

import sqlite3  # noqa: F401  (Paddle 2.6 would first load a libstdc++ that is too old for it)

import paddle
import pytest
from conformance.core.cast_samples import boundaries, differ
from conformance.core.casting import cast


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
@pytest.mark.parametrize("target", ["float16", "bfloat16"])
def test_the_rule_is_this_releases(target):
    array = boundaries(target, "float32")
    theirs = paddle.to_tensor(array).cast(target).numpy().view(target)
    ours = cast(array, target, like=f"paddle@{paddle.__version__}")
    assert not len(array[differ(ours, theirs)])
