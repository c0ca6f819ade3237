package org.dawnsmith.occlusion.internal.edit;

import java.util.List;
import java.util.Optional;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Lazy;
import org.dawnsmith.core.internal.Parallel;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.occlusion.Mesh;
import org.dawnsmith.occlusion.Move;
import org.dawnsmith.occlusion.internal.format.Face;
import org.dawnsmith.occlusion.internal.voxels.Voxel;
import org.dawnsmith.occlusion.internal.voxels.VoxelBox;
import org.dawnsmith.occlusion.internal.voxels.VoxelSet;
import org.dawnsmith.occlusion.internal.voxels.Voxelizer;
import org.eclipse.core.runtime.IProgressMonitor;

/** Turns moved meshes into the voxels to open and to close. */
final class Survey {
  private static final int MARGIN = 2;

  /** Up to this many voxels a moved mesh is filled whole, even where it overhangs the tome. */
  private static final int MAX_UNCLIPPED = 4_000_000;

  /**
   * @param whole its voxels, which are the same beside every place that it fits into
   */
  private record Neighbor(Mesh mesh, VoxelBox box, Lazy<VoxelSet> whole) {}

  /**
   * @param occluder the mesh at its new place, if it blocked sight at the old one
   */
  private record Place(VoxelSet opened, Optional<Mesh> occluder) {}

  private final Baked baked;
  private final List<Neighbor> neighbors;
  private final List<Place> places;

  Survey(Baked baked, List<Move> moves, List<Mesh> kept, IProgressMonitor monitor) {
    this.baked = baked;
    neighbors = kept.stream().map(this::neighborOf).toList();
    List<Optional<Place>> found =
        Parallel.map(
            moves,
            move -> {
              Progress.checkCanceled(monitor);
              return placeOf(move);
            });
    places = found.stream().flatMap(Optional::stream).toList();
  }

  private Neighbor neighborOf(Mesh mesh) {
    VoxelBox box = voxelBox(mesh);
    return new Neighbor(mesh, box, new Lazy<>(() -> solid(mesh, box.grownBy(1))));
  }

  private Optional<Place> placeOf(Move move) {
    VoxelBox old = voxelBox(move.from());
    if (!old.overlaps(baked.bounds())) {
      return Optional.empty();
    }
    VoxelBox work = old.grownBy(MARGIN).intersection(baked.bounds());
    VoxelSet solid = movedVoxelizer(old).solid(move.from());
    VoxelSet kept = keptIn(work);
    return Optional.of(
        new Place(
            VoxelSet.of(work, voxel -> isOrBorders(solid, voxel) && !kept.contains(voxel)),
            move.to()
                .filter(mesh -> voxelBox(mesh).overlaps(baked.bounds()))
                .filter(mesh -> new Occluders(baked, work, solid, kept).blockedSight())));
  }

  /** The old places, with a margin, except where other geometry stays. */
  List<VoxelSet> opened() {
    return places.stream().map(Place::opened).toList();
  }

  /** The interiors of the meshes that blocked sight, at their new places. */
  List<VoxelSet> closed() {
    return places.stream()
        .flatMap(place -> place.occluder().stream())
        .map(mesh -> movedVoxelizer(voxelBox(mesh)).inside(mesh))
        .toList();
  }

  private VoxelSet keptIn(VoxelBox work) {
    var kept = new VoxelSet(work);
    for (Neighbor neighbor : neighbors) {
      if (neighbor.box().overlaps(work)) {
        VoxelBox box = neighbor.box().grownBy(1).intersection(work.grownBy(MARGIN));
        kept.addAll(
            box.equals(neighbor.box().grownBy(1))
                ? neighbor.whole().get()
                : solid(neighbor.mesh(), box));
      }
    }
    return kept;
  }

  private VoxelSet solid(Mesh mesh, VoxelBox box) {
    return new Voxelizer(baked.grid(), box).solid(mesh);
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
