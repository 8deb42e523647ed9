"""A round, from the spotlight to the dice (S3-S5)."""

from typing import Annotated

from msgspec import Meta, Struct, structs, to_builtins
from msgspec.structs import replace

from layon.rules.commands import Commands, InScene
from layon.rules.draft import Draft
from layon.rules.ledger import open_ledger
from layon.rules.prompts import Asker, Prompt, refuse_if_late
from layon.rules.reading import Id, Text
from layon.rules.refusal import Invalid
from layon.rules.siege import contest
from layon.rules.siege.agents import agents_of, require_ready
from layon.rules.siege.contest import SIDES, USUAL_DIFFICULTY, Side
from layon.rules.siege.plan import Words
from layon.rules.siege.state import Roll, Round, Siege, under_way

COMMANDS = Commands()

TRAIL_KEPT = 40

Difficulty = Annotated[int, Meta(ge=2, le=8)]


class Difficulties(Struct, frozen=True):
    attacker: Difficulty = USUAL_DIFFICULTY
    defender: Difficulty = USUAL_DIFFICULTY


class Start(InScene, kw_only=True):
    spotlight: Id
    action: Text | Words | None = None
    difficulty: Difficulties | None = None


@COMMANDS.add("siege.round")
def start(draft: Draft, args: Start) -> None:
    draft.refuse_in_timeout(draft.scene(args.scene, Siege))
    refuse_if_late(draft, args.scene, args.seen)
    siege = under_way(draft, args.scene)
    if siege.busy:
        raise Invalid("A round is under way. Finish or undo it first.")
    if siege.pending:
        raise Invalid("Approve or decline the waiting offers first.")
    agent = draft.character(args.spotlight)
    require_ready(agent, siege)
    sheet, given = agent.sheet, args.difficulty or Difficulties()
    wounds = contest.wound_penalty(sheet.health, sheet.stability) if draft.table.rules.siege_wounds else 0
    round = Round(
        number=siege.round + 1,
        spotlight=agent.id,
        action=args.action if isinstance(args.action, Words) else Words(**{siege.agents: args.action or ""}),
        difficulty={side: getattr(given, side) + wounds * (side == siege.agents) for side in SIDES},
        wounds=wounds,
        dice=siege.plan.dice,
        resting=tuple([one.id for one in agents_of(draft, siege) if one.on_break]),
    )
    before = {
        field: getattr(siege, field) for field in ("latest", "trail", "spotlights", "caption", "moment")
    }
    siege = replace(
        open_ledger(draft, siege, f"round {round.number}", {"before": to_builtins(before)}),
        phase="spend",
        latest=round,
        trail=(*siege.trail[1 - TRAIL_KEPT :], siege.lead),
        spotlights=siege.spotlights | {agent.id: round.number},
        caption=None,
        moment=None,
    )
    draft.put(siege)
    _announce(draft, siege, round)


def step(draft: Draft, siege: Siege, round: Round, asker: Asker) -> Siege | None:
    """Spends are asked for right up to the reveal, so that their prompts go on holding them."""
    agents_spend = round.agents_spend if siege.phase == "roll" else siege.pools[siege.agents] > 0
    # The Director is asked even with an empty pool, or the silence would give that away.
    spending = [side for side in SIDES if side == siege.enemy or agents_spend]
    spends = {side: _ask_spend(siege, round, side, asker) for side in spending}
    if not all(prompt.answered for prompt in spends.values()):
        return None
    dice: dict[Side, int | None] = dict.fromkeys(SIDES)
    if round.dice == "table":
        if siege.phase == "spend":
            return replace(siege, phase="roll", latest=replace(round, agents_spend=agents_spend))
        asked = {side: _ask(siege, round, side, asker, "roll", {}, None) for side in SIDES}
        if not all(prompt.answered for prompt in asked.values()):
            return None
        dice = {side: prompt.value for side, prompt in asked.items()}
    rolls = {}
    for side in SIDES:
        spend = spends[side].value if side in spends else 0
        spend = spend if spend <= siege.pools[side] else 0  # the pool was adjusted under it
        die, difficulty = dice[side] or draft.dice.randint(1, 6), round.difficulty[side]
        rolls[side] = Roll(die, spend, difficulty, contest.margin(die, spend, difficulty))
        siege = siege.with_points(side, -spend)
    return _reveal(draft, siege, replace(round, rolls=rolls))


def _ask_spend(siege: Siege, round: Round, side: Side, asker: Asker) -> Prompt:
    most, difficulty = siege.pools[side], round.difficulty[side]
    fields: dict[str, object] = {"most": most, "difficulty": difficulty}
    return _ask(
        siege, round, side, asker, "spend", fields | {"chances": contest.chances(most, difficulty)}, 0
    )


def _ask(
    siege: Siege,
    round: Round,
    side: Side,
    asker: Asker,
    kind: str,
    fields: dict[str, object],
    default: int | None,
) -> Prompt:
    who = round.spotlight if side == siege.agents else None
    return asker.ask(
        f"{round.number}/{kind}/{side}", kind, who, {"side": side, **fields}, default, lambda: default
    )


def _announce(draft: Draft, siege: Siege, round: Round) -> None:
    said = [f"Round {round.number}: {draft.name(round.spotlight)} has the spotlight."]
    for side in (siege.agents, siege.enemy):
        wounds = f", {round.wounds} of it for wounds" if round.wounds and side == siege.agents else ""
        action = f": “{words}”" if (words := getattr(round.action, side)) else ""
        said.append(f"{siege.called(side)}{action} at Difficulty {round.difficulty[side]}{wounds}.")
    fields = {"round": round.number, "spotlight": round.spotlight, "difficulty": round.difficulty}
    draft.tell("round", " ".join(said), siege, None, rule="S9" if round.wounds else "S3", **fields)


def _reveal(draft: Draft, siege: Siege, round: Round) -> Siege:
    rolls = round.rolls
    outcome = contest.judge(rolls["attacker"].margin, rolls["defender"].margin, siege.agents)
    draft.tell(
        "rolled",
        " ".join(f"{siege.called(side)}: {_sum(rolls[side])}." for side in (siege.agents, siege.enemy)),
        siege,
        attacker=structs.asdict(rolls["attacker"]),
        defender=structs.asdict(rolls["defender"]),
        result=outcome.result,
        round=round.number,
        reveal_at=draft.reveal_at,
        rule="S3",
    )
    round = replace(round, result=outcome.result, offered=outcome.move)
    return replace(siege, phase="choice", latest=round, moment=None)  # a card would cover the dice


def _sum(roll: Roll) -> str:
    margin = f"{roll.margin}".replace("-", "−")
    verdict = "a success" if roll.margin >= 0 else "a failure"
    return f"die {roll.die} + spend {roll.spend} − Difficulty {roll.difficulty} = {margin}, {verdict}"
