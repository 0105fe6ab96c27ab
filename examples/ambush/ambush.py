"""A zone shuts the way behind and brings enemies, until they are beaten."""
import os
import sys

sys.dont_write_bytecode = True
sys.path.append(os.path.join(os.path.dirname(os.path.abspath(__file__)), ".."))
from maker import begin, cube, empty, gate, island, mesh, save, wall

begin("The Quiet Yard")
island(-4, 36, half_width=8)
empty("Checkpoint", (-3, 4, 0))
wall(9)
wall(27)
mesh(cube, "Zone", (0, 14, 3), (8, 1, 3), "Stone", signal="trap")
gate(9, "Shutter", when="trap, not guards")
for x in (-4, 4):
    empty("Enemy", (x, 22, 0), group="guards", when="trap")
gate(27, when="guards")
empty("Goal", (0, 32, 0))
save(__file__)
