"""A level with its own music, in the file beside it."""
import os
import sys

sys.dont_write_bytecode = True
sys.path.append(os.path.join(os.path.dirname(os.path.abspath(__file__)), ".."))
import bpy
from maker import begin, empty, island, save

begin("A Tune of One's Own")
bpy.context.scene["music"] = "tune.ogg"
island(-4, 26)
empty("Goal", (0, 22, 0))
save(__file__)
