"""Law of Talos."""

from tools.releases.corpus.cases import Cases, each, each_with_json, ran
from tools.releases.scripts import TALOS_CALLS

_FORMATS = ("text", "json", "markdown", "bbcode")


def games() -> Cases:
    yield from each_with_json("""
        talos odds joanna.yaml wren
        talos odds joanna.yaml --stats speed --modifiers 2
        talos odds joanna.yaml imre --stats precision,speed --momentum 0,1 --predict power --technique pin
        talos odds odile sable --momentum 3,0 --venture
        talos odds odile sable --momentum 2,-2 --clash --rules rules/talos.yaml
        talos odds odile sable --venture
        talos contest joanna.yaml wren --rolls 18,3 --aim head --satisfies protective --seed 1
        talos contest joanna.yaml wren --momentum 3,-3 --clash --seed 1
        talos contest tamsin ferrous --counterattack --seed 2
        talos simulate joanna.yaml odile -n 40 --seed 1 --workers 1
        talos simulate imre kazimir -n 20 --seed 2 --workers 1 --distance long --rules rules/talos.yaml
    """)
    for seed, form in enumerate(_FORMATS):
        yield ran(f"talos fight juniper sable --seed {seed} --format {form}")
    for number, line in enumerate(TALOS_CALLS):
        yield ran(f"{line} --format {_FORMATS[number % len(_FORMATS)]}")
    yield from each("""
        talos grow joanna.yaml --from duel.yaml
        talos grow joanna.yaml --stat power
        talos fight pass duel.yaml nobody
        talos tournament new small.yaml wren imre
        print cup.yaml duel.yaml -o talos.pdf
    """)
