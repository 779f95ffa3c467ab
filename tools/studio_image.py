"""Retake docs/images/studio.png and screen.png: the style editor, and the GM's screen.

    python tools/studio_image.py

Needs Playwright and Chromium.
"""

import io
import sys
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, sync_playwright

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from cardsmith.turbo.play.decisions import ChooseMarking  # noqa: E402
from cardsmith.turbo.saved.entries import Seat  # noqa: E402
from cardsmith.turbo.saved.files import begin_fight, create_fight  # noqa: E402
from tests.studio.browsers import launch  # noqa: E402
from tests.studio.helpers import box, serving  # noqa: E402


def style_editor(page: Page) -> None:
    page.goto("/")
    page.get_by_role("button", name="Start from Ryuketsu").click()
    page.get_by_label("Name").fill("Iron Heron")
    page.get_by_role("button", name="Create").click()
    box(page, "2b").click()
    page.get_by_text("simulated fights").wait_for()


def gms_screen(page: Page) -> None:
    """The computer fights until Kaede's first attack after round 1, which is half marked."""
    saved = begin_fight("ambush-at-the-docks", seats={"party": Seat("table")}, seed=3)
    saved = saved.with_modifier("Pip", 1, "high ground")
    while not (
        isinstance(asked := saved.question, ChooseMarking)
        and (asked.fighter, asked.side) == ("Kaede", "offense")
        and saved.fight.round > 1
    ):
        saved = saved.leave_to_cardsmith()
    create_fight(Path("docks.yaml").resolve(), saved)
    page.goto("/#/screen?file=docks.yaml")
    page.locator(".box.offered").first.click()
    page.locator(".path .step").wait_for()
    page.locator(".beat").first.wait_for()


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        serving(Path(folder)) as address,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        for name, stage in (("studio", style_editor), ("screen", gms_screen)):
            page = browser.new_page(base_url=address, viewport={"width": 1440, "height": 860})
            page.set_default_timeout(120_000)
            stage(page)
            page.mouse.move(0, 0)
            picture = Image.open(io.BytesIO(page.screenshot(animations="disabled")))
            picture.convert("RGB").save(ROOT / "docs" / "images" / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
