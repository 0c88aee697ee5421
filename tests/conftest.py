import pytest

from tests.sites import built_site


def pytest_configure(config):
    config.addinivalue_line("markers", "server: a browser test of friends, the network or layout alone")
    config.addinivalue_line("markers", "device: a browser test of what only the app has")


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    return built_site(tmp_path_factory)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees the data, the language or the colour settings of whoever runs it."""
    folder = tmp_path / "home"
    monkeypatch.setenv("IMPERIALE_HOME", str(folder))
    monkeypatch.setenv("LANGUAGE", "en")
    for name in "NO_COLOR", "FORCE_COLOR", "COLUMNS", "LINES":
        monkeypatch.delenv(name, raising=False)
    return folder
