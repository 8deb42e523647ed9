"""The floor of our stack: Starlette alone, encoding each broadcast once."""

from collections import defaultdict

from msgspec import msgpack
from starlette.applications import Starlette
from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket

from loadtest.baselines.relay import Relay, serve, tune_collector

relays: defaultdict[str, Relay] = defaultdict(Relay)
rooms: defaultdict[str, set[WebSocket]] = defaultdict(set)


async def seat(socket: WebSocket) -> None:
    table = socket.path_params["table"]
    relay, room = relays[table], rooms[table]
    await socket.accept()
    room.add(socket)
    try:
        await socket.send_bytes(msgpack.encode({"t": "joined"}))
        async for frame in socket.iter_bytes():
            if news := relay.take(msgpack.decode(frame)):
                encoded = msgpack.encode(news)
                for listener in tuple(room):
                    await listener.send_bytes(encoded)
    finally:
        room.remove(socket)


if __name__ == "__main__":
    tune_collector()
    serve(Starlette(routes=[WebSocketRoute("/ws/{table}", seat)]))
