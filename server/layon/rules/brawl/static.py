"""Static challenges and simple tests: one character against the Narrator's random sign (B19)."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from layon.rules.brawl import retests
from layon.rules.brawl.bidding import first_bid
from layon.rules.brawl.referee import Referee
from layon.rules.brawl.signs import beats, random_sign
from layon.rules.brawl.state import Side, Test, Verdict
from layon.rules.brawl.throwing import gather_signs
from layon.rules.brawl.totals import Standing, break_tie, standing
from layon.rules.brawl.turns import begin, stage_for
from layon.rules.commands import Commands
from layon.rules.draft import Draft
from layon.rules.reading import Count, Id
from layon.rules.refusal import Invalid
from layon.rules.sheet import Category

COMMANDS = Commands()


class Open(Struct):
    character: Id
    category: Category = "physical"
    difficulty: Count | None = None


@COMMANDS.add("test.open")
def open_test(draft: Draft, args: Open) -> dict[str, Any]:
    character = draft.character(args.character)
    if character.down or character.on_break:
        raise Invalid(f"{character.name} is {'down' if character.down else 'on a break'}.")
    scene = stage_for(draft, f"A test for {character.name}", [character])
    draft.refuse_in_timeout(scene)
    if character.hidden_in(scene) and not scene.fleeting:
        raise Invalid(f"The whole scene would see {character.name}. Move them out of it for this test.")
    bid = () if args.difficulty is None else first_bid(character, args.category)
    what = "simple test" if args.difficulty is None else "static challenge"
    scene, turn = begin(draft, scene, f"the {what}", [draft.character(character.id)], aside=True)
    turn.test = Test(Side(character.id, bid), args.category, args.difficulty)
    draft.put(replace(scene, phase="fighting", turn=turn))
    draft.tell("challenged", f"{character.name} faces a {what}.", scene, rule="B19")
    return {"scene": scene.id}


def run_test(ref: Referee, test: Test) -> bool:
    """True when the test is over."""
    side = test.side
    while side.character not in ref.down:
        ref.asker.start_over()
        if test.verdict is None and not _throw(ref, test):
            return False
        if test.verdict == "attacker":
            break
        character = ref.character(side.character)
        fields: dict[str, object] = {
            "opponent": None,
            "signs": [side.sign, test.against],
            "draw": test.verdict == "draw",
        }
        options = retests.own_options(character, side)
        answered, option = retests.ask_retest(ref, str(test.attempt), character, options, fields)
        if not answered:
            return False
        if option is None:
            break
        retests.pay(ref, side, option)
        test.attempt, test.verdict = test.attempt + 1, None
    test.passed = test.verdict == "attacker"
    text = f"{ref.name(side.character)} {'passes' if test.passed else 'fails'}."
    ref.tell("tested", text, "B19", character=side.character, passed=test.passed)
    return True


def _throw(ref: Referee, test: Test) -> bool:
    side = test.side
    signs = gather_signs(ref, f"throw/{test.attempt}", test.category, {side.character: []}, test.attempt > 0)
    if signs is None:
        return False
    side.sign, test.against = signs[side.character], random_sign(ref.draft.dice)
    text = f"{ref.name(side.character)} throws {side.sign} against the Narrator's {test.against}."
    ref.tell("thrown", text, "B19", signs=signs, against=test.against, reveal_at=ref.draft.reveal_at)
    test.verdict = _judge(ref, test)
    if test.verdict != "attacker":
        ref.lose_bid(side, test.category)
    return True


def _judge(ref: Referee, test: Test) -> Verdict:
    if test.side.sign != test.against:
        return "attacker" if beats(test.side.sign, test.against) else "defender"
    if test.difficulty is None:
        return "attacker"
    return break_tie(standing(ref, test.side, test.category), Standing(test.difficulty), ref.rules)[0]
