import gc
import logging
import sys

import pytest

pytest_plugins = ["tests.simulated"]

# These send signals to subprocesses, which Windows cannot.
collect_ignore = ["wire", "standin", "cli/test_demo.py"] if sys.platform == "win32" else []


def pytest_collection_finish():
    """As in the running bot, the collector need not keep scanning what is loaded by now."""
    gc.freeze()
    gc.set_threshold(100_000)


class Errors(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.records = []

    def emit(self, record):
        self.records.append(record)


@pytest.fixture(autouse=True)
def logged_errors():
    """Handlers answer their own failures, so a test fails on any logged error that it has not taken from this list."""
    handler = Errors()
    logging.getLogger("bot").addHandler(handler)
    yield handler.records
    logging.getLogger("bot").removeHandler(handler)
    assert not handler.records, "\n".join(map(logging.Formatter().format, handler.records))
