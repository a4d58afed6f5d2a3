"""Reading a typed question. A wrong reading is worse than none (W18)."""

import re
from collections.abc import Sequence, Set
from functools import lru_cache, partial

from casenight.games.caper import labels
from casenight.games.caper.events import Topic
from casenight.games.caper.grid import Grid, missing_letters
from casenight.games.caper.questions.grammar import grammar
from casenight.games.caper.questions.lexical import Labelled
from casenight.games.caper.questions.meaning import Joined, Not, Question
from casenight.games.caper.questions.parsing import Terminal
from casenight.games.caper.questions.tokens import SECRET_LETTER, tokens_of
from casenight.games.caper.questions.typos import corrections

_MOST_TOKENS = 48

# Sentences that the grammar could read, but that people mean in more than one way.
_DOUBTFUL = re.compile(
    "|".join(
        [
            # A list without its commas: is the first "a" an article?
            r"(?<!of )\ba ([eio] (or|and|,) |(b c|e i(?! o or u)|[eio] [ou]) )",
            r"\b(with|in) a b (or|and) c\b|\bletters a [a-z] (or|and|,) ",
            # "No E and A", and "an S or a T followed by an H": which letters does it cover?
            r'\bno "?[a-z] and "?[a-z]($| in )|\b(or|and)\b.* followed |\bfollowed .* (or|and) ',
            # "All of A or B", and "a vowel twice": the same one?
            r"\b(all|each|both)\b.* or \"?[a-z]$|\bha(s|ve) a (vowel|consonant) twice",
            # "Doesn't it …?" and "isn't there …?"
            r"(^|, |\b(and|or|but|so|ok) )(does|is|are|has|can) n't (it|the|there|your)\b",
            # A denial in front of two clauses may cover one or both.
            r"\b(false|untrue|not true) that .* (and|or|but) ",
            # A lone letter is not yet a question, and "and an R?" goes on from an earlier one.
            r'^((and|then|now|so|ok|okay|,) )*(an? )?("?\w{1,2}|vowel|consonant)( , )?( ?then)?$',
            # "A vowel but not E": some other vowel, or no E at all?
            r'\b(vowel|consonant)s? (but|and) not (an? |the letter )?"?[a-z]($| or | , )',
            # "Part of a house or a vehicle": is it a vehicle, or part of one?
            r"\b((bigger|larger|smaller) than|part of|made by|to do with|related to"
            r"|(in|on) (a|the)(?= (kitchen|bathroom|house|home|farm)))"
            r"( [a-z]+){1,2} (or|and) (an? (?!bathroom|kitchen)[a-z]{2}|food|drink)",
            # The letters L-E-G-S, or the thing's legs? The letter A, or the article?
            r"\b(contain|include)s? (legs|wheels|feathers)|\b(or|and) a feature\b",
            # A letter's name, as dictation spells it, or the vowels one by one, is not a run.
            r'\ban (ar|ay|ef|ell?|em|en|ess|ex)\b|"aeiou',
        ]
    )
)

_SIDE = "(top|bottom|upper|lower|left|right|middle|cent(er|re|ral)|outer|outside)"
_NTH = "(first|second|third|last|1st|2nd|3rd)"
_NUMBER = r"(\d|one|two|three|four|five|six|seven|eight|nine)"
_SURELY_THE_GRID = re.compile(
    rf"\b(grid|diagonal\w*|meeple"
    rf"|({_SIDE}|{_NTH}|same|that|this|which|{_NUMBER}) (rows?|col(umn)?s?)"
    rf"|(row|col|column|card|square) (number |# )?{_NUMBER}|({_SIDE}|{_NTH}|corner|edge) cards?"
    r"|(top|bottom|upper|lower) (left|right)|(left|right|top|bottom) ?most)\b"
)
_LIKELY_THE_GRID = re.compile(
    rf"\b(in|on|at|along|near|towards?|to|it) (the |an? |one of the |any )?(four )?"
    rf"({_SIDE}|corners?|edges?|sides?|column)( hand)?( (side|half|edge|corner|line|one|square"
    rf"|three|position|spot))?( of the (board|table|layout))?($| or | and )"
    rf"|\b(position|spot|slot) (number )?{_NUMBER}\b|\b{_NTH} (position|spot|slot|line)\b"
)
# A card that could be taken for a place in the grid needs quotes, or "the word".
_PLACE_NAME = re.compile(
    f"{_SIDE}|{_NTH}|corners?|edges?|sides?|column|above|below|front|north|south|border|square"
)
_BESIDE = (
    "(above|below|under|beneath|over|beside|near|touch(ing|es)?|(next|adjacent|close) to"
    "|(left|right|north|south|east|west) of)"
)


# "Is it natural or man-made?" asks which, and has no yes or no.
_OPPOSITES = [
    {Labelled(one), Labelled(other)}
    for one, other in [("natural", "made"), ("big", "small"), ("home", "outdoors")]
]


def understand(text: str, grid: Grid = (), about: Topic = "card") -> Question | None:
    """The question, if the whole text has exactly one meaning."""
    found = readings(text, grid, about)
    return found[0] if len(found) == 1 else None


@lru_cache(maxsize=1024)
def readings(text: str, grid: Grid, about: Topic) -> tuple[Question, ...]:
    """Every meaning of the text; failing any, those that it has once its typos are mended."""
    tokens = tokens_of(text)
    if len(tokens) > _MOST_TOKENS:
        return ()
    # No card can be the Caper, so there "is it alive" never names the card ALIVE.
    cards = grid if about == "card" else ()
    parse = partial(_parse, cards=cards, missing=frozenset(missing_letters(grid)))
    found = parse(tokens) or [q for fixed in corrections(tokens, cards) for q in parse(fixed)]
    return tuple(dict.fromkeys(found))


def _parse(tokens: Sequence[str], cards: Grid, missing: frozenset[str]) -> list[Question]:
    """Most texts name no card and no Secret Letter, and so read alike on every grid."""
    named = tuple(card for card in cards if card in tokens)
    return _parsed(tuple(tokens), named, missing if SECRET_LETTER in tokens else frozenset())


@lru_cache(maxsize=512)
def _parsed(tokens: tuple[str, ...], cards: Grid, missing: frozenset[str]) -> list[Question]:
    if _DOUBTFUL.search(" ".join(tokens)):
        return []
    english = grammar()
    unknown = set(tokens) - english.vocabulary
    names = {
        t for t in tokens if (t in cards or _is_plain_name(t)) and not _PLACE_NAME.fullmatch(t)
    }

    def one_of(allowed: Set[str]) -> Terminal:
        return lambda token: token if token in allowed and token.isalpha() else None

    terminals: dict[str, Terminal] = {
        "name": one_of(names),  # is it CASTLE
        "card": one_of(names & unknown & set(cards)),  # is it a CASTLE
        "mentioned": one_of(unknown | set(cards)),  # is it the word CASTLE
        "secret_letter": lambda token: missing if token == SECRET_LETTER else None,
    }
    return [q for q in english.readings("question", tokens, terminals) if not _asks_which(q)]


def _is_plain_name(word: str) -> bool:
    """Whether "is it …" can only be naming this word: CASTLE, but not HEAVY or GLASS."""
    has = partial(labels.has, word)
    if word in grammar().vocabulary or not has("physical") or has("adjective") or has("plural"):
        return False
    return has("fruit") or has("vegetable") or not any(map(has, ("material", "liquid", "food")))


def _asks_which(question: Question) -> bool:
    if not isinstance(question, Joined) or question.conjunction != "or":
        return False
    options = set(question.questions)
    denied = {option.denied for option in options if isinstance(option, Not)}
    return bool(denied & options) or any(pair <= options for pair in _OPPOSITES)


def topics(text: str) -> set[Topic]:
    """What an understood question says that it is about, where it says more than "it"."""
    line = " ".join(tokens_of(text))
    named: dict[Topic, str] = {
        "caper": r"(the|your|this|that) (caper|secret)|secret_letter",
        "card": r"(the|your|this|that) (card|location)|rob|robbed|robbing"
        r"|(steal|stole|stolen|stealing|take|taken|taking) (\w+ ){0,2}from",
    }
    return {topic for topic, pattern in named.items() if re.search(rf"\b({pattern})\b", line)}


def is_about_position(text: str, grid: Sequence[str]) -> bool:
    """Whether a question that was not understood is about a place in the grid (W8)."""
    line = " ".join(tokens_of(text)).replace('"', "")
    landmark = "|".join([*grid, "card", "officer", "detective", "you searched", "i searched"])
    if _SURELY_THE_GRID.search(line) or re.search(
        rf"\b{_BESIDE} (the |an? |my )?({landmark})\b", line
    ):
        return True
    # "Does it go on top?" and "do you wear it on the left?" are about the thing.
    about_the_word = re.search(
        r"\b(letters?|vowels?|consonants?|there|have|has|[b-z]"
        r"|go|goes|put|wear|worn|grows?|lives?|floats?|belongs?|keep|kept|opens?)\b(?<!'s)",
        line,
    )
    return not about_the_word and bool(_LIKELY_THE_GRID.search(line))
