package org.dawnsmith.editing.operations;

import org.dawnsmith.compiler.Row;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.editing.ObjectInfo;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.model.internal.GroupLimits;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.InstanceTable;
import org.eclipse.jdt.annotation.Nullable;

/**
 * An object to add. It holds all that it needs, so it can wait on a clipboard.
 *
 * @param row the static row to copy, or the container to place a mesh in
 * @param pose in the source's table for a copy, and in the world for a placement
 * @param model the mesh of a placement
 */
public record Addition(RowKey row, Pose pose, String name, @Nullable Tag model) {
  private static final String SUFFIX = " copy";

  /**
   * A copy of a static, or of a new object, exactly where that is.
   *
   * @throws Refusal if the object is of another layout
   */
  public static Addition copyOf(ProjectState state, RowKey key) {
    if (!Additions.canCopyOrRemove(key)) {
      throw Refusal.about(key, "only static instances and new objects can be copied");
    }
    ObjectInfo object = ObjectInfo.of(state, key);
    Tag model = object.edit().isPresent() ? object.edit().get().model() : null;
    String label = state.manifest().nameOf(key).orElseGet(() -> labelOf(state, object, model));
    return new Addition(
        key.row(),
        object.pose(),
        label.endsWith(SUFFIX) ? label : shortened(label) + SUFFIX,
        model);
  }

  /** A static mesh in a container, at a pose in the world. */
  public static Addition placing(ProjectState state, Tag mesh, Tag container, Pose pose) {
    if (!state.game().isOfClass(container, Classes.CONTAINER)) {
      throw Refusal.about(
          container,
          "it is not a container (class 80808A54) of the game; \"objects --json\" gives the container of each static");
    }
    return new Addition(
        new RowKey(container, LayoutIds.CONTAINER, 0),
        pose,
        shortened(meshName(state, mesh)),
        mesh);
  }

  /** With the values that are set in place of its own. */
  public Addition with(Values values) {
    if (values.bounds() != null) {
      throw Refusal.about(
          row, "a new object has no bounds; it takes only position, rotation, scale");
    }
    return new Addition(row, values.over(pose), name, model);
  }

  private static String labelOf(ProjectState state, ObjectInfo object, @Nullable Tag model) {
    if (model != null) {
      return meshName(state, model);
    }
    Catalog catalog = state.baseline().catalog();
    Row row = object.row();
    return InstanceTable.read(catalog, row.source())
        .mesh(row.index())
        .flatMap(catalog::name)
        .orElse("Static " + row.source() + " #" + row.index());
  }

  private static String meshName(ProjectState state, Tag mesh) {
    return state.baseline().catalog().name(mesh).orElse("Static " + mesh);
  }

  private static String shortened(String label) {
    int room = GroupLimits.NAME_LENGTH - SUFFIX.length();
    return label.length() <= room ? label : label.substring(0, label.offsetByCodePoints(room, -1));
  }
}
