"""Shock drives a lift."""
import os
import sys

sys.dont_write_bytecode = True
sys.path.append(os.path.join(os.path.dirname(os.path.abspath(__file__)), ".."))
from maker import begin, cube, empty, island, mesh, save

begin("Live Wire")
island(-4, 10)
empty("Pickup_shock", (-4, 5, 1))
empty("Switch_shock", (3, 8, 0), signal="power")
empty("Top", (0, 12.5, 7.75))
mesh(cube, "Lift", (0, 12.5, -0.25), (2, 2, 0.25), "Iron", to="Top", seconds=3, moves_when="power")
island(15, 25, top=8, half_width=5)
empty("Goal", (0, 21, 8))
save(__file__)
