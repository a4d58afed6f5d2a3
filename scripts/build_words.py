"""Builds Word Caper's word lists from Debian's `scowl` and `wordnet-base`.

    python scripts/build_words.py

The grids that a seed deals depend on these lists: if they change, raise the game's rules version.
A line holds a word, then its parts of speech (n, v, a), * if it is familiar and ! if it is coarse.
The two blocklists in `scripts/words/` are in ROT13, so that nobody has to read them by accident.
"""

import argparse
import codecs
import re
import shutil
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Set
from pathlib import Path

HERE = Path(__file__).parent
DATA = HERE.parent / "src/casenight/games/caper/data"

# SCOWL sorts words into sizes, from 10 (the commonest) to 95.
COMMON, EVERYDAY, LARGE, FAIR = 20, 35, 70, 80
SPELLINGS = ("english", "american", "british", "british_z")
VARIANTS = ("variant_1", "variant_2", "british_variant_1", "british_variant_2")
PARTS = {"n": "noun", "v": "verb", "a": "adj"}
# WordNet's files of nouns that can be pictured: animals, artifacts, food, places, objects, plants.
PICTURABLE = {5, 6, 13, 15, 17, 20}
# These only look like inflections of blocked words.
INNOCENT = {"spiced", "cooed", "japed"}


def scowl(folder: Path, size: int, spellings: Iterable[str]) -> set[str]:
    return {
        word
        for spelling in spellings
        for path in folder.glob(f"{spelling}-words.*")
        if int(path.suffix[1:]) <= size
        for word in path.read_text(encoding="latin-1").split()
        if re.fullmatch("[a-z]+", word)
    }


def rows(path: Path) -> Iterator[list[str]]:
    lines = path.read_text(encoding="latin-1").splitlines()
    return (line.split() for line in lines if not line.startswith(" "))


def lemmas(wordnet: Path, part: str) -> set[str]:
    """From the data files, which keep capitals: Begin the statesman makes no noun of "begin"."""
    names = (
        name.partition("(")[0]
        for row in rows(wordnet / f"data.{PARTS[part]}")
        for name in row[4 : 4 + 2 * int(row[3], 16) : 2]
    )
    return {name for name in names if re.fullmatch("[a-z]{2,}", name)}


def with_ending(word: str, ending: str) -> str:
    """Regular spelling. WordNet lists doubled consonants among its exceptions."""
    if re.search("[^aeiou]y$", word) and ending != "ing":
        return word[:-1] + ("ies" if ending == "s" else f"i{ending}")
    if ending == "s":
        return word + ("es" if re.search("(s|x|z|ch|sh)$", word) else "s")
    keeps_e = ending == "ing" and re.search("(^b|[eoy])e$", word)
    return (word if keeps_e else word.removesuffix("e")) + ending


def regular_forms(lemma: str, part: str) -> list[str]:
    if part == "a":
        return [with_ending(lemma, "er"), with_ending(lemma, "est")]
    forms = [with_ending(lemma, "s"), *([f"{lemma}es"] if lemma.endswith("o") else [])]
    if part == "v":
        return [*forms, with_ending(lemma, "ed"), with_ending(lemma, "ing")]
    return [*forms, re.sub("man$", "men", lemma)]


def parts_of_speech(wordnet: Path, real: set[str]) -> dict[str, str]:
    parts: dict[str, str] = defaultdict(str)
    for part, name in PARTS.items():
        base = lemmas(wordnet, part)
        forms = {form for lemma in base for form in regular_forms(lemma, part)}
        forms |= {row[0] for row in rows(wordnet / f"{name}.exc") if base & {*row[1:]}}
        if part == "a":
            # "Offer" is not more off, which shows in there being no "offest".
            forms = {form for form in forms if re.sub("er$", "est", form) in real}
        for word in base | forms:
            parts[word] += part
    return parts


def blocked(name: str) -> set[str]:
    """The listed words and their plurals and past tenses."""
    text = (HERE / "words" / f"{name}.rot13").read_text(encoding="utf-8")
    stems = codecs.decode(text, "rot13").split()
    forms = {with_ending(stem, ending) for stem in stems for ending in ("s", "ed")}
    return {*stems, *forms, *(f"{stem}s" for stem in stems)} - INNOCENT


def card_words(wordnet: Path, common: set[str], everyday: set[str]) -> set[str]:
    """Things that can be pictured, and common adjectives, so that parts of speech differ."""
    uses: Counter[tuple[str, str]] = Counter()
    for key, _, count in rows(wordnet / "cntlist.rev"):
        lemma, _, sense = key.partition("%")
        uses[lemma, "nvara"[int(sense[0]) - 1]] += int(count)
    topic = {row[0]: int(row[1]) for row in rows(wordnet / "data.noun")}
    nouns = lemmas(wordnet, "n")
    things = {
        row[0]
        for row in rows(wordnet / "index.noun")
        if row[0] in nouns and topic[row[-int(row[2])]] in PICTURABLE
        if uses[row[0], "n"] >= max(uses[row[0], part] for part in "var")
        if row[0] in common or (row[0] in everyday and uses[row[0], "n"])
    }
    qualities = {word for word in lemmas(wordnet, "a") & common if uses[word, "a"] >= 12}
    inflected = re.compile(".*(ed|ing|[^s]s|est)")
    return {
        word
        for word in things | {word for word in qualities if not word.endswith("er")}
        if 5 <= len(word) <= 8 and not inflected.fullmatch(word)
    }


def build(share: Path, out: Path) -> None:
    lists, wordnet = share / "dict/scowl", share / "wordnet"
    parts = parts_of_speech(wordnet, scowl(lists, LARGE, SPELLINGS))
    slurs = blocked("slurs")
    unfit = slurs | blocked("coarse")
    fair = {word for word in scowl(lists, FAIR, SPELLINGS + VARIANTS) if len(word) == 5} - slurs
    everyday = (scowl(lists, EVERYDAY, SPELLINGS) & fair) - unfit
    plain = {lemma for part in PARTS for lemma in lemmas(wordnet, part)}
    familiar = everyday & (scowl(lists, COMMON, SPELLINGS) | plain)
    # Cards keep to words that are spelled alike everywhere.
    cards = card_words(
        wordnet, scowl(lists, COMMON, ["english"]), scowl(lists, EVERYDAY, ["english"])
    )
    cards -= unfit | {*(HERE / "words/not-for-cards.txt").read_text(encoding="utf-8").split()}

    def write(name: str, words: set[str], flag: str = "", flagged: Set[str] = frozenset()) -> None:
        lines = (
            f"{word} {parts[word]}{flag * (word in flagged)}".strip() for word in sorted(words)
        )
        (out / f"{name}.txt").write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")
        print(f"{name}: {len(words)} words")

    write("cards", cards)
    write("everyday", everyday, "*", familiar)
    write("dictionary", fair, "!", unfit)
    shutil.copyfile(share / "doc/scowl/copyright", out / "LICENSE-SCOWL")
    shutil.copyfile(share / "doc/wordnet-base/copyright", out / "LICENSE-WordNet")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Builds Word Caper's word lists.")
    parser.add_argument("--share", type=Path, default=Path("/usr/share"))
    parser.add_argument("--out", type=Path, default=DATA)
    arguments = parser.parse_args()
    if not all((arguments.share / part).is_dir() for part in ("dict/scowl", "wordnet")):
        parser.error("SCOWL or WordNet is missing: apt-get install scowl wordnet-base")
    build(arguments.share, arguments.out)
