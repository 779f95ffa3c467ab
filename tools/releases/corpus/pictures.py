"""The bytes of what is printed, rendered and exported."""

from tools.releases.corpus.cases import Cases, each, ran

_THEMES = ("arcade", "steampunk", "mono", "night.yaml")
_BLANKS = "--blank card --blank sheet --blank contestant"
_AIDS = "--add key --add reference --add momentum --add talos-reference"


def packs() -> Cases:
    for theme in _THEMES:
        yield ran(f"print mika.yaml ogre.yaml joanna.yaml {_BLANKS} {_AIDS} --theme {theme}")
    yield from each(f"""
        print
        print kaede wren {_BLANKS} --fillable --paper a4
        print heron.yaml --layout duplex --flip short --offset 1mm,-1mm --marks lines --copies 3
        print heron.yaml --layout fold --size poker --bleed 2mm --gap 8mm --marks none
        print club/flat.yaml --add key --add reference --size tarot
        print heron.yaml --add key --add reference --rules rules/stops.yaml
        print ogre.yaml --add key --rules rules/play.yaml
        print loose.yml --add key --add reference --rules rules/counter.yaml
        print loose.yml --add key --add reference --rules rules/spirit.yaml
        print --calibration
        print heron.yaml -o again/first.pdf
        print heron.yaml loose.yml --changed -o again/second.pdf
        print heron.yaml loose.yml --changed -o again/third.pdf
        new style 龍の道 -o dragon.yaml
        print dragon.yaml
        print heron.yaml --size 20x20in
        print night.yaml
    """)


def renders() -> Cases:
    for theme in _THEMES:
        yield ran(f"render heron.yaml joanna.yaml --add key --to svg --theme {theme}")
        yield ran(f"render heron.yaml --dpi 60 --theme {theme}")
    yield from each(f"""
        render mika.yaml {_BLANKS} {_AIDS} --to svg
        render kaede --to pdf --fillable --bleed 3mm
        render ogre.yaml --dpi 40 --size 63x88mm -o small
        render club --dpi 40
        resolve heron.yaml loose.yml --attack "1b 2b+3c" --defend "1a 2a" --seed 1 --picture marks.svg
        resolve heron.yaml loose.yml --attack "1b" --defend "" --seed 1 --picture marks.pdf --theme mono
    """)


def exports() -> Cases:
    return each("""
        export tts heron.yaml wren --add key --dpi 40
        export tts loose.yml --dpi 40 --url https://example.com/cards -o hosted
        export tgc heron.yaml --size poker
        export mpc loose.yml --theme mono
        export mpc loose.yml --size 10x10cm
    """)
