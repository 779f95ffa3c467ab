import pytest

from cardsmith.documents.editing import Editor
from cardsmith.project.sources import check_one
from cardsmith.turbo.model.track_changes import with_boxes, with_link_switched
from cardsmith.turbo.model.track_writing import write_track
from tests.studio.helpers import HERON

LINKS = "  links:\n    2b: [3b]   # no way to the middle\n"


@pytest.fixture
def rewritten(tmp_path):
    def rewritten(text, change, **options):
        (tmp_path / "a.yaml").write_text(text, encoding="utf-8")
        found, editor = check_one(tmp_path / "a.yaml", None, ("style",)), Editor(text)
        track = found.value.offense
        write_track(editor, found.document.data["offense"], track, change(track), **options)
        return editor.text

    return rewritten


def test_links_that_become_the_default_stay_written_unless_tidied(rewritten):
    def link(track):
        return with_link_switched(track, "2b", "3c")

    text = HERON.replace("   # no way to the middle", "")
    assert rewritten(text, link) == text.replace("2b: [3b]", "2b: [3b, 3c]")
    assert rewritten(text, link, tidy=True) == HERON.replace(LINKS, "")


def test_an_erased_box_takes_its_line_of_links_with_it(rewritten):
    text = HERON.replace(LINKS, LINKS + "    4c: [5c]\n")
    after = rewritten(text, lambda track: with_boxes(track, {"4c": None}))
    assert after == HERON.replace("heavy, regain, heavy", "heavy, erased, heavy")
