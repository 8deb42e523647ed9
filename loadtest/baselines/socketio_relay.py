"""python-socketio with a room for each table: as it comes or, given `tuned` after the port, made cheaper."""

import sys
from collections import defaultdict
from typing import Any

import socketio

from loadtest.baselines.relay import Relay, serve, tune_collector

TUNED = "tuned" in sys.argv

# By default it starts a task for each event. Handling them in line is cheaper.
server = socketio.AsyncServer(async_mode="asgi", transports=["websocket"], async_handlers=not TUNED)
relays: defaultdict[str, Relay] = defaultdict(Relay)
tables: dict[str, str] = {}


async def connect(sid: str, environ: object, auth: dict[str, str]) -> None:
    tables[sid] = auth["table"]
    await server.enter_room(sid, auth["table"])


async def disconnect(sid: str, reason: str) -> None:
    del tables[sid]


async def do(sid: str, command: dict[str, Any]) -> None:
    table = tables[sid]
    if news := relays[table].take(command):
        await server.emit("news", news, room=table)


if __name__ == "__main__":
    for handler in (connect, disconnect, do):
        server.on(handler.__name__, handler)
    if TUNED:
        tune_collector()
    serve(socketio.ASGIApp(server))
