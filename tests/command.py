"""The installed `casenight` command, run as a person would run it."""

import shutil
import subprocess
import sysconfig

CASENIGHT = shutil.which("casenight", path=sysconfig.get_path("scripts"))


def start(*arguments, cwd=None):
    return subprocess.Popen(
        [CASENIGHT, *map(str, arguments)],
        cwd=cwd,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
    )


def finish(process):
    try:
        out, err = process.communicate(timeout=180)
    finally:
        process.kill()
    return subprocess.CompletedProcess(process.args, process.returncode, out, err)


def run(*arguments, cwd=None):
    return finish(start(*arguments, cwd=cwd))
