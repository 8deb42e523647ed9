"""`layon roster`: see what a file holds, with no server."""

import json
from pathlib import Path
from typing import Annotated

import msgspec
import typer
from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from layon.rosters.apart import read_apart
from layon.rosters.roster import LARGEST_FILE, Roster, Unreadable
from layon.rosters.spreadsheet.export import cell
from layon.rules.sheet import CATEGORIES, Sheet, write_sheet

_PAGE = 500  # rows to a table: rich holds a whole table in memory while it lays it out


def roster(
    file: Annotated[Path, typer.Argument(help="A Grapevine file, a Foundry actor or a spreadsheet.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the sheets as JSON.")] = False,
    encoding: Annotated[
        str | None,
        typer.Option(help="For old text that is neither Unicode nor Western, such as windows-1251."),
    ] = None,
) -> None:
    """Show the characters in a roster file."""
    try:
        with file.open("rb") as source:
            found = msgspec.json.decode(read_apart(source.read(LARGEST_FILE + 1), encoding), type=Roster)
    except (OSError, Unreadable) as fault:
        typer.echo(f"{file}: {fault.strerror if isinstance(fault, OSError) else fault}", err=True)
        raise typer.Exit(1) from None
    if as_json:
        _print_json(found.sheets)
    else:
        _print_table(found.sheets)
    for warning in found.warnings:
        typer.echo(f"Warning: {_printable(warning)}", err=True)


def _print_json(sheets: list[Sheet]) -> None:
    """A sheet to a line, in ASCII, which no console or pipe can garble."""
    print("[")
    for number, sheet in enumerate(sheets, 1):
        print(json.dumps(write_sheet(sheet)), end=",\n" if number < len(sheets) else "\n")
    print("]")


def _print_table(sheets: list[Sheet]) -> None:
    console = Console()
    if not console.is_terminal:
        console.width = 240
    for start in range(0, len(sheets), _PAGE):
        table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
        table.add_column("Name", overflow="fold", min_width=12)
        for header in ("Physical", "Social", "Mental", "Willpower"):
            table.add_column(header, justify="right", no_wrap=True)
        table.add_column("Abilities and more", overflow="fold")
        for sheet in sheets[start : start + _PAGE]:
            table.add_row(*(Text(_printable(text)) for text in _row(sheet)))
        console.print(table)
    console.print(f"{len(sheets)} character{'' if len(sheets) == 1 else 's'}", highlight=False)


def _row(sheet: Sheet) -> list[str]:
    is_agent = sheet.investigative or (sheet.health, sheet.stability) != (6, 6)
    more = [
        *(cell(sheet, field) for field in ("abilities", "powers", "weapon", "investigative")),
        f"Health {sheet.health}, Stability {sheet.stability}" if is_agent else "",
        "vampire" if sheet.vampire else "",
        "NPC" if sheet.npc else "",
    ]
    counts = [str(len(sheet.traits.of(category))) for category in CATEGORIES]
    return [sheet.name, *counts, str(sheet.willpower), "; ".join(filter(None, more))]


def _printable(text: str) -> str:
    """A file's control codes must not reach the terminal."""
    return "".join(letter if letter.isprintable() else " " for letter in text)
