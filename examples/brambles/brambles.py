"""Fire clears brambles: they are a switch that is there only until it is struck."""
import os
import sys

sys.dont_write_bytecode = True
sys.path.append(os.path.join(os.path.dirname(os.path.abspath(__file__)), ".."))
from maker import adopt, begin, cone, cube, empty, island, mesh, save, wall

begin("Dry Thorns")
island(-4, 24)
empty("Pickup_fire", (4, 6, 1))
wall(14)
thicket = mesh(cube, "Switch_fire", (0, 14, 2), (2, 0.3, 2), "Thorn", signal="burnt", when="not burnt", hidden=True)
for n in range(16):
    stem = mesh(cone, "Decor stem", (n * 0.25 - 1.9, 14 + (n % 3 - 1) * 0.3, 2), (0.2, 0.2, 2.2), "Thorn")
    stem.rotation_euler.y = (n * 5 % 7 - 3) * 0.13
    adopt(thicket, stem)
empty("Goal", (0, 20, 0))
save(__file__)
