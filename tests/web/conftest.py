import pytest
from fastapi.testclient import TestClient

from letterloom.web import create_app


@pytest.fixture(scope="module")
def api():
    with TestClient(create_app(), base_url="http://127.0.0.1:8000/api/v1/") as client:
        yield client
