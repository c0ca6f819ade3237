package org.dawnsmith.rules.internal.decorators;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.DecoratorAxes;
import org.dawnsmith.packages.world.DecoratorSet;
import org.dawnsmith.rules.internal.revisions.Revision;

/** Encodes trees into a set's block and into the vertex buffer that repeats it. For one call. */
final class RecordWriter {
  private final EditableSet tags;
  private final DecoratorSet set;
  private final Revision<?> revision;
  private final Rows records;
  private final Quantisation stored;
  private final TagEditor block;
  private final TagEditor vertices;

  /**
   * The ranges that a set is encoded in.
   *
   * @param outliers how many edits lie outside the set's own ranges
   * @param extremes of all trees, if there are any such edits
   */
  record Encoding(Quantisation ranges, int outliers, Optional<Extremes> extremes) {}

  RecordWriter(EditableSet tags, Revision<?> revision) {
    this.tags = tags;
    this.revision = revision;
    set = tags.current();
    records = set.records();
    stored = new Quantisation(set.quantisation());
    block = revision.output(set.block().tag()).edit();
    vertices = revision.output(tags.vertices().tag()).edit();
  }

  /** Encodes the revision's edits, and every tree again if one of them needs other ranges. */
  Encoding encode(Optional<Encoding> earlier) {
    int outliers =
        earlier.map(Encoding::outliers).orElse(0)
            + outliers(revision.added())
            - outliers(revision.removed());
    revision.require(earlier.filter(old -> old.outliers > 0 != outliers > 0).isEmpty());
    if (outliers == 0) {
      revision.removed().forEach(edit -> restore(edit.target().index()));
      revision
          .added()
          .forEach(edit -> write(edit.target().index(), wanted(edit), lanesOf(edit), stored));
      return new Encoding(stored, 0, Optional.empty());
    }
    return earlier.map(old -> keepRanges(old, outliers)).orElseGet(() -> widenRanges(outliers));
  }

  DecoratorSet encodedWith(Quantisation ranges) {
    return new DecoratorSet(
        set.data(), set.header(), ranges.data(), block.toData(set.block().tag()));
  }

  TagData vertices() {
    return vertices.toData(tags.vertices().tag());
  }

  private Encoding widenRanges(int outliers) {
    var trees = new ArrayList<DecoratorAxes>(records.count());
    for (int index = 0; index < records.count(); index++) {
      trees.add(stored(index));
    }
    revision.added().forEach(edit -> trees.set(edit.target().index(), wanted(edit)));
    Extremes extremes = Extremes.of(trees);
    Quantisation ranges = stored.around(extremes);
    if (!ranges.isFinite()) {
      throw tooLarge();
    }
    for (int index = 0; index < trees.size(); index++) {
      write(index, trees.get(index), Lane.ALL, ranges);
    }
    return new Encoding(ranges, outliers, Optional.of(extremes));
  }

  /** Ranges that were widened stay as long as the extremes do. */
  private Encoding keepRanges(Encoding earlier, int outliers) {
    var gone = new HashMap<Integer, DecoratorAxes>();
    for (int index : revision.rowsOf(set.block().tag())) {
      gone.put(index, stored(index));
    }
    var come = new HashMap<>(gone);
    revision.removed().forEach(edit -> gone.put(edit.target().index(), wanted(edit)));
    revision.added().forEach(edit -> come.put(edit.target().index(), wanted(edit)));
    Optional<Extremes> extremes =
        earlier.extremes.flatMap(old -> old.replacing(gone.values(), come.values()));
    revision.require(extremes.map(stored::around).filter(earlier.ranges::equals).isPresent());
    come.forEach((index, tree) -> write(index, tree, Lane.ALL, earlier.ranges));
    return new Encoding(earlier.ranges, outliers, extremes);
  }

  private int outliers(List<ObjectEdit> edits) {
    int outliers = 0;
    for (ObjectEdit edit : edits) {
      DecoratorAxes tree = wanted(edit);
      outliers +=
          lanesOf(edit).stream().anyMatch(lane -> Double.isNaN(stored.ratio(lane, tree))) ? 1 : 0;
    }
    return outliers;
  }

  /** Only these: decoding a code and truncating it again could lower it by one. */
  private static List<Lane> lanesOf(ObjectEdit edit) {
    return Lane.ALL.stream().filter(lane -> edit.values().has(lane.field())).toList();
  }

  private DecoratorAxes stored(int index) {
    return DecoratorAxes.decode(set.block(), records.offset(index), set.quantisation());
  }

  private DecoratorAxes wanted(ObjectEdit edit) {
    DecoratorAxes old = stored(edit.target().index());
    Pose pose = edit.values().over(new Pose(old.position(), Quat.IDENTITY, old.scale()));
    return edit.values().has(Values.Field.ROTATION)
        ? new DecoratorAxes(
            pose.position(),
            pose.scale(),
            pose.rotation().rotate(new Vec3(1, 0, 0)),
            pose.rotation().rotate(new Vec3(0, 0, 1)))
        : new DecoratorAxes(pose.position(), pose.scale(), old.x(), old.z());
  }

  private void restore(int index) {
    int size = DecoratorAxes.RECORD_SIZE;
    block.put(records.offset(index), set.block().bytes(records.offset(index), size));
    vertices.put(index * size, tags.vertices().bytes(index * size, size));
  }

  /** The block truncates and the buffer rounds, as in the mods that Studio builds. */
  private void write(int index, DecoratorAxes tree, List<Lane> lanes, Quantisation ranges) {
    int offset = records.offset(index);
    for (Lane lane : lanes) {
      double code = ranges.ratio(lane, tree) * lane.steps();
      if (Double.isNaN(code)) {
        throw tooLarge();
      }
      lane.write(block, offset, (int) code);
      lane.write(
          vertices, index * DecoratorAxes.RECORD_SIZE, (int) (code + Math.copySign(0.5, code)));
    }
  }

  private Refusal tooLarge() {
    return new Refusal(
        "The ranges in " + set.quantisation().tag() + " cannot be made to hold values that large");
  }
}
