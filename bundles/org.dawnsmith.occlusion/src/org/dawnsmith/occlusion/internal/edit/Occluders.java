package org.dawnsmith.occlusion.internal.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.occlusion.internal.format.Face;
import org.dawnsmith.occlusion.internal.voxels.Voxel;
import org.dawnsmith.occlusion.internal.voxels.VoxelBox;
import org.dawnsmith.occlusion.internal.voxels.VoxelSet;

/** Tells whether a tome was baked with a mesh blocking sight, by tracing lines through the mesh. */
record Occluders(Baked baked, VoxelBox box, VoxelSet solid, VoxelSet kept) {
  private static final int ENOUGH_LINES = 20_000;

  /** From a free voxel, through that many voxels of the mesh, to a free voxel. */
  private record Line(Voxel start, Face face, int thickness) {}

  boolean blockedSight() {
    var lines = new ArrayList<Line>();
    var inner = new ArrayList<Line>();
    for (int axis = 0; axis < 3; axis++) {
      List<Line> parallel = lines(Face.of(axis, true));
      var starts = new VoxelSet(box);
      parallel.forEach(line -> starts.add(line.start()));
      lines.addAll(parallel);
      parallel.stream().filter(line -> isSurrounded(line, starts)).forEach(inner::add);
    }
    // Lines along the rim say little: the baker may have let sight past there.
    List<Line> chosen = inner.isEmpty() ? lines : inner;
    int stride = Math.max(1, chosen.size() / ENOUGH_LINES);
    int traced = Math.ceilDiv(chosen.size(), stride);
    long blocked =
        IntStream.range(0, traced).filter(index -> isBlocked(chosen.get(index * stride))).count();
    return traced > 0 && 2 * blocked >= traced;
  }

  private List<Line> lines(Face face) {
    var lines = new ArrayList<Line>();
    for (Voxel start : box) {
      if (solid.contains(start.next(face)) && isFree(start)) {
        Voxel end = start.next(face);
        while (solid.contains(end)) {
          end = end.next(face);
        }
        if (isFree(end)) {
          lines.add(new Line(start, face, end.get(face.axis()) - start.get(face.axis()) - 1));
        }
      }
    }
    return lines;
  }

  private boolean isFree(Voxel voxel) {
    return box.contains(voxel)
        && !solid.contains(voxel)
        && !kept.contains(voxel)
        && baked.cellAt(voxel).isPresent();
  }

  private static boolean isSurrounded(Line line, VoxelSet starts) {
    return Face.ALL.stream()
        .filter(side -> side.axis() != line.face().axis())
        .allMatch(side -> starts.contains(line.start().next(side)));
  }

  private boolean isBlocked(Line line) {
    return !Stream.iterate(line.start(), voxel -> voxel.next(line.face()))
        .limit(line.thickness() + 1L)
        .allMatch(voxel -> baked.passes(voxel, line.face()));
  }
}
