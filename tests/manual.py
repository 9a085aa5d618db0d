"""The pages of the manual, and their examples."""

import re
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
