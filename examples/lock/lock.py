"""A key opens a door."""
import os
import sys

sys.dont_write_bytecode = True
sys.path.append(os.path.join(os.path.dirname(os.path.abspath(__file__)), ".."))
from maker import begin, cube, empty, gate, island, mesh, save, wall

begin("Under Lock and Key")
island(-4, 26)
wall(16)
gate(16, when="key")
mesh(cube, "Step", (-5, 5, 0.6), (1, 1, 0.6), "Stone")
mesh(cube, "Pillar", (-5, 9, 1.25), (1, 1, 1.25), "Stone")
empty("Pickup_key", (-5, 9, 3.5), signal="key")
empty("Goal", (0, 22, 0))
save(__file__)
