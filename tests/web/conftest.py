import pytest
from servers import CardgenWeb

from cardgen.web.app import create_app


@pytest.fixture
def client():
    return create_app().test_client()


@pytest.fixture
def ask(client):
    """The answer to a request that is well formed."""

    def ask(job, **request):
        response = client.post(f"/api/{job}", json=request)
        assert response.status_code == 200, response.text
        return response.json

    return ask


@pytest.fixture
def start_server():
    started = []

    def start_server(*arguments, port=0):
        started.append(CardgenWeb(*arguments, port=port))
        return started[-1]

    yield start_server
    for server in started:
        server.stop()
