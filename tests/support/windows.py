"""What the tests need in order to run on Windows."""

import sys

import pytest

_LONGEST_ID = 200
_PRIVILEGE_NOT_HELD = 1314


def pytest_configure(config):
    config.addinivalue_line("markers", "posix(reason): needs something that Windows does not have")


def pytest_collection_modifyitems(config, items):
    """A test that cannot apply is left out. A skip would say that something was missing, and fail in CI."""
    if sys.platform == "win32":
        config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("posix")])
        items[:] = [item for item in items if not item.get_closest_marker("posix")]


def pytest_make_parametrize_id(val, argname):
    """pytest puts a test's id in an environment variable, which Windows limits to 32,767 characters."""
    if isinstance(val, str | bytes) and len(val) > _LONGEST_ID:
        return f"{argname}-of-{len(val)}"
    return None


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call():
    try:
        return (yield)
    except OSError as error:
        if getattr(error, "winerror", None) == _PRIVILEGE_NOT_HELD:
            pytest.skip("turn on Developer Mode, so that tests can make symbolic links")
        raise
