"""Three lanterns, lit in any order, open a gate."""
import os
import sys

sys.dont_write_bytecode = True
sys.path.append(os.path.join(os.path.dirname(os.path.abspath(__file__)), ".."))
from maker import begin, cube, empty, gate, island, mesh, save, wall

begin("Three Lights")
island(-4, 30, half_width=10)
mesh(cube, "Plinth", (7, 14, 0.6), (2, 2, 0.6), "Stone")
empty("Checkpoint", (-7, 6, 0), signal="west")
empty("Checkpoint", (7, 14, 1.2), signal="east")
empty("Checkpoint", (-5, 16, 0), signal="north")
wall(20, half_width=17)
gate(20, when="west, north, east")
empty("Goal", (0, 26, 0))
save(__file__)
