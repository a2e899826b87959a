import click

from grader.course import locating
from tests.support import small_course


def test_what_the_first_release_kept_is_still_found(tmp_path, monkeypatch):
    root = small_course(tmp_path / "course")
    locating.trust(root)
    earlier = locating.config_folder().rename(tmp_path / "Application Support")
    assert not locating.is_trusted(root)
    monkeypatch.setattr(click, "get_app_dir", lambda name: str(earlier))
    assert locating.is_trusted(root)


def test_an_empty_variable_does_not_let_the_current_folder_vouch_for_itself(tmp_path, monkeypatch):
    (tmp_path / "mlgrade").mkdir()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CONFIG_HOME", "")
    assert locating.config_folder().resolve() != tmp_path / "mlgrade"
