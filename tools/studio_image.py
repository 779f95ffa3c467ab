"""Retake the studio's pictures in docs/images/: those named, or else all.

    python tools/studio_image.py [studio] [encounter-builder]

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

from tests.studio.browsers import launch  # noqa: E402
from tests.studio.helpers import box, serving  # noqa: E402


def style_editor(page: Page) -> None:
    page.get_by_role("button", name="Start from Ryuketsu").click()
    page.get_by_label("Name").fill("Iron Heron")
    page.get_by_role("button", name="Create").click()
    box(page, "2b").click()
    page.get_by_text("simulated fights").wait_for()


def encounter_builder(page: Page) -> None:
    page.set_viewport_size({"width": 1440, "height": 1130})
    page.get_by_role("button", name="New encounter").click()
    page.get_by_label("Start from", exact=True).select_option("ambush-at-the-docks")
    page.get_by_label("Name").fill("Friday's ambush")
    page.get_by_role("button", name="Create").click()
    page.get_by_text("simulated fights").wait_for()
    page.get_by_role("radio", name="Hard").check()
    page.get_by_role("button", name="Suggest changes").click()
    page.get_by_role("button", name="Dismiss").wait_for()


PICTURES = {"studio": style_editor, "encounter-builder": encounter_builder}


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
