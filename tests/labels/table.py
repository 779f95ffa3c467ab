"""Every kind of piece of both games, and translations to print them in."""

import re
from pathlib import Path

import yaml

from cardsmith.documents.labels import english, label_keys
from cardsmith.documents.rulesets import default_ruleset
from cardsmith.publish.choices import PrintOptions
from cardsmith.publish.subjects import gather, packed
from cardsmith.talos.art.contestant_sheet import contestant_sheet
from cardsmith.talos.model.contestant import (
    Ability,
    Build,
    Companion,
    Contestant,
    Machine,
    Technique,
    Trait,
)
from cardsmith.talos.model.effects import Effects, Infliction
from cardsmith.talos.model.injuries import Injury
from cardsmith.talos.model.rules import Effect
from cardsmith.talos.model.terms import Rank, Stat
from cardsmith.talos.play.public import public_contestant
from cardsmith.talos.play.state import Combatant, Condition
from cardsmith.talos.play.tournament import add, begin, forfeit, record
from tests.samples import LEECH

# All that the users' files say is in Greek, so any Latin letter is cardsmith's own.
GREEK = str.maketrans("abcdefghijklmnopqrstuvwxyz", "αβψδεφγηιξκλμνοπθρστυωςχζω")
CYRILLIC = str.maketrans("abcdefghijklmnopqrstuvwxyz", "абцдефгхийклмнопярстувшжыз")
HEBREW = str.maketrans("abcdefghijklmnopqrstuvwxyz", "אבכדהפגחיזקלמנופקרסטעבשצתז")
ARABIC = str.maketrans("abcdefghijklmnopqrstuvwxyz", "ابكدهفغحيجقلمنوبقرستعفشخظز")
CHINESE = str.maketrans(
    "abcdefghijklmnopqrstuvwxyz", "天地玄黄宇宙洪荒日月盈昃辰宿列张寒来暑往秋收冬藏闰余"
)


def translation(letters=CYRILLIC, times=1.0):
    """Every label in other letters, with each word so many `times` as long."""

    def word(found):
        if found[0].startswith("{"):
            return found[0]
        return (found[0] * 9)[: round(len(found[0]) * times) or 1].lower().translate(letters)

    def text(words):
        return re.sub(r"\{[^}]*\}|[A-Za-z]+", word, words)

    groups = {}
    for key in label_keys():
        group, name = key.split(".")
        usual = english(key)
        own = text(usual) if isinstance(usual, str) else {n: text(t) for n, t in usual.items()}
        groups.setdefault(group, {})[name] = own
    return groups


def write(path, **data):
    Path(path).write_text(yaml.safe_dump(data, allow_unicode=True, sort_keys=False), "utf-8")
    return Path(path)


def _turbo(folder):
    style = yaml.safe_load(LEECH) | {"name": "Βδέλλα", "author": "Ζωή", "description": "Λάσπη."}
    for name, symbol in style["symbols"].items():
        symbol |= {"label": name[:4].translate(GREEK), "text": "Λάσπη."}
    style["moves"] = [
        move | {"name": f"Κύμα {number}", "text": "Λάσπη. " * 60 * number}
        for number, move in enumerate(style["moves"], 1)
    ]
    write(folder / "style.yaml", **style)
    write(folder / "rules.yaml", kind="ruleset", name="Λέσχη", turbo={"play": {"spirit-cost": 2}})
    fighter = {
        "style": "style.yaml",
        "traits": {"confidence": 5, "mercy": 3},
        "disadvantages": [
            {"name": "vow", "level": "minor"},
            {"name": "addicted", "level": "rare"},
            "inexperienced",
        ],
        "advantages": [{"name": "augmented arm", "bonus": "offense", "fate": 5}],
        "skills": [{"name": "Τρέξιμο", "dice": 2, "fate": 1, "text": "Λάσπη."}],
        "weapons": [
            {"type": "sword", "descriptions": ["holy", "ice"], "name": "Ξίφος"},
            {"type": "knife", "descriptions": ["throwing", "venomous"]},
        ],
    }
    npc = fighter | {"stats": {"life": 400, "spirit": 30}, "description": "Λάσπη. " * 200}
    player = fighter | {"weapons": ["club"], "player": "Ζωή " * 40}
    hurt = {"life": 7, "spirit": 0}
    sides = {
        "party": [{"source": "fighter.yaml", **hurt}],
        "foes": [{"source": "npc.yaml", "count": 2, **hurt}],
    }
    return [
        write(folder / "npc.yaml", kind="npc", name="Τέρας 2", **npc),
        write(folder / "fighter.yaml", kind="fighter", name="Ήρα " * 50, **player),
        write(
            folder / "other.yaml", kind="npc", name="Άρης", rules="rules.yaml", style="style.yaml"
        ),
        # Named again, since the encounter's pieces stand for the first naming.
        *(folder / name for name in ("npc.yaml", "fighter.yaml", "style.yaml")),
        write(
            folder / "night.yaml", kind="encounter", name="Ενέδρα", description="Λάσπη.", **sides
        ),
    ]


def _contestant(name):
    stats = dict(zip(Stat, map(Rank, "BCDEAA"), strict=True))
    effects = Effects(Rank.B, {Stat.POWER: Rank.A}, Infliction("burning", 2, 3), 4, 2, 1)
    build = Build(stats, (Ability("Φωτιά", 2, "Λάσπη.", effects),), (Technique("Σπίθα", "Φωτιά"),))
    growth = (Stat.SPEED, Technique("Καπνός", "Φωτιά"), Ability("Πάγος", 1))
    return Contestant(
        name,
        build,
        goals=(Trait("Νίκη"),),
        growth=growth,
        familiar=Companion("Γάτα"),
        machines=(Machine("Αντλία"),),
    )


def _tournaments():
    entrants = [_contestant(f"Ήρα {number}") for number in range(9)]
    begun = begin("Αγώνας", entrants, seed=1)
    begun = ended = forfeit(begun, begun.rounds[0].matches[0].first)
    while not ended.champion:
        ended = record(ended, next(m for m in ended.rounds[-1].matches if not m.winner).first)
    small = begin("Αγώνας", entrants[:4], seed=1)
    deserted = forfeit(add(small, entrants[4]), *(each.name for each in entrants[:5]))
    return [begun, ended, small, deserted]


def every_piece(folder, theme, **options):
    """The pieces, and the pages of a contestant who is in a fight."""
    choices = PrintOptions(
        theme=theme,
        folder=folder,
        add=["key", "reference", "npc-sheet", "momentum", "talos-reference"],
        blank=["card", "sheet", "contestant"],
        **options,
    )
    contestant = _contestant("Ήρα")
    subjects = gather([*_turbo(folder), contestant, *_tournaments()], choices).subjects
    effect = Effect(Stat.SPEED, penalty=2, modifier=-1, stats=(Stat.POWER,), injuries=1)
    state = Combatant(contestant, "Ήρα", momentum=1, stamina=8, injuries=[Injury("Right Arm")])
    state.conditions.append(Condition("burning", effect))
    fighting = contestant_sheet(
        public_contestant(contestant), default_ruleset(), choices.setup(), state
    )
    return packed(subjects, choices), fighting
