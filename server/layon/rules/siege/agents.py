"""Who takes part, and what state they are in (S9)."""

from msgspec.structs import replace

from layon.rules.casting import present
from layon.rules.character import Character
from layon.rules.draft import Draft
from layon.rules.ledger import charge
from layon.rules.refusal import Invalid
from layon.rules.siege import contest
from layon.rules.siege.state import Hit, Siege

_NOT_READY = {"hidden": "hidden", "out": "out of action", "break": "on a break"}
_NOT_IN_ACTION = frozenset({"hidden", "out"})


def agents_of(draft: Draft, siege: Siege) -> list[Character]:
    """All that a siege does is public, so a hidden character takes no part until revealed."""
    return [agent for agent in present(draft, siege) if not agent.hidden]


def in_action(agent: Character) -> bool:
    return contest.in_action(agent.sheet.health, agent.sheet.stability)


def alive(agent: Character) -> bool:
    return agent.sheet.health > contest.DEAD_AT_HEALTH


def conditions(agent: Character) -> tuple[str, ...]:
    holds = {
        "hurt": agent.sheet.health <= 0,
        "shaken": agent.sheet.stability <= 0,
        "out": not in_action(agent),
        "break": agent.on_break,
        "hidden": agent.hidden,
    }
    return tuple([name for name, held in holds.items() if held])


def require_ready(agent: Character, siege: Siege) -> None:
    if agent.scene != siege.id:
        raise Invalid(f"{agent.name} is not in this siege.")
    for condition in conditions(agent):
        if condition in _NOT_READY:
            raise Invalid(f"{agent.name} is {_NOT_READY[condition]}.")


def rotation(siege: Siege) -> list[str]:
    """Those who can take the spotlight, from whoever has waited longest (S3)."""
    ready = [id for id in siege.characters if not _NOT_READY.keys() & siege.conditions.get(id, ())]
    return sorted(ready, key=lambda id: siege.spotlights.get(id, 0))


def wound(draft: Draft, siege: Siege, hit: Hit) -> Siege:
    dealt = charge(draft, siege, hit.character, hit.track, -hit.amount, cause=siege.name)
    return siege.with_toll(hit.character, hit.track, dealt)


def standing(siege: Siege) -> tuple[str, ...]:
    if not siege.conditions:
        return siege.characters
    return tuple([id for id in siege.characters if _NOT_IN_ACTION.isdisjoint(siege.conditions.get(id, ()))])


def follow_sheets(draft: Draft, siege: Siege) -> Siege:
    now = {agent.id: held for agent in present(draft, siege) if (held := conditions(agent))}
    if now != siege.conditions:
        siege = replace(siege, conditions=now)
        draft.put(siege)
    return siege
