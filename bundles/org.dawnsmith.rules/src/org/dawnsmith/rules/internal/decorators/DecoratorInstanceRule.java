package org.dawnsmith.rules.internal.decorators;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.stream.Stream;
import org.dawnsmith.compiler.Rule;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.BoundsTable;
import org.dawnsmith.packages.world.DecoratorAxes;
import org.dawnsmith.packages.world.DecoratorSet;
import org.dawnsmith.rules.internal.maps.Boxes;
import org.dawnsmith.rules.internal.maps.Obstacles;
import org.joml.Matrix3d;
import org.joml.Matrix4d;

/** Encodes moved trees in both copies of their records, and carries their cells' boxes along. */
public final class DecoratorInstanceRule implements Rule {
  @Override
  public String partition(ObjectEdit edit) {
    return setOf(edit).toString();
  }

  @Override
  public void apply(List<ObjectEdit> edits, RuleContext context) {
    Obstacles.ofAll(edits, () -> rebuild(edits, context));
  }

  private static void rebuild(List<ObjectEdit> edits, RuleContext context) {
    var set = EditableSet.read(context, setOf(edits.getFirst()));
    var records = new RecordWriter(set.current(), set.vertices());
    DecoratorSet encoded = records.encode(edits);
    Stream.concat(
            Stream.of(encoded.quantisation(), encoded.block(), records.vertices()),
            moveCells(edits, set, encoded, context))
        .filter(data -> !data.equals(context.current().read(data.tag())))
        .forEach(data -> context.write(data, edits));
  }

  private static Tag setOf(ObjectEdit edit) {
    return new Tag((int) edit.target().identity());
  }

  /** The cells and the set, with their new boxes. */
  private static Stream<TagData> moveCells(
      List<ObjectEdit> edits, EditableSet set, DecoratorSet encoded, RuleContext context) {
    BoundsTable installed = set.installed().cells(context.installed());
    BoundsTable cells = encoded.cells(context.current());
    if (installed.rows().count() != cells.rows().count()) {
      throw new Refusal(
          "Tag " + cells.data().tag() + " no longer has the installed number of cells");
    }
    int[] starts = encoded.cellStarts(cells);
    var boxes = new HashMap<Integer, Box>();
    for (ObjectEdit edit : edits) {
      int index = edit.target().index();
      int cell = cellOf(starts, index);
      Box moved =
          Obstacles.of(edit, () -> moved(installed.box(cell), set.installed(), encoded, index));
      boolean alone = starts[cell + 1] - starts[cell] == 1;
      boxes.put(cell, alone ? moved : boxes.getOrDefault(cell, cells.box(cell)).union(moved));
    }
    TagEditor newCells = cells.data().edit();
    boxes.forEach(
        (cell, box) -> Boxes.putChanged(newCells, cells.rows().offset(cell), cells.box(cell), box));
    Box all = boxes.values().stream().reduce(encoded.box(), Box::union);
    TagEditor newSet =
        Boxes.putChanged(encoded.data().edit(), DecoratorSet.BOX, encoded.box(), all);
    return Stream.of(newCells.toData(cells.data().tag()), newSet.toData(encoded.data().tag()));
  }

  /** The last cell that starts at or before a record; cells before it may be empty. */
  private static int cellOf(int[] starts, int index) {
    int found = Arrays.binarySearch(starts, index);
    int cell = found < 0 ? ~found - 1 : found;
    if (cell < 0) {
      throw new Refusal("Record " + index + " of its set is in no cell");
    }
    while (starts[cell + 1] <= index) {
      cell++;
    }
    return cell;
  }

  private static Box moved(Box box, DecoratorSet installed, DecoratorSet encoded, int index) {
    Matrix4d from = matrix(installed.axes(index));
    if (!Double.isFinite(1 / from.determinant3x3())) {
      throw new Refusal("Its installed pose in " + installed.block().tag() + " has no inverse");
    }
    return Boxes.carried(box, from, matrix(encoded.axes(index)));
  }

  private static Matrix4d matrix(DecoratorAxes tree) {
    Vec3 x = tree.x();
    Vec3 y = tree.z().cross(x);
    Vec3 z = tree.z();
    Vec3 at = tree.position();
    return new Matrix4d(new Matrix3d(x.x(), x.y(), x.z(), y.x(), y.y(), y.z(), z.x(), z.y(), z.z()))
        .scale(tree.scale())
        .setTranslation(at.x(), at.y(), at.z());
  }
}
