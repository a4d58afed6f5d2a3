import hashlib
import hmac
from collections import Counter

from casenight.engine.chance import Chance, hash_of, new_seed


def documented_words(seed, purpose, counter):
    for block in range(10):
        message = f"{purpose}:{counter}:{block}".encode()
        digest = hmac.new(seed.encode(), message, hashlib.sha256).digest()
        yield from (int.from_bytes(digest[at : at + 4], "big") for at in range(0, 32, 4))


def test_draws_are_the_documented_hmac_words():
    draws = Chance("seed").draws("dice", 7)
    assert [draws.below(2**32) for _ in range(80)] == list(documented_words("seed", "dice", 7))


def test_a_word_that_would_favour_low_numbers_is_skipped():
    bound = 2**31 + 1
    fair = [word for word in documented_words("seed", "dice", 0) if word < bound]
    draws = Chance("seed").draws("dice")
    assert len(fair) < 80
    assert [draws.below(bound) for _ in fair] == fair


def test_a_shuffle_swaps_from_the_last_place_down():
    pile, words = list("abcdef"), documented_words("seed", "deal", 0)
    for place in (5, 4, 3, 2, 1):
        other = next(words) % (place + 1)
        pile[place], pile[other] = pile[other], pile[place]
    assert Chance("seed").draws("deal").shuffled("abcdef") == pile


def test_every_order_is_about_as_likely():
    chance = Chance("seed")
    orders = Counter(tuple(chance.draws("deal", n).shuffled("abc")) for n in range(6000))
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())


def test_a_seed_is_256_fresh_bits_and_its_hash_is_sha256():
    assert len(bytes.fromhex(new_seed())) == 32
    assert new_seed() != new_seed()
    assert hash_of("abc").startswith("ba7816bf8f01cfea")
