package org.dawnsmith.rules.internal.decorators;

import java.util.Arrays;
import java.util.Optional;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.BoundsTable;
import org.dawnsmith.packages.world.CullingBoxes;
import org.dawnsmith.packages.world.DecoratorAxes;
import org.dawnsmith.packages.world.DecoratorSet;
import org.dawnsmith.rules.internal.maps.Obstacles;
import org.dawnsmith.rules.internal.revisions.BoxUnion;
import org.dawnsmith.rules.internal.revisions.Revision;
import org.joml.Matrix3d;
import org.joml.Matrix4d;

/**
 * The boxes that a set's trees are culled in.
 *
 * @param current the cells as the rule found them
 * @param starts the first tree of each cell, then the number of trees; nobody may change the array
 * @param byTree for each moved tree, its cell's installed box carried along with it
 * @param byCell the new box of each cell that has such trees
 */
record CullingCells(
    BoundsTable installed, BoundsTable current, int[] starts, BoxUnion byTree, BoxUnion byCell) {
  /**
   * @throws Refusal if the cells do not match the trees
   */
  static CullingCells of(EditableSet set, RuleContext context) {
    BoundsTable installed = set.installed().cells(context.installed());
    BoundsTable cells = set.current().cells(context.current());
    if (installed.rows().count() != cells.rows().count()) {
      throw new Refusal(
          "Tag " + cells.data().tag() + " no longer has the installed number of cells");
    }
    return new CullingCells(
        installed,
        cells,
        set.current().cellStarts(cells),
        BoxUnion.below(set.current().records().count()),
        BoxUnion.below(cells.rows().count()));
  }

  /**
   * Follows the revision's edits.
   *
   * @param bytes the cells as they were left last, to revise
   */
  CullingCells revised(
      Revision<?> revision, DecoratorSet original, DecoratorSet encoded, TagEditor bytes) {
    BoxUnion trees = byTree;
    for (ObjectEdit edit : revision.removed()) {
      trees = trees.without(edit.target().index());
    }
    for (ObjectEdit edit : revision.added()) {
      int index = edit.target().index();
      Box box = installed.box(cellOf(index));
      trees = trees.with(index, Obstacles.of(edit, () -> moved(box, original, encoded, index)));
    }
    BoxUnion cells = byCell;
    for (int index : revision.rowsOf(encoded.block().tag())) {
      int cell = cellOf(index);
      int at = current.rows().offset(cell);
      Box old = current.box(cell);
      boolean alone = starts[cell + 1] - starts[cell] == 1;
      Optional<Box> box =
          trees
              .between(starts[cell], starts[cell + 1])
              .map(moved -> alone ? moved : old.union(moved));
      CullingBoxes.putChanged(
          bytes.put(at, current.data().bytes(at, TagData.BOX_SIZE)), at, old, box.orElse(old));
      cells = box.isPresent() ? cells.with(cell, box.get()) : cells.without(cell);
    }
    return new CullingCells(installed, current, starts, trees, cells);
  }

  /** The last cell that starts at or before a record; cells before it may be empty. */
  private int cellOf(int index) {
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
    return CullingBoxes.carried(box, from, matrix(encoded.axes(index)));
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
