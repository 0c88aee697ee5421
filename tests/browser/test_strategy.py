import pytest
from playwright.sync_api import expect

from imperiale.coach.maxims import MAXIMS
from imperiale.coach.maxims.measured import measured
from tests.browser.visitor import SMALL_PHONE


@pytest.mark.device
def test_the_rules_lead_to_the_maxims_with_no_network(visit):
    reader = visit().go("rules")
    reader.press("How to play well")
    expect(reader.page.locator("[data-maxim] h2")).to_have_text([maxim.title for maxim in MAXIMS])
    expect(reader.page.locator(".advised")).to_have_count(len(MAXIMS))
    worth = measured().figures["winners"].worth
    expect(reader.page.locator('[data-maxim="winners"] .worth')).to_contain_text(f"+{worth:.1f}")


@pytest.mark.server
def test_the_tutorial_leads_to_maxims_that_fit_a_small_phone_in_large_ukrainian(visit):
    reader = visit(SMALL_PHONE, context={"locale": "uk"}, theme="dark").enlarge_text().go("learn/end")
    reader.press("Як грати добре")
    reader.sees("Спершу покажіть імперіал")
    assert reader.page.evaluate("document.documentElement.scrollWidth") == SMALL_PHONE["viewport"]["width"]
    assert reader.violations() == []
