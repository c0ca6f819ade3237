package org.dawnsmith.editing;

import java.util.List;
import org.dawnsmith.model.EditKinds;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;

/** What an edit does not do that its author might expect. */
public final class Caveats {
  private Caveats() {}

  /** Whole sentences about an object as the project leaves it; none for most objects. */
  public static List<String> of(Manifest manifest, RowKey key) {
    ObjectEdit edit = manifest.edits().get(key.toString());
    if (manifest.removalOf(key).isPresent()) {
      return List.of(
          "Removing a static leaves its collision"
              + (edit == null
                  ? ", so players still bump into it. Move that away by itself."
                  : " at the place that it was moved to."));
    } else if (edit == null) {
      return List.of();
    }
    return switch (edit.kind()) {
      case EditKinds.ADD_INSTANCE ->
          List.of("A copy has no collision, so players pass through it.");
      case EditKinds.ADD_PLACEMENT ->
          List.of(
              "A placed mesh has no collision, so players pass through it.",
              "It borrows another static's ambient occlusion, and may look dark.");
      case EditKinds.TRIGGER_BOUNDS ->
          edit.values().position() == null
              ? List.of()
              : List.of("Some releases of Sunrise Studio refuse a project with a moved trigger.");
      default -> List.of();
    };
  }
}
