"""The manual is checked against the product."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from layon import client
from layon.rules import brawl, siege
from layon.rules.house import HouseRules
from layon.rules.sheet import Sheet, read_sheet
from layon.table.deciding import COMMANDS

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
GAME = [path for folder in ("rules", "table") for path in (ROOT / "server/layon" / folder).rglob("*.py")]


def text_of(*paths):
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)


def rows(*names):
    """The names in backticks in the first column of these pages' tables, each with its row."""
    found = {}
    for row in re.findall(r"^\|.*", text_of(*(ROOT / "docs" / name for name in names)), re.MULTILINE):
        for name in re.findall(r"`([\w.]+)`", row.split("|")[1]):
            found[name] = found.get(name, "") + row
    return found


PROTOCOL = rows("protocol.md", "protocol-sieges.md")


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_is_documented_with_its_arguments(name):
    row = PROTOCOL[name]
    arguments = set(COMMANDS[name].arguments.__struct_encode_fields__) - {"seen"}
    if "the plan" in row:
        arguments -= PROTOCOL.keys()
    assert arguments <= set(re.findall(r"`(\w+)\??`", row))


def test_every_prompt_is_documented():
    """A prompt can be answered only if its kind is in one of these tables."""
    kinds = {*brawl.answers.CHECKS, *siege.answers.SIMPLE, *siege.answers.CHOICES}
    assert kinds <= PROTOCOL.keys()


def test_every_kind_of_news_is_documented():
    kinds = set(re.findall(r'\.tell(?:_privately)?\(\s*"(\w+)"', text_of(*GAME)))
    assert {"settled", "rolled", "total"} <= kinds, "the search has stopped finding them"
    assert kinds <= PROTOCOL.keys()


def test_every_house_rule_and_public_name_is_documented():
    assert set(HouseRules.__struct_fields__) <= rows("rules.md").keys()
    assert [name for name in client.__all__ if name not in text_of(ROOT / "docs/client.md")] == []


def test_the_example_sheet_is_read_and_shows_every_field():
    [example] = re.findall(r"```json\n(.*?)```", text_of(ROOT / "docs/protocol.md"), re.DOTALL)
    assert read_sheet(json.loads(example)).name == "Ilse"
    assert json.loads(example).keys() == set(Sheet.__struct_fields__)


def test_every_python_example_prints_what_the_docs_say(sqlite_server):
    examples = re.findall(r"```python\n(.*?)```\s*```text\n(.*?)```", text_of(*PAGES), re.DOTALL)
    assert len(examples) == text_of(*PAGES).count("```python") > 0
    for code, output in examples:
        code = code.replace("http://127.0.0.1:8000", sqlite_server.url)
        ran = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=60)
        assert (ran.stdout, ran.stderr) == (output, "")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", text_of(page))
    assert [target for target in targets if not (page.parent / target).exists()] == []
