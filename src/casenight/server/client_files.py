"""The built client on disk, read and compressed once for each version of a file."""

import gzip
import hashlib
from pathlib import Path
from typing import NamedTuple

# Not `mimetypes`: on Windows it follows the registry, which often calls scripts plain text.
_TEXT = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".webmanifest": "application/manifest+json",
}
_PACKED = {
    ".ico": "image/x-icon",
    ".jpg": "image/jpeg",
    ".png": "image/png",
    ".webp": "image/webp",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
}


class File(NamedTuple):
    content: bytes
    compressed: bytes | None
    media_type: str
    digest: str


class ClientFiles:
    def __init__(self, folder: Path) -> None:
        self._folder = folder.resolve()
        self._read: dict[Path, tuple[tuple[int, int], File]] = {}

    @property
    def build(self) -> str:
        """The page names its scripts by their hashes, so its own hash changes with any of them."""
        page = self.get("index.html")
        return page.digest if page else ""

    def get(self, name: str) -> File | None:
        try:
            path = (self._folder / name).resolve()
            if not path.is_relative_to(self._folder):
                return None
            status = path.stat()
            version = status.st_mtime_ns, status.st_size
            if path not in self._read or self._read[path][0] != version:
                self._read[path] = version, _load(path)
        except (OSError, ValueError):
            return None
        return self._read[path][1]


def _load(path: Path) -> File:
    content = path.read_bytes()
    compressed = gzip.compress(content, mtime=0) if path.suffix in _TEXT else None
    media_type = (_TEXT | _PACKED).get(path.suffix, "application/octet-stream")
    return File(content, compressed, media_type, hashlib.sha256(content).hexdigest()[:16])
