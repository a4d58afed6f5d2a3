"""What programs outside can rely on, as data that can be compared between releases."""

from pathlib import Path

import typer

from casenight.cli.main import app
from casenight.companion.routes import routes as companion

RELEASED = Path(__file__).parent / "released"
ROUTERS = [companion]


def commands():
    return {
        name: {
            spelling: {"required": parameter.required, "variable": parameter.envvar}
            for parameter in command.params
            for spelling in parameter.opts
        }
        for name, command in typer.main.get_command(app).commands.items()
    }


def losses(old, new, at=""):
    """Where `new` no longer says what `old` did. It may have more keys."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            yield from losses(value, new[key], f"{at}/{key}") if key in new else [f"{at}/{key}"]
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from losses(*pair, f"{at}/{index}")
    elif old != new:
        yield at


def terms(spec, names=False):
    """An OpenAPI document without its prose, and with its unordered lists as sets of keys."""
    if isinstance(spec, dict):
        prose = () if names else ("description", "summary", "title", "info", "tags", "operationId")
        return {
            key: terms(value, key == "properties" and not names)
            for key, value in spec.items()
            if key not in prose
        }
    if isinstance(spec, list):
        return {repr(terms(item)): True for item in spec}
    return spec
