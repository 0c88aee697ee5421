import pytest


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees the data, the language or the colour settings of whoever runs it."""
    folder = tmp_path / "home"
    monkeypatch.setenv("IMPERIALE_HOME", str(folder))
    monkeypatch.setenv("LANGUAGE", "en")
    for name in "NO_COLOR", "FORCE_COLOR", "COLUMNS", "LINES":
        monkeypatch.delenv(name, raising=False)
    return folder
