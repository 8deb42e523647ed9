import io
import socket
import sys

import pytest
import segno

from layon.cli.banner import print_qr
from layon.client import Client, open_table
from tests.support.redis_server import RedisServer, free_port
from tests.support.servers import layon
from tests.support.sockets import Socket


def one_line(*flags, **options):
    ran = layon("serve", "--host", "127.0.0.1", "--port", 0, *flags, **options)
    assert ran.returncode == 1
    [line] = ran.stderr.splitlines()
    return line


def test_the_version_is_shown():
    assert layon("--version").stdout.startswith("layon 0.")


def test_a_taken_port_gets_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "--port" in one_line("--port", taken.getsockname()[1], "--data", tmp_path)


def test_an_unwritable_folder_gets_one_line(tmp_path):
    (tmp_path / "file").touch()
    assert "--data" in one_line(env={"LAYON_DATA": str(tmp_path / "file" / "data")})


def test_a_folder_in_use_gets_one_line(sqlite_server):
    assert "Another Lay On server" in one_line("--data", sqlite_server.data)


def test_an_unreachable_redis_gets_one_line_without_its_password():
    line = one_line("--redis", f"redis://:sesame@127.0.0.1:{free_port()}")
    assert "--redis" in line
    assert "sesame" not in line


@pytest.mark.parametrize(
    ("flag", "value", "advice"),
    [
        ("--redis", "127.0.0.1", "redis://"),
        ("--port", "70000", "65535"),
        ("--public-url", "larp.test/x", "https://"),
        ("--trusted-proxies", "everyone", "networks"),
        ("--expire-days", "nan", "more than 0"),
    ],
)
def test_a_bad_flag_gets_one_line(tmp_path, flag, value, advice):
    assert advice in one_line("--data", tmp_path, flag, value)


def test_a_redis_that_is_not_durable_gets_a_warning(start_server, tmp_path):
    with RedisServer(tmp_path / "redis", "--appendfsync", "everysec") as redis:
        assert "not durable (appendfsync everysec)" in start_server(redis=redis.url).log


async def test_sigterm_sends_clients_elsewhere_and_the_log_holds_no_secret(start_server):
    server = start_server("--public-url", "https://larp.test", env={"LAYON_OPEN_KEY": "sesame"})
    _, token = await open_table(server.url, "Elysium", key="sesame")
    socket = await Socket.open(server.url)
    await socket.hello(token)
    await socket.do("timeout")
    server.process.terminate()
    assert await socket.close_code() == 1012
    assert server.process.wait(30) == 0
    assert "serving at https://larp.test" in server.log
    assert "█" in server.log
    assert token not in server.log
    assert "sesame" not in server.log
    async with Client(server.start().url, token) as narrator:
        assert narrator.view["table"]["paused"]


@pytest.mark.parametrize("encoding", ["utf-8", "cp437", "cp1252"])
def test_the_qr_code_is_drawn_true_in_any_code_page(monkeypatch, encoding):
    screen = io.TextIOWrapper(io.BytesIO(), encoding, write_through=True)
    monkeypatch.setattr(sys, "stdout", screen)
    print_qr("http://192.168.1.5:8000")
    lines = screen.buffer.getvalue().decode(encoding).splitlines()
    if encoding == "cp1252":
        drawn = [[square != "#" for square in line[::2]] for line in lines]
    else:
        drawn = [[square not in light for square in line] for line in lines for light in ("█▀", "█▄")][:-1]
    assert drawn == [
        list(map(bool, row)) for row in segno.make_qr("http://192.168.1.5:8000").matrix_iter(border=2)
    ]
