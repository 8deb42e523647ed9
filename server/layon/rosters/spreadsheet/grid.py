"""From rows of cells to sheets, whichever kind of file the rows came from."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

from layon.rosters.game_terms import PAID_ACTIONS, PAID_ACTIONS_WARNING
from layon.rosters.roster import Draft, Unreadable, quoted
from layon.rosters.spreadsheet.cells import Unclear, is_blank
from layon.rosters.spreadsheet.columns import NAME, Column, column_for
from layon.rosters.spreadsheet.guard import is_foot
from layon.rosters.text import key, tidy

NO_HEADER = (
    "This is not a roster that Lay On can read. It takes Grapevine files, Foundry GUMSHOE actors, "
    "and spreadsheets (CSV, TSV, xlsx, ods) with a column headed “Name”."
)
_HEADER_WITHIN = 50
_FAULTS_SHOWN = 10


class Date(str):
    """A cell that the spreadsheet holds as a date or time, which is what it makes of a typed "3/5"."""


class Row(NamedTuple):
    number: int
    cells: Sequence[str]


class Header(NamedTuple):
    row: Row
    known: int


def filled(rows: Iterable[Sequence[str]]) -> Iterator[Row]:
    """The rows with something in them, numbered as a spreadsheet shows them."""
    return (
        Row(number, cells) for number, cells in enumerate(rows, 1) if any(cells) and any(map(tidy, cells))
    )


def find_header(rows: Iterable[Row]) -> Header | None:
    """Of the first rows, the one with a Name column and the most others that we know. Titles come before."""
    best = None
    for row in islice(rows, _HEADER_WITHIN):
        known = set(filter(None, map(column_for, filter(None, row.cells))))
        if NAME in known and (best is None or len(known) > best.known):
            best = Header(row, len(known))
    return best


def read(header: Row, rows: Iterable[Row], draft: Draft, tab: str = "") -> None:
    grid = _Grid(header, draft, tab)
    for row in rows:
        if row.number > header.number and len(grid.faults) < _FAULTS_SHOWN:
            grid.read(row)
    if grid.faults:
        raise Unreadable("\n".join(grid.faults[:_FAULTS_SHOWN]))


def letter(index: int) -> str:
    return (letter(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


class _Grid:
    def __init__(self, header: Row, draft: Draft, tab: str) -> None:
        self.draft, self.tab = draft, tab
        self.faults: list[str] = []
        self.columns: dict[int, Column] = {}
        self.headed = {index for index, cell in enumerate(header.cells) if tidy(cell)}
        for index in sorted(self.headed):
            self.head(index, header)
        self.name_at = next(index for index, column in self.columns.items() if column is NAME)

    def place(self, row: Row) -> str:
        return f"Row {row.number} of {quoted(self.tab)}" if self.tab else f"Row {row.number}"

    def head(self, index: int, header: Row) -> None:
        column = column_for(header.cells[index])
        if column is None:
            self.draft.warn("Unknown columns were left out", quoted(tidy(header.cells[index])))
            return
        for earlier, other in self.columns.items():
            if other is column:
                raise Unreadable(
                    f"{self.place(header)}: columns {letter(earlier)} ({quoted(header.cells[earlier])}) and "
                    f"{letter(index)} ({quoted(header.cells[index])}) both mean {column.header}. Rename one."
                )
        self.columns[index] = column

    def read(self, row: Row) -> None:
        place = self.place(row)
        name = row.cells[self.name_at] if self.name_at < len(row.cells) else ""
        if not tidy(name):
            self.draft.warn("Rows with no Name were left out", place)
            return
        if is_foot(name):
            self.draft.warn("Totals and ruled lines were left out", place)
            return
        cells = [(index, cell) for index, cell in enumerate(row.cells) if cell]
        if len(self.columns) > 1 and all(
            column_for(cell) is self.columns.get(index) for index, cell in cells
        ):
            return  # the header again, as at the top of each printed page
        faults, fields = len(self.faults), dict[str, Any]()
        for index, cell in cells:
            if (column := self.columns.get(index)) and (column is NAME or not is_blank(cell)):
                try:
                    _put(fields, column, cell)
                except Unclear as cause:
                    self.faults.append(f"{place}, column {letter(index)} ({column.header}): {cause}.")
            elif index not in self.headed and not is_blank(cell):
                self.draft.warn("Cells under no header were left out", f"{place}, column {letter(index)}")
        if len(self.faults) == faults:
            self.add(fields, place)

    def add(self, fields: dict[str, Any], place: str) -> None:
        if "blood" in fields:
            fields["counters"] = fields.get("counters", {}) | {"Blood": fields.pop("blood")}
        fields["powers"], others = fields.get("powers", ((), ()))
        for power in others:
            if key(power).endswith(PAID_ACTIONS):
                self.draft.warn(PAID_ACTIONS_WARNING, fields["name"])
            else:
                self.draft.warn("Powers that the rules do not know were left out", quoted(power))
        self.arm(fields, place)
        self.draft.add(fields, place)

    def arm(self, fields: dict[str, Any], place: str) -> None:
        """The first under Weapon is in hand. A bare name there takes its figures from Weapons."""
        carried = fields.get("weapons", [])
        by_name = {key(weapon["name"]): weapon for weapon in carried}
        held = [
            arm if "damage" in arm else by_name.get(key(arm["name"]), arm) for arm in fields.get("weapon", [])
        ]
        fields["weapons"] = [weapon for weapon in held if weapon not in carried] + carried
        says_what_is_held = any(column.field == "weapon" for column in self.columns.values())
        fields["weapon"] = next(iter(held if says_what_is_held else carried), None)
        for weapon in fields["weapons"]:
            if "damage" not in weapon:
                warning = "Weapons with no figures, such as “(+2, 1 lethal)”, hit like bare hands"
                self.draft.warn(warning, f"{place}, {quoted(weapon['name'])}")


def _put(fields: dict[str, Any], column: Column, cell: str) -> None:
    if isinstance(cell, Date):
        raise Unclear(
            f"the spreadsheet holds a date or time here ({cell}). Format it as text and type it again"
        )
    group, _, field = column.field.rpartition(".")
    (fields.setdefault(group, {}) if group else fields)[field] = column.read(cell)
