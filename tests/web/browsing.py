"""What the browser tests read from the screen and from the case."""

import pytest

expect = pytest.importorskip("playwright.sync_api").expect


def groups(case):
    return sorted(" ".join(page.id for page in person.pages) for person in case.result().people)


def row(tab, page_id):
    return tab.locator(".members .page", has=tab.get_by_role("link", name=f"Story {page_id}"))


def told(tab, text):
    expect(tab.locator("#toast p")).to_contain_text(text)
    expect(tab.locator("body")).not_to_have_attribute("aria-busy", "true")


def press(scope, button):
    scope.get_by_role("button", name=button).first.click()
