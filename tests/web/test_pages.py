import asyncio
import re
from asyncio.subprocess import PIPE

import pytest

from layon.web.packs import Packer
from layon.web.pages import PAGES, static_folder

SCRIPT = "export const sign = 'rock';\n" + "// Long enough to be worth compressing.\n" * 50
PAGE = """<title>{}</title>
<link rel="stylesheet" href="/static/theme.css">
<script type="module" src="/static/main.js"></script>
<body></body>"""
MAIN = """/** Not
import "./this.js"; */
import {
  sign as thrown,
} from "./shared/signs.js";
const sign = "paper";
console.log(await thrown, sign, packed["duel/play.js"].default.beats());"""
DUEL = """import { sign } from "../shared/signs.js";
export function beats() {
  return `${sign}-breaker`;
}
export default { beats };"""
FILES = {
    "icon.svg": "<svg/>",
    "main.js": MAIN,
    "theme.css": '@import url("shared/base.css");\ntheme\n',
    "shared/base.css": "base\n",
    "duel/play.js": DUEL,
    "duel/play.css": '@import url("../shared/base.css");\nduel\n',
}


@pytest.fixture
def folder(tmp_path, monkeypatch):
    folder = tmp_path / "static"
    (folder / "shared").mkdir(parents=True)
    (folder / "shared" / "signs.js").write_text(SCRIPT)
    for name in PAGES.values():
        (folder / name).write_text(PAGE.format(name))
    for name, text in FILES.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text)
    monkeypatch.setattr("layon.web.app.static_folder", lambda: folder)
    return folder


@pytest.fixture
async def http(folder, start_node):
    return (await start_node()).http


async def test_each_page_has_its_address(http):
    for path, name in PAGES.items():
        reply = await http.get(path)
        assert f"<title>{name}</title>" in reply.text
        assert reply.headers["content-type"] == "text/html; charset=utf-8"


async def pack_of(http, path):
    return await http.get(re.search('data-pack="(.+?)"', (await http.get(path)).text)[1])


async def test_a_pack_holds_what_the_page_imports_and_each_kinds_share_in_order(http):
    pack = (await pack_of(http, "/play")).json()
    node = await asyncio.create_subprocess_exec("node", "--input-type=module", stdin=PIPE, stdout=PIPE)
    printed, _ = await node.communicate(f"const window = {{}};{pack['script']}".encode())
    assert printed.split() == [b"rock", b"paper", b"rock-breaker"]
    assert pack["styles"].split() == ["theme", "base", "duel"]
    assert "breaker" not in (await pack_of(http, "/watch")).json()["script"]


@pytest.mark.parametrize(
    "statement",
    [
        'import signs from "./signs.js";',
        'export * from "./signs.js";',
        "export let sign;",
        "export default class Sign {}",
        "export { sign };",
    ],
)
def test_what_a_pack_could_not_keep_true_is_refused_by_name(folder, statement):
    (folder / "shared" / "signs.js").write_text(statement)
    with pytest.raises(ValueError, match=rf"shared/signs\.js cannot be packed.*{re.escape(statement)}"):
        Packer(folder, "play.html").pack()


async def test_a_pack_is_kept_for_good_and_a_change_to_any_file_gives_another(http, folder):
    first = await pack_of(http, "/play")
    assert "immutable" in first.headers["cache-control"]
    (folder / "shared" / "signs.js").write_text("changed")
    assert "changed" in (await pack_of(http, "/play")).json()["script"]
    assert (await http.get(first.url)).headers["cache-control"] == "no-cache"


async def test_files_are_compressed_for_those_who_ask(http):
    zipped = await http.get("/static/shared/signs.js")
    plain = await http.get("/static/shared/signs.js", headers={"Accept-Encoding": "identity"})
    assert zipped.text == plain.text == SCRIPT
    assert (zipped.headers["content-encoding"], plain.headers.get("content-encoding")) == ("gzip", None)
    assert zipped.headers["content-type"].startswith("text/javascript")


async def test_a_file_is_revalidated_and_never_stale(http, folder):
    first = await http.get("/static/shared/signs.js")
    known = {"If-None-Match": first.headers["etag"]}
    assert first.headers["cache-control"] == "no-cache"
    assert (await http.get("/static/shared/signs.js", headers=known)).status_code == 304
    (folder / "shared" / "signs.js").write_text("new")
    (folder / "added.css").write_text("added")
    assert (await http.get("/static/shared/signs.js", headers=known)).text == "new"
    assert (await http.get("/static/added.css")).text == "added"


async def test_nothing_outside_the_folder_is_served(http, folder):
    (folder.parent / "private.js").write_text("private")
    outside = ["..%2Fprivate.js", "%2e%2e/private.js", "..%5Cprivate.js", f"{folder.parent}/private.js"]
    for name in [*outside, "shared", "", "a%00.js", "x" * 5000 + ".js"]:
        assert (await http.get(f"/static/{name}")).status_code == 404, name


def test_no_script_can_turn_a_users_text_into_markup():
    sinks = r"(inner|outer|Adjacent)HTML|document\.write|DOMParser|srcdoc|ContextualFragment|HTMLUnsafe"
    scripts = list(static_folder().rglob("*.js"))
    assert scripts
    assert [path.name for path in scripts if re.search(sinks, path.read_text(encoding="utf-8"))] == []
