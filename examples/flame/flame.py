"""A flame lights the way, and must reach a cold bowl before it gutters."""
import os
import sys

sys.dont_write_bytecode = True
sys.path.append(os.path.join(os.path.dirname(os.path.abspath(__file__)), ".."))
from maker import begin, cone, cube, empty, gate, island, mesh, save, wall

begin("Carry the Fire")
island(-4, 8)
empty("Flame", (-2.5, 5, 0), signal="torch", seconds=9)
for x, y in ((0, 11), (1.5, 16.5), (-0.5, 22)):
    mesh(cube, "Stone", (x, y, -0.1), (1.6, 1.8, 0.1), "Light", when="light")
island(25, 43)
mesh(cone, "Bowl", (3.5, 29, 0.5), (0.8, 0.8, -0.5), "Iron")
empty("Zone", (3.5, 29, 1), signal="warm", when="torch").scale = (1.6, 1.6, 1.6)
mesh(cone, "Decor fire", (3.5, 29, 1.6), (0.5, 0.5, 0.6), "Lava", when="warm")
wall(33)
gate(33, when="warm")
empty("Goal", (0, 39, 0))
save(__file__)
