"""A gatekeeper who wants a key, and a mushroom of the maker's own that knows where it is."""
import os
import sys

sys.dont_write_bytecode = True
sys.path.append(os.path.join(os.path.dirname(os.path.abspath(__file__)), ".."))
from maker import adopt, begin, cone, cube, empty, gate, island, mesh, save, sphere, wall

begin("A Word at the Gate")
island(-4, 26)
wall(16)
gate(16, when="keeper, key")
empty("Speaker_elder", (3, 13, 0), name="Old Thistle", signal="keeper",
      text="Nobody passes without a word with me.",
      text2="[when not key] And I have lost my key. The mushroom may have seen it.",
      text3="[when key] My key! In you go.")

mushroom = mesh(cone, "Speaker mushroom", (3, 4, 0.6), (0.35, 0.35, 0.6), "Stone", name="Mushroom",
                text="[when not key] It is on the pillar. Press {jump} twice.", text2="[when key] I told you so.")
adopt(mushroom, mesh(sphere, "Cap", (3, 4, 1.2), (0.7, 0.7, 0.35), "Lava"))
for side in (-0.2, 0.2):
    adopt(mushroom, mesh(sphere, "Eye", (3 + side, 3.4, 1.25), (0.08, 0.08, 0.1), "Iron"))

mesh(cube, "Pillar", (-5, 9, 1.1), (1, 1, 1.1), "Stone")
empty("Pickup_key", (-5, 9, 3.2), signal="key")
empty("Goal", (0, 22, 0))
save(__file__)
