import pytest


@pytest.fixture(autouse=True)
def _at_home(tmp_path, monkeypatch):
    """A data folder of the test's own, and a screen 80 wide."""
    for name in ("HOME", "XDG_DATA_HOME"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setenv("COLUMNS", "80")
    for name in ("KINGDOMS_DATABASE", "NO_COLOR", "FORCE_COLOR"):
        monkeypatch.delenv(name, raising=False)
