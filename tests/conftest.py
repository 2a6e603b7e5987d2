import pytest
from hypothesis import settings

import posdep

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def pipeline():
    """The default policy with the shipped weights."""
    return posdep.Pipeline()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Give each folder's tests to one process, since they share models that are slow to make."""
    for item in items:
        item.add_marker(pytest.mark.xdist_group(item.path.parent.name))
