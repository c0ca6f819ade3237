package org.dawnsmith.rules.internal.statics;

import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.CullingBoxes;
import org.dawnsmith.packages.world.InstanceTable;

/** A table whose rows are copied, with every placement of it. */
final class CopyTemplate implements Template {
  private final InstanceTable source;
  private final TablePlacements placements;

  private record PlacementsOf(Tag table) {}

  /**
   * @throws Refusal if the table is not placed, or in a way that cannot be copied
   */
  CopyTemplate(Tag table, RuleContext context) {
    source = InstanceTable.read(context.current(), table);
    placements =
        context
            .remember(
                new PlacementsOf(table), () -> TablePlacements.ofPlaced(context.baseline(), table))
            .in(context.current());
  }

  @Override
  public InstanceTable source() {
    return source;
  }

  @Override
  public TablePlacements placements() {
    return placements;
  }

  @Override
  public int rowOf(ObjectEdit edit) {
    return edit.target().index();
  }

  @Override
  public String prefixOf(ObjectEdit edit) {
    return "static/" + source.data().tag() + "/add/" + GeneratedStatics.identityOf(edit);
  }

  @Override
  public byte[] tableOf(ObjectEdit edit, Tag bounds, Catalog current) {
    int row = rowOf(edit);
    Box stored = CopiedTags.boxOf(current, source, row);
    if (!source.pose(row).isInvertible()) {
      throw new Refusal("The pose of its source in " + source.data().tag() + " has no inverse");
    }
    Pose pose = edit.values().over(source.pose(row));
    return CopiedTags.tableOfOne(
        source, row, pose, CullingBoxes.carried(stored, source.pose(row), pose), bounds);
  }
}
