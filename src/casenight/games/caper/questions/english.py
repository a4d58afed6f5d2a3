"""Reading a typed question. A wrong reading is worse than none (W18)."""

import re
from collections.abc import Sequence
from functools import lru_cache

from casenight.games.caper.events import Topic
from casenight.games.caper.questions.grammar import grammar
from casenight.games.caper.questions.meaning import Question
from casenight.games.caper.questions.tokens import tokens_of

_MOST_TOKENS = 48

# Sentences that the grammar could read, but that people mean in more than one way.
_DOUBTFUL = re.compile(
    "|".join(
        [
            # A list without its commas: is the first "a" an article?
            r"(?<!of )\ba (b (or|and) c\b|[eio] (or|and|,) )|\bletters a [a-z] (or|and|,) ",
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
_BESIDE = (
    "(above|below|under|beneath|over|beside|near|touch(ing|es)?|(next|adjacent|close) to"
    "|(left|right|north|south|east|west) of)"
)


@lru_cache(maxsize=1024)
def understand(text: str) -> Question | None:
    """The question, if the whole text has exactly one meaning."""
    tokens = tokens_of(text)
    if len(tokens) > _MOST_TOKENS or _DOUBTFUL.search(" ".join(tokens)):
        return None
    readings: list[Question] = grammar().readings("question", tokens)
    return readings[0] if len(readings) == 1 else None


def topics(text: str) -> set[Topic]:
    """What an understood question says that it is about, where it says more than "it"."""
    line = " ".join(tokens_of(text))
    named: dict[Topic, str] = {
        "caper": r"(the|your|this|that) (caper|secret)",
        "card": r"(the|your|this|that) (card|location)|robbed|robbing|(stole|stolen|stealing) from",
    }
    return {topic for topic, pattern in named.items() if re.search(rf"\b({pattern})\b", line)}


def asks_where(text: str, grid: Sequence[str]) -> bool:
    """Whether a question that was not understood is about a place in the grid (W8)."""
    line = " ".join(tokens_of(text)).replace('"', "")
    landmark = "|".join([*grid, "card", "officer", "detective", "you searched", "i searched"])
    if _SURELY_THE_GRID.search(line) or re.search(
        rf"\b{_BESIDE} (the |an? |my )?({landmark})\b", line
    ):
        return True
    about_letters = re.search(
        r"\b(letters?|vowels?|consonants?|there|have|has|[b-z])\b(?<!'s)", line
    )
    return not about_letters and bool(_LIKELY_THE_GRID.search(line))
