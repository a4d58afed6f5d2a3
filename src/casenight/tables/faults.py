"""Faults in the log, without their messages: an exception may quote a hand or a token."""

import traceback
from pathlib import PurePath

import structlog

log = structlog.get_logger()


def outline(error: BaseException) -> dict[str, object]:
    """The kind of an error and the lines that led to it."""
    frames = traceback.extract_tb(error.__traceback__)
    trail = [f"{'/'.join(PurePath(f.filename).parts[-2:])}:{f.lineno} {f.name}" for f in frames]
    return {"error": type(error).__name__, "trail": trail}


def report(event: str, error: BaseException, **context: object) -> None:
    log.error(event, **context, **outline(error))
