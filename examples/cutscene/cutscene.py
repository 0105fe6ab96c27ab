"""An opening that travels through two cameras, and a third that shows what a switch does."""
import os
import sys

sys.dont_write_bytecode = True
sys.path.append(os.path.join(os.path.dirname(os.path.abspath(__file__)), ".."))
from maker import begin, camera, empty, gate, island, save, wall

begin("Seen from Afar")
island(-4, 36)
wall(26)
gate(26, when="switch")
camera("Opening 1", (9, 40, 6), (0, 32, 2), scene="opening", seconds=1.5, text="The beacon is behind a wall.")
camera("Opening 2", (0, -7, 11), (0, 14, 0), scene="opening", seconds=3)
camera("Gate view", (3, 17, 3), (0, 26, 2), when="switch")
empty("Switch", (-4, 4, 0))
empty("Goal", (0, 32, 0))
save(__file__)
