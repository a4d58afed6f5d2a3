"""Quick cases played to a given point, and what seat 0 reads in them."""

from casenight.games.stash.reading.fitted import fitted
from casenight.games.stash.reading.history import History
from casenight.games.stash.reading.reading import Reading
from casenight.games.stash.situation import Situation
from tests.games.stash.tables import Table


def reading(table):
    return Reading(History.of(Situation.of(table.state(0))), fitted())


def quick_case(*questions, **options):
    """Each is the asker, three cards and the card shown, if any. Others' turns just end."""
    table = Table(board=False, **options)
    for asker, crew, method, location, *shown in questions:
        if table.prompted != asker:
            table.round_to(asker)
        table.do("ask", crew=crew, method=method, location=location)
        for card in shown:
            table.do("show", card=card)
        table.do("end")
    return table


def neck_and_neck(*, rivals_out):
    """Everyone has two locations left to choose from, and seat 0 has just asked its question."""
    rounds = [
        ("library", "kitchen", "kitchen"),
        ("boathouse", "gallery", "gallery"),
        ("terrace", "observatory", "observatory"),
        ("wine-cellar", "terrace", "library"),
        ("library", "wine-cellar", "library"),
    ]
    table = quick_case(
        (0, "rosa", "laptop", "kitchen"),
        *((seat, "rosa", "laptop", at, at) for rooms in rounds for seat, at in enumerate(rooms)),
    )
    table.do("end")
    for _ in range(2):
        table.accuse("jun", "dynamite", "kitchen") if rivals_out else table.do("end")
    table.do("ask", crew="marcus", method="drill-kit", location="kitchen")
    return table
