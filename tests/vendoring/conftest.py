import os
import shutil

import pytest
from consumers import Installation


@pytest.fixture(scope="session")
def installed(tmp_path_factory):
    return Installation(tmp_path_factory.mktemp("root"))


@pytest.fixture(scope="session")
def rustc():
    """The distribution's own, which is the oldest that users are likely to have."""
    return shutil.which("rustc", path=os.defpath) or "rustc"
