"""Follows docs/makers/making-levels.md in Blender, one function to a step.

    blender -b --factory-startup --python-exit-code 1 -P starter.py -- [FOLDER]

It writes starter.blend and starter.glb beside itself. Given a folder, it writes
them there instead, with the export of each step as step1.glb, step2.glb and so on.
"""
import os
import sys

sys.dont_write_bytecode = True
sys.path.append(os.path.join(os.path.dirname(os.path.abspath(__file__)), ".."))
import bpy
from maker import clear, cone, cube, empty, export, given_folder, mesh, save, sphere


def ground():
    clear()
    mesh(cube, "Island", (0, 4, -0.5), (7, 8, 0.5), "Grass")
    empty("Spawn", (0, 0, 0))
    empty("Goal", (0, 10, 0))


def jumps():
    mesh(cube, "Stone", (-2, 16, 0), (1.5, 1.5, 0.5), "Stone")
    mesh(cube, "Stone", (2, 22, 0.5), (1.5, 1.5, 0.5), "Stone")
    mesh(cube, "Terrace", (0, 32, 1.5), (5, 5, 0.5), "Grass")
    mesh(cube, "Yard", (0, 64, 1.5), (9, 9, 0.5), "Grass")
    empty("Pickup", (-2, 16, 1.5))
    empty("Pickup", (2, 22, 2))
    empty("Checkpoint", (-2, 31, 2))
    empty("Sign", (3, 9, 0), text="Press {jump} to jump, and again in the air.")
    bpy.data.objects["Goal"].location = (0, 64, 2)


def ferry():
    empty("Dock", (0, 52.5, 1.75))
    mesh(cube, "Ferry", (0, 39.5, 1.75), (2, 2, 0.25), "Wood", to="Dock", seconds=4)


def fight():
    empty("Checkpoint", (-3, 57, 2))
    empty("Enemy", (-4, 66, 2), group="guards")
    empty("Enemy_spitter", (5, 68, 2), group="guards")
    empty("Pickup_fire", (3, 34, 3))
    mesh(cube, "Hazard", (5, 61, 2), (2, 1.5, 0.1), "Lava", element="fire")
    mesh(cube, "Spring", (0, 70, 2.1), (1, 1, 0.2), "Stone", height=9)
    mesh(cube, "Gate", (0, 70, 3), (1.5, 1.5, 1), "Wood", group="guards")
    mesh(cube, "Summit", (0, 78, 9.5), (4, 4, 0.5), "Grass")
    bpy.data.objects["Goal"].location = (0, 79, 10)


def scenery():
    mesh(sphere, "Terrain", (-7, 7, -0.5), (5, 5, 2), "Grass")
    empty("Pickup_relic", (-7, 7, 4.5))
    decor = empty("Decor", (0, 0, 0))
    for location in ((5.5, 5, 2), (5, 11, 2), (-4, 36, 4), (-7.5, 71, 4), (7.5, 57, 4)):
        mesh(cone, "Tree", location, (1.2, 1.2, 2), "Leaves", sway=0.15).parent = decor
    for location, radius in (((0, 4, -5), 7), ((0, 32, -3), 5), ((0, 64, -3), 9), ((0, 78, 5), 4)):
        mesh(cone, "Crag", location, (radius, radius, -4), "Rock").parent = decor
    bpy.context.scene["title"] = "First Light"
    bpy.context.scene["par"] = 45
    bpy.context.scene["music"] = "windmills"


STEPS = [ground, jumps, ferry, fight, scenery]


def main():
    for number, step in enumerate(STEPS, 1):
        step()
        if given_folder():
            export(os.path.join(given_folder(), f"step{number}.glb"))
    save(__file__)


if __name__ == "__main__":
    main()
