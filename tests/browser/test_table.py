"""What the table shows, and how a card is picked."""

import re

from playwright.sync_api import expect

from tests.browser.positions import four_kings, must_follow_spades, opening, with_cards_left
from tests.browser.visitor import CONFIRM, LEGAL, NEXT, PHONE, RESULT, SMALL_PHONE
from tests.support import play, position


def cards_sent(visitor):
    """A list that grows by each card that the page sends, to a server or to the device's worker."""
    sent = []

    def note(message):
        sent.extend(re.findall(r'"card":"(\w+)"', message))

    visitor.page.on("websocket", lambda socket: socket.on("framesent", note))
    visitor.page.expose_function("note", note)
    visitor.page.add_init_script("""{
        const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (call, ...rest) {
            if (call.type === "message") call.body.text().then(note);
            post.call(this, call, ...rest);
        };
    }""")
    return sent


def test_the_table_shows_the_position(visit):
    ann = visit(listPlayed=True).sit_at(play(opening(score="1+12 2+8", format="race 5"), "KH JH"))
    assert ann.hand()[:3] == ["10H", "7H", "10C"]
    expect(ann.card("7H").locator(".honour")).to_be_visible()
    expect(ann.card("10H").locator(".honour")).to_be_hidden()
    mine, theirs = (ann.page.locator(f'.seat[data-seat="{seat}"]') for seat in (0, 1))
    expect(mine.locator("dd")).to_have_text(["1", "20/24", "1/5"])
    expect(theirs.locator("dd")).to_have_text(["0", "8/24", "2/5"])
    expect(mine).to_contain_text("Point: 36")
    expect(theirs).to_contain_text("Dealer")
    expect(ann.page.get_by_role("img", name="6 cards in the talon")).to_be_visible()
    expect(ann.page.locator(".trumps").get_by_role("img")).to_have_accessible_name("hearts")
    expect(ann.page.get_by_role("group", name="Cards played")).to_contain_text("K J")

    ann.press("Last trick")
    expect(ann.page.locator("dialog figure").first).to_have_text("YouTakes it")
    ann.press("Close")
    ann.press("Score sheet")
    expect(ann.page.get_by_role("row", name="honours K♥ J♥")).to_contain_text("+8")


def test_a_forbidden_card_says_its_rule_and_stays(visit):
    ann = visit()
    sent = cards_sent(ann)
    ann.sit_at(must_follow_spades())
    expect(ann.card("KH")).to_have_attribute("aria-disabled", "true")
    ann.pick("KH")
    ann.sees("You must follow suit (spades)")
    ann.play("KS")
    assert sent == ["KS"]


def test_on_touch_one_tap_only_lifts_a_card_and_a_double_tap_plays_it_once(visit):
    ann = visit(PHONE)
    sent = cards_sent(ann)
    ann.sit_at(opening())
    ann.pick("QS")
    expect(ann.page.locator(CONFIRM)).to_have_accessible_name(re.compile("queen of spades"))

    box = ann.card("KS").bounding_box()
    for _ in range(2):
        ann.page.touchscreen.tap(box["x"] + 10, box["y"] + box["height"] - 2)
    ann.card("KS").wait_for(state="detached")
    ann.wait_for_turn()
    assert sent == ["KS"]


def test_a_double_click_plays_one_card(visit):
    ann = visit()
    sent = cards_sent(ann)
    ann.sit_at(opening())
    ann.play("KH")
    ann.wait_for_turn()
    # The second click of a pair, which arrives when it is his lead again.
    ann.card("KS").dispatch_event("click", {"detail": 2})
    ann.play("QS")
    assert sent == ["KH", "QS"]


def test_an_unshown_imperial_is_marked_and_breaking_it_asks_first(visit):
    ann = visit(askBeforeBreaking=True).sit_at(four_kings())
    ann.sees("Win a trick to show it")
    expect(ann.page.locator("[data-card].marked")).to_have_count(4)
    ann.pick("KS")
    ann.sees("Playing K♠ gives up")
    assert ann.violations() == []
    ann.press("Cancel")
    expect(ann.card("KS")).to_have_attribute("aria-disabled", "false")

    ann.pick("KS")
    ann.press(CONFIRM)
    expect(ann.card("KS")).to_have_count(0)
    expect(ann.page.get_by_text("Win a trick to show it")).to_have_count(0)


def test_on_touch_the_warning_stands_beside_the_lifted_card_and_one_tap_confirms(visit):
    ann = visit(SMALL_PHONE, askBeforeBreaking=True).sit_at(four_kings())
    ann.pick("KS")
    # The second tap of a pair, which comes too soon for the warning to have been read.
    ann.card("KS").dispatch_event("click", {"detail": 2})
    ann.sees("Playing K♠ gives up")
    assert ann.violations() == []
    expect(ann.card("KS")).to_have_attribute("aria-disabled", "false")

    ann.press(CONFIRM)
    expect(ann.card("KS")).to_have_count(0)


def test_the_sheets_of_the_match_and_of_the_deal_show_a_wipe(visit):
    match = play(opening(score="0+20 0+12", format="deals 2"), "KH JH")
    ann = visit().sit_at(match)
    ann.press("Score sheet")
    wipe = ann.page.get_by_role("row", name="wiped by an imperial").first.get_by_role("cell")
    expect(wipe).to_have_text(["", "−12"])
    assert ann.violations() == []

    ann.go().sees("In progress")
    ann.sit_at(with_cards_left(match, 1)).play_until(NEXT)
    expect(wipe).to_have_text(["", "−12"])


def test_a_deal_is_acted_out_in_order(visit):
    match = position(
        "KS QS JS AS KH 7H 9D 8D 7D 10C 9C 8C", "9H 10S 9S 8S KD QD AD 10D KC JC AC 7C", score="0+0 0+12"
    )
    ann = visit(pace="fast")
    ann.page.add_init_script("""
        window.seen = [];
        new MutationObserver(() => {
          for (const part of document.querySelectorAll(".headline, .bubble, .takes, .showing, .change")) {
            const note = `${part.className}: ${part.textContent}`;
            if (!seen.includes(note)) seen.push(note);
          }
        }).observe(document, {subtree: true, childList: true, attributeFilter: ["class"]});
    """)
    ann.sit_at(match).play("KH")
    ann.wait_for_turn()

    story = iter(ann.page.evaluate("seen"))
    for step in (
        *("headline: By lot", "headline: Novice deals", "bubble: My point is 41", "bubble: Equal"),
        *("headline: Your lead", "takes: You", "change: +4", "showing: Imperial!", "change: +24"),
        *("change loss: −12", "headline: That imperial wipes"),
    ):
        assert any(note.startswith(step) for note in story), step
    expect(ann.page.locator("[data-card].pointed")).to_have_count(1)


def test_reduced_motion_moves_no_card(visit):
    flights = {}
    for motion in "no-preference", "reduce":
        ann = visit(pace="fast", context={"reduced_motion": motion}).sit_at(must_follow_spades())
        ann.page.evaluate("""() => {
            const animate = Element.prototype.animate;
            window.flights = 0;
            Element.prototype.animate = function (...how) { flights++; return animate.apply(this, how); };
        }""")
        ann.play("KS")
        flights[motion] = ann.page.evaluate("flights")
    assert flights["reduce"] == 0 < flights["no-preference"]


def test_a_hint_points_at_a_card_and_an_undo_gives_it_back(visit):
    ann = visit().sit_at(must_follow_spades())
    before = ann.hand()
    ann.press("Hint")
    card = ann.page.locator(f"{LEGAL}.pointed").get_attribute("data-card")
    ann.play(card)
    ann.wait_for_turn()
    ann.press("Take back my card")
    expect(ann.card(card)).to_have_attribute("aria-disabled", "false")
    assert ann.hand() == before

    ann.press("Menu")
    ann.press("Resign")
    ann.press(CONFIRM)
    expect(ann.page.locator(RESULT)).to_have_attribute("data-result", "lost")
    ann.sees("Played with help")


def test_when_no_choice_is_left_one_tap_plays_the_rest(visit):
    match = position("KH QH JH AH 10H 9H 7H KS QS JS AS 10S", rules="classic")
    while len(match.view(0).hand) > 3 or match.turn != 0:
        hearts = [card for card in match.legal_cards if card.suit == "H"]
        match = match.play((hearts or match.legal_cards)[0])
    ann = visit().sit_at(match)
    ann.press("Play out the rest")
    expect(ann.page.locator(f"{NEXT}, {RESULT}")).to_be_visible()


def test_the_language_follows_the_browser_and_changes_in_mid_match(visit):
    ann = visit(context={"locale": "uk-UA"}).sit_at(must_follow_spades())
    ann.sees("Ваш хід")
    expect(ann.card("QS").locator('[href="#index-Д"]')).to_have_count(2)
    before = ann.hand()

    ann.press("Меню")
    ann.press("Налаштування")
    ann.page.get_by_role("radio", name="Français").click()
    expect(ann.card("QS")).to_have_attribute("aria-label", "dame de pique")
    ann.press("Fermer")
    expect(ann.named("Menu")).to_be_focused()
    expect(ann.card("QS")).to_have_accessible_name("dame de pique")
    expect(ann.page.locator("html")).to_have_attribute("lang", "fr")
    assert ann.hand() == before
    ann.pick("KH")
    expect(ann.page.locator(".remark")).to_contain_text("pique")
    ann.play("QS")
