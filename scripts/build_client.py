"""The build hook that puts the client into the wheel, so that a wheel needs no Node."""

import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

NO_NODE = (
    "Installing Casenight from source needs Node.js 20.19 or later, with npm, to build its "
    "web client. Install Node.js, or install a Casenight wheel, which needs none."
)


class ClientHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        if version == "editable" and (root / "src/casenight/server/client/index.html").exists():
            return
        npm = shutil.which("npm")
        if npm is None:
            raise SystemExit(NO_NODE)
        if not (root / "web/node_modules").exists():
            subprocess.run([npm, "ci"], cwd=root / "web", check=True)
        subprocess.run([npm, "run", "build"], cwd=root / "web", check=True)
