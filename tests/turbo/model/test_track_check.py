"""What the graph of a track can catch, and what it costs."""

import subprocess
import sys
from dataclasses import replace

from cardsmith.turbo.model.track_check import path_faults
from tests.samples import HERON, check


def test_links_made_in_code_that_go_round_are_an_error():
    track = check(HERON).value.offense
    assert list(path_faults(track)) == []
    (fault,) = path_faults(replace(track, links=(*track.links, ("2a", "1a"))))
    assert (fault.severity, fault.code, fault.box) == ("error", "bad-link", "1a")
    assert fault.message == "the links from 1a lead back to it: 1a to 2a to 1a"


def test_boxes_that_only_lead_to_each_other_are_not_reached():
    track = check(HERON).value.offense
    others = [link for link in track.links if link[1] not in ("4b", "4c")]
    faults = path_faults(replace(track, links=(*others, ("4b", "4c"), ("4c", "4b"))))
    assert {"4b", "4c"} <= {fault.box for fault in faults if fault.code == "unreachable"}


def test_a_link_upward_in_a_file_is_refused_before_it_can_make_a_cycle():
    checked = check(HERON.replace("2b: [3c]", "2b: [1a, 3c]"))
    (fault,) = checked.diagnostics
    assert fault.message == "2b links to 1a, which is not directly under it"
    assert list(path_faults(checked.value.offense)) == []


def test_a_legal_style_is_checked_with_networkx_which_brings_nothing_heavy():
    script = "import sys, cardsmith; cardsmith.load_style('cruel-dragon'); print(*sys.modules)"
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    libraries = {"networkx", "numpy", "scipy", "pandas", "matplotlib"}
    assert libraries.intersection(run.stdout.split()) == {"networkx"}
