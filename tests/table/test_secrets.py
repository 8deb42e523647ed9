"""Whatever is done at a table, each secret reaches only those whom it is for (T2, T5)."""

import json
from random import Random

import msgspec.inspect as shapes
import pytest

from layon import table
from layon.bots import choose
from layon.rules.refusal import Refusal
from layon.table.deciding import COMMANDS
from tests.support.game import Game
from tests.support.plausible import plausible

SHEET = {
    "traits": {"physical": ["SECRET"] * 9, "social": ["SECRET"] * 9},
    "negative": {"physical": ["SECRET"]},
    "weapon": {"name": "SECRET", "bonus": 1},
    "modifiers": [{"name": "SECRET", "bonus": 1}],
    "abilities": {"Melee": 5},
    "investigative": {"History": 5},
    "willpower": 3,
}
PLAN = {"name": "The tower", "forces": [{"name": "SECRET", "kind": "mook", "count": 9}], "notes": "SECRET"}
# These are how a Narrator lets a secret out on purpose.
TELLING = {"character.set", "scene.edit", "pairing.record", "seat.assign", "character.clone"}
USUAL = ["resume", "turn.start", "siege.round", "undo", "pairing.overrule", "challenge.open"]


def table_of_secrets(dice):
    """Everyone goes by an alias. The lurker is hidden, and the crypt is private."""
    game = Game(dice)
    cast = [game.add(f"SECRET {n}", **SHEET) for n in range(11)]
    for n, id in enumerate(cast):
        game.do("character.set", character=id, alias=f"Mask {n}" if n else "Lurker", hidden=not n)
    game.do("scene.open", name="The hall", characters=cast[:4])
    crypt = game.do("scene.open", name="The crypt", characters=cast[4:6], private=True)["scene"]
    game.do("siege.open", agents=cast[6:8], **PLAN)
    return game, cast[0], crypt


def any_move(game, lurker, dice):
    if (prompts := game.prompts()) and dice.random() < 0.6:
        prompt = dice.choice(prompts)
        lurks = prompt["character"] == lurker and prompt["kind"] == "point"
        value = {"flee": dice.random() < 0.2} if lurks else choose(prompt, dice)
        return "answer", prompt["character"], {"prompt": prompt["id"], "value": value}
    cmd = dice.choice([*(name for name in COMMANDS if name not in TELLING), *USUAL * 4])
    args = plausible(game, "", shapes.type_info(COMMANDS[cmd].arguments), dice)
    by = None if COMMANDS[cmd].who == "narrator" else dice.choice([None, *game.seats])
    return cmd, by, args


@pytest.mark.parametrize("seed", range(8))
def test_an_onlooker_is_sent_no_true_name_sheet_hidden_character_or_private_scene(seed):
    dice = Random(seed)
    game, lurker, crypt = table_of_secrets(dice)
    for _ in range(400):
        cmd, by, args = any_move(game, lurker, dice)
        game.told = []
        try:
            game.do(cmd, by, args)
        except Refusal as refusal:
            assert by is None or "SECRET" not in str(refusal), cmd
            continue
        sent = json.dumps([game.view("spectator"), game.news(by="spectator")])
        for secret in ("SECRET", "Lurker", lurker, "The crypt", crypt, '"call/', '"prompt/', '"total"'):
            assert secret not in sent, cmd
        assert not any("Safety" in news.item["text"] for news in game.told if table.in_recap(news))
