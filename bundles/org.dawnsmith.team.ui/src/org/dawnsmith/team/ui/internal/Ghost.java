package org.dawnsmith.team.ui.internal;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.team.internal.diff.InstalledValues;

/**
 * An object as another version of the project has it.
 *
 * @param values all that are known, in the row's own space
 */
public record Ghost(RowKey key, Values values, int colour) {
  static final int OLD = 0x908C96A3;
  static final int OURS = 0xB02F7BFF;
  static final int THEIRS = 0xB0F0509B;

  /** For each object whose edits differ between two versions, what the first version shows. */
  static List<Ghost> between(
      Manifest shown, Manifest other, InstalledValues installed, int colour) {
    var edits = new LinkedHashMap<RowKey, ObjectEdit>();
    Stream.of(shown, other)
        .flatMap(manifest -> manifest.edits().values().stream())
        .filter(
            edit -> !Objects.equals(shown.edits().get(edit.key()), other.edits().get(edit.key())))
        .forEach(edit -> edits.putIfAbsent(edit.object(), edit));
    var ghosts = new ArrayList<Ghost>();
    edits.forEach(
        (key, any) -> {
          ObjectEdit edit = shown.edits().get(key.toString());
          boolean exists = key.isAddition() ? edit != null : shown.removalOf(key).isEmpty();
          Values values =
              (edit == null ? Values.NONE : edit.values()).over(installed.of(any.target()));
          if (exists && !values.isEmpty()) {
            ghosts.add(new Ghost(key, values, colour));
          }
        });
    return ghosts;
  }
}
