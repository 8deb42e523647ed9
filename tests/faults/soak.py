"""Kill servers in mid-play, over and over, and check that nothing was lost, doubled or leaked.

Two tables play side by side: one on a SQLite server, and one on three nodes and a Redis.
Outages come between the kills.
"""

import argparse
import asyncio
import statistics
import tempfile
from collections import Counter, defaultdict
from contextlib import ExitStack
from pathlib import Path
from random import Random
from time import monotonic

from tests.faults.checker import check
from tests.faults.evening import evening_at
from tests.faults.kills import kill_and_restart, kill_one_node, wait_out
from tests.faults.outages import disk_full, frozen, out_of_memory
from tests.support.redis_server import RedisServer
from tests.support.servers import Server

FAULTS_AN_EVENING = 25  # then the table is checked, and a new one opened
MOST_KILLS = 10_000


class Soak:
    def __init__(self):
        self.recoveries = defaultdict(list)
        self.compared = Counter()

    async def run(self, folder, seed, kills):
        dice = Random(seed)
        alone = ["SQLite server killed"] * (kills // 4) + ["Disk full"] * (kills // 20)
        shared = ["One of three nodes killed"] * (kills // 4) + ["Redis killed"] * (kills - kills // 4 * 2)
        shared += ["Redis frozen", "Redis out of memory"] * (kills // 20)
        dice.shuffle(alone)
        dice.shuffle(shared)
        with ExitStack() as stack:
            redis = stack.enter_context(RedisServer(folder / "redis"))
            single = stack.enter_context(Server(folder / "sqlite"))
            nodes = [stack.enter_context(Server(folder / "nodes", redis=redis.url)) for _ in range(3)]
            strike = {
                "SQLite server killed": lambda evening: kill_and_restart(evening, single),
                "One of three nodes killed": lambda evening: kill_one_node(evening, nodes),
                "Redis killed": lambda evening: kill_and_restart(evening, redis),
                "Disk full": lambda evening: wait_out(evening, disk_full(single)),
                "Redis frozen": lambda evening: wait_out(evening, frozen(redis)),
                "Redis out of memory": lambda evening: wait_out(evening, out_of_memory(redis)),
            }
            async with asyncio.TaskGroup() as tables:
                tables.create_task(self._play([single], alone, strike, Random(dice.random())))
                tables.create_task(self._play(nodes, shared, strike, Random(dice.random())))
            for server in (single, *nodes):
                assert "Traceback" not in server.log, server.log

    async def _play(self, servers, faults, strike, dice):
        for start in range(0, len(faults), FAULTS_AN_EVENING):
            async with evening_at([server.url for server in servers], dice.random()) as evening:
                for fault in faults[start : start + FAULTS_AN_EVENING]:
                    await evening.mid_play()
                    self.compared["in flight"] += evening.in_flight
                    seconds = await strike[fault](evening)
                    self.recoveries[fault].append(seconds)
                await evening.goes_on()
                self.compared.update(await check(evening))
            print(f"{sum(map(len, self.recoveries.values()))} faults so far", flush=True)

    def report(self):
        print("Nothing was lost, doubled or leaked.")
        print(", ".join(f"{count:,} {name}" for name, count in sorted(self.compared.items())))
        for fault, seconds in sorted(self.recoveries.items()):
            print(
                f"{fault}, {len(seconds)} times: play went on in {statistics.median(seconds):.2f} s "
                f"(median), {max(seconds):.2f} s at worst; {sum(one > 2 for one in seconds)} took over 2 s"
            )


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.faults.soak", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--kills", type=int, default=200)
    given = parser.parse_args()
    if not 1 <= given.kills <= MOST_KILLS:
        parser.error(f"--kills must be from 1 to {MOST_KILLS:,}")
    soak, began = Soak(), monotonic()
    with tempfile.TemporaryDirectory(prefix="layon-soak-") as folder:
        run = soak.run(Path(folder), given.seed, given.kills)
        asyncio.run(asyncio.wait_for(run, 300 + 20 * given.kills))
    soak.report()
    print(f"Seed {given.seed}, {monotonic() - began:.0f} s.")


if __name__ == "__main__":
    main()
