"""A page's modules and styles in one download, since each request costs a round trip on bad Wi-Fi.

The modules are joined into one script, as a browser takes longer to link a hundred than to run them.
Each keeps its own scope, and hands its exports to `packed`, under its path.
"""

import posixpath
import re
from graphlib import TopologicalSorter
from pathlib import Path
from urllib.parse import quote

import msgspec

_STYLE_TAG = re.compile(r' *<link rel="stylesheet" href="/static/(.+?)">\n')
_SCRIPT_TAG = re.compile(r' *<script type="module" src="/static/(.+?)"></script>\n')
_IMPORT = re.compile(r'^import (\{[\w\s,$]*\}) from "(\.[^"]+)";', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:const|class|(?:async )?function) ([\w$]+))", re.MULTILINE)
_DEFAULT = re.compile(r"^export default (?!async|class|function)", re.MULTILINE)
_UNKNOWN = re.compile(r"^(?:import|export)\b.*", re.MULTILINE)
_STYLE_IMPORT = re.compile(r'^@import url\("(.+?)"\);', re.MULTILINE)
_COMMENT = re.compile(r"^ *(/\*(?s:.*?)\*/|// .*)", re.MULTILINE)  # only those that begin a line
_ICON = "icon.svg"


class Packer:
    """Follows what a page's HTML names, and adds each folder's `PAGE.js` and `PAGE.css`: a kind's share."""

    def __init__(self, folder: Path, page: str) -> None:
        self._folder = folder
        self._page = page.removesuffix(".html")
        self.sources: set[Path] = set()
        self._html = self._read(page)

    def pack(self) -> bytes:
        [main] = _SCRIPT_TAG.findall(self._html)
        named = _STYLE_TAG.findall(self._html)
        sheets = [*named, *(name for name in self._shares("css") if name not in named)]
        return msgspec.json.encode({"styles": self._styles(sheets), "script": self._script(main)})

    def html(self, loader: str, address: str) -> bytes:
        """The page, with the loader in place of all that it would have asked for."""
        html = _SCRIPT_TAG.sub("", _STYLE_TAG.sub("", self._html))
        html = html.replace(
            f'href="/static/{_ICON}"', f'href="data:image/svg+xml,{quote(self._read(_ICON))}"'
        )
        return html.replace("</body>", f'<script data-pack="{address}">{loader}</script></body>').encode()

    def _shares(self, ending: str) -> list[str]:
        self.sources |= {self._folder, *(path for path in self._folder.iterdir() if path.is_dir())}
        found = self._folder.glob(f"*/{self._page}.{ending}")
        return sorted(path.relative_to(self._folder).as_posix() for path in found)

    def _script(self, main: str) -> str:
        """Each module runs after those that it imports, and the main one after the kinds' shares too."""
        shares = self._shares("js")
        sources: dict[str, str] = {}
        imports: dict[str, list[str]] = {}
        waiting = [main, *shares]
        while waiting:
            if (name := waiting.pop()) not in sources:
                sources[name], imports[name] = _scoped(name, without_comments(self._read(name)))
                waiting += imports[name]
        imports[main] += shares
        ordered = [sources[name] for name in TopologicalSorter(imports).static_order()]
        return "".join(["const packed = (window.packed = {});\n", *ordered])

    def _styles(self, names: list[str]) -> str:
        sheets: dict[str, str] = {}

        def add(name: str) -> None:
            text = without_comments(self._read(name))
            for imported in _STYLE_IMPORT.findall(text):
                add(_beside(name, imported))
            sheets.pop(name, None)  # of a sheet that is imported twice, the later place counts
            sheets[name] = _STYLE_IMPORT.sub("", text)

        for name in names:
            add(name)
        return "".join(sheets.values())

    def _read(self, name: str) -> str:
        self.sources.add(self._folder / name)
        return (self._folder / name).read_text(encoding="utf-8")


def _scoped(name: str, source: str) -> tuple[str, list[str]]:
    """A module as one statement, and the modules that it imports."""
    imports = []

    def link(statement: re.Match[str]) -> str:
        imports.append(_beside(name, statement[2]))
        return f'const {statement[1].replace(" as ", ": ")} = packed["{imports[-1]}"];'

    exports = _EXPORT.findall(source) + ["default: $default"] * bool(_DEFAULT.search(source))
    source = _DEFAULT.sub("const $default = ", _EXPORT.sub("", _IMPORT.sub(link, source)))
    if unknown := _UNKNOWN.search(source):
        raise ValueError(f"{name} cannot be packed: import by name, and export declarations. {unknown[0]}")
    return f'{{\n{source}\npacked["{name}"] = {{ {", ".join(exports)} }};\n}}\n', imports


def without_comments(source: str) -> str:
    return _COMMENT.sub("", source)


def _beside(name: str, relative: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(name), relative))
