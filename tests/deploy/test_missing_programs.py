"""`make test` installs what the tests need, or fails and names it. The package manager here is a stand-in."""

import subprocess
from pathlib import Path

NEED = Path(__file__).parents[2] / "scripts" / "need"


def need(folder, *programs, **present):
    for name, script in {"id": "echo 0", "env": 'shift; exec "$@"', **present}.items():
        program = folder / name.replace("_", "-")
        program.write_text(f"#!/bin/sh\n{script}\n")
        program.chmod(0o755)
    return subprocess.run([NEED, *programs], env={"PATH": str(folder)}, capture_output=True, text=True)


def test_nothing_is_said_when_nothing_is_missing(tmp_path):
    done = need(tmp_path, "redis-server", "chromium", redis_server="", chromium_browser="")
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")


def test_what_is_missing_is_announced_and_then_installed(tmp_path):
    apt_get = 'echo "apt-get $*"; [ "$1" = update ] || /bin/cp "$PATH/id" "$PATH/node"'
    done = need(tmp_path, "redis-server", "node", redis_server="", apt_get=apt_get)
    notice, _update, install = done.stdout.splitlines()
    assert (done.returncode, notice) == (0, "Missing: node. Installing with apt-get: nodejs")
    assert install.startswith("apt-get install") and install.endswith(" nodejs")


def test_with_no_package_manager_it_fails_and_names_them(tmp_path):
    done = need(tmp_path, "redis-server", "chromium")
    assert done.returncode == 1
    assert done.stderr.startswith("Missing: redis-server chromium.")


def test_a_failed_installation_fails_and_names_them(tmp_path):
    done = need(tmp_path, "chromium", apt_get="exit 100")
    assert done.returncode == 1
    assert done.stderr.startswith("Missing: chromium. apt-get did not provide them.")
