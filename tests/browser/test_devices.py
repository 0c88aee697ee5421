"""Phones that lock, old browsers, and links as messengers hand them over."""

import pytest
from playwright.sync_api import expect

from tests.browser.positions import opening
from tests.browser.test_scorepad import start
from tests.browser.visitor import CONFIRM, PHONE, RESULT

COUNT_LOCKS = """
    window.locks = 0;
    navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });
"""


def holds_locks(visitor, count):
    visitor.page.wait_for_function("count => locks === count", arg=count)


def test_the_screen_stays_on_during_a_match_and_a_scorepad_only(visit):
    ann = visit(PHONE)
    ann.page.add_init_script(COUNT_LOCKS)
    holds_locks(ann.sit_at(opening()), 1)
    for control in "Menu", "Resign", CONFIRM:
        ann.press(control)
    ann.page.locator(RESULT).wait_for()
    holds_locks(ann, 0)
    holds_locks(start(ann), 1)
    holds_locks(ann.go("rules"), 0)


@pytest.mark.server
def test_only_an_old_browser_is_told_which_it_needs(visit):
    ann = visit().go()
    ann.sees("Play a friend")
    warning = ann.page.get_by_text("It needs iOS or Safari 16, Chrome 108 or Firefox 121")
    expect(warning).to_be_hidden()
    ann.page.add_init_script("CSS.supports = (condition) => !condition.includes(':has')")
    ann.page.reload()
    expect(warning).to_be_visible()


@pytest.mark.server
def test_a_link_opens_with_a_sentences_end_after_it_and_one_cut_short_says_so(visit):
    ann = visit()
    ann.go(f"table/{ann.person.open_table()}).%20").sees("Copy the link")
    ann.go("table/").sees("This link is cut short")
