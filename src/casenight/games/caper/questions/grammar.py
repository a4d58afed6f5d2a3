"""The grammar of whole questions. Every token must have its place in a rule.

A `thing` is what a word can have ("two vowels"), a `quality` what it can be ("a verb"), and a
`deed` what it can do ("end in S"). Each has a `Question` as its value.
"""

from collections.abc import Iterable
from functools import cache, partial

from casenight.games.caper.questions import phrases
from casenight.games.caper.questions.meaning import (
    Alike,
    At,
    Balance,
    CanBe,
    Count,
    Has,
    InARow,
    Not,
    Order,
    Question,
    Repeats,
    Run,
    joined,
    negated,
)
from casenight.games.caper.questions.parsing import Build, Grammar
from casenight.games.caper.questions.phrases import amount
from casenight.games.caper.questions.wording import COUNTS, Amount, Letters, Place
from casenight.games.caper.words import ALPHABET, CONSONANTS, VOWELS

_both = partial(joined, "and")
_either = partial(joined, "or")


@cache
def grammar() -> Grammar:
    english = Grammar()
    for add in (
        phrases.add_names,
        phrases.add_letters,
        phrases.add_numbers,
        phrases.add_places,
        _add_things,
        _add_qualities,
        _add_deeds,
        _add_other_subjects,
        _add_sentences,
    ):
        add(english)
    return english


def _count(counts: Amount | None, letters: Letters, different: bool = False) -> Question | None:
    if not counts or len(counts) == len(COUNTS):
        return None
    if counts == amount(1) and letters != ALPHABET:
        return Has(letters)
    return Not(Has(letters)) if counts == {0} else Count(counts, letters, different)


def _length(counts: Amount | None) -> Question | None:
    return _count(counts, ALPHABET)


def _at(place: Place, letters: Letters) -> Question | None:
    """ "A vowel or a consonant" asks which, and has no yes or no."""
    return None if letters == ALPHABET else At(place, letters)


def _has(letters: Letters) -> Question | None:
    return None if letters == ALPHABET else Has(letters)


def _has_all(letters: Letters) -> Question | None:
    return _both(*(Has(frozenset(letter)) for letter in sorted(letters)))


def _all_at(places: Iterable[Place], letters: Letters) -> Question | None:
    return _both(*(_at(place, letters) for place in places))


def _any_at(places: Iterable[Place], letters: Letters) -> Question | None:
    return _either(*(_at(place, letters) for place in places))


def _in_a_row(length: int, letters: Letters) -> Question | None:
    if not 2 <= length <= 8 or letters == ALPHABET:
        return None
    return Run(min(letters) * length) if len(letters) == 1 else InARow(length, letters)


def _neither(*questions: Question) -> Question | None:
    return _both(*map(negated, questions))


def _balance(more: Letters, fewer: Letters) -> Question | None:
    return None if more == fewer else Balance(1 if more == VOWELS else -1)


def _add_things(english: Grammar) -> None:
    rule = english.rule
    doubled = partial(Repeats, side_by_side=True)

    # A `marked` thing says in full what it is, so it can follow "and" or "or". A bare letter
    # cannot: "a double E or O" does not ask for an O.
    rule("marked", "<amount> <countable> [inclusive]", _count)
    rule("marked", "<amount> (different|distinct|unique) <unit>", partial(_count, different=True))
    rule("marked", "<n> <countable> $or_more", lambda n, of: _count(amount(n), of))
    rule("marked", "<n> <countable> $or_less", lambda n, of: _count(amount(0, n), of))
    rule("marked", "<n> <countable> exactly", lambda n, of: _count(amount(n, n), of))
    rule("marked", "multiple <countable>", partial(_count, amount(2)))
    rule("marked", "(only|just) a single <countable>", partial(_count, amount(1, 1)))
    rule("marked", "<named> <times>", lambda letter, times: _count(times, letter))
    rule(
        "marked",
        "[a|any] (repeated|duplicate) [letter] <letter>",
        lambda c: _count(amount(2), frozenset(c)),
    )
    rule("marked", "a length of <amount> [letters]", _length)
    rule("marked", "an <parity> length", _length)
    rule("marked", "[a|an|any] <repetition>")
    rule("repetition", "(repeated|repeating|repeat|duplicate|duplicated|recurring) <unit>", Repeats)
    rule("repetition", "repeats | duplicates", lambda: Repeats(ALPHABET))
    rule("repetition", "<unit> (repeated|[that] (repeat|repeats)|that (is|are) repeated)", Repeats)
    rule("repetition", "<unit> [that (appears|occurs|appear|occur)] (twice|$repeatedly)", Repeats)
    rule("repetition", "(double|doubled) (letter|letters) | doubles", lambda: doubled(ALPHABET))
    rule("repetition", "double (consonant|consonants)", lambda: doubled(CONSONANTS))
    rule("repetition", "doubled <unit> | <unit> twice in a row", doubled)
    rule("marked", "the same <unit> (twice|$repeatedly)", Repeats)
    rule("marked", "the same <unit> twice $in_a_row | <twins> $in_a_row", doubled)
    rule("marked", "<twins>", Repeats)
    rule("twins", "(two|2) (of the same <unit>|identical <unit>|<unit> [that are] the same)")
    rule("marked", "[any|at least] <n> <countable> $in_a_row", _in_a_row)
    rule("marked", "[any|at least] <n> (consecutive|adjacent) <countable>", _in_a_row)
    rule(
        "marked", "[any] ((consecutive|adjacent) <kinds>|<kinds> $in_a_row)", partial(_in_a_row, 2)
    )
    rule("marked", "more <kinds> than <kinds>", _balance)
    rule("marked", "(fewer|less) <kinds> than <kinds>", lambda few, many: _balance(many, few))
    rule(
        "marked",
        "as many <kinds> as <kinds> | (the same|an equal) number of <kinds> (and|as) <kinds>",
        lambda one, other: None if one == other else Balance(0),
    )
    rule("marked", "(all|only) (different|unique|distinct) letters", lambda: Not(Repeats(ALPHABET)))
    rule("marked", "the same first and last letter", lambda: Alike(0, -1))
    rule("marked", "<run>", Run)

    rule("single", "<marked>")
    rule("single", "<choice> | <kinds> | any <plurals> | any <letter_choice>", _has)
    rule("single", "<every>", _has_all)
    rule("letter_choice", "<named> | <or_list>")
    rule("single", "(no|none of) <lacked>", lambda letters: _has(letters) and Not(Has(letters)))
    rule("lacked", "<letter_choice> | <plurals> | <kind> | <listed>")
    rule("single", "neither <sort> nor <sort>", lambda one, other: Not(Has(one | other)))
    rule("single", "no (<repetition>|<run_thing>)", negated)
    rule("run_thing", "<run>", Run)

    rule("thing", "<single>")
    rule("thing", "[both] <single> and <marked> | <marked> and <announced>", _both)
    rule("thing", "<single> (and|but) <denied>", _both)
    rule("thing", "<denied> (and|but) <announced>", _both)
    rule("thing", "[either] <affirmed> or <marked> | <marked> or <announced>", _either)
    rule("affirmed", "<single>", lambda thing: None if isinstance(thing, Not) else thing)
    rule("announced", "(a|an|the letter) <letter>", lambda letter: Has(frozenset(letter)))
    rule("denied", "(no|not) (<letter_choice>|<plurals>)", lambda letters: Not(Has(letters)))
    rule("denied", "no <repetition>", negated)


def _add_qualities(english: Grammar) -> None:
    rule = english.rule
    rule("part", "noun", lambda: CanBe("noun"))
    rule("part", "verb", lambda: CanBe("verb"))
    rule("part", "adjective", lambda: CanBe("adjective"))
    rule("a_part", "[a|an] <part>")
    rule("parts", "<a_part>")
    rule("parts", "[either] <a_part> or <a_part>", _either)
    rule("parts", "[both] <a_part> and [also] <a_part>", _both)
    rule("parts", "neither <a_part> nor <a_part>", _neither)
    rule("quality", "[ever] [used as|usable as] <parts>")

    rule("size", "<amount> (letters|letter|characters|chars) [long|in length] [inclusive]")
    rule("size", "<n> (letters|characters) [long] $or_more [long]", amount)
    rule("size", "<n> (letters|characters) [long] $or_less [long]", partial(amount, 0))
    rule("size", "longer than <n>", lambda n: amount(n + 1))
    rule("size", "shorter than <n>", lambda n: amount(0, n - 1))
    rule("size", "<amount> (long|in length) | (a|an) <amount> letter word")
    rule("size", "<parity> in length | [of] [an] <parity> length | of length <amount>")
    rule("quality", "<size>", _length)

    rule("quality", "(spelled|spelt|written) with <thing> | made [up] of <sized>")
    rule("sized", "<amount> letters", _length)
    rule("quality", "a word (with <thing>|(that|which) <deed>|containing <thing>)")
    rule("quality", "[a word|spelled|spelt] (without|free of|free from) <thing>", negated)
    rule("quality", "(missing|lacking) <one_thing>", negated)
    rule("one_thing", "<named> | <kinds> | a <kind>", Has)
    rule("quality", "[a word] <edge>")
    rule("quality", "<order>")
    rule("quality", "(in|from) <half>", partial(At, 0))
    rule("quality", "[the word] <quoted>", lambda word: Run(word, "spell"))

    # Without a word for the alphabet, "before CASTLE" could be about the grid.
    rule("pivot", "[the word] <word>", lambda word: None if word in ("it", "mine") else word)
    rule("before", "before | (earlier|sooner) than | ahead of | prior to")
    rule("after", "after | later than")
    for side in ("before", "after"):
        rule(
            "order",
            f"${side} <pivot> $in_order | $in_order ${side} <pivot> | ${side} [the word] <quoted>"
            f"| {'earlier' if side == 'before' else 'later'} $in_order than <pivot>",
            partial(Order, side),
        )
    # "After M" has no rule: it is open whether MANOR counts.
    rule("order", "[$in_order] before <named> [$in_order]", lambda c: Order("before", min(c)))


def _add_deeds(english: Grammar) -> None:
    rule = english.rule
    for name, place, verb in (("start", 0, "start with"), ("end", -1, "end with")):
        rule("edge", f"${name} <choice>", partial(_at, place))
        rule("edge", f"${name} <{name}_run>")
        rule("edge", f"${name} [either] <{name}_option> or <{name}_run>", _either)
        rule("edge", f"${name} <{name}_run> or <{name}_letter>", _either)
        rule(f"{name}_option", f"<{name}_run> | <{name}_letter>")
        rule(f"{name}_letter", "<named>", partial(At, place))
        rule(f"{name}_run", "<edge_run>", partial(Run, verb=verb))
    rule("edge", "$start (two|2) <kinds>", partial(_all_at, (0, 1)))
    rule("edge", "$end (two|2) <kinds>", partial(_all_at, (-2, -1)))
    rule("edge", "$end a (double|doubled) letter", lambda: Alike(-2, -1))
    rule("starts", "start | starts | begin | begins | $start")
    rule("edge", "[both] $starts and $end <choice>", partial(_all_at, (0, -1)))
    rule("edge", "[both] $starts and $end <kinds>", partial(_all_at, (0, -1)))
    rule("edge", "[either] $starts or $end <choice>", partial(_any_at, (0, -1)))
    rule("edge", "$starts and $end the same letter", lambda: Alike(0, -1))

    rule("deed", "<edge> | $have <holding> | (consist|consists) of <sized>")
    rule("holding", "<thing> [$inside]")
    rule("holding", "<choice> <where>", lambda letters, place: _at(place, letters))
    rule("holding", "<choice> (in|among|within) <stretch>", lambda of, places: _any_at(places, of))
    rule("holding", "<run> at the (start|beginning) [$of_it]", partial(Run, verb="start with"))
    rule("holding", "<run> at the end [$of_it]", partial(Run, verb="end with"))
    rule("deed", "(lack|lacks|avoid|avoids|omit|omits) <one_thing>", negated)
    rule("deed", "(repeat|repeats) (a|any) <unit>", Repeats)
    rule("deed", "$come <order>")
    rule("deed", "$come in <half>", partial(At, 0))
    rule("come", "come | comes | fall | falls | appear | appears | sort | sorts | go | goes")
    rule("deed", "(precede|precedes) <pivot> $in_order", partial(Order, "before"))
    rule("deed", "(follow|follows) <pivot> $in_order", partial(Order, "after"))
    rule("deed", "(spell|spells) <quoted>", partial(Run, verb="spell"))
    rule("deed", "(work|works|function|functions|act|serve|count) as <parts>")
    rule("deed", "(is|be|can be) <quality>")

    # A "not" goes last in a row, since in front it could deny one part or all of them.
    rule("not", "not | n't")
    rule("final_deed", "<deed>")
    rule("final_deed", "[does] $not <deed> | is $not <quality> | can $not be <quality>", negated)
    rule("deeds", "<final_deed>")
    rule("deeds", "[both] <deed> (and [also]|but) <deeds>", _both)
    rule("deeds", "[either] <deed> or <deeds>", _either)
    rule("deeds", "neither <deed> nor <deed>", _neither)
    rule("qualities", "<quality>")
    rule("qualities", "not <quality>", negated)
    rule("qualities", "<quality> (and|but) (<qualities>|<deeds>) | <quality> with <thing>", _both)
    rule("qualities", "<quality> or <qualities>", _either)


def _add_other_subjects(english: Grammar) -> None:
    """Clauses about a letter, a place or the length, asked ("is X Y") or stated ("X is Y")."""
    rule = english.rule

    def claim(subject: str, rest: str, build: Build, verb: str = "$is") -> None:
        def denial(*values: object) -> Question | None:
            question = build(*values)
            return negated(question) if isinstance(question, Question) else None

        unsaid = f"[{verb}]" if verb == "$does" else verb
        rule("clause", f"{verb} ({subject}) ({rest}) | ({subject}) {unsaid} ({rest})", build)
        rule("clause", f"({verb} ({subject}) not|({subject}) {verb} $not) ({rest})", denial)

    rule("is", "is | are")
    rule("does", "does | do")
    rule("occur", "appear | appears | occur | occurs | feature | show up | shows up | come up")
    claim("<place>", "<choice> | <beyond> | between <between>", _at)
    rule("between", "<letter> and <letter> [inclusive]", phrases.span)
    claim("<place>", "$come (<beyond>|in <half>|between <between>)", _at, "$does")
    claim("<place>", "neither <sort> nor <sort>", lambda at, a, b: Not(At(at, a | b)))
    claim("<choice>", "<place> | <where>", lambda letters, place: _at(place, letters))
    claim(
        "<choice>",
        "[present|used|found] $inside | present | used | one of $its letters [$of_it]",
        _has,
    )
    claim("<every>", "[both|all] ([present|used] $inside|present)", _has_all)
    claim("<run>", "[present|found] $inside", Run)
    claim("<choice>", "$occur [$inside]", _has, "$does")
    claim("<run>", "$occur [$inside]", Run, "$does")
    claim("<named>", "$occur [$inside] <times> [$inside]", lambda c, n: _count(n, c), "$does")
    claim("<named>", "(used|$inside) <times> [$inside]", lambda c, n: _count(n, c))
    claim("<named>", "repeated [$inside]", partial(_count, amount(2)))
    claim("<named>", "(missing|absent) [from $it]", lambda letter: Not(Has(letter)))
    rule("some", "(a|any|any of $its) <unit> [$of_it]")
    claim("<some>", "(repeat|repeats|$occur (twice|$repeatedly)) [$inside]", Repeats, "$does")
    claim("<some>", "(repeated|duplicated|used (twice|$repeatedly)) [$inside]", Repeats)
    claim("<some>", "doubled [$inside]", partial(Repeats, side_by_side=True))
    claim(
        "all [of] [$its] letters [$of_it] | $its letters [$of_it] all | (every|each) letter",
        "different | unique | distinct",
        lambda: Not(Repeats(ALPHABET)),
    )
    rule("length", "[$its] [word] length [$of_it] | $its letter count")
    claim("$length", "<amount> [letters] | <parity> | an <parity> number", _length)
    rule("tally", "$its number of <countable> [$inside] | $its <kind> count")
    claim("<tally>", "<amount> | <parity>", lambda letters, counts: _count(counts, letters))

    rule("two", "[both] [$its] <ordinal> and [$its] <ordinal> (letter|letters)", lambda *at: at)
    rule("two", "<place> and <place>", lambda *places: places)
    rule("two", "<stretch>", lambda places: tuple(places) if len(places) == 2 else None)
    claim("<two>", "the same [letter] | identical | alike", lambda places: Alike(*places))
    claim("<place>", "the same as (<place>|the <ordinal> [one])", Alike)
    claim("<two>", "[both] <kinds>", _all_at)
    rule("one_of_two", "[either] [$its] <ordinal> or [$its] <ordinal> letter", lambda *at: at)
    claim("<one_of_two>", "<choice>", _any_at)
    claim("<stretch>", "<edge_run>", _spelled)


def _spelled(places: range, run: str) -> Question | None:
    if len(places) != len(run):
        return None
    return Run(run, "end with" if places[0] else "start with")


def _add_sentences(english: Grammar) -> None:
    rule = english.rule
    # "Doesn't it …?" has no rule: its yes can mean either thing.
    rule(
        "clause", "(does|do|would|will) $it [also] <deeds> | $it <deeds> | has $it [got] <holding>"
    )
    rule("clause", "(is $it [also]|it's|its|(can|could) $it [also|ever] be) <qualities>")
    rule("clause", "(can|could) (you|i|one) use $it as <parts> | it's got <holding>")
    rule("clause", "($is there|there $is|there's) <holding>")
    rule("clause", "($is there not|there $is $not) <holding> | $it has $not got <holding>", negated)
    rule("clause", "is it true [that] <clause>")
    rule("clause", "is it (false|untrue|not true) that <clause>", negated)
    rule("clause", "$in_order [,] (does $it $come|is $it) before <pivot>", partial(Order, "before"))
    rule("clause", "$in_order [,] (does $it $come|is $it) after <pivot>", partial(Order, "after"))
    rule("clauses", "<clause>")
    rule("clauses", "<clause> (and|but) <clauses>", _both)
    rule("clauses", "<clause> or <clauses>", _either)

    rule("fragment", "<deeds> | <quality> | <holding>")
    rule("fragment", "not <quality>", negated)
    rule("fragment", "<place> [:] <choice>", _at)
    rule("opener", "(ok|okay|so|well|um|hmm|hey|and|now|then|right|please|thief) [,] [$opener]")
    rule("opener", "[(can|could) you] [please] tell me [,|:|if|whether] | i wonder (if|whether)")
    rule("closer", "[,] (please|then|right|perhaps|maybe|by any chance|yes or no)")
    rule("question", "[$opener] (<clauses>|<fragment>) [$closer]")
