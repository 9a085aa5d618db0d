"""Text as people save it, trimmed to the lines of the map."""

import re
from typing import NamedTuple

from ..base.checks import brief
from ..base.limits import MAX_LINES
from ..errors import MazeFormatError

_FENCES = ("```", "~~~")
_SIZE_LINE = re.compile(r'[\s,;"]*\d{1,9}(?:[\s,;"x\u00d7]+\d{1,9})?[\s,;"]*')
_LETTERS = re.compile(r"[^\W\d_]+")


class SourceText(NamedTuple):
    """Lines of text that remember their place in the file."""

    lines: list[str]
    skipped: int = 0
    """Lines of the source above these."""
    indent: int = 0

    def where(self, row: int, col: int) -> str:
        return f"line {self.skipped + row + 1}, column {self.indent + col + 1}"

    def below(self, count: int) -> "SourceText":
        """Drop some lines from the top, then blank lines from both ends."""
        filled = [row for row, line in enumerate(self.lines) if line and row >= count]
        if not filled:
            raise MazeFormatError("there is no maze here: the text is empty")
        lines = self.lines[filled[0] : filled[-1] + 1]
        return self._replace(lines=lines, skipped=self.skipped + filled[0])

    def dedented(self) -> "SourceText":
        margins = {line[: -len(line.lstrip())] for line in self.lines if line}
        pairs = enumerate(zip(min(margins), max(margins), strict=False))
        indent = next((col for col, (one, other) in pairs if one != other), len(min(margins)))
        return SourceText(
            [line[indent:] for line in self.lines], self.skipped, self.indent + indent
        )

    def has_size_line(self) -> bool:
        return len(self.lines) > 1 and bool(_SIZE_LINE.fullmatch(self.lines[0]))

    def check_untitled(self, squares: str) -> None:
        """Refuse words above or below a map, since their letters could pass for marks.

        Letters run together with two of the characters in `squares` are part of the map.
        """
        rows = range(len(self.lines))
        for row in (*rows[:3], *rows[-3:]):
            for token in re.finditer(r"\S+", self.lines[row][:200]):
                is_map = sum(map(token[0].count, squares)) > 1
                has_word = any(map(_is_word, _LETTERS.findall(token[0])))
                if (has_word or token[0].startswith(_FENCES)) and not is_map:
                    raise MazeFormatError(
                        f"{self.where(row, token.start())}: {brief(self.lines[row].strip())} "
                        "looks like a title or prose, not a maze; leave only the map"
                    )


def _is_word(letters: str) -> bool:
    rest = letters[1:]
    return len(set(letters.lower())) > 2 and rest in (rest.lower(), rest.upper())


def page_of(text: str) -> SourceText:
    if max(text.count("\n"), text.count("\r")) > MAX_LINES:
        raise MazeFormatError(f"the text is over the limit of {MAX_LINES:,} lines")
    if "\0" in text:
        raise MazeFormatError("the text holds NUL characters; if it is UTF-16, name that encoding")
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\u00a0", " ")
    text = text.replace("\ufe0f", "")  # It only asks for the emoji look of the square before it.
    page = SourceText([line.rstrip() for line in text.split("\n")]).below(0)
    if all(page.lines[row].lstrip().startswith(_FENCES) for row in (0, -1)):
        return page._replace(lines=page.lines[:-1]).below(1)
    return page
