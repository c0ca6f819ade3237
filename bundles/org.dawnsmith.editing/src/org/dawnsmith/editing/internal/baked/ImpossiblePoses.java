package org.dawnsmith.editing.internal.baked;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.dawnsmith.compiler.InstalledLayout;
import org.dawnsmith.compiler.Row;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.model.internal.EditLimits;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;

/**
 * Finds values that a byte delta gives an object, and that an object edit may not have. What the
 * game installs is never a fault.
 */
public final class ImpossiblePoses {
  private final ProjectState state;
  private final Optional<ProjectState> beforeSave;

  private ImpossiblePoses(ProjectState state, Optional<ProjectState> beforeSave) {
    this.state = state;
    this.beforeSave = beforeSave;
  }

  /** The first error of each layout in each delta. */
  public static List<Problem> in(ProjectState state) {
    return new ImpossiblePoses(state, Optional.empty()).errors(tag -> true);
  }

  /**
   * Only those that a save brings into some tags, so that values can be mended one by one. A new
   * row of zeros may be saved for the same reason.
   */
  public static List<Problem> newIn(ProjectState before, ProjectState after, Predicate<Tag> tags) {
    return new ImpossiblePoses(after, Optional.of(before)).errors(tags);
  }

  private List<Problem> errors(Predicate<Tag> wanted) {
    var errors = new ArrayList<Problem>();
    for (Tag delta : state.manifest().changes().keySet().stream().filter(wanted).toList()) {
      var sources = new ArrayList<>(List.of(delta));
      sources.addAll(new BakedObjects(state).sourcesPosedBy(delta));
      for (Tag source : sources) {
        for (InstalledLayout layout : state.registry().layouts()) {
          firstError(layout, source).filter(e -> !errors.contains(e)).ifPresent(errors::add);
        }
      }
    }
    return errors;
  }

  private Optional<Problem> firstError(InstalledLayout layout, Tag source) {
    Catalog saved = state.baseline().catalog();
    List<Values> now = valuesIn(layout, saved, source);
    if (now.stream().allMatch(values -> faultsOf(values).isEmpty())) {
      return Optional.empty();
    }
    List<List<Values>> earlier =
        Stream.concat(
                Stream.of(state.baseline().installed()),
                beforeSave.stream().map(before -> before.baseline().catalog()))
            .map(tags -> valuesIn(layout, tags, source))
            .toList();
    boolean savesNewRows = beforeSave.isPresent() && now.size() > earlier.getLast().size();
    List<Row> rows = layout.rows(saved, source);
    for (int index = 0; index < now.size(); index++) {
      List<String> faults = faultsOf(now.get(index));
      for (List<Values> old : earlier) {
        if (index < old.size()) {
          faults.removeAll(faultsOf(old.get(index)));
        }
        if (!faults.isEmpty() && old.contains(now.get(index))) {
          faults.clear(); // The row has only moved in its list.
        }
      }
      if (!faults.isEmpty() && beforeSave.isEmpty()) {
        faults.retainAll(faultsOf(withoutEdited(now.get(index), layout.key(rows.get(index)))));
      }
      if (!faults.isEmpty() && !(savesNewRows && isBlank(saved, rows.get(index)))) {
        return Optional.of(
            Problem.error("a byte delta gives this object " + String.join(" and ", faults))
                .about(layout.key(rows.get(index)).toString()));
      }
    }
    return Optional.empty();
  }

  /** A correction of a static's bytes is saved as its edit, which then writes over the delta's. */
  private Values withoutEdited(Values values, RowKey key) {
    return state.manifest().edits().get(key.toString()) instanceof ObjectEdit edit
        ? values.keeping(field -> !edit.values().has(field))
        : values;
  }

  private static List<Values> valuesIn(InstalledLayout layout, Catalog tags, Tag source) {
    try {
      return layout.rows(tags, source).stream()
          .map(row -> layout.read(tags, row).keeping(layout.fields()::contains))
          .toList();
    } catch (Refusal reportedAsUnreadable) {
      return List.of();
    }
  }

  private static boolean isBlank(Catalog tags, Row row) {
    return Arrays.equals(
        tags.read(row.source()).bytes(row.offset(), row.length()), new byte[row.length()]);
  }

  private static List<String> faultsOf(Values values) {
    var faults = new ArrayList<String>();
    if (values.position() instanceof Vec3 position && !position.isFinite()) {
      faults.add("a position that is not finite");
    }
    if (values.rotation() instanceof Quat rotation
        && (!rotation.isFinite() || rotation.isDegenerate())) {
      faults.add("a rotation that is zero or not finite (0 0 0 1 is no rotation)");
    } else if (values.rotation() instanceof Quat rotation && !EditLimits.isUnit(rotation)) {
      faults.add("a rotation that is not a quaternion of length 1");
    }
    if (values.scale() instanceof Float scale && (!Float.isFinite(scale) || scale == 0)) {
      faults.add("a scale that is zero or not finite");
    }
    if (values.bounds() instanceof Box bounds && (!bounds.isFinite() || bounds.isEmpty())) {
      faults.add("bounds that are not finite or have a minimum above its maximum");
    }
    return faults;
  }
}
