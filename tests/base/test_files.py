import errno
import os
from pathlib import Path

import pytest

from mazecore.base.files import check_writable, replacing

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs symbolic links")


@pytest.mark.parametrize(("to", "number"), [("link", errno.ELOOP), ("gone/a", errno.ENOENT)])
def test_a_link_that_leads_nowhere_is_refused_before_the_work(folder, to, number):
    Path("link").symlink_to(to)
    with pytest.raises(OSError, match=r"link|gone") as caught:
        check_writable("link")
    assert caught.value.errno == number


def test_writing_through_links_keeps_them(folder):
    Path("inner").mkdir()
    Path("inner/link").symlink_to("../real")
    Path("link").symlink_to("inner/link")
    with replacing("link") as stream:
        stream.write(b"maze")
    assert (Path("real").read_bytes(), Path("link").is_symlink()) == (b"maze", True)


def test_an_error_names_the_file_and_not_its_draft(folder):
    with pytest.raises(IsADirectoryError) as caught, replacing("maze.txt"):
        Path("maze.txt").mkdir()
    assert str(caught.value).endswith(": 'maze.txt'")
    assert os.listdir() == ["maze.txt"]


def test_an_error_about_another_file_keeps_its_name(folder):
    with pytest.raises(FileNotFoundError, match=r"font\.ttf"), replacing("book.pdf"):
        Path("font.ttf").read_bytes()
