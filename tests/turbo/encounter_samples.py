"""The files of small encounters."""

from pathlib import Path

HOUSE_RULES = "kind: ruleset\nturbo: {play: {fight: {rounds: 7}}}\n"


def write(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, encoding="utf-8")


def npc(name, *lines, life=45, style="ryuketsu"):
    stats = f"stats: {{life: {life}, medium: 2, spirit: 2}}"
    return "\n".join(["kind: npc", f"name: {name}", f"style: {style}", stats, *lines, ""])


def encounter(party="[kaede]", foes="[dock-thug]", name="Night"):
    return f"kind: encounter\nname: {name}\nparty: {party}\nfoes: {foes}\n"
