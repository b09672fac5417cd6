"""The manual's links lead somewhere, and its pages describe the present."""

import re

import pytest

from tests.cli.manual import ROOT

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), ROOT / "protocol/README.md"])


def prose(page):
    return re.sub(r"(?s)```.*?```", "", page.read_text())


def anchors(page):
    """As GitHub makes them from headings."""
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(link, page):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_relative_link_leads_to_a_file_and_a_heading(page):
    links = re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', prose(page))
    assert [link for link in links if not leads_somewhere(link, page)] == []


def test_only_the_changelog_names_a_commit():
    commit = re.compile(r"\b(?=\w*\d)(?=\w*[a-f])[0-9a-f]{7,40}\b")
    naming = {page.name for page in PAGES if commit.search(page.read_text())}
    assert naming <= {"CHANGELOG.md"}


def test_every_file_and_folder_that_the_architecture_names_is_there():
    text = (ROOT / "docs/architecture.md").read_text("utf-8")
    named = set(re.findall(r"`([\w/]+(?:/|\.py))`", text))
    homes = (ROOT, ROOT / "server/shutbox", ROOT / "client_js/src")
    assert len(named) > 50
    assert [path for path in named if not any((home / path).exists() for home in homes)] == []
