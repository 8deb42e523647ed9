"""Damage: an attacker's blow, striking back, and the blows that end a sweep (B9, B12, B13, B20)."""

from typing import NamedTuple

from layon.rules.brawl.referee import Referee
from layon.rules.brawl.state import Group, Pairing, Result
from layon.rules.ledger import charge
from layon.rules.wording import counted


class Opening(NamedTuple):
    """The blows that one character may choose when a group has settled."""

    back: bool
    pairings: dict[str, Pairing]  # by whom they may injure


def conclude_with_blow(
    ref: Referee, group: Group, pairing: Pairing, result: Result, why: str, rule: str
) -> None:
    """A mob's or duel's attacker deals damage before the next pairing settles; a sweeper's waits."""
    ref.conclude(pairing, result, why, rule)
    attacker = pairing.attacker.character
    if result in ("attacker", "relented") and not group.sweep and ref.turn.picks[attacker].injures:
        injure(ref, pairing, attacker, pairing.defender.character, "B9")


def injure(ref: Referee, pairing: Pairing, striker: str, victim: str, rule: str) -> None:
    weapon = ref.character(striker).weapon
    halved = weapon.kind == "bashing" and weapon.damage > 1 and ref.character(victim).sheet.vampire
    damage = weapon.damage // 2 if halved else weapon.damage
    charge(ref.draft, ref.scene, victim, "wounds", damage, cause=pairing.id)
    pairing.blows = (*pairing.blows, victim)
    hurt = ref.character(victim)
    if hurt.down:
        ref.down.add(victim)
    text = f"{ref.name(striker)} injures {hurt.name} ({weapon.kind})." + (
        f" {hurt.name} is down." * hurt.down
    )
    ref.tell("blow", text, rule, striker=striker, character=victim, damage_kind=weapon.kind)
    taken = counted(damage, f"{weapon.kind} wound") + (f", halved from {weapon.damage}" if halved else "")
    state = "down" if hurt.down else "still Healthy" if hurt.level == "healthy" else hurt.level.capitalize()
    ref.tell_privately("cost", victim, f"{hurt.name} takes {taken}, and is {state}.", "B20")


def strike(ref: Referee, group: Group) -> bool:
    """All these blows are chosen at once and land together."""
    openings = _openings(ref, group) if group.category == "physical" else {}
    asked = {id: _victims(ref, group, id, opening) for id, opening in openings.items()}
    if None in asked.values():
        return False
    for id, victims in asked.items():
        if not victims:
            continue
        opening = openings[id]
        free = _free_blows(ref, id, opening)
        ref.spend_actions(id, len(victims) - free)
        if free and opening.back:
            ref.turn.struck_free = (*ref.turn.struck_free, id)
        for victim in victims:
            injure(ref, opening.pairings[victim], id, victim, "B12" if opening.back else "B13")
    group.step = "done"
    return True


def _openings(ref: Referee, group: Group) -> dict[str, Opening]:
    openings: dict[str, Opening] = {}
    for pairing in group.pairings:
        attacker, defender = pairing.attacker.character, pairing.defender.character
        if ref.fallen(pairing):
            continue
        if pairing.result == "defender":
            openings.setdefault(defender, Opening(True, {})).pairings[attacker] = pairing
        elif pairing.result in ("attacker", "relented") and group.sweep and ref.turn.picks[attacker].injures:
            openings.setdefault(attacker, Opening(False, {})).pairings[defender] = pairing
    return openings


def _free_blows(ref: Referee, id: str, opening: Opening) -> int:
    """A sweeper paid for his first blow by going in."""
    return int(not opening.back or (ref.rules.free_strike_back and id not in ref.turn.struck_free))


def _victims(ref: Referee, group: Group, id: str, opening: Opening) -> list[str] | None:
    """None while the striker is awaited."""
    targets = list(opening.pairings)
    most = min(len(targets), ref.actions_left(id) + _free_blows(ref, id, opening))
    if not most:
        return []
    pick = ref.turn.picks.get(id)
    meant = [one for one in pick.targets if one in targets] if pick and pick.injures else []
    default = meant[:1]
    fields = {"targets": targets, "most": most, "back": opening.back}
    eager = list(dict.fromkeys(meant + targets))[:most]
    prompt = ref.ask(f"strike/{group.id}/{id}", "strike", id, fields, default, lambda: eager)
    if not prompt.answered:
        return None
    return prompt.value if len(prompt.value) <= most and set(prompt.value) <= set(targets) else default
