import errno
import stat
from unittest.mock import patch

import pytest

from grader.saving import write_whole


@pytest.mark.parametrize("before", [{}, {"grades.csv": b"old"}])
def test_a_failed_write_leaves_the_folder_as_it_was(tmp_path, before):
    for name, content in before.items():
        (tmp_path / name).write_bytes(content)
    with patch("os.fsync", side_effect=OSError(errno.ENOSPC, "No space")), pytest.raises(OSError) as raised:
        write_whole(tmp_path / "grades.csv", b"new")
    assert raised.value.filename == str(tmp_path / "grades.csv")
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_link_is_followed_and_a_private_file_is_private_even_if_it_was_not(tmp_path):
    target = tmp_path / "target"
    target.touch(0o644)
    (tmp_path / "link").symlink_to(target)
    write_whole(tmp_path / "link", b"new", private=True)
    assert (target.read_bytes(), stat.S_IMODE(target.stat().st_mode)) == (b"new", 0o600)
