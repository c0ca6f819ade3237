"""Models and textures a gate 6 m wide and 3 m high, and exports it in each form."""

import sys

import bpy

folder = sys.argv[-1]
bpy.ops.wm.read_factory_settings(use_empty=True)


def material(name):
    made = bpy.data.materials.new(name)
    made.use_nodes = True
    return made, made.node_tree, made.node_tree.nodes["Principled BSDF"]


def picture(tree, name, file_format, colour_at):
    image = bpy.data.images.new(name, 32, 32, alpha=True)
    image.pixels = [c for y in range(32) for x in range(32) for c in colour_at(x, y)]
    image.filepath_raw = f"{folder}/{name}"
    image.file_format = file_format
    image.save()
    node = tree.nodes.new("ShaderNodeTexImage")
    node.image = bpy.data.images.load(image.filepath_raw)
    return node


def panel(name, x, made):
    """An upright square of 2 m that faces -Y."""
    bpy.ops.mesh.primitive_plane_add(size=2, location=(x, -0.26, 2), rotation=(1.5707963, 0, 0))
    bpy.context.object.name = name
    bpy.context.object.data.materials.append(made)
    return bpy.context.object


wall, tree, shader = material("wall")
shader.inputs["Base Color"].default_value = (0, 0, 1, 1)
bpy.ops.mesh.primitive_cube_add(size=1, location=(0, 0, 1.5))
bpy.context.object.scale = (6, 0.5, 3)
bpy.context.object.data.materials.append(wall)

# Red above green, on a mirrored child of a moved parent.
sign, tree, shader = material("sign")
node = picture(tree, "my sign.jpg", "JPEG", lambda x, y: (1, 0, 0, 1) if y >= 16 else (0, 1, 0, 1))
tree.links.new(node.outputs["Color"], shader.inputs["Base Color"])
child = panel("sign", 0, sign)
bpy.ops.object.empty_add(location=(-2, 0, 0))
bpy.context.object.scale = (-1, 1, 1)
child.parent = bpy.context.object

painted, tree, shader = material("painted")
node = tree.nodes.new("ShaderNodeVertexColor")
tree.links.new(node.outputs["Color"], shader.inputs["Base Color"])
for corner in panel("painted", 0, painted).data.vertex_colors.new().data:
    corner.color = (1, 0, 1, 1)

# Yellow above, and a hole below.
grille, tree, shader = material("grille")
grille.blend_method = "CLIP"
node = picture(tree, "grille.png", "PNG", lambda x, y: (1, 1, 0, 1 if y >= 16 else 0))
tree.links.new(node.outputs["Color"], shader.inputs["Base Color"])
tree.links.new(node.outputs["Alpha"], shader.inputs["Alpha"])
panel("grille", 2, grille)

bpy.ops.export_scene.gltf(filepath=f"{folder}/gate.glb")
bpy.ops.export_scene.gltf(filepath=f"{folder}/apart/gate.gltf", export_format="GLTF_SEPARATE")
bpy.ops.wm.obj_export(filepath=f"{folder}/gate.obj")
