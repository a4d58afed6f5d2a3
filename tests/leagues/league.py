"""A league at an in-process server, as its organiser and entrants reach it."""

from tests.server.night import Caller

NAMES = ("Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy")


class Club:
    def __init__(self, node, organiser, code):
        self.node, self.code = node, code
        self.organiser = self.caller(organiser)
        self.entrants = {}

    @classmethod
    async def founded(cls, node, entrants=0, game="dare", table_size=None, **options):
        organiser = await node.player("Olga")
        body = {"name": "Thursdays", "game": game, "table_size": table_size}
        options = {"bot_pace": "instant", **options}
        league = await organiser.post("/api/leagues", options=options, **body)
        club = cls(node, organiser, league["code"])
        for name in NAMES[:entrants]:
            await club.enter(name)
        return club

    def caller(self, player, on=None):
        return Caller(on or self.node, player.headers, player.id, f"/api/leagues/{self.code}")

    async def enter(self, name):
        entrant = self.caller(await self.node.player(name))
        await entrant.post("/entrants")
        self.entrants[entrant.id] = entrant
        return entrant

    async def mark(self, entrant, status, by=None):
        return await (by or entrant).call("PATCH", f"/entrants/{entrant.id}", {"status": status})

    async def open_round(self):
        return (await self.organiser.post("/rounds"))["rounds"][-1]["tables"]

    async def tables(self):
        return (await self.organiser.get())["rounds"][-1]["tables"]

    async def points(self, table):
        """Of its people, in seat order, as the standings give them."""
        standings = {one["player"]: one for one in (await self.organiser.get())["standings"]}
        return [standings[who]["points"] for who in table["players"]]

    def seats(self, table):
        return [self.entrants[who].at(table["code"], self.node) for who in table["players"]]

    async def win(self, table, winner, *, among=None):
        """Plays Dare until `winner`, a place among the table's people, has won."""
        seats = self.seats(table)
        while (await seats[winner].get())["status"] == "playing":
            for place in among or range(len(seats)):
                if prompt := (await seats[place].get())["prompt"]:
                    kinds = [offer["type"] for offer in prompt["offers"]]
                    await seats[place].do("win" if place == winner and "win" in kinds else kinds[0])
            await self.node.night.settle()
