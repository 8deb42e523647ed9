"""The pages and all that they load: compressed once, and revalidated so that none is ever stale."""

import gzip
import hashlib
import re
import stat
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import NamedTuple

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

PAGES = {
    "/": "lobby.html",
    "/play": "play.html",
    "/narrate": "narrate.html",
    "/watch": "watch.html",
    "/cards": "cards.html",
}
# Spelt out, because `mimetypes` asks the Windows registry, which may call a script plain text.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".csv": "text/csv; charset=utf-8",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".webp": "image/webp",
    ".ico": "image/x-icon",
    ".woff2": "font/woff2",
    ".mp4": "video/mp4",
    ".webm": "video/webm",
    ".xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
_NAME = re.compile(r"[a-z0-9_][a-z0-9_.-]*(/[a-z0-9_][a-z0-9_.-]*)*", re.IGNORECASE | re.ASCII)


def static_folder() -> Path:
    package = Path(__file__).resolve().parent.parent
    installed = package / "static"
    return installed if installed.is_dir() else package.parent.parent / "static"


class _File(NamedTuple):
    version: tuple[int, int]
    etag: str
    plain: bytes
    zipped: bytes


class Static:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._files: dict[str, _File] = {}

    def routes(self) -> list[Route]:
        return [
            *(Route(path, self._page(name)) for path, name in PAGES.items()),
            Route("/static/{name:path}", self._asset),
        ]

    def _page(self, name: str) -> Callable[[Request], Awaitable[Response]]:
        async def page(request: Request) -> Response:
            return self._serve(request, name)

        return page

    async def _asset(self, request: Request) -> Response:
        return self._serve(request, request.path_params["name"])

    def _serve(self, request: Request, name: str) -> Response:
        kind = _TYPES.get(Path(name).suffix) if _NAME.fullmatch(name) else None
        file = self._read(name) if kind else None
        if file is None:
            raise HTTPException(404)
        headers = {"etag": f"W/{file.etag}", "cache-control": "no-cache", "vary": "accept-encoding"}
        if file.etag in request.headers.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        if "gzip" in request.headers.get("accept-encoding", "") and len(file.zipped) < len(file.plain):
            return Response(file.zipped, headers={**headers, "content-encoding": "gzip"}, media_type=kind)
        return Response(file.plain, headers=headers, media_type=kind)

    def _read(self, name: str) -> _File | None:
        path = self._folder / name
        key = name.lower()  # on some disks every spelling is the same file, and must not be another copy
        try:
            found = path.stat()
            if not stat.S_ISREG(found.st_mode):
                return None
            version = found.st_mtime_ns, found.st_size
            if key not in self._files or self._files[key].version != version:
                plain = path.read_bytes()
                etag = f'"{hashlib.sha256(plain).hexdigest()[:20]}"'
                self._files[key] = _File(version, etag, plain, gzip.compress(plain, mtime=0))
        except OSError:
            return None
        return self._files[key]
