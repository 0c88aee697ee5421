"""At every size the whole table is in sight, and every card can be hit."""

import pytest

from imperiale import Match, dumps, loads
from tests.browser.positions import crowded, four_kings, must_follow_spades
from tests.browser.visitor import PHONE

SIZES = [(320, 568), (390, 664), (390, 844), (568, 320), (844, 390), (768, 1024), (1280, 720), (1920, 1080)]
SMALLEST_TARGET = 36

FAULTS = """(smallest) => {
  const faults = [];
  const name = (part) => part.dataset.card ?? `${part.className} "${part.textContent.slice(0, 20)}"`;
  const box = (element) => element.getBoundingClientRect();
  const all = (selector) => [...document.querySelectorAll(selector)].filter((each) => box(each).height > 0);
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push("the page scrolls");

  const parts = all(`.bar > *, .plaque, .known, .played > *, .stock, .trick, .last-trick,
                     .caption p, .marks li`);
  for (const part of [...parts, ...all("[data-card], .tags")]) {
    const { left, top, right, bottom } = box(part);
    if (Math.max(-left, -top, right - innerWidth, bottom - innerHeight) > 1) {
      faults.push(`${name(part)} is cut off`);
    }
  }
  parts.forEach((one, at) => {
    for (const other of parts.slice(at + 1)) {
      const [a, b] = [box(one), box(other)];
      const shared = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      if (shared > 2 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2) {
        faults.push(`${name(one)} overlaps ${name(other)}`);
      }
    }
  });
  for (const plaque of all(".plaque")) {
    const last = plaque.querySelector(".imperials dt");
    if (box(last).right > box(plaque).right) faults.push(`${name(plaque)} spills`);
  }
  for (const card of all("[data-card]")) {
    const { x, y, width, height } = box(card);
    const hit = document.elementFromPoint(x + width / 2, y + height / 2)?.closest("[data-card]");
    if (hit !== card || Math.min(width, height) < smallest) faults.push(`${name(card)} is hard to hit`);
  }
  return faults;
}"""


def with_long_names(match: Match):
    names = "".join(f"Player {seat + 1}: {'Щ' * 40}\n" for seat in range(match.rules.players))
    return loads(dumps(match).replace("Dealer:", names + "Dealer:"))


@pytest.mark.parametrize(
    ("match", "language"),
    [(with_long_names(crowded()), "uk"), (four_kings(), "fr"), (must_follow_spades(), "en")],
    ids=["three crowded seats", "an imperial marked", "a trick in play"],
)
def test_the_table_fits(visit, match, language):
    ann = visit(PHONE, language=language, listPlayed=True).sit_at(match)
    faults = {}
    for width, height in SIZES:
        ann.page.set_viewport_size({"width": width, "height": height})
        ann.settle()
        faults[width, height] = ann.page.evaluate(FAULTS, SMALLEST_TARGET)
    assert {size: found for size, found in faults.items() if found} == {}
