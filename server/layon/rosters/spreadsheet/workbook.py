"""Workbooks from Excel (xlsx) and LibreOffice (ods). Formulas are never run; their saved values are read."""

import datetime
import io
import re
import zipfile
import zlib
from collections.abc import Iterator

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from layon.rosters.roster import MB, Draft, Unreadable, quoted
from layon.rosters.spreadsheet import grid
from layon.rosters.spreadsheet.grid import Date, Row

ZIP = b"PK\x03\x04"
OLD_OFFICE = b"\xd0\xcf\x11\xe0"
LARGEST_UNPACKED = 200 * MB

_DAMAGED = "This workbook is damaged, cut short or has a password. Save it again as xlsx, ods or CSV."
_DATES = (datetime.date, datetime.time, datetime.timedelta)
# Calamine gives an error, and a formula that was never worked out, as an empty cell.
_NO_VALUE = re.compile(
    rb'<c r="([A-Z]{1,3}\d{1,7})"(?:[^<>]{0,80} t="e"|[^<>]{0,80}><f[^<>]{0,80}>[^<]*+</f>(?:<v ?/>)?</c>)'
    rb'|calcext:value-type="error"'
)


def read(data: bytes, draft: Draft) -> None:
    _inspect(data, draft)
    try:
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
            tabs = [tab for tab in book.sheets_metadata if tab.typ == SheetTypeEnum.WorkSheet]
            for tab in tabs:
                if tab.visible != SheetVisibleEnum.Visible:
                    draft.warn("Hidden tabs were left out", quoted(tab.name))
            shown = [
                book.get_sheet_by_name(tab.name) for tab in tabs if tab.visible == SheetVisibleEnum.Visible
            ]
    except CalamineError:
        raise Unreadable(_DAMAGED) from None
    _read_tabs([tab for tab in shown if tab.start is not None], draft)


def _inspect(data: bytes, draft: Draft) -> None:
    """Unpack it once, a piece at a time. `zipfile` fails an entry that outgrows its stated size."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > LARGEST_UNPACKED:
                raise Unreadable(f"This file unpacks to over the limit of {LARGEST_UNPACKED // MB} MB.")
            if not any(name == "content.xml" or name.startswith("xl/") for name in archive.namelist()):
                raise Unreadable(
                    "This is an archive or a document, not a workbook. Unpack it, or use xlsx or ods."
                )
            for entry in archive.infolist():
                if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise Unreadable(_DAMAGED)
                with archive.open(entry) as part:
                    _inspect_part(iter(lambda: part.read(MB), b""), draft)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError):
        raise Unreadable(_DAMAGED) from None


def _inspect_part(pieces: Iterator[bytes], draft: Draft) -> None:
    seam = b""
    for piece in pieces:
        if b"<!ENTITY" in seam + piece:
            raise Unreadable("This workbook declares XML entities, which no spreadsheet does.")
        for match in _NO_VALUE.finditer(seam + piece):
            what = "Cells with an error, or a formula with no saved value, were read as empty"
            draft.warn(what, (match[1] or b"").decode())
        seam = piece[-2000:]


def _read_tabs(tabs: list[CalamineSheet], draft: Draft) -> None:
    """Every tab that is a roster. One with only names may list players, so it is a last resort."""
    headers = {tab.name: header for tab in tabs if (header := grid.find_header(_rows(tab)))}
    if not headers:
        raise Unreadable(grid.NO_HEADER)
    rosters = [name for name, header in headers.items() if header.known > 1] or list(headers)[:1]
    for tab in tabs:
        if tab.name in rosters:
            grid.read(headers[tab.name].row, _rows(tab), draft, tab.name if len(tabs) > 1 else "")
        else:
            draft.warn("Tabs that do not look like a roster were left out", quoted(tab.name))


def _rows(tab: CalamineSheet) -> Iterator[Row]:
    margin = [""] * (tab.start[1] if tab.start else 0)  # calamine leaves out empty columns on the left
    return grid.filled(margin + [_text(value) for value in row] for row in tab.iter_rows())


def _text(value: object) -> str:
    if isinstance(value, _DATES):
        return Date(value)
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(value)
