"""Time and peak memory of reading each format at two sizes: `python -m tests.rosters.measure`."""

import csv
import io
import json
import os
import random
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from tests.support.rosters import Kindred, actor, grapevine_binary, grapevine_xml, ods_with, xlsx

WORDS = [
    f"{start}{end}" for start in ("Qui", "Bra", "Wi", "Tou", "Ner", "Sha") for end in ("ck", "wn", "ly", "gh")
]
TITLES = ("Physical", "Social", "Mental", "Abilities")
dice = random.Random(1)


def counts():
    return [(word, str(dice.randint(1, 3))) for word in dice.sample(WORDS, 5)]


def kindred(many):
    return [Kindred(name=f"Kindred {n}", lists={title: counts() for title in TITLES}) for n in range(many)]


def rows(many):
    def cell():
        return ", ".join(f"{word} x{times}" for word, times in counts())

    return [["Name", *TITLES], *([f"Kindred {n}", *(cell() for _ in TITLES)] for n in range(many))]


def as_csv(many):
    csv.writer(out := io.StringIO()).writerows(rows(many))
    return out.getvalue().encode()


def as_ods(many):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    lines = (f"<table:table-row>{''.join(map(cell.format, row))}</table:table-row>" for row in rows(many))
    return ods_with("".join(lines))


def agents(many):
    items = [(word, "investigativeAbility", {"rating": 2, "pool": 1}) for word in WORDS]
    return json.dumps([actor(f"Agent {n}", items=items) for n in range(many)]).encode()


FORMATS = {
    "Grapevine XML": lambda many: grapevine_xml(*kindred(many)),
    "Grapevine binary": lambda many: grapevine_binary(*kindred(many)),
    "Foundry": agents,
    "CSV": as_csv,
    "xlsx": lambda many: xlsx(rows(many)),
    "ods": as_ods,
}


def measure(file):
    """Processor seconds, and the most memory that the command and its reader held together."""
    started, peak = sum(os.times()[2:4]), 0
    command = psutil.Popen([sys.executable, "-m", "layon", "roster", file, "--json"], **QUIET)
    while command.poll() is None:
        with suppress(psutil.NoSuchProcess):
            peak = max(peak, sum(one.memory_info().rss for one in [command, *command.children(True)]))
        time.sleep(0.05)
    assert command.returncode == 0, f"{file} was refused"
    return sum(os.times()[2:4]) - started, peak


QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}

if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        file = Path(folder, "roster")
        for name, save in FORMATS.items():
            each = (len(save(2000)) - len(save(1000))) / 1000
            for size in (500_000, 5_000_000):
                written = file.write_bytes(save(many := round(size / each)))
                seconds, peak = measure(file)
                print(
                    f"{name}: {written / 1e6:.1f} MB, {many} characters, {seconds:.1f} s, {peak / 1e6:.0f} MB"
                )
