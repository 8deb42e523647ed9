"""Two nodes on one Redis, beside one."""

from collections import defaultdict

from loadtest.bench import Bench, Finding, alternating
from loadtest.contenders import REDIS, running
from loadtest.measures.turn import columns, cost_of, numbers, saturate
from loadtest.meter import Meter

LAYOUTS = (
    ("One node", 1, False),
    ("Two nodes, each table on one", 2, False),
    ("Two nodes, each table on both", 2, True),
)


async def measure(bench: Bench) -> Finding:
    sizes = bench.sizes
    runs: defaultdict[str, list[Meter]] = defaultdict(list)
    for name, nodes, spread in alternating(LAYOUTS, sizes.slow_repeats):
        async with running(REDIS, bench.folder, nodes, pinned=False) as server:
            await server.seat(sizes.tables, spread=spread)
            meter = await saturate(server, sizes.seconds)
        runs[name].append(meter)
        bench.say(f"nodes: {name}: {cost_of(meter):,.0f} µs")
    return Finding(
        "Two nodes",
        f"The turn at {sizes.tables} tables, with no process pinned. The nodes' CPU is added up. "
        f"Medians of {sizes.slow_repeats} runs.",
        [{"Layout": name} | columns(meters) for name, meters in runs.items()],
        {name: list(map(numbers, meters)) for name, meters in runs.items()},
    )
