"""How a siege ends, and what defeat does to the agents (S9, S10)."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from layon.rules.audience import narrators_and
from layon.rules.casting import release
from layon.rules.commands import Commands, InScene
from layon.rules.draft import Draft
from layon.rules.ledger import open_ledger
from layon.rules.prompts import Asker, note_step, refuse_if_late
from layon.rules.reading import Id
from layon.rules.refusal import Invalid
from layon.rules.siege.agents import agents_of, alive, in_action, wound
from layon.rules.siege.contest import AFTERMATH_BONUS, Side, winner_at
from layon.rules.siege.muster import points_of
from layon.rules.siege.state import Hit, Ordeal, Reason, Siege, under_way
from layon.rules.wording import counted

COMMANDS = Commands()

_FATES = {
    "escaped": "escapes",
    "hidden": "lies hidden among the dead",
    "captured": "is captured",
    "turned": "is turned",
}


class End(InScene, kw_only=True):
    winner: Side | None = None


class RecordFate(Struct):
    scene: Id
    character: Id
    fate: Literal["escaped", "hidden", "captured", "turned"]


@COMMANDS.add("siege.end")
def end_early(draft: Draft, args: End) -> None:
    refuse_if_late(draft, args.scene, args.seen)
    siege = under_way(draft, args.scene)
    if not siege.busy:
        siege = open_ending(draft, siege, 0)
    draft.put(finish(draft, siege, args.winner, "called"))


@COMMANDS.add("siege.fate")
def record_fate(draft: Draft, args: RecordFate) -> None:
    siege = draft.scene(args.scene, Siege)
    ordeal = next((one for one in siege.ordeals if one.character == args.character), None)
    if ordeal is None or not ordeal.over or ordeal.fate == "dead":
        raise Invalid("Only an agent who has lived through a lost siege has a fate to record.")
    agent = draft.character(args.character)
    draft.put(_with_ordeal(siege, replace(ordeal, fate=args.fate)))
    to = narrators_and(agent.id) if agent.hidden else None
    text = f"{agent.name} {_FATES[args.fate]}."
    draft.tell("fate", text, siege, to, character=agent.id, fate=args.fate, rule="S10")


def open_ending(draft: Draft, siege: Siege, moved: int) -> Siege:
    """An ending between rounds gets a ledger of its own, so that it can be undone like a round."""
    return open_ledger(draft, siege, "the ending", {"moved": moved})


def take_stock(draft: Draft, siege: Siege, standing: tuple[str, ...]) -> Siege:
    """An edit that puts the last agent out of action loses the siege (S9); their leaving it does not.

    Dice that have fallen are played out first, and `close_round` then looks again.
    """
    dropped = any("out" in siege.conditions.get(id, ()) for id in siege.standing)
    siege = replace(siege, standing=standing)
    if standing or not dropped or siege.phase not in ("idle", "spend", "roll"):
        return siege
    return finish(draft, siege if siege.busy else open_ending(draft, siege, 0), siege.enemy, "fallen")


def close_round(draft: Draft, siege: Siege) -> Siege:
    note_step(draft, siege.id)
    if winner := winner_at(siege.lead, siege.plan.goal):
        return finish(draft, siege, winner, "lead")
    if not any(in_action(agent) for agent in agents_of(draft, siege)):
        return finish(draft, siege, siege.enemy, "fallen")
    if siege.plan.dawn is not None and siege.round >= siege.plan.dawn:
        return finish(draft, siege, "defender", "dawn")
    return replace(siege, phase="idle")


def finish(draft: Draft, siege: Siege, winner: Side | None, reason: Reason) -> Siege:
    siege = replace(siege, winner=winner, reason=reason, pending=(), moment=None)
    rule = "S9" if reason == "fallen" else "S10"
    draft.tell("siege_ended", _epitaph(siege), siege, winner=winner, reason=reason, rule=rule)
    if draft.paused(siege):
        Asker(draft, siege.id).reconcile()  # nothing advances in a timeout, but the questions must go
    if winner != siege.enemy:
        return _over(draft, siege)
    agents = agents_of(draft, siege)
    ordeals = [Ordeal(one.id, one.on_break, fate=None if alive(one) else "dead") for one in agents]
    return replace(siege, phase="aftermath", ordeals=tuple(ordeals))


def step(draft: Draft, siege: Siege, asker: Asker) -> Siege | None:
    """Each living agent picks a track and takes their own d6 + 5, without waiting for the others."""
    waiting = [ordeal for ordeal in siege.ordeals if not ordeal.over]
    for ordeal in waiting:
        agent = ordeal.character
        if not alive(draft.character(agent)):  # by an edit since the siege was lost
            return _with_ordeal(siege, replace(ordeal, fate="dead"))
        who, fields = None if ordeal.resting else agent, {"agent": agent}
        picked = asker.ask(f"aftermath/{agent}", "aftermath", who, fields, "health", lambda: "health")
        if not picked.answered:
            continue
        die = None
        if siege.plan.dice == "table":
            rolled = asker.ask(f"aftermath/{agent}/roll", "roll", who, fields, None, lambda: None)
            if not rolled.answered:
                continue
            die = rolled.value
        die = die or draft.dice.randint(1, 6)
        return _suffer(draft, siege, ordeal, Hit(agent, picked.value, die + AFTERMATH_BONUS), die)
    return None if waiting else _over(draft, siege)


def _suffer(draft: Draft, siege: Siege, ordeal: Ordeal, hit: Hit, die: int) -> Siege:
    siege = wound(draft, siege, hit)
    agent = draft.character(hit.character)
    ordeal = replace(
        ordeal, track=hit.track, die=die, amount=hit.amount, fate=None if alive(agent) else "dead"
    )
    text = f"{agent.name} takes {die} + {AFTERMATH_BONUS} = {hit.amount} to {hit.track.capitalize()}"
    draft.tell(
        "aftermath",
        f"{text}, and dies." if ordeal.fate else f"{text}.",
        siege,
        character=agent.id,
        track=hit.track,
        die=die,
        amount=hit.amount,
        rule="S10",
    )
    return _with_ordeal(siege, ordeal)


def _with_ordeal(siege: Siege, ordeal: Ordeal) -> Siege:
    ordeals = [ordeal if one.character == ordeal.character else one for one in siege.ordeals]
    return replace(siege, ordeals=tuple(ordeals))


def _over(draft: Draft, siege: Siege) -> Siege:
    release(draft, siege)
    return replace(siege, phase="ended")


def _epitaph(siege: Siege) -> str:
    if siege.winner is None:
        return "The Director ends the siege, with no winner."
    cause = {
        "lead": f"The Lead reaches {siege.lead}.",
        "dawn": "Dawn breaks.",
        "fallen": "No agent is left in action.",
        "called": "The Director ends the siege.",
    }[str(siege.reason)]
    if siege.winner == siege.agents:
        return f"{cause} The agents win: they need no escape rolls, and any prize is theirs."
    civilians = points_of(siege.mustered, "civilian")
    toll = f" Dead or captured: {counted(civilians, 'civilian')}." if civilians else ""
    return f"{cause} The agents lose.{toll}"
