package org.dawnsmith.editing;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.ObjectGroup;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.RowRef;
import org.dawnsmith.packages.Tag;

/** What an edit does that its author might not expect, or leaves undone. */
public final class Caveats {
  private Caveats() {}

  /** Whole sentences about an object as the project leaves it; none for most objects. */
  public static List<String> of(Manifest manifest, RowKey key) {
    Optional<ObjectEdit> own = Optional.ofNullable(manifest.edits().get(key.toString()));

    var caveats = new ArrayList<String>();
    if (manifest.removalOf(key).or(() -> own).orElse(null) instanceof ObjectEdit edit) {
      if (manifest.collisionStays(edit.key())) {
        caveats.add(ofStayingCollision(edit));
      } else if (edit.model() instanceof Tag model
          && manifest.assetGroup(model).filter(group -> group.shape().isEmpty()).isPresent()) {
        caveats.add("Its model was imported without collision, so players pass through it.");
      }
      edit.declaration().ifPresent(kind -> caveats.addAll(kind.caveats(edit)));
    }
    return caveats;
  }

  /** What to say before the save that brings in a project's first kind or layout with a dot. */
  public static Optional<String> ofSaving(Manifest before, Manifest after) {
    return firstDottedId(after)
        .filter(any -> firstDottedId(before).isEmpty())
        .map(
            id ->
                "Sunrise Studio does not know the kind \""
                    + inWords(id)
                    + "\", and will refuse this project while it holds such an edit or group member."
                    + " It opens there again once the last is reverted.");
  }

  /** Such as "add entity" for org.dawnsmith.AddEntity. */
  private static String inWords(String id) {
    return id.substring(id.lastIndexOf('.') + 1)
        .replaceAll("(?<=[a-z0-9])(?=[A-Z])", " ")
        .toLowerCase(Locale.ROOT);
  }

  private static String ofStayingCollision(ObjectEdit edit) {
    if (edit.isAddition()) {
      return "It is set to bring no collision, so players pass through it.";
    }
    return edit.isRemoval()
        ? "Its collision is set to stay, so players still bump into it."
        : "Its collision is set to stay where it was.";
  }

  private static Optional<String> firstDottedId(Manifest manifest) {
    for (ObjectEdit edit : manifest.edits().values()) {
      if (!edit.isStandard()) {
        return Optional.of(edit.kind().contains(".") ? edit.kind() : edit.target().layout());
      }
    }
    for (ObjectGroup group : manifest.groups().values()) {
      for (RowRef member : group.members()) {
        if (member.layout().contains(".")) {
          return Optional.of(member.layout());
        }
      }
    }
    return Optional.empty();
  }
}
