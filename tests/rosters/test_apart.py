import io

import msgspec
import openpyxl
import psutil
import pytest

from layon.rosters.apart import read_apart
from layon.rosters.formats import read_roster
from layon.rosters.roster import Roster, Unreadable

ROSTER = "Name,Physical\nZoë,3\n".encode()


def readers():
    return [child for child in psutil.Process().children() if "layon.rosters.apart" in child.cmdline()]


def test_a_file_read_apart_gives_the_same_roster():
    assert msgspec.json.decode(read_apart(ROSTER), type=Roster) == read_roster(ROSTER)


@pytest.mark.parametrize(
    ("data", "options", "reason"),
    [
        (b"Name,Willpower\nA,lots\n", {}, "Row 2, column B"),
        (ROSTER, {"encoding": "klingon"}, "not an encoding"),
        (ROSTER, {"encoding": "a\0"}, "not an encoding"),
        (ROSTER, {"longest": 100}, "more characters than a table can take"),
        (ROSTER, {"seconds": 0}, "took over"),
    ],
)
def test_a_refusal_comes_back_with_its_reason_and_leaves_no_process(data, options, reason):
    with pytest.raises(Unreadable, match=reason):
        read_apart(data, **options)
    assert readers() == []


def test_a_tiny_workbook_that_asks_for_a_gigabyte_is_stopped():
    book = openpyxl.Workbook()
    book.active["A1"], book.active["AF1048576"] = "Name", "stray"
    book.save(saved := io.BytesIO())
    with pytest.raises(Unreadable, match="far more memory"):
        read_apart(saved.getvalue())
    assert readers() == []
