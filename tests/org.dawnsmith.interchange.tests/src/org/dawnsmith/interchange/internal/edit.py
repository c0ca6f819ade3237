"""Edits an export in Blender in several ways, and exports each."""
import json
import math
import os
import struct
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


def save(name, **options):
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
    bpy.ops.export_scene.gltf(filepath=os.path.join(folder, name + ".glb"), **options)


def select(*objects):
    bpy.ops.object.select_all(action="DESELECT")
    for each in objects:
        each.select_set(True)
    bpy.context.view_layer.objects.active = objects[0]


def single_user(each):
    each.data = each.data.copy()
    return each


def marker():
    return next(each for each in bpy.data.objects if each.name.startswith("Dawnsmith"))


def rewrite(name, change):
    """Changes a file into what a later Blender writes. The change may append to its bytes."""
    path = os.path.join(folder, name + ".glb")
    with open(path, "rb") as file:
        raw = file.read()
    end = 20 + struct.unpack_from("<I", raw, 12)[0]
    gltf, data = json.loads(raw[20:end]), bytearray(raw[end + 8:])

    def view(content):
        gltf["bufferViews"].append({"buffer": 0, "byteOffset": len(data), "byteLength": len(content)})
        data.extend(content)
        return len(gltf["bufferViews"]) - 1

    change(gltf, data, view)
    gltf["buffers"][0]["byteLength"] = len(data)
    text = json.dumps(gltf).encode()
    text += b" " * (-len(text) % 4)
    with open(path, "wb") as file:
        file.write(struct.pack("<4sIII4s", b"glTF", 2, 28 + len(text) + len(data), len(text), b"JSON") + text)
        file.write(struct.pack("<I4s", len(data), b"BIN") + data)


def as_instances(gltf, data, view):
    first, second = (next(node for node in gltf["nodes"] if node["name"] == keys[name]) for name in ("bollard", "twin"))
    places = struct.pack("<6f", *first.pop("translation"), *second["translation"])
    gltf["accessors"].append({"bufferView": view(places), "componentType": 5126, "count": 2, "type": "VEC3"})
    first["extensions"] = {"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": len(gltf["accessors"]) - 1}}}
    gltf["extensionsUsed"] = ["EXT_mesh_gpu_instancing"]
    holder = next(node for node in gltf["nodes"] if gltf["nodes"].index(second) in node.get("children", []))
    holder["children"].remove(gltf["nodes"].index(second))
    second["name"] = "unused"


def as_sparse(gltf, data, view):
    for target in (target for mesh in gltf["meshes"] for each in mesh["primitives"] for target in each.get("targets", [])):
        accessor = gltf["accessors"][target["POSITION"]]
        start = gltf["bufferViews"][accessor.pop("bufferView")]["byteOffset"]
        steps = {i: data[start + 12 * i:start + 12 * i + 12] for i in range(accessor["count"])}
        moved = [i for i, step in steps.items() if any(struct.unpack("<3f", step))]
        if moved:
            accessor["sparse"] = {
                "count": len(moved),
                "indices": {"bufferView": view(struct.pack("<%dI" % len(moved), *moved)), "componentType": 5125},
                "values": {"bufferView": view(b"".join(steps[i] for i in moved))}}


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
duplicate(get("bollard")).location.y -= 4
save("other-copy")

load()
for name in ("bollard", "bollardCollision"):
    get(name).location.y += 3
get("tree").location.x += 2
bpy.data.objects.remove(get("wall"))
save("second")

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

load("part")
get("crate").location.y += 3
bpy.data.objects.remove(marker())
save("no-marker")
bpy.data.batch_remove([each for each in bpy.data.objects if each.name.startswith("Was ")])
save("bare")

load("part")
save("options", export_texcoords=False, export_normals=False, export_materials="NONE", export_extras=True, export_apply=True)
get("crate").location.y += 3
save("crate")
save("z-up", export_yup=False)
marker().scale = (1, 1, 1)  # As release 1 wrote it.
save("z-up-unmarked", export_yup=False)
bpy.data.objects.remove(marker().children[0])
save("unstamped")
select(get("crate"), marker())
save("selected", use_selection=True)
for name in ("wall", "light"):
    get(name).hide_set(True)
save("visible", use_visible=True)

load("part")
select(get("wall"), get("bollard"))
get("bollard").location.z += 1
save("no-parent", use_selection=True)
copies = [duplicate(get(name)) for name in ("wall", "crate", "twin")]
for each in copies[:2]:
    each.location.x -= 10
select(*copies)
save("only-duplicates", use_selection=True)

load("part")
save("instances")
rewrite("instances", as_instances)
raise_top(single_user(get("twin")).data, 0.5)
save("single")

load("part")
get("wall").name = "w" * (63 - len(keys["wall"])) + " " + keys["wall"]
get("copy").name = "c" * 34 + " " + keys["copy"]
get("buoy").name = "b" * 45 + " " + keys["buoy"]
save("cut")
save("cut-with-properties", export_extras=True)

load("part")
select(get("bollard"), get("wall"))
single_user(get("bollard"))
bpy.ops.object.join()
save("joined")

load("part")
for name in ("bollard", "twin", "copy", "wall"):
    single_user(get(name))
select(get("bollard"))
bpy.ops.object.transform_apply()
select(get("wall"))
bpy.ops.object.origin_set(type="ORIGIN_GEOMETRY")
save("applied")
get("twin").matrix_world = Matrix.Translation((1, 0, 0)) @ get("twin").matrix_world @ Matrix.Rotation(0.5, 4, "Z")
get("crate").scale *= 2
select(get("twin"), get("crate"))
bpy.ops.object.transform_apply(location=False)
raise_top(get("bollard").data, 0.5)
save("applied-and-edited")

load("part")
select(*bpy.data.objects)
bpy.ops.object.make_single_user(obdata=True)
bpy.ops.object.transform_apply()
save("all-applied")

load("part")
for name, value in (("bollard", 0.5), ("wall", 0)):
    get(name).shape_key_add()
    shape_key = get(name).shape_key_add()
    shape_key.value = value
    top = max(vertex.co.z for vertex in shape_key.data)
    for vertex in shape_key.data:
        vertex.co.z += 0.5 * (vertex.co.z > top - 1e-3)
save("shape-key")
save("sparse")
rewrite("sparse", as_sparse)
get("bollard").data.shape_keys.key_blocks[1].value = 1
save("second-shape")
