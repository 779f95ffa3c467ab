"""Finding and starting Chromium, for the tests, the benchmark and the README's picture."""

import os
import shutil
from pathlib import Path

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


class NoBrowser(Exception):
    pass


def launch(playwright):
    """CARDSMITH_BROWSER if it is set; else Chromium on PATH; else Playwright's own."""
    if setting := os.environ.get("CARDSMITH_BROWSER"):
        path = shutil.which(setting)
        if path is None:
            raise NoBrowser(f"no Chromium at CARDSMITH_BROWSER={setting}")
    else:
        path = next(filter(None, map(shutil.which, NAMES)), None)
    if path is None and not Path(playwright.chromium.executable_path).exists():
        raise NoBrowser(
            "no Chromium was found: put it on PATH, set CARDSMITH_BROWSER, "
            "or run 'playwright install chromium'"
        )
    return playwright.chromium.launch(executable_path=path, args=QUIET)
