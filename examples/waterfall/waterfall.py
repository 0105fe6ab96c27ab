"""Frost freezes a waterfall into steps."""
import os
import sys

sys.dont_write_bytecode = True
sys.path.append(os.path.join(os.path.dirname(os.path.abspath(__file__)), ".."))
from maker import adopt, begin, cube, empty, island, mesh, save

begin("Still Water")
island(-4, 14)
empty("Pickup_frost", (-4, 5, 1))
empty("Switch_frost", (4.5, 9, 0), signal="frozen")
mesh(cube, "Cliff", (0, 18, 3), (7, 4, 5), "Rock")
mesh(cube, "Decor water", (0, 13.9, 4), (3.3, 0.1, 4.05), "Water", when="not frozen")
ice = empty("Ice", (0, 0, 0), when="frozen")
adopt(ice, mesh(cube, "Sheet", (0, 13.9, 4), (3.3, 0.1, 4.05), "Ice"))
for x, z in ((2.2, 2), (0, 4), (-2.2, 6)):
    adopt(ice, mesh(cube, "Ledge", (x, 12.6, z - 0.25), (1.1, 1.2, 0.25), "Ice"))
empty("Goal", (0, 19, 8))
save(__file__)
