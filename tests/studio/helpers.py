import threading
from contextlib import chdir, contextmanager
from functools import partial
from unittest.mock import patch

from cardsmith.studio import balance
from cardsmith.studio.server import Studio
from cardsmith.turbo.balancing import tune

# Generous, because a loaded machine is slow; a test that passes never waits this long.
PATIENCE = 90
_suggest = balance.suggest

HERON = """\
# My first style.
kind: style
name: Iron Heron   # after the bird
offense:
  tiers:
    - [light, heavy, light]   # the opener
    - [medium, grab, medium, taunt]
    - [heavy, unblockable, medium, energy, recycle]
    - [light, heavy, regain, heavy, medium, energy]
    - [erased, heavy, energy, heavy, unblockable, heavy, erased]
  links:
    2b: [3b]   # no way to the middle
# Mostly blocks.
defense:
  tiers:
    - [light-block, medium-block, taunt]
    - [medium-block, regain, medium-block, light-block]
    - [heavy-block, regain, energy-defense, medium-block, heavy-block]
    - [dodge, reversal, counter, heavy-block, dodge, reversal]
    - [erased, counter, dodge, reversal, regain, dodge, counter]
author: Renée
"""


@contextmanager
def serving(folder, port=0, network=None):
    """The real server, on a free port of its own, in a thread. Yields its address."""
    ready = threading.Event()
    with chdir(folder):
        studio = Studio(folder, port, lambda address: ready.set(), network)
        thread = threading.Thread(target=studio.open, daemon=True)
        thread.start()
        try:
            assert ready.wait(PATIENCE), "the studio did not start"
            yield studio.address
        finally:
            studio.should_exit = True
            thread.join(PATIENCE)


def seeded_suggest(*arguments):
    """To stand in for `balance.suggest`. It runs in the lane's process, which no patch reaches."""
    with patch.object(balance, "tune", partial(tune, seed=1)):
        return _suggest(*arguments)


def box(page, name, side="offense"):
    """The button over a box of a card."""
    return page.locator(f'.card[data-side="{side}"] [data-box="{name}"]')
