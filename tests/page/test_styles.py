"""A screen's stylesheet stays loaded when the screen is left, so it must not reach another's elements."""

import re
from collections import defaultdict

from tests.support import ROOT

PAGE = ROOT / "src" / "imperiale" / "page"


def test_no_two_screens_begin_a_rule_with_the_same_class():
    screens = defaultdict(set)
    for sheet in set(PAGE.glob("*/*.css")) - set(PAGE.glob("styles/*.css")):
        for name in re.findall(r"^ *\.([\w-]+)", sheet.read_text(encoding="utf-8"), re.MULTILINE):
            screens[name].add(sheet.parent.name)
    assert len(screens) > 50
    assert {name: owners for name, owners in screens.items() if len(owners) > 1} == {}
