"""The manual names what the code has, and its links lead somewhere."""

import re
from pathlib import Path

import pytest

from historian_telemetry import metrics

ROOT = Path(__file__).parents[2]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


def prose(page):
    return re.sub(r"(?s)```.*?```", "", page.read_text())


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_each_link_leads_to_a_file_and_its_heading(page):
    text = re.sub(r"`[^`\n]*`", "code", prose(page))
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_the_readme_leads_to_every_page():
    linked = set(re.findall(r"\]\(([^)#]+\.md)", (ROOT / "README.md").read_text()))
    assert {str(page.relative_to(ROOT)) for page in PAGES} - linked == {"README.md"}


def test_configuration_lists_the_variables_that_the_code_reads():
    sources = (file for part in ("libs", "services") for file in (ROOT / part).rglob("*.py"))
    read = {name for file in sources for name in re.findall(r'"(HISTORIAN_\w+)"', file.read_text())}
    assert read == set(re.findall(r"HISTORIAN_\w+", (ROOT / "docs/configuration.md").read_text()))


def test_telemetry_lists_every_metric():
    page = (ROOT / "docs/telemetry.md").read_text()
    assert [metric.name for metric in metrics.ALL if f"`{metric.name}`" not in page] == []
