"""Reading and writing files safely."""

import errno
import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from ..errors import MazeFormatError
from .limits import MAX_FILE_BYTES

PathLike = str | os.PathLike[str]


def check_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise MazeFormatError(f"the input is over the limit of {MAX_FILE_BYTES // 2**20} MiB")


def read_stream(stream: BinaryIO) -> bytes:
    chunks, size = [], 0
    while chunk := stream.read(2**20):
        size += len(chunk)
        check_size(size)
        chunks.append(chunk)
    return b"".join(chunks)


def read_file(path: PathLike) -> bytes:
    with Path(path).open("rb") as stream:
        check_size(os.fstat(stream.fileno()).st_size)
        return read_stream(stream)


def check_writable(path: PathLike) -> None:
    """Raise now the error that writing would raise after the work is done."""
    target = Path(path)
    if target.is_dir():
        raise IsADirectoryError(errno.EISDIR, "this is a folder; name a file in it", str(target))
    if not target.parent.is_dir():
        raise FileNotFoundError(errno.ENOENT, "no such folder; create it first", str(target.parent))
    if not os.access(target if target.exists() else target.parent, os.W_OK):
        raise PermissionError(errno.EACCES, "no permission to write", str(target))


@contextmanager
def replacing(path: PathLike) -> Iterator[BinaryIO]:
    """Open a file that takes the place of `path` only once it is whole."""
    check_writable(path)
    if Path(path).exists() and not Path(path).is_file():
        with Path(path).open("wb") as device:
            yield device
        return
    target = Path(path).resolve()
    # Not tempfile, whose files only their owner may read.
    draft = target.with_name(f".mazecore-{os.urandom(8).hex()}.tmp")
    try:
        with draft.open("xb") as stream:
            if target.exists():
                draft.chmod(stat.S_IMODE(target.stat().st_mode))
            yield stream
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
