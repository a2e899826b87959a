import pytest


@pytest.fixture(autouse=True)
def private_config(tmp_path_factory, monkeypatch):
    """Keeps trusted folders and tokens out of the developer's own configuration."""
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path_factory.mktemp("config")))
