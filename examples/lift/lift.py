"""A switch calls a lift down."""
import os
import sys

sys.dont_write_bytecode = True
sys.path.append(os.path.join(os.path.dirname(os.path.abspath(__file__)), ".."))
from maker import begin, cube, empty, island, mesh, save

begin("Going Up")
island(-4, 10)
empty("Switch", (3, 7, 0), signal="call")
empty("Bottom", (0, 12.5, -0.25))
mesh(cube, "Lift", (0, 12.5, 7.75), (2, 2, 0.25), "Wood", to="Bottom", seconds=3, moves_when="call")
island(15, 25, top=8, half_width=5)
empty("Goal", (0, 21, 8))
save(__file__)
