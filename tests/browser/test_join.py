"""A person in a browser, against a program that `imperiale join` has seated."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import LEGAL, PHONE, RESULT
from tests.joining import Joined

pytestmark = pytest.mark.server


def test_a_person_plays_a_guest_bot_and_plays_on_when_it_crashes(visit, tmp_path):
    ann = visit(PHONE)
    ann.go(f"table/{ann.person.open_table(rules='classic', format='deals 1')}")
    link = ann.page.locator("[data-invite]").get_attribute("data-invite")
    seat = ann.page.locator('.seat[data-seat="1"]')
    with Joined(tmp_path, link, "--bot", "spies:Crash", "--name", "<b>Master") as bot:
        expect(seat.locator("strong")).to_have_text("<b>Master (guest bot)")
        for help in "Hint", "Take back my card":
            expect(ann.page.get_by_role("button", name=help)).to_have_count(0)
        gone = ann.page.locator("main").get_by_text("<b>Master (guest bot) has left for good.")
        while not gone.count():
            ann.page.locator(LEGAL).or_(gone).first.wait_for()
            if ann.due():
                ann.play()
        bot.ends_with(1)
    expect(ann.named("Let a bot play")).to_be_visible()

    with Joined(tmp_path, link, "--bot", "novice", "--name", "<b>Master") as bot:
        ann.play_until(RESULT)
        bot.ends_with(0)
    expect(ann.page.locator(RESULT)).to_contain_text("<b>Master (guest bot) has left")
    expect(ann.named("Rematch")).to_have_count(0)
    assert ann.violations() == []
