"""Who acts on the outbox. The server hands these to the tables, which import none of them."""

from casenight.games import GAMES
from casenight.notify.consumers import PUSH_CONSUMERS
from casenight.players.ratings import ratings_consumer

CONSUMERS = [ratings_consumer(GAMES), *PUSH_CONSUMERS]
