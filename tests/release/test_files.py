"""A file that a release read or wrote still opens whole."""

import json
from pathlib import Path

from tools.releases.record.files import json_of, output_of, printed_words
from tools.releases.record.supersets import lost


def test_show_gives_all_that_it_gave(recorded):
    shown = recorded("files")["shown"]
    faults = list(lost(shown, {source: json_of(f"show {source}") for source in shown}))
    assert not faults, "\n".join(faults)


def test_no_file_has_an_error_or_a_key_that_is_passed_over(recorded):
    report = json_of(f"validate {' '.join(recorded('files')['shown'])}")
    assert report["checked"] == len(recorded("files")["shown"])
    assert [fault for fault in report["diagnostics"] if fault["code"] == "unknown-key"] == []


def test_a_files_own_words_and_pictures_are_still_printed(recorded):
    printed = recorded("files")["printed"]
    faults = list(lost(printed, {source: sorted(printed_words(source)) for source in printed}))
    assert not faults, "\n".join(faults)


def test_house_rules_still_decide_an_exchange(recorded):
    played = recorded("files")["played"]
    faults = list(lost(played, {line: json_of(line) for line in played}))
    assert not faults, "\n".join(faults)


def test_the_record_of_printed_cards_is_added_to(recorded):
    """A record that could not be read would be started afresh."""
    record = Path("printed/.cardsmith-printed.json")
    before = json.loads(record.read_bytes())["looks"]
    output_of("print loose.yml --changed -o printed/more.pdf")
    after = json.loads(record.read_bytes())["looks"]
    faults = list(lost(before, after))
    assert not faults, "\n".join(faults)
    assert len(after) == len(before) + 2
