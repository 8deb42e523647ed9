"""Sieges: agents and a Director pull the Lead toward opposite ends (rules S1-S12)."""

from layon.rules.draft import Draft
from layon.rules.kind import Kind
from layon.rules.prompts import Asker
from layon.rules.siege import agents, answers, choices, ending, muster, narration, opening, rounds, view
from layon.rules.siege.rewind import rewind
from layon.rules.siege.state import Siege


def advance(draft: Draft, siege: Siege, asker: Asker) -> None:
    while (after := _step(draft, siege, asker)) is not None:
        siege = after
        draft.put(siege)
        asker.start_over()
    siege = agents.follow_sheets(draft, siege)
    if (standing := agents.standing(siege)) != siege.standing:
        siege = ending.take_stock(draft, siege, standing)
        draft.put(siege)
        asker.start_over()
        advance(draft, siege, asker)


def _step(draft: Draft, siege: Siege, asker: Asker) -> Siege | None:
    """The siege one step on, or None if it has to wait."""
    round = siege.latest
    match siege.phase:
        case "idle":
            return muster.step(draft, siege, asker)
        case "spend" | "roll" if round:
            return rounds.step(draft, siege, round, asker)
        case "choice" if round:
            return choices.step(draft, siege, round, asker)
        case "consent" if round and round.hit:
            return choices.consent(draft, siege, round, round.hit, asker)
        case "aftermath":
            return ending.step(draft, siege, asker)
    return None


KIND = Kind(
    scene=Siege,
    commands=opening.COMMANDS | muster.COMMANDS | rounds.COMMANDS | narration.COMMANDS | ending.COMMANDS,
    advance=advance,
    check=answers.check,
    show=view.show,
    rewind=rewind,
    follow_sheets=agents.follow_sheets,
)
