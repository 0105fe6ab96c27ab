"""What the example levels share: each function is one thing that a maker does in Blender.

Each example is a folder with a script and the level that it exports:

    blender -b --factory-startup --python-exit-code 1 -P examples/lock/lock.py -- [FOLDER]

That writes lock.glb and lock.blend beside the script, or into FOLDER.
"""
import os
import sys

import bpy
from mathutils import Vector

COLOURS = {
    "Grass": "6FAF4F", "Rock": "A08878", "Stone": "C9BCA8", "Wood": "B9804A", "Leaves": "3F8F5A", "Lava": "FF6A2A",
    "Iron": "6A5FA0", "Light": "FFD98A", "Ice": "BFEFFF", "Water": "58B8E8", "Thorn": "8A5E3A",
}


def material(name):
    """Material tab > New, and a Base Color in hex."""
    if name not in bpy.data.materials:
        shown = [byte / 255 for byte in bytes.fromhex(COLOURS[name])]
        linear = [((c + 0.055) / 1.055) ** 2.4 for c in shown] + [1]
        made = bpy.data.materials.new(name)
        made.use_nodes = True
        made.node_tree.nodes["Principled BSDF"].inputs["Base Color"].default_value = linear
        made.diffuse_color = linear  # only for Blender's own viewport
    return bpy.data.materials[name]


def finish(name, properties):
    """Names the object just added, and gives it custom properties."""
    added = bpy.context.object
    added.name = name
    for key, value in properties.items():
        added[key] = value
    return added


def empty(name, location, /, **properties):
    """Add > Empty > Plain Axes."""
    bpy.ops.object.empty_add(location=location)
    return finish(name, properties)


def mesh(add, name, location, scale, colour, /, **properties):
    """Add > Mesh, then the Location and Scale in the sidebar."""
    add(location=location)
    bpy.context.object.scale = scale
    bpy.context.object.data.materials.append(material(colour))
    return finish(name, properties)


def camera(name, location, target, /, **properties):
    """Add > Camera, turned to look at a target."""
    bpy.ops.object.camera_add(location=location, rotation=(Vector(target) - Vector(location)).to_track_quat("-Z", "Y").to_euler())
    bpy.context.object.data.lens = 24
    return finish(name, properties)


cube, cone, sphere = bpy.ops.mesh.primitive_cube_add, bpy.ops.mesh.primitive_cone_add, bpy.ops.mesh.primitive_ico_sphere_add


def clear():
    """A, then X."""
    bpy.ops.object.select_all(action="SELECT")
    bpy.ops.object.delete()


def begin(title):
    """Starts a level with a spawn at the origin. Long jumps and gliding are left out, so that gaps and walls can be small."""
    clear()
    bpy.context.scene["title"] = title
    bpy.context.scene["moves"] = "none"
    empty("Spawn", (0, 0, 0))


def island(near, far, top=0, half_width=7):
    """Level ground between two values of Y, with a crag under it."""
    middle, half_length = (near + far) / 2, (far - near) / 2
    mesh(cube, "Island", (0, middle, top - 0.5), (half_width, half_length, 0.5), "Grass")
    mesh(cone, "Decor crag", (0, middle, top - 5), (half_width, half_length, -4), "Rock")


def wall(y, half_width=14):
    """A wall too high and wide to get round, with a doorway 4 m square."""
    for side in (-1, 1):
        mesh(cube, "Wall", (side * (half_width + 2) / 2, y, 2.5), ((half_width - 2) / 2, 0.5, 4.5), "Stone")
    mesh(cube, "Wall", (0, y, 5.5), (2, 0.5, 1.5), "Stone")


def gate(y, name="Gate", **properties):
    """A slab that fills the doorway of a wall."""
    return mesh(cube, name, (0, y, 2), (2, 0.2, 2), "Wood", **properties)


def adopt(parent, child):
    """Ctrl+P, Object (Keep Transform)."""
    bpy.context.view_layer.update()
    child.parent = parent
    child.matrix_parent_inverse = parent.matrix_world.inverted()


def export(path):
    """File > Export > glTF 2.0, with Custom Properties and Apply Modifiers ticked."""
    bpy.ops.export_scene.gltf(filepath=path, export_format="GLB", use_visible=True, export_extras=True, export_lights=True,
                              export_cameras=True, export_apply=True, will_save_settings=True)


def given_folder():
    """The folder after "--" on the command line, or None."""
    given = sys.argv[sys.argv.index("--") + 1:] if "--" in sys.argv else []
    if given:
        os.makedirs(given[0], exist_ok=True)
        return os.path.abspath(given[0])
    return None


def save(script):
    """Exports the level and saves the scene, both under the script's name."""
    folder, name = os.path.split(os.path.splitext(os.path.abspath(script))[0])
    stem = os.path.join(given_folder() or folder, name)
    export(stem + ".glb")
    bpy.context.preferences.filepaths.save_version = 0
    bpy.ops.wm.save_as_mainfile(filepath=stem + ".blend", compress=True)
