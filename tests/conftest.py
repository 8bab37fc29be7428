import os

import pytest

pytest.register_assert_rewrite("harness")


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
