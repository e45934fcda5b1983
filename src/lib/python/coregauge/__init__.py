"""Core War as a call: assembles Redcode, plays it as pMARS does, and measures warriors.

>>> import coregauge
>>> imp = coregauge.assemble("mov 0, 1", hill="nano")
>>> coregauge.play(imp, imp)
Tally(wins=0, ties=142, losses=0)

While rounds are played, other threads run and Ctrl-C works. Warriors, results and errors can be
pickled, and all of it works in the processes of multiprocessing.
"""

from . import _loading
from ._errors import AssemblyError, Diagnostic, Error, InputError, Waiting
from ._playing import Behaviour, Tally, measure, melee, play, scores
from ._warrior import Warrior, assemble

__all__ = ["AssemblyError", "Behaviour", "Diagnostic", "Error", "InputError", "Tally", "Waiting",
           "Warrior", "assemble", "measure", "melee", "play", "scores"]
__version__ = _loading.VERSION

# Pickles and tracebacks then hold the public names, whichever file defines them.
for _name in __all__:
    globals()[_name].__module__ = __name__
