"""Pairings settle one after another (B9), though their losers are asked about retests all at once."""

from layon.rules.audience import NARRATORS
from layon.rules.brawl import retests
from layon.rules.brawl.blows import conclude_with_blow
from layon.rules.brawl.referee import Referee
from layon.rules.brawl.signs import beats
from layon.rules.brawl.state import Group, Pairing, Verdict
from layon.rules.brawl.throwing import rethrow
from layon.rules.brawl.totals import break_tie, standing


def settle(ref: Referee, group: Group) -> bool:
    unsettled = group.unsettled
    if not unsettled:
        group.step = "striking"
        return True
    if _step(ref, group, unsettled[0]):
        return True
    for later in unsettled[1:]:
        # Ties must wait their turn: earlier pairings can still change the totals (B10).
        if verdict := _on_signs(later):
            retests.offer(ref, group, later, later.losers(verdict)[0], draw=False)
    return False


def _step(ref: Referee, group: Group, pairing: Pairing) -> bool:
    if pairing.rethrowing:
        return rethrow(ref, group, pairing)
    if pairing.blockable:
        return retests.block(ref, pairing, *pairing.blockable)
    verdict = pairing.verdict or _judge(ref, group, pairing)
    losers = [side for side in pairing.losers(verdict) if not side.accepts]
    offers = [retests.offer(ref, group, pairing, side, draw=verdict == "draw") for side in losers]
    for side, (answered, option) in zip(losers, offers, strict=True):
        if not answered:
            return False
        side.accepts = True
        if option:
            retests.take(ref, group, pairing, side, option)
            return True
    tied = pairing.attacker.sign == pairing.defender.sign
    conclude_with_blow(ref, group, pairing, verdict, pairing.why, "B10" if tied else "B9")
    return True


def _judge(ref: Referee, group: Group, pairing: Pairing) -> Verdict:
    """Decide the present throw, and take what its losers staked."""
    attacker, defender = pairing.sides
    if verdict := _on_signs(pairing):
        loser = pairing.losers(verdict)[0]
        pairing.why = f"{pairing.facing(loser).sign} beats {loser.sign}"
    else:
        totals = standing(ref, attacker, group.category), standing(ref, defender, group.category)
        verdict, why = break_tie(*totals, ref.rules)
        pairing.why = f"both throw {attacker.sign}, so the sheets decide"
        if why:
            text = f"{ref.name(attacker.character)} against {ref.name(defender.character)}: {why}."
            ref.draft.tell("tie", text, ref.scene, NARRATORS, rule="B10")
    pairing.verdict = verdict
    for side in pairing.losers(verdict):
        ref.lose_bid(side, group.category, pairing.id)
        if side.overbid:
            ref.lose(side.character, group.category, [side.overbid], "B14")
    attacker.overbid = defender.overbid = None
    return verdict


def _on_signs(pairing: Pairing) -> Verdict | None:
    attacker, defender = pairing.attacker.sign, pairing.defender.sign
    if attacker == defender:
        return None
    return "attacker" if beats(attacker, defender) else "defender"
