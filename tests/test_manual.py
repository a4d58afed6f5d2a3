"""The docs point at things that exist."""

import re

import pytest

from tests.manual import ROOT

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
RULE = r"\b[SWD][1-9]\d?\b"


def prose(page):
    return re.sub(r"(?ms)^```.*?^```$", "", page.read_text(encoding="utf-8"))


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.+)$", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def rules_cited(folder):
    files = (ROOT / folder).rglob("*.py")
    return {rule for file in files for rule in re.findall(RULE, file.read_text(encoding="utf-8"))}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_within_the_project_resolves(page):
    for link in re.findall(r"\]\((?!https?://)([^)\s]+)\)", prose(page)):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_every_numbered_rule_is_cited_by_a_test_and_every_number_cited_is_listed():
    listed = set(re.findall(RULE, prose(ROOT / "docs/rules.md")))
    assert rules_cited("tests") == listed
    assert rules_cited("src") <= listed
