"""The exceptions that mazecore raises."""


class MazeError(Exception):
    """The base of every mazecore error."""


class InvalidArgumentError(MazeError, ValueError):
    """An argument has the right type but a value that can't be used."""


class MazeFormatError(MazeError, ValueError):
    """A file, text or table isn't a maze, or could be read in more than one way."""


class NoPathError(MazeError):
    """The solver found no route from the start to a goal."""


class RendererError(MazeError):
    """A renderer is broken, or lacks a package that it needs."""


class EmptyStackError(MazeError, IndexError):
    """An empty stack has no top."""
