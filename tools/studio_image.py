"""Retake the studio's pictures in docs/images/: those named, or else all.

    python tools/studio_image.py [studio] [encounter-builder] [screen] [desk]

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

from cardsmith.talos.balance.simulation import play_on  # noqa: E402
from cardsmith.talos.files import create_record, start_match, start_tournament  # noqa: E402
from cardsmith.turbo.play.decisions import ChooseMarking  # noqa: E402
from cardsmith.turbo.saved.entries import Seat  # noqa: E402
from cardsmith.turbo.saved.files import begin_fight, create_fight  # noqa: E402
from tests.studio.browsers import launch  # noqa: E402
from tests.studio.helpers import box, serving  # noqa: E402


def style_editor(page: Page) -> None:
    page.get_by_role("button", name="Start from Ryuketsu").click()
    page.get_by_label("Name").fill("Iron Heron")
    page.get_by_role("button", name="Create").click()
    box(page, "2b").click()
    page.get_by_text("simulated fights").wait_for()


def encounter_builder(page: Page) -> None:
    page.set_viewport_size({"width": 1440, "height": 1200})
    page.get_by_role("button", name="New encounter").click()
    page.get_by_label("Start from", exact=True).select_option("ambush-at-the-docks")
    page.get_by_label("Name").fill("Friday's ambush")
    page.get_by_role("button", name="Create").click()
    page.get_by_text("simulated fights").wait_for()
    page.get_by_role("radio", name="Hard").check()
    page.get_by_role("button", name="Suggest changes").click()
    page.get_by_role("button", name="Dismiss").wait_for()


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
    page.get_by_role("link", name="docks.yaml").click()
    page.locator(".box.offered").first.click()
    page.locator(".path .step").wait_for()
    page.locator(".beat").first.wait_for()


def gms_desk(page: Page) -> None:
    """A match some calls in, with a contest half chosen."""
    page.set_viewport_size({"width": 1440, "height": 1220})
    cup = start_tournament("The Brass Cup", ["odile", "tamsin", "wren", "imre"], seed=4)
    create_record(Path("cup.yaml").resolve(), cup)
    saved = play_on(start_match(cup, "odile", seed=2), calls=5)
    create_record(Path("match.yaml").resolve(), saved)
    page.get_by_role("link", name="match.yaml").click()
    page.get_by_role("radio", name="Contest").check()
    page.get_by_label("Using").first.select_option(index=1)
    page.locator(".select-field .hint").first.wait_for()


PICTURES = {
    "studio": style_editor,
    "encounter-builder": encounter_builder,
    "screen": gms_screen,
    "desk": gms_desk,
}


def screenshot(address: str, name: str) -> bytes:
    with sync_playwright() as playwright:
        page = launch(playwright).new_page(viewport={"width": 1440, "height": 860})
        page.set_default_timeout(400_000)
        page.goto(address)
        PICTURES[name](page)
        page.mouse.move(0, 0)
        return page.screenshot(animations="disabled")


def main() -> None:
    for name in sys.argv[1:] or PICTURES:
        with tempfile.TemporaryDirectory() as folder, serving(Path(folder)) as address:
            picture = Image.open(io.BytesIO(screenshot(address, name))).convert("RGB")
        picture.save(ROOT / "docs" / "images" / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
