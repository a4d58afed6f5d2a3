"""`casenight solve`."""

import json
import sys
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from casenight.engine.errors import Malformed, Refusal


def solve(
    files: Annotated[list[Path], typer.Argument(help="Case files. - is standard input.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print a line of JSON per file.")] = False,
    explain: Annotated[
        str | None, typer.Option(metavar="CARD", help="Prove what is certain about this card.")
    ] = None,
) -> None:
    """Give the odds of every card in a case file."""
    from casenight.deduction.time_limit import time_limit

    failed = False
    for file in files:
        try:
            with time_limit():
                _solve_file(file, as_json, explain, headed=len(files) > 1)
        except Refusal as refusal:
            failed = True
            typer.echo(f"Error: {file}: {refusal.message}", err=True)
            if as_json and len(files) > 1:  # The lines stay in step with the files.
                typer.echo(
                    json.dumps({"error": {"code": refusal.code, "message": refusal.message}})
                )
    if failed:
        raise typer.Exit(1)


def _solve_file(file: Path, as_json: bool, explain: str | None, headed: bool) -> None:
    from casenight.cli.odds_table import print_heading, print_odds, print_proofs
    from casenight.companion import case_files
    from casenight.deduction.case import parsing
    from casenight.deduction.case.model import Impossible
    from casenight.deduction.case.table_names import card_names
    from casenight.deduction.count import odds
    from casenight.deduction.count.report import report
    from casenight.deduction.explain.conflict import describe_conflict, find_conflict
    from casenight.deduction.explain.proof import explain_card

    case = case_files.read_case_file(_contents(file, parsing.MOST_BYTES + 1))
    card = None if explain is None else card_names(case.deck).find(explain)
    try:
        solved = report(odds.solve(case))
    except Impossible:
        conflict = find_conflict(case)
        assert conflict is not None
        raise Impossible(describe_conflict(case, conflict)) from None
    proofs = [] if card is None else explain_card(case, card)

    if as_json:
        extra = {} if card is None else {"proofs": msgspec.to_builtins(proofs)}
        typer.echo(json.dumps(msgspec.to_builtins(solved) | extra))
        return
    if headed:
        print_heading(str(file))
    if card is None:
        print_odds(case, solved)
    else:
        print_proofs(case, solved, card, proofs)


def _contents(file: Path, most: int) -> bytes:
    if str(file) == "-":
        return sys.stdin.buffer.read(most)
    try:
        with file.open("rb") as opened:
            return opened.read(most)
    except OSError as error:
        raise Malformed(f"It cannot be read: {error.strerror}.", "unreadable") from None
