import os
import sys

import pytest

pytest.register_assert_rewrite("harness")

from harness import BUILD  # noqa: E402

sys.path.append(str(BUILD / "python/stage"))  # the Python package, as make builds it


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport():
    """CI installs everything, so there a skip is a failure."""
    report = (yield).get_result()
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"


@pytest.fixture
def here(tmp_path, monkeypatch):
    """Runs the test in an empty folder."""
    monkeypatch.chdir(tmp_path)
