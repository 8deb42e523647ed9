import csv
import io
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from layon.rosters.formats import read_roster
from layon.rosters.spreadsheet.columns import COLUMNS
from layon.rosters.spreadsheet.export import cell, template, write_csv
from layon.rules.sheet import CATEGORIES, DamageKind, Level, Power, Sheet, Traits, Weapon, read_sheet

AWKWARD = ["=1+1", "+A1", "-2", "@x", "'=1", "'Tis", "Area 51", "Hex x2", "none", "five", "a, b", "Physical"]
AWKWARD += ["Total", "NaN", "Max", "Jr.", "Why?", "#N/A", "Henry V", "Formula One", "Agent", "Err:502"]
AWKWARD += ["May 5", "A²", "' a"]
AWKWARD += ["Name", "007", "a  b", '"q"', "a\\", "(+2)", "a\nb", "Ebb and flow", 'a" ,b', "Zoe\u0308", "\t=1"]
names = st.sampled_from(AWKWARD) | st.text(min_size=1, max_size=8).filter(str.strip)
counts, numbers = st.integers(0, 1000), st.integers(-1000, 1000)
levels = st.dictionaries(names, counts, max_size=3)
traits = st.fixed_dictionaries({category: st.lists(names, max_size=3) for category in CATEGORIES})
weapons = st.fixed_dictionaries(
    {"name": names, "bonus": numbers, "damage": counts, "kind": st.sampled_from(get_args(DamageKind))}
)
modifiers = st.fixed_dictionaries(
    {"name": names, "bonus": numbers, "category": st.sampled_from([None, *CATEGORIES])}
)
sheets = st.fixed_dictionaries(
    {"name": names},
    optional=dict.fromkeys(["traits", "negative"], traits)
    | dict.fromkeys(["abilities", "free_retests", "counters", "investigative"], levels)
    | dict.fromkeys(["willpower", "permanent_willpower", "wounds", "actions"], counts)
    | dict.fromkeys(["health", "stability"], numbers)
    | dict.fromkeys(["vampire", "npc"], st.booleans())
    | {
        "track": st.lists(st.sampled_from(get_args(Level)), min_size=1),
        "powers": st.lists(st.sampled_from(get_args(Power)), max_size=3),
        "weapon": weapons,
        "weapons": st.lists(weapons, max_size=2),
        "modifiers": st.lists(modifiers, max_size=2),
    },
).map(read_sheet)


def test_every_field_of_a_sheet_has_a_column():
    assert {column.field.partition(".")[0] for column in COLUMNS} == set(Sheet.__struct_fields__)


@settings(max_examples=250)
@given(st.lists(sheets, min_size=1, max_size=2))
def test_any_roster_reads_back_the_same_and_holds_no_formula(roster):
    saved = write_csv(roster)
    assert read_roster(saved).sheets == roster
    for row in csv.reader(io.StringIO(saved.decode("utf-8-sig"), newline="")):
        for text in row:
            assert not text.lstrip().startswith(("=", "+", "-", "@")) or text[1:].isdigit()


def test_the_export_is_written_as_a_person_would_type_it():
    knife = Weapon("Knife", 2, 1, "lethal")
    ilse = Sheet(
        "=Ilse", Traits(("Quick", "Quick", "Tough"), ("Social",) * 5), weapon=knife, weapons=(knife,)
    )
    [row] = csv.DictReader(io.StringIO(write_csv([ilse]).decode("utf-8-sig")))
    written = [row[header] for header in ("Name", "Physical", "Social", "Weapon")]
    assert written == ["'=Ilse", "Quick x2, Tough", "5", "Knife (+2, 1 lethal)"]


@pytest.mark.parametrize("name", AWKWARD, ids=range(len(AWKWARD)))
def test_an_awkward_name_reads_back_the_same(name):
    sheet = Sheet(name.strip(), Traits((name,)), abilities={name: 1})
    assert read_roster(write_csv([sheet])).sheets == [sheet]


@pytest.mark.parametrize("name", ["007", "3/5", "May 5", "5 March 1990", "9 pm", "(5)", "€5", "TRUE"])
def test_a_name_that_a_spreadsheet_would_convert_stays_text(name):
    assert cell(Sheet(name), "name") == f"'{name}"


def test_the_template_reads_with_no_warnings():
    roster = read_roster(template())
    assert ([sheet.name for sheet in roster.sheets], roster.warnings) == (
        ["Example brawler", "Example agent"],
        [],
    )
