package org.dawnsmith.rules.internal.decorators;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
   * @param outliers for each lane, how many edits lie outside the set's own range; nobody may
   *     change the array
   * @param extremes of all trees, if there are any such edits
   */
  record Encoding(Quantisation ranges, int[] outliers, Optional<Extremes> extremes) {}

  RecordWriter(EditableSet tags, Revision<?> revision) {
    this.tags = tags;
    this.revision = revision;
    set = tags.current();
    records = set.records();
    stored = new Quantisation(set.quantisation());

    block = revision.output(set.block().tag()).edit();
    vertices = revision.output(tags.vertices().tag()).edit();
  }

  /** Encodes the revision's edits, and every tree again in the lanes that need another range. */
  Encoding encode(Optional<Encoding> earlier) {
    int[] outliers = earlier.map(old -> old.outliers.clone()).orElse(new int[Lane.ALL.size()]);
    revision.added().forEach(edit -> outside(edit).forEach(lane -> outliers[lane.number()]++));
    revision.removed().forEach(edit -> outside(edit).forEach(lane -> outliers[lane.number()]--));
    List<Lane> widened = widened(outliers);
    revision.require(earlier.filter(old -> !widened(old.outliers).equals(widened)).isEmpty());
    revision.removed().forEach(edit -> restore(edit.target().index()));
    for (ObjectEdit edit : revision.added()) {
      List<Lane> fitting = lanesOf(edit).stream().filter(lane -> !widened.contains(lane)).toList();
      write(edit.target().index(), wanted(edit), fitting, stored);
    }
    if (widened.isEmpty()) {
      return new Encoding(stored, outliers, Optional.empty());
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

  private Encoding widenRanges(int[] outliers) {
    var trees = new LinkedHashMap<Integer, DecoratorAxes>();
    for (int index = 0; index < records.count(); index++) {
      trees.put(index, stored(index));
    }
    revision.added().forEach(edit -> trees.put(edit.target().index(), wanted(edit)));
    Extremes extremes = Extremes.of(trees.values());
    Quantisation ranges = stored.around(extremes, widened(outliers));
    if (!ranges.isFinite()) {
      throw tooLarge();
    }
    encodeAgain(trees, widened(outliers), ranges);
    return new Encoding(ranges, outliers, Optional.of(extremes));
  }

  /** Ranges that were widened stay as long as the extremes do. */
  private Encoding keepRanges(Encoding earlier, int[] outliers) {
    var gone = new HashMap<Integer, DecoratorAxes>();
    for (int index : revision.rowsOf(set.block().tag())) {
      gone.put(index, stored(index));
    }
    var come = new HashMap<>(gone);
    revision.removed().forEach(edit -> gone.put(edit.target().index(), wanted(edit)));
    revision.added().forEach(edit -> come.put(edit.target().index(), wanted(edit)));
    Optional<Extremes> extremes =
        earlier.extremes.flatMap(old -> old.replacing(gone.values(), come.values()));
    List<Lane> widened = widened(outliers);
    revision.require(
        extremes.filter(all -> stored.around(all, widened).equals(earlier.ranges)).isPresent());
    encodeAgain(come, widened, earlier.ranges);
    return new Encoding(earlier.ranges, outliers, extremes);
  }

  /**
   * @throws Refusal about the edit that stretches the ranges most, if their coarser steps put a
   *     tree visibly beside its place
   */
  private void encodeAgain(
      Map<Integer, DecoratorAxes> trees, List<Lane> lanes, Quantisation ranges) {
    trees.forEach((index, tree) -> write(index, tree, lanes, ranges));
    DecoratorSet encoded = encodedWith(ranges);
    var drift = new RoundingDrift(set, lanes, revision.context());
    RoundingDrift.Shift worst = RoundingDrift.Shift.NONE;
    for (Map.Entry<Integer, DecoratorAxes> tree : trees.entrySet()) {
      int index = tree.getKey();
      RoundingDrift.Shift shift = drift.of(index, tree.getValue(), encoded.axes(index), lanes);
      worst = shift.metres() > worst.metres() ? shift : worst;
    }
    revision.require(!worst.isVisible());
    if (worst.isVisible()) {
      throw drift.refusal(farthestOutside(worst.cause()), worst);
    }
  }

  private ObjectEdit farthestOutside(Values.Field field) {
    ObjectEdit farthest = revision.added().getFirst();
    double most = 0;
    for (ObjectEdit edit : revision.added()) {
      for (Lane lane : outside(edit)) {
        double excess = stored.excess(lane, wanted(edit));
        if (lane.field() == field && excess > most) {
          farthest = edit;
          most = excess;
        }
      }
    }
    return farthest;
  }

  private List<Lane> outside(ObjectEdit edit) {
    DecoratorAxes tree = wanted(edit);
    return lanesOf(edit).stream().filter(lane -> Double.isNaN(stored.ratio(lane, tree))).toList();
  }

  private static List<Lane> widened(int[] outliers) {
    return Lane.ALL.stream().filter(lane -> outliers[lane.number()] > 0).toList();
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
      // A span is a rounded float, which can leave the greatest axis a hair below its code.
      lane.write(block, offset, (int) (lane.isSigned() ? code : code + 1e-4));
      lane.write(
          vertices, index * DecoratorAxes.RECORD_SIZE, (int) (code + Math.copySign(0.5, code)));
    }
  }

  private Refusal tooLarge() {
    return new Refusal(
        "The ranges in " + set.quantisation().tag() + " cannot be made to hold values that large");
  }
}
