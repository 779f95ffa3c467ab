import json
from pathlib import Path

import pytest

from tests.talos.helpers import BONNIE, JOANNA


@pytest.fixture
def talos(run):
    """Runs `cardsmith talos`, in a folder that holds Joanna and Bonnie. Text is split at spaces."""
    Path("joanna.yaml").write_text(JOANNA)
    Path("bonnie.yaml").write_text(BONNIE)
    return lambda text, *more: run("talos", *text.split(), *more)


@pytest.fixture
def report(talos):
    """The JSON of a command that must succeed."""

    def report(text, *more):
        result = talos(text, *more, "--format", "json")
        assert (result.exit_code, result.stderr) == (0, "")
        return json.loads(result.stdout)

    return report


@pytest.fixture
def fight(talos):
    """Enters calls in duel.yaml, a new fight between Joanna and Bonnie."""
    talos("fight start duel.yaml joanna.yaml bonnie.yaml --seed 1")

    def enter(text, *more):
        call, _, rest = text.partition(" ")
        return talos(f"fight {call} duel.yaml {rest}", *more)

    return enter
