"""A switch opens a far gate for a few seconds."""
import os
import sys

sys.dont_write_bytecode = True
sys.path.append(os.path.join(os.path.dirname(os.path.abspath(__file__)), ".."))
from maker import begin, cube, empty, gate, island, mesh, save, wall

begin("Against the Clock")
island(-4, 8)
empty("Switch", (2, 5, 0), signal="clock", seconds=7)
mesh(cube, "Stone", (-1.5, 12.5, -0.5), (1.5, 1.5, 0.5), "Stone")
mesh(cube, "Stone", (1.5, 18.5, -0.5), (1.5, 1.5, 0.5), "Stone")
island(23, 39)
wall(29)
gate(29, when="clock")
empty("Goal", (0, 35, 0))
save(__file__)
