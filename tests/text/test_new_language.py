"""A language needs nothing but its catalogue: here, English respelt in Georgian letters, which no picture can draw."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from string import ascii_letters

import discord
from fluent.syntax import parse, serialize
from fluent.syntax.visitor import Visitor

from bot import text

ROOT = Path(__file__).parents[2]
GEORGIAN = str.maketrans(ascii_letters, "".join(map(chr, range(0x10D0, 0x10D0 + 26))) * 2)
TESTS = (
    *(f"tests/text/test_{name}.py" for name in ("catalogues", "commands", "lookup_frames", "pictures")),
    "tests/demo/test_languages.py",
)
QUICK_START = ("--assert=plain", "--disable-plugin-autoload", "-p", "asyncio")


class Respelling(Visitor):
    def visit_Message(self, message):
        if message.id.name != "card-letters":
            self.generic_visit(message)

    def visit_TextElement(self, element):
        parts = re.split("(`[^`]*`?)", element.value)
        element.value = "".join(part if part.startswith("`") else part.translate(GEORGIAN) for part in parts)

    visit_StringLiteral = visit_TextElement


def test_a_made_up_catalogue_passes_the_tests_and_is_played_in(tmp_path):
    # The longest, so that `-k` finds it in no other test's name.
    locale = max((each.value for each in discord.Locale if not text.match_language(each.value)), key=len)
    for folder in ("bot", "tests"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    catalogue = parse((text.CATALOGUES / "en.ftl").read_text("utf-8"), with_spans=False)
    Respelling().visit(catalogue)
    (tmp_path / f"bot/text/locales/{locale}.ftl").write_text(serialize(catalogue), "utf-8")

    chosen = f"({locale} or test_commands.py) and not words_in_its_pictures"
    run = subprocess.run(
        [sys.executable, "-m", "pytest", *QUICK_START, "-v", "-k", chosen, *TESTS],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(tmp_path), "PYTEST_ADDOPTS": "", "PYTHONUTF8": "1"},
        capture_output=True,
        encoding="utf-8",
    )

    assert run.returncode == 0, run.stdout
    assert f"the_others_follow_it[{locale}] PASSED" in run.stdout
