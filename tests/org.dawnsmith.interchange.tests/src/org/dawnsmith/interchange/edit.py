"""Edits an export in Blender in several ways, and saves each with the default options."""
import json
import math
import os
import sys

import bmesh
import bpy
import numpy
from mathutils import Matrix, Vector

if "bool" not in vars(numpy):  # Debian 12 pairs Blender 3.4 with a NumPy that its importer predates.
    numpy.bool = bool

folder = sys.argv[-1]
with open(os.path.join(folder, "keys.json")) as file:
    keys = json.load(file)


def load(name="map"):
    bpy.data.batch_remove([*bpy.data.objects, *bpy.data.meshes, *bpy.data.materials, *bpy.data.images])
    bpy.ops.import_scene.gltf(filepath=os.path.join(folder, name + ".glb"))


def get(name):
    return bpy.data.objects[keys[name]]


def duplicate(original):
    copy = original.copy()
    bpy.context.collection.objects.link(copy)
    return copy


def raise_top(mesh, by):
    top = max(vertex.co.z for vertex in mesh.vertices)
    for vertex in mesh.vertices:
        if vertex.co.z > top - 1e-3:
            vertex.co.z += by


def save(name):
    """Also writes the world box of each object as Blender has it, for the test to compare."""
    bpy.context.view_layer.update()
    boxes = {}
    for each in bpy.data.objects:
        if each.name.split(".")[0] in keys.values():
            points = [vertex.co for vertex in each.data.vertices] if each.data else [Vector()]
            world = [each.matrix_world @ point for point in points]
            boxes[each.name] = [pick(point[axis] for point in world) for pick in (min, max) for axis in range(3)]
    textured = sum(1 for image in bpy.data.images if image.size[0] > 0)
    with open(os.path.join(folder, name + ".json"), "w") as file:
        json.dump({"boxes": boxes, "images": textured, "users": get("bollard").data.users}, file)
    bpy.ops.export_scene.gltf(filepath=os.path.join(folder, name + ".glb"))


load()
save("unchanged")

get("crate").matrix_world = Matrix.Translation((1, 2, 3)) @ get("crate").matrix_world @ Matrix.Rotation(math.radians(40), 4, "X") @ Matrix.Scale(1.5, 4)
for name in ("bollard", "bollardCollision", "light", "tree", "trigger", "skerry"):
    get(name).location.x += 2
get("wallCollision").location.z += 5
duplicate(get("bollard")).location.y += 4
bpy.data.objects.remove(get("wall"))
save("objects")

bpy.data.objects[keys["bollard"] + ".001"].location.y += 1
get("light").location.x -= 2
save("again")

load()
get("bollard").location.x += 2
get("bollardCollision").location.x += 2
raise_top(get("bollard").data, 0.75)
raise_top(get("bollardCollision").data, 0.75)
raise_top(get("crate").data, -0.25)
raise_top(get("meshCollision").data, 0.5)
save("vertices")

load("part")
mesh = bmesh.new()
mesh.from_mesh(get("crate").data)
bmesh.ops.subdivide_edges(mesh, edges=mesh.edges[:1], cuts=1)
mesh.to_mesh(get("crate").data)
get("bollard").scale.z = 2
bpy.ops.object.empty_add()
stretch = bpy.context.object
stretch.name = "Stretch"
stretch.scale = (2, 1, 1)
get("tree").parent = stretch
get("tree").rotation_quaternion = Matrix.Rotation(0.7, 4, "Z").to_quaternion()
duplicate(get("light"))
bpy.data.objects.remove(get("spawn"))
get("wall").name = "My wall"
get("buoy").location.x += 1
get("light").location.z += 1
save("unstorable")
