"""Whatever is sent at a table in play is either refused cleanly or leaves a table that still works."""

import json
from contextlib import suppress
from random import Random

import msgspec.inspect as shapes
import pytest

from layon import table
from layon.bots import choose
from layon.demo import cast
from layon.rules.refusal import Refusal
from layon.table.deciding import COMMANDS
from tests.support.game import Game

JUNK = [
    None,
    True,
    -1,
    0,
    1.5,
    10**6,
    "",
    " ",
    "x" * 3000,
    [],
    {},
    [[]],
    {"a": {}},
    ["x"],
    "rock",
    {"targets": 3},
]
WORDS = ["Melee", "Blood", "Quick", "Hatpin", "History", "Architecture", "Ilse Varga"]
EDITS = [
    {"wounds": 7},
    {"wounds": 0},
    {"traits": {"physical": 1}},
    {"health": -20},
    {"track": None},
    {"actions": 3},
]
FAMILIES = {"scene": "scene", "prompt": "prompt", "prompts": "prompt", "seat": "seat", "call": "call"}


def plausible(game, name, shape, dice):
    """A value of the right type, drawn from what is at the table, so that commands get past validation."""
    if isinstance(shape, shapes.UnionType):
        return plausible(game, name, dice.choice(shape.types), dice)
    if name in ("sheet", "sheets", "forces", "rules"):
        sheet = dice.choice([*EDITS, *cast.BRAWLERS])
        rules = dice.choice([{"track": ["healthy"]}, {"mob_limit": 1}])
        return {"sheet": sheet, "sheets": [sheet], "forces": cast.SIEGE["forces"], "rules": rules}[name]
    match shape:
        case shapes.LiteralType():
            return dice.choice(shape.values)
        case shapes.BoolType():
            return dice.random() < 0.5
        case shapes.IntType():
            return game.seq if name == "seen" else dice.randint(-1, 5)
        case shapes.StrType(max_length=64 | None):
            family = FAMILIES.get(name, "character") + "/"
            return dice.choice(
                [key.removeprefix(family) for key in game.parts if key.startswith(family)] or ["x"]
            )
        case shapes.StrType():
            return dice.choice(WORDS)
        case shapes.VarTupleType():
            return [plausible(game, name, shape.item_type, dice) for _ in range(dice.randint(0, 3))]
        case shapes.StructType():
            fields = [field for field in shape.fields if field.required or dice.random() < 0.4]
            return {
                field.encode_name: plausible(game, field.encode_name, field.type, dice) for field in fields
            }
    return dice.choice(JUNK)


def table_in_play(dice):
    game = Game(dice)
    brawlers, agents = ([game.add(**sheet) for sheet in sheets] for sheets in (cast.BRAWLERS, cast.AGENTS))
    game.do("turn.start", scene=game.do("scene.open", name="The cellar", characters=brawlers[:4])["scene"])
    siege = game.do("siege.open", agents=agents, **cast.SIEGE)["scene"]
    game.do("siege.round", scene=siege, spotlight=agents[0])
    return game


@pytest.mark.parametrize("seed", range(40))
def test_no_command_breaks_a_table_and_a_refusal_changes_nothing(seed):
    dice = Random(seed)
    game = table_in_play(dice)
    accepted = 0
    for _ in range(600):
        prompts = game.prompts()
        if prompts and dice.random() < 0.3:
            prompt = dice.choice(prompts)
            cmd, args = "answer", {"prompt": prompt["id"], "value": choose(prompt, dice)}
        else:
            cmd = dice.choice([*COMMANDS, *["resume", "turn.start", "siege.round", "undo"] * 3])
            args = plausible(game, "", shapes.type_info(COMMANDS[cmd].arguments), dice)
        if args and dice.random() < 0.15:
            args[dice.choice(list(args))] = dice.choice(JUNK)
        seats = [part.id for key, part in game.parts.items() if key.startswith("seat/")]
        before = {key: table.encode_part(part) for key, part in game.parts.items()}
        stored = dict(game.parts)
        if game.narrator in seats:
            with suppress(Refusal):
                game.do(cmd, dice.choice([None, None, None, dice.choice(seats)]), args)
                accepted += 1
        assert {key: table.encode_part(part) for key, part in stored.items()} == before, (
            "parts are never mutated"
        )
    assert accepted > 50
    game.view()
    saved = json.loads(json.dumps(table.back_up(game.parts)))
    assert table.restore("OTHER", saved, [], game.now, dice).parts.keys() >= {"table", "secret"}
