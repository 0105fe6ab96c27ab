"""A lantern's light makes a bridge solid."""
import os
import sys

sys.dont_write_bytecode = True
sys.path.append(os.path.join(os.path.dirname(os.path.abspath(__file__)), ".."))
from maker import begin, cube, empty, island, mesh, save

begin("Lantern Bridge")
island(-4, 10)
empty("Checkpoint", (-4, 7, 0))
mesh(cube, "Bridge", (0, 20, -0.1), (1.5, 10, 0.1), "Light", when="light")
island(30, 40)
empty("Goal", (0, 36, 0))
save(__file__)
