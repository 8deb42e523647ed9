import json
import os
import subprocess
import sys

from layon.rosters.formats import read_roster
from layon.rules.sheet import read_sheet

ROSTER = 'Name,Physical,Abilities,Phone\n[b]Zoë 山田,"Quick x2, Tough",Melee 2,555\n'.encode()


def layon_roster(*arguments, encoding="utf-8"):
    command = [sys.executable, "-c", "from layon.cli import main; main()", "roster", *map(str, arguments)]
    return subprocess.run(
        command, capture_output=True, encoding=encoding, env=os.environ | {"PYTHONIOENCODING": encoding}
    )


def test_the_table_shows_each_character_and_warnings_go_to_standard_error(tmp_path):
    (file := tmp_path / "roster.gex").write_bytes(ROSTER)
    run = layon_roster(file)
    assert "[b]Zoë 山田 3 0 0 0 Melee x2" in " ".join(run.stdout.split())
    assert (run.returncode, run.stderr) == (0, "Warning: Unknown columns were left out: “Phone”.\n")


def test_json_gives_the_sheets_whatever_the_consoles_encoding(tmp_path):
    (file := tmp_path / "roster").write_bytes(ROSTER)
    printed = json.loads(layon_roster(file, "--json", encoding="ascii").stdout)
    assert list(map(read_sheet, printed)) == read_roster(ROSTER).sheets


def test_an_unreadable_or_missing_file_exits_with_one_line(tmp_path):
    (file := tmp_path / "empty.csv").touch()
    empty, missing = layon_roster(file), layon_roster(tmp_path / "gone.csv")
    assert (empty.returncode, empty.stdout, empty.stderr) == (1, "", f"{file}: This file is empty.\n")
    assert (missing.returncode, len(missing.stderr.splitlines())) == (1, 1)
