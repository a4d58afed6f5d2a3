"""The marks that a guess earns (W13). The rules, the bots and the review all use this one."""

RIGHT, ELSEWHERE, ABSENT = "X", "O", "-"
SOLVED = RIGHT * 5


def mark(guess: str, caper: str) -> str:
    """X marks first; then, left to right, each unmatched letter of the Caper pays for one O."""
    marks = []
    unmatched = []
    for guessed, true in zip(guess, caper, strict=True):
        if guessed == true:
            marks.append(RIGHT)
        else:
            marks.append(ABSENT)
            unmatched.append(true)
    for place, guessed in enumerate(guess):
        if guessed in unmatched and marks[place] == ABSENT:
            unmatched.remove(guessed)
            marks[place] = ELSEWHERE
    return "".join(marks)
