"""Where the bundled styles, schemas and templates are."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
# A wheel carries the data inside the package; a checkout keeps it at the top.
_ROOT = PACKAGE / "_data" if (PACKAGE / "_data").is_dir() else PACKAGE.parent

SCHEMAS = _ROOT / "schemas"
STYLES = _ROOT / "styles"
TEMPLATES = _ROOT / "templates"


def bundled_styles() -> list[Path]:
    """The files of the book's five styles."""
    return sorted(STYLES.glob("*.yaml"))


def bundled_files() -> dict[str, Path]:
    """Every bundled style, fighter and contestant, by the name a user may give for it."""
    return {path.stem: path for path in sorted(STYLES.rglob("*.yaml"))}
