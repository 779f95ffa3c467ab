"""`analyze`, `balance` and `tune`."""

from tools.releases.corpus.cases import Cases, each, each_with_json, ran
from tools.releases.corpus.play import HOUSE_RULES, write_brawlers


def analyses() -> Cases:
    brawlers = write_brawlers()
    for place, rules in enumerate(HOUSE_RULES):
        pair = f"{brawlers[place]} {brawlers[place + 4]}"
        yield ran(f"analyze {pair} -n 0 --rules {rules} --format json")
    yield from each("""
        analyze frozen-fang -n 200 -o five.html
        analyze heron.yaml ryuketsu -n 200 --format json
        analyze ogre.yaml dock-thug -n 0 --all-rolls --spirit-value 0 --taunt-value 0 -o pair.html
        analyze club/flat.yaml club/flat.yaml -n 100 --seed 2
        analyze club/flat.yaml
        analyze wren
    """)


def leagues() -> Cases:
    yield from each("""
        balance -n 100 --workers 1 -o league.html
        balance heron.yaml loose.yml -n 200 --workers 1 --max-win-rate 0.5
        balance heron.yaml loose.yml -n 100 --workers 1 --rules rules/stops.yaml --format json
        balance heron.yaml
    """)
    yield from each_with_json("balance ogre.yaml dock-thug -n 100 --seed 5 --workers 1")


def tunings() -> Cases:
    """Only searches that end long before their budget, so that the machine's pace plays no part."""
    return each("""
        tune heron.yaml --against loose.yml --rules rules/fighters.yaml --seed 1 --budget 3000 -o tuned.yaml --format json
        tune club/flat.yaml --against club/flat.yaml --band 0.55,0.7 --lock defense --seed 2 --budget 3000 -o club/flat.yaml
        tune heron.yaml --lock 9z
        tune heron.yaml --band 0.7,0.2
    """)
