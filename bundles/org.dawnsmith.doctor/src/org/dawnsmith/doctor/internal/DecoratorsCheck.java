package org.dawnsmith.doctor.internal;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.DecoratorAxes;
import org.dawnsmith.packages.world.DecoratorSet;
import org.eclipse.jdt.annotation.NonNullByDefault;

/**
 * Compares the two copies of every tree, and encodes its position again. Codes are truncated, so
 * either may differ by one step. Of ground plants, which are never written, it checks the bands and
 * cells.
 */
record DecoratorsCheck(Catalog game, Trial trial) implements Consumer<Tally> {
  @Override
  @NonNullByDefault({})
  public void accept(Tally tally) {
    tally.each(
        game.ofClass(Classes.DECORATOR_SET), tag -> check(DecoratorSet.read(game, tag), tally));
  }

  private void check(DecoratorSet set, Tally tally) {
    Tag tag = set.data().tag();
    DecoratorSet.Content content = set.content(game);
    if (content == DecoratorSet.Content.UNKNOWN) {
      tally.limit(tag, "it is neither all trees nor all ground plants, and is shown as a marker");
      return;
    }
    if (content == DecoratorSet.Content.GROUND_PLANTS) {
      set.groundCells(game);
      return;
    }
    set.cellStarts(set.cells(game));
    set.types(game);
    TagData vertices = game.read(new Tag(game.entry(set.vertexBuffer()).reference()));
    int count = set.records().count();
    if (vertices.length() != count * DecoratorAxes.RECORD_SIZE) {
      tally.mismatch(
          vertices.tag(), "it has " + vertices.length() + " bytes for " + count + " trees");
      return;
    }
    for (int index = 0; index < count; index++) {
      int vertex = index * DecoratorAxes.RECORD_SIZE;
      if (!copiesAgree(set.block(), set.records().offset(index), vertices, vertex)) {
        tally.mismatch(vertices.tag(), "its copy of tree " + index + " is not the block's");
        break;
      }
    }
    checkEncoding(set, tally);
  }

  private void checkEncoding(DecoratorSet set, Tally tally) {
    List<ObjectEdit> edits = trial.editsOf(set.block().tag());
    Catalog compiled = trial.compile(edits, rule -> true, tally).catalog();
    var encoded = DecoratorSet.read(compiled, set.data().tag());
    Vec3 step = encoded.quantisation().vec3(DecoratorAxes.HALF_RANGE).times(1f / Short.MAX_VALUE);
    for (int index = 0; index < set.records().count(); index++) {
      if (!isNear(set.axes(index).position(), encoded.axes(index).position(), step)) {
        tally.mismatch(set.block().tag(), "tree " + index + " is written back at another place");
        return;
      }
    }
  }

  /** Bytes 11 and 15 are not codes, and each copy has its own. */
  private static boolean copiesAgree(TagData block, int record, TagData vertices, int vertex) {
    return IntStream.of(0, 2, 4, 6)
            .allMatch(at -> Math.abs(block.i16(record + at) - vertices.i16(vertex + at)) <= 1)
        && IntStream.of(8, 9, 10, 12, 13, 14)
            .allMatch(at -> Math.abs(block.u8(record + at) - vertices.u8(vertex + at)) <= 1);
  }

  private static boolean isNear(Vec3 a, Vec3 b, Vec3 step) {
    return IntStream.range(0, 3)
        .allMatch(
            axis ->
                Math.abs(a.get(axis) - b.get(axis))
                    <= 1.5f * Math.abs(step.get(axis)) + 2 * Math.ulp(a.get(axis)));
  }
}
