import pytest
from hypothesis import settings

import posdep

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def pipeline():
    """The default policy with the shipped weights."""
    return posdep.Pipeline()
