"""The contestant's form: effects, company, and an ability's worth."""

import pytest
import yaml

from tests.studio.at_the_desk import ENTRY, write_entries
from tests.studio.at_the_screen import button
from tests.studio.at_the_table import expect
from tests.studio.building import builder

OWN = "{condition: wet, effect: {modifier: -2}}"


@pytest.mark.parametrize(
    ("written", "keys", "value", "wanted"),
    [
        (
            "text: x",
            ["inflicts", "condition"],
            "burning",
            "text: x, inflicts: {condition: burning}",
        ),
        ("inflicts: burning", ["inflicts", "value"], 2, "inflicts: {condition: burning, value: 2}"),
        (
            "inflicts: burning 2 for 3 rounds",
            ["inflicts", "rounds"],
            None,
            "inflicts: {condition: burning, value: 2}",
        ),
        (
            f"inflicts: {OWN}",
            ["inflicts", "condition"],
            "blinded",
            "inflicts: {condition: blinded}",
        ),
        (f"inflicts: {OWN}", ["inflicts", "condition"], None, ""),
        ("ranks: {power: A}", ["ranks", "power"], None, ""),
        ("ranks: 2", ["ranks", "power"], "A", "cost: 2, ranks: {power: A}"),
    ],
)
def test_an_effect_is_edited_however_it_was_written(client, written, keys, value, wanted):
    text = (
        f"kind: contestant\nname: A\nstats: {{potential: A}}\ngrowth: [{{ability: N, {written}}}]\n"
    )
    view = builder(client)(text, (["growth", 0, *keys], value))
    assert yaml.safe_load(view["text"])["growth"] == [yaml.safe_load(f"{{ability: N, {wanted}}}")]
    assert [fault for fault in view["faults"] if fault["severity"] == "error"] == []


def test_a_familiar_gains_notes_and_goes_with_its_name(client):
    build = builder(client)
    view = build("kind: contestant\nname: A\nfamiliar: Pip\n", (["familiar", "text"], "A crow."))
    assert view["data"]["familiar"] == {"name": "Pip", "text": "A crow."}
    assert "familiar" not in build(view["text"], (["familiar", "name"], None))["data"]


def test_one_who_has_overspent_can_be_measured(client):
    text = ENTRY.format(name="Ann").replace("cost: 2, range", "cost: 3, range")
    body = {"path": "a.yaml", "text": text, "ability": "Flare", "fights": 16}
    assert client.lines("/api/contestant/worth", body)[-1]["result"]["words"].startswith(
        "Flare costs 3, and"
    )


def test_a_worth_is_shown_until_the_ability_changes(page, folder):
    def fewer_fights(route):
        route.continue_(post_data={**route.request.post_data_json, "fights": 16})

    write_entries(folder, ["Ann"])
    page.route("**/api/contestant/worth", fewer_fights)
    page.goto("/#/builder?file=ann.yaml")
    flare = page.get_by_role("group", name="Flare", exact=True)
    button(flare, "What is it worth?").click()
    expect(flare).to_contain_text("Flare costs 2, and")
    flare.get_by_label("Power").select_option("A")
    expect(flare).not_to_contain_text("Flare costs 2")
