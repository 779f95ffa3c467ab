"""Two against three, with tracks plain enough to work a fight out in one's head."""

from cardsmith.turbo.play.decisions import RollDice
from cardsmith.turbo.saved.entries import Seat
from cardsmith.turbo.saved.files import begin_fight

TABLE = Seat("table", "table")
ORDER = ["Ann", "Bo", "Thug 2", "Thug 1", "Ogre"]


def _tiers(*symbols):
    rows = zip(range(3, 8), (*symbols, symbols[-1], symbols[-1]), strict=True)
    return "{tiers: [" + ", ".join(f"[{', '.join([word] * n)}]" for n, word in rows) + "]}"


STYLE = f"""name: Plain
offense: {_tiers("light", "medium", "heavy")}
defense: {_tiers("light-block", "medium-block", "heavy-block")}
"""
NPCS = {
    "Ann": "score: 1000\nstats: {medium: 4, offense: 5, defense: 3, move: 4, chain: 3, life: 30}",
    "Bo": "score: 900\nweapons: [{type: knife, descriptions: [venomous]}]\n"
    "stats: {medium: 2, offense: 2, defense: 3, move: 3}",
    "Ogre": "score: 2000\nmass: 5\nstats: {medium: 6, offense: 3, defense: 2, armor: 1}",
    "Thug": "score: 300\nstats: {medium: 2, offense: 3, defense: 2, move: 2}",
}


def write_brawl(folder):
    (folder / "plain.yaml").write_text(STYLE)
    for name, rest in NPCS.items():
        text = f"kind: npc\nname: {name}\nstyle: plain.yaml\n{rest}\n"
        (folder / f"{name.lower()}.yaml").write_text(text)
    (folder / "brawl.yaml").write_text(
        "kind: encounter\nname: Brawl\nparty: [ann.yaml, {source: bo.yaml, life: 12}]\n"
        "foes: [{source: ogre.yaml, life: 20}, {source: thug.yaml, count: 2, life: 7}]\n"
    )
    return folder / "brawl.yaml"


def brawl(folder, *answers, **options):
    """The table plays and rolls for all five, and has given these answers."""
    options = {"seats": {"all": TABLE}, "order": ORDER, "seed": 1, "play": "greedy"} | options
    return answered(begin_fight(write_brawl(folder), **options), *answers)


def answered(saved, *answers):
    for answer in answers:
        saved = saved.answer(answer)
    return saved


def asked(saved):
    """Who is asked, and for what: dice as `("offense", 5)`, and a decision by its kind."""
    question = saved.question
    if isinstance(question, RollDice):
        return question.fighter, question.purpose, question.dice
    return question.fighter, question.kind.removeprefix("choose-")


def lives(saved):
    return {name: corner.life for name, corner in saved.fight.corners.items()}
