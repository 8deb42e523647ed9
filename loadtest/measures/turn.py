"""Server CPU for a turn, with the server kept busy."""

from collections import defaultdict
from dataclasses import asdict
from statistics import median

from loadtest.bench import Bench, Finding, against_socketio, alternating
from loadtest.contenders import COLYSEUS, CONTENDERS, REDIS, SOCKETIO, SQLITE, STARLETTE, Server, running
from loadtest.meter import Meter, ratio
from loadtest.play import flat_out
from loadtest.tables.table import Table

TITLE = "CPU per turn"


async def measure(bench: Bench) -> Finding:
    sizes = bench.sizes
    runs: defaultdict[str, list[Meter]] = defaultdict(list)
    for contender in alternating(bench.chosen(*CONTENDERS), sizes.repeats):
        async with running(contender, bench.folder) as server:
            await server.seat(sizes.tables)
            meter = await saturate(server, sizes.seconds)
        runs[contender.name].append(meter)
        bench.say(f"turn: {contender.name}: {cost_of(meter):,.0f} µs")

    costs = {name: median(map(cost_of, meters)) for name, meters in runs.items()}
    yardsticks = [contender.name for contender in bench.chosen(SOCKETIO, STARLETTE, COLYSEUS)]
    return Finding(
        TITLE,
        f"{sizes.tables} tables at once; medians of {sizes.repeats} runs. Frames and bytes are those sent.",
        [
            {"Server": name}
            | columns(meters)
            | {f"× {other}": f"{ratio(costs[name], costs[other]):.2f}" for other in yardsticks}
            for name, meters in runs.items()
        ],
        {name: list(map(numbers, meters)) for name, meters in runs.items()},
        against_socketio(TITLE, REDIS, costs, 0.8) + against_socketio(TITLE, SQLITE, costs, 1),
    )


async def saturate(server: Server[Table], seconds: float) -> Meter:
    await flat_out(server.tables, Meter(server), seconds / 3)  # warm caches, and Node's compiler
    meter = Meter(server)
    await flat_out(server.tables, meter, seconds)
    return meter


def cost_of(meter: Meter) -> float:
    return 1e6 * meter.cost.server / meter.cost.turns


def columns(meters: list[Meter]) -> dict[str, str]:
    costs = list(map(cost_of, meters))
    spent = [meter.cost for meter in meters]
    busy = [meter.busy for meter in meters]
    redis = median(1e6 * run.redis / run.turns for run in spent)
    return {
        "µs a turn": f"{median(costs):,.0f}",
        "Range": f"{min(costs):,.0f}–{max(costs):,.0f}",
        "Redis, µs": f"{redis:,.0f}" if redis else "",
        "Turns a second": f"{median(run.turns / run.wall for run in busy):,.0f}",
        "Server's core": f"{median(run.server / run.wall for run in busy):.0%}",
        "Generator's core": f"{median(run.generator / run.wall for run in busy):.0%}",
        "Frames": f"{median(run.frames / run.turns for run in spent):.1f}",
        "Bytes": f"{median(run.octets / run.turns for run in spent):,.0f}",
    }


def numbers(meter: Meter) -> dict[str, dict[str, float]]:
    return {"busy": asdict(meter.busy), "cost": asdict(meter.cost)}
