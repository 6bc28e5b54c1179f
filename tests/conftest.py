import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("support")
pytest_plugins = ["support.browser", "support.games", "support.projects", "support.windows"]

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, suppress_health_check=HealthCheck)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def own_cache_folder(tmp_path_factory):
    """What the commands keep must not pile up in the user's."""
    folder = str(tmp_path_factory.mktemp("cache"))
    os.environ.update(XDG_CACHE_HOME=folder, WIN_PD_OVERRIDE_LOCAL_APPDATA=folder)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """Where CI is set, everything that a test needs has been installed, so a skip is a failure."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"skipped in CI: {report.longrepr}"
    return report


_WEBSITE = Path(__file__).parent / "website"
_QUICK_BROWSER_FILES = {"test_trackers.py", "test_builders.py", "test_rolling_tables.py"}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """So that `make test` stays quick, it plays only the main journeys in a browser."""
    for item in items:
        drives_a_browser = any(item.path.is_relative_to(_WEBSITE / folder) for folder in ("browser", "offline"))
        if drives_a_browser and item.path.name not in _QUICK_BROWSER_FILES:
            item.add_marker(pytest.mark.slow_browser)
