"""Retake docs/images/studio.png: the style editor on a copy of a bundled style.

    python tools/studio_image.py

Needs Playwright and Chromium.
"""

import io
import sys
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from tests.studio.browsers import launch  # noqa: E402
from tests.studio.helpers import box, serving  # noqa: E402


def screenshot(address: str) -> bytes:
    with sync_playwright() as playwright:
        page = launch(playwright).new_page(viewport={"width": 1440, "height": 860})
        page.set_default_timeout(120_000)
        page.goto(address)
        page.get_by_role("button", name="Start from Ryuketsu").click()
        page.get_by_label("Name").fill("Iron Heron")
        page.get_by_role("button", name="Create").click()
        box(page, "2b").click()
        page.get_by_text("simulated fights").wait_for()
        page.mouse.move(0, 0)
        return page.screenshot(animations="disabled")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, serving(Path(folder)) as address:
        picture = Image.open(io.BytesIO(screenshot(address))).convert("RGB")
    picture.save(ROOT / "docs" / "images" / "studio.png", optimize=True)


if __name__ == "__main__":
    main()
