package org.dawnsmith.occlusion.internal.edit;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.occlusion.Mesh;
import org.dawnsmith.occlusion.Move;
import org.dawnsmith.occlusion.internal.format.Face;
import org.dawnsmith.occlusion.internal.voxels.Voxel;
import org.dawnsmith.occlusion.internal.voxels.VoxelBox;
import org.dawnsmith.occlusion.internal.voxels.VoxelSet;
import org.dawnsmith.occlusion.internal.voxels.Voxelizer;

/** Turns moved meshes into the voxels to open and to close. */
final class Survey {
  private static final int MARGIN = 2;

  /** Up to this many voxels a moved mesh is filled whole, even where it overhangs the tome. */
  private static final int MAX_UNCLIPPED = 4_000_000;

  private record Neighbor(Mesh mesh, VoxelBox box) {}

  private final Baked baked;
  private final List<Neighbor> neighbors;
  private final List<VoxelSet> opened = new ArrayList<>();
  private final Map<Neighbor, VoxelSet> wholeSolids = new IdentityHashMap<>();
  private final List<Mesh> occluders = new ArrayList<>();

  Survey(Baked baked, List<Mesh> kept) {
    this.baked = baked;
    neighbors = kept.stream().map(mesh -> new Neighbor(mesh, voxelBox(mesh))).toList();
  }

  void add(Move move) {
    VoxelBox old = voxelBox(move.from());
    if (!old.overlaps(baked.bounds())) {
      return;
    }
    VoxelBox work = old.grownBy(MARGIN).intersection(baked.bounds());
    VoxelSet solid = movedVoxelizer(old).solid(move.from());
    VoxelSet kept = keptIn(work);
    opened.add(VoxelSet.of(work, voxel -> isOrBorders(solid, voxel) && !kept.contains(voxel)));
    Optional<Mesh> arrived = move.to().filter(mesh -> voxelBox(mesh).overlaps(baked.bounds()));
    if (arrived.isPresent() && new Occluders(baked, work, solid, kept).blockedSight()) {
      occluders.add(arrived.get());
    }
  }

  /** The old places, with a margin, except where other geometry stays. */
  List<VoxelSet> opened() {
    return opened;
  }

  /** The interiors of the meshes that blocked sight, at their new places. */
  List<VoxelSet> closed() {
    return occluders.stream().map(mesh -> movedVoxelizer(voxelBox(mesh)).inside(mesh)).toList();
  }

  private VoxelSet keptIn(VoxelBox work) {
    var kept = new VoxelSet(work);
    for (Neighbor neighbor : neighbors) {
      if (neighbor.box().overlaps(work)) {
        VoxelBox box = neighbor.box().grownBy(1).intersection(work.grownBy(MARGIN));
        // One that fits whole comes out the same beside every place, and moves tend to cluster.
        kept.addAll(
            box.equals(neighbor.box().grownBy(1))
                ? wholeSolids.computeIfAbsent(neighbor, first -> solid(neighbor, box))
                : solid(neighbor, box));
      }
    }
    return kept;
  }

  private VoxelSet solid(Neighbor neighbor, VoxelBox box) {
    return new Voxelizer(baked.grid(), box).solid(neighbor.mesh());
  }

  private Voxelizer movedVoxelizer(VoxelBox mesh) {
    VoxelBox whole = mesh.grownBy(1);
    return new Voxelizer(
        baked.grid(),
        whole.exceeds(MAX_UNCLIPPED) ? whole.intersection(baked.bounds().grownBy(MARGIN)) : whole);
  }

  private VoxelBox voxelBox(Mesh mesh) {
    if (!mesh.corners().stream().allMatch(Vec3::isFinite)) {
      throw new Refusal("a triangle has a corner that is not finite");
    }
    return baked.grid().touching(mesh.bounds());
  }

  private static boolean isOrBorders(VoxelSet set, Voxel voxel) {
    for (Face face : Face.ALL) {
      if (set.contains(voxel.next(face))) {
        return true;
      }
    }
    return set.contains(voxel);
  }
}
