"""Two portals to built-in levels. The second is there once the player has finished the first."""
import os
import sys

sys.dont_write_bytecode = True
sys.path.append(os.path.join(os.path.dirname(os.path.abspath(__file__)), ".."))
from maker import begin, empty, island, save

begin("The Crossroads")
island(-4, 14)
empty("Portal", (-3, 9, 0), level="meadow")
empty("Portal", (3, 9, 0), level="yard", text="Practice", when="finished meadow")
empty("Checkpoint", (0, 4, 0))
save(__file__)
