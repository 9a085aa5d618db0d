"""The pages of the manual, and their examples.

`python tests/manual.py FOLDER` writes each page's Python as one module, for mypy.
"""

import re
import sys
from pathlib import Path
from types import SimpleNamespace

ROOT = Path(__file__).parent.parent
PAGES = {p: p.read_text(encoding="utf-8") for p in [ROOT / "README.md", *ROOT.glob("docs/*.md")]}


def examples(text, language):
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


def run_example(code, folder):
    """Run code as a script, and return its names."""
    script, names = folder / "example.py", {"__name__": "__main__"}
    script.write_text(code, encoding="utf-8")
    exec(compile(code, script, "exec"), names)
    return SimpleNamespace(**names)


def write_modules(folder):
    """Keep each line at its number in the page, so that an error points there."""
    folder.mkdir(parents=True, exist_ok=True)
    for path, text in PAGES.items():
        code, end = "", 0
        for block in examples(text, "python"):
            start = text.index(f"```python\n{block}```", end) + len("```python\n")
            code += "\n" * text.count("\n", end, start) + block
            end = start + len(block)
        (folder / f"{path.stem}_md.py").write_text(code, encoding="utf-8")


if __name__ == "__main__":
    write_modules(Path(sys.argv[1]))
