package org.dawnsmith.rules.internal.decorators;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.DecoratorAxes;
import org.dawnsmith.packages.world.DecoratorSet;

/** Encodes trees into a set's block and into the vertex buffer that repeats it. */
final class RecordWriter {
  private final DecoratorSet set;
  private final Tag vertexTag;
  private final TagEditor block;
  private final TagEditor vertices;

  RecordWriter(DecoratorSet set, TagData vertices) {
    this.set = set;
    vertexTag = vertices.tag();
    block = set.block().edit();
    this.vertices = vertices.edit();
  }

  /** The set with the edits in its block, and with wider ranges if one of them needs that. */
  DecoratorSet encode(List<ObjectEdit> edits) {
    var ranges = new Quantisation(set.quantisation());
    if (!edits.stream().allMatch(edit -> fits(edit, ranges))) {
      return encodedWith(requantise(edits, ranges));
    }
    edits.forEach(edit -> write(edit.target().index(), wanted(edit), lanesOf(edit), ranges));
    return encodedWith(ranges);
  }

  TagData vertices() {
    return vertices.toData(vertexTag);
  }

  private DecoratorSet encodedWith(Quantisation ranges) {
    return new DecoratorSet(
        set.data(), set.header(), ranges.data(), block.toData(set.block().tag()));
  }

  private Quantisation requantise(List<ObjectEdit> edits, Quantisation old) {
    List<DecoratorAxes> trees =
        IntStream.range(0, set.records().count())
            .mapToObj(set::axes)
            .collect(Collectors.toCollection(ArrayList::new));
    edits.forEach(edit -> trees.set(edit.target().index(), wanted(edit)));
    Quantisation ranges = old.around(trees);
    if (!ranges.isFinite()) {
      throw tooLarge();
    }
    for (int index = 0; index < trees.size(); index++) {
      write(index, trees.get(index), Lane.ALL, ranges);
    }
    return ranges;
  }

  private boolean fits(ObjectEdit edit, Quantisation ranges) {
    DecoratorAxes tree = wanted(edit);
    return lanesOf(edit).stream().allMatch(lane -> ranges.ratio(lane, tree).isPresent());
  }

  /** Only these: decoding a code and truncating it again could lower it by one. */
  private static List<Lane> lanesOf(ObjectEdit edit) {
    return Lane.ALL.stream().filter(lane -> edit.values().has(lane.field())).toList();
  }

  private DecoratorAxes wanted(ObjectEdit edit) {
    DecoratorAxes old = set.axes(edit.target().index());
    Pose pose = edit.values().over(new Pose(old.position(), Quat.IDENTITY, old.scale()));
    return edit.values().has(Values.Field.ROTATION)
        ? new DecoratorAxes(
            pose.position(),
            pose.scale(),
            pose.rotation().rotate(new Vec3(1, 0, 0)),
            pose.rotation().rotate(new Vec3(0, 0, 1)))
        : new DecoratorAxes(pose.position(), pose.scale(), old.x(), old.z());
  }

  /** The block truncates and the buffer rounds, as in the mods that Studio builds. */
  private void write(int index, DecoratorAxes tree, List<Lane> lanes, Quantisation ranges) {
    int offset = set.records().offset(index);
    for (Lane lane : lanes) {
      double code = ranges.ratio(lane, tree).orElseThrow(this::tooLarge) * lane.steps();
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
