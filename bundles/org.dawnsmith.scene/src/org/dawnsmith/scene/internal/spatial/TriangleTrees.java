package org.dawnsmith.scene.internal.spatial;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.dawnsmith.core.internal.Parallel;
import org.dawnsmith.scene.geometry.Mesh;
import org.dawnsmith.scene.internal.world.SceneShapes;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.annotation.Nullable;

/** The indexed triangles of a scene's shapes, each kept as long as its mesh. For any thread. */
final class TriangleTrees {
  private final SceneShapes shapes;
  private final Map<Mesh, TriangleTree> trees = Collections.synchronizedMap(new WeakHashMap<>());

  TriangleTrees(SceneShapes shapes) {
    this.shapes = shapes;
  }

  /** Null if it would have to be decoded or indexed. It never waits. */
  @Nullable
  TriangleTree known(int shape) {
    return shapes.decodedMesh(shape) instanceof Mesh mesh ? trees.get(mesh) : null;
  }

  TriangleTree of(int shape) {
    return of(shapes.mesh(shape));
  }

  /** Makes some shapes known, for as long as the answer is held. */
  List<Mesh> decode(int[] wanted, IProgressMonitor monitor) {
    var meshes = new Mesh[wanted.length];
    Parallel.forEach(
        wanted.length,
        monitor,
        index -> {
          meshes[index] = shapes.mesh(wanted[index]);
          of(meshes[index]);
        });
    return List.of(meshes);
  }

  private TriangleTree of(Mesh mesh) {
    TriangleTree tree = trees.get(mesh);
    if (tree == null) {
      // Outside the map's lock, which the UI thread takes.
      tree = new TriangleTree(mesh);
      trees.put(mesh, tree);
    }
    return tree;
  }
}
