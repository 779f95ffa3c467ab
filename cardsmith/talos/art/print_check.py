"""What would keep a Law of Talos file from printing as typed."""

from cardsmith.documents.diagnostics import Diagnostic
from cardsmith.documents.document import Document
from cardsmith.drawing.glyph_check import all_missing_characters
from cardsmith.drawing.theme_files import load_theme


def printing_faults(document: Document, theme: str | None = None) -> tuple[Diagnostic, ...]:
    look = load_theme(theme or "mono")
    return tuple(all_missing_characters(document, [look.title, look.text, look.bold], ("rules",)))
