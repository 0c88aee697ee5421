"""A click as WebDriver spells it, for the browsers that Playwright does not drive."""

import json

from tests.servers import wait_until


def mouse_click(tab, selector):
    """Its actions, once the element stands still and nothing lies over its middle."""
    middle = f"""(async (element) => {{
        await Promise.allSettled(document.getAnimations().map((each) => each.finished));
        const box = element?.getBoundingClientRect();
        const spot = box && [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
        return element?.contains(document.elementFromPoint(...spot)) && spot;
    }})(document.querySelector({json.dumps(selector)}))"""
    x, y = wait_until(lambda: tab.evaluate(middle))
    press = [{"type": step, "button": 0} for step in ("pointerDown", "pointerUp")]
    return [{"type": "pointer", "id": "mouse", "actions": [{"type": "pointerMove", "x": x, "y": y}, *press]}]
