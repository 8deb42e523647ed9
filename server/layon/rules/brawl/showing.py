"""What a brawl's section holds. Bids, totals and signs ahead are never part of it (T5)."""

from typing import Any

from msgspec.structs import replace

from layon.rules.brawl.state import Brawl, Group, Pairing, Turn


def show(scene: Brawl) -> tuple[dict[str, Any], dict[str, Any]]:
    turn = scene.turn
    shown: dict[str, Any] = {"turn": scene.number, "groups": []}
    if turn:
        shown["groups"] = [_group(turn, group) for group in turn.groups]
    if turn and (challenge := turn.challenge):
        shown["challenge"] = {"challenger": challenge.challenger, "target": challenge.pick.targets[0]}
    if turn and (test := turn.test):
        shown["test"] = {
            "character": test.side.character,
            "category": test.category,
            "simple": test.difficulty is None,
            "signs": [test.side.sign, test.against] if test.against else None,
            "passed": test.passed,
        }
    return shown, {"follow_up": scene.phase == "idle" and scene.carried is not None}


def without_secrets(scene: Brawl) -> Brawl:
    return replace(scene, turn=replace(scene.turn, ahead={})) if scene.turn else scene


def _group(turn: Turn, group: Group) -> dict[str, Any]:
    return {
        "category": group.category,
        "sweep": group.sweep,
        "attackers": group.attackers,
        "defenders": group.defenders,
        "step": "striking" if group.owed else group.step,
        "pairings": [_pairing(turn, pairing) for pairing in group.pairings],
    }


def _pairing(turn: Turn, pairing: Pairing) -> dict[str, Any]:
    attacker, defender = pairing.sides
    return {
        "attacker": attacker.character,
        "defender": defender.character,
        "intent": turn.picks[attacker.character].intent,
        "signs": [attacker.sign, defender.sign] if attacker.sign else None,
        "result": pairing.result,
        "blows": pairing.blows,
    }
