import threading

import pytest
from starlette.testclient import TestClient

from levelwise.web import lanes
from levelwise.web.app import create_app
from levelwise.web.guard import Access

TOKEN = "a-token-for-this-test"
BEARER = {"Authorization": f"Bearer {TOKEN}"}
PROFILE = {"text": "The ship sailed.", "level": "A1"}


def client_for(access, host="127.0.0.1:8765", headers=None):
    return TestClient(create_app(access), base_url=f"http://{host}", headers=headers)


@pytest.fixture
def client():
    with client_for(Access(TOKEN), headers=BEARER) as own:
        yield own


@pytest.fixture
def busy():
    """Holds the models' thread until the test ends."""
    release = threading.Event()
    lanes.MODELS.submit(release.wait)
    yield
    release.set()
