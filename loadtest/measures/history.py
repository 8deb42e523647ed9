"""Whether a large table with a long past costs more to play at, or to load."""

from collections import defaultdict
from statistics import median
from time import perf_counter

from loadtest.bench import Bench, Finding, Target, alternating
from loadtest.contenders import REDIS, SQLITE, Server, running
from loadtest.meter import Meter, ratio
from loadtest.play import play_window
from loadtest.tables.refereed import RefereedTable
from loadtest.tables.table import COMMANDS_A_TURN, NARRATOR, PLAYERS

Samples = dict[str, list[float]]


async def measure(bench: Bench) -> Finding:
    sizes = bench.sizes
    finding = Finding(
        "A large table with a long history",
        f"The old table has {sizes.characters} characters and {sizes.changes:,} changes, from real turns. "
        "The new one has six characters; the large one has the old one's characters and no history. "
        f"Loading is from connecting to the Narrator's `sync`, after a restart. Medians of {sizes.repeats}.",
        rows=[],
        runs={},
    )
    for contender in bench.chosen(REDIS, SQLITE):
        async with running(contender, bench.folder) as server:
            new, large, old = await server.seat(3)
            for table in (large, old):
                for extra in range(sizes.characters - len(PLAYERS)):
                    await table.add_character(f"Guest {extra}")
            bench.say(f"history: {contender.name}: playing {sizes.changes:,} changes")
            while old.seq < sizes.changes:
                await play_window(old)
                await old.refresh()
            costs = await _command_costs(bench, server, {"new": new, "old": old})
            loads = await _load_times(bench, server, {"large": large, "old": old}, warm_up=new)

        cost = {name: median(samples) for name, samples in costs.items()}
        load = {name: median(samples) for name, samples in loads.items()}
        bench.say(f"history: {contender.name}: {cost['old']:.0f} µs a command, {load['old']:.1f} ms to load")
        finding.runs[contender.name] = {"changes": old.seq, "command_us": costs, "load_ms": loads}
        finding.rows.append(
            {"Server": contender.name}
            | {f"µs a command, {name}": f"{value:,.0f}" for name, value in cost.items()}
            | {f"ms to load, {name}": f"{value:,.1f}" for name, value in load.items()}
        )
        slower, later = ratio(cost["old"], cost["new"]), load["old"] / load["large"]
        finding.targets += [
            Target(f"CPU per command on the old table: {contender.name}", slower, 1.5, "× a new table"),
            Target(f"Loading the old table: {contender.name}", later, 2, "× with no history"),
        ]
    return finding


async def _command_costs(
    bench: Bench, server: Server[RefereedTable], tables: dict[str, RefereedTable]
) -> Samples:
    """One table plays at a time, so both are batched alike. A refresh counts as one more command."""
    costs = defaultdict(list)
    for name, table in alternating([*tables.items()], bench.sizes.repeats):
        meter, refreshes = Meter(server), 0
        async with meter.window():
            until = perf_counter() + bench.sizes.seconds / 4
            while not refreshes or perf_counter() < until:
                await play_window(table)
                await table.refresh()
                refreshes += 1
        costs[name].append(1e6 * meter.cost.server / (meter.cost.turns * COMMANDS_A_TURN + refreshes))
    return costs


async def _load_times(
    bench: Bench, server: Server[RefereedTable], tables: dict[str, RefereedTable], warm_up: RefereedTable
) -> Samples:
    [node] = server.nodes
    times = defaultdict(list)
    order = [*tables.items()]
    for _ in range(bench.sizes.repeats):
        server.leave()
        node.stop()
        await node.start()
        await warm_up.connect([NARRATOR])  # the first socket pays for the process's own start
        for name, table in order:
            start = perf_counter()
            await table.connect([NARRATOR])
            times[name].append(1e3 * (perf_counter() - start))
        order.reverse()
    return times
