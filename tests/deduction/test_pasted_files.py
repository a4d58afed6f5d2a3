"""Case files that were copied out of a chat or annotated in an editor."""

import json

import pytest

from casenight.companion.case_files import read_case, read_case_file
from casenight.engine.errors import Malformed
from casenight.engine.json_file import read_json
from tests.deduction.test_case_files import FILE

TEXT = json.dumps(FILE, indent=1)


@pytest.mark.parametrize(
    "text",
    [
        f"```json\n{TEXT}\n```\n",
        f"~~~\r\n{TEXT}\r\n~~~",
        f"``` json {json.dumps(FILE)}```",
        f'// Ann\'s "big" game\n{TEXT}',
        f"# Friday\r{TEXT} # the end",
        TEXT.replace('"log"', '/* oldest\nfirst */ "log"').replace("],", "], // checked"),
    ],
    ids=["fence", "tildes", "one line", "slashes", "hash", "inside"],
)
def test_fences_and_comments_change_nothing(text):
    assert read_case_file(text.encode()) == read_case(FILE)


def test_nothing_in_a_string_is_a_comment():
    names = ["Room #1", "a // b", "/* c", "d */", "```", 'e" # f', "g\\", "# h"]
    assert read_json(json.dumps(names).encode(), remarks=True) == names


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('```\n/* a\nb */ {"deck": 1,}\n```', r"Remove the comma .* \(line 3, column 1[67]\)"),
        (f"Here is the file:\n```\n{TEXT}\n```", r'must start with "{" \(line 1, column 1\)'),
        (f"```\n{TEXT}\n```\nBen has the rope too.", "More text follows"),
        (f"```\n{TEXT}\n```\n```\n{TEXT}\n```", "More text follows"),
        (TEXT[:-1], "ends before every bracket is closed"),
        ('{"deck": classic}', "Text goes in double quotes"),
        ("// to do", "nothing but comments"),
    ],
    ids=["place", "before", "after", "two files", "cut short", "bare word", "no JSON"],
)
def test_what_cannot_be_passed_over_is_named(text, message):
    with pytest.raises(Malformed, match=message):
        read_case_file(text.encode())


@pytest.mark.parametrize(("text", "cause"), [("```\n{}\n```", "fence"), ("{} // a", "comment")])
def test_other_json_is_refused_with_the_cause(text, cause):
    with pytest.raises(Malformed, match=f"Remove the .*{cause}"):
        read_json(text.encode())
