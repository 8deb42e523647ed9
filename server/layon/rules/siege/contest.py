"""The arithmetic of a round (S3-S7, S9, S10). Live play and the odds both run it."""

from typing import Literal, NamedTuple

Side = Literal["attacker", "defender"]
Track = Literal["health", "stability"]
Result = Literal["both_fail", "both_succeed", "advantage", "setback"]

SIDES: tuple[Side, Side] = ("attacker", "defender")
FACES = range(1, 7)
USUAL_DIFFICULTY = 4
ASSET_WORTH = 2
AFTERMATH_BONUS = 5
OUT_AT_HEALTH = -6
OUT_AT_STABILITY = -12
DEAD_AT_HEALTH = -12


class Outcome(NamedTuple):
    result: Result
    move: int  # of the Lead, unless the agents choose something else; the defender's way is up


def other(side: Side) -> Side:
    return "attacker" if side == "defender" else "defender"


def margin(die: int, spend: int, difficulty: int) -> int:
    return die + spend - difficulty


def chances(most: int, difficulty: int) -> list[int]:
    """How many faces of the die succeed with a spend of 0, 1, 2 and so on, until all six do."""
    spends = range(min(most, difficulty - 1) + 1)
    return [sum(margin(die, spend, difficulty) >= 0 for die in FACES) for spend in spends]


def judge(attacker: int, defender: int, agents_are: Side) -> Outcome:
    """What two margins mean. Equal margins favour the defender, whoever that is (S11)."""
    way = 1 if defender >= attacker else -1
    if attacker < 0 and defender < 0:
        return Outcome("both_fail", way)
    if attacker >= 0 and defender >= 0:
        return Outcome("both_succeed", 2 * way)
    succeeded = "defender" if way > 0 else "attacker"
    return Outcome("advantage" if succeeded == agents_are else "setback", max(attacker, defender) * way)


def hit_for(enemy_margin: int) -> int:
    return enemy_margin + 2


def moved(lead: int, by: int, goal: int) -> int:
    return max(0, min(goal, lead + by))


def winner_at(lead: int, goal: int) -> Side | None:
    return "attacker" if lead <= 0 else "defender" if lead >= goal else None


def wound_penalty(health: int, stability: int) -> int:
    """Hurt and Shaken each add 1 to the Difficulty (S9)."""
    return (health <= 0) + (stability <= 0)


def in_action(health: int, stability: int) -> bool:
    return health > OUT_AT_HEALTH and stability > OUT_AT_STABILITY
