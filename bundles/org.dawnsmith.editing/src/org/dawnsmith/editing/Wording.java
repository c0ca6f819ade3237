package org.dawnsmith.editing;

import java.util.ArrayList;
import java.util.Optional;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.model.Change;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.Values;
import org.dawnsmith.model.internal.Texts;

/** Values in a modder's words, for lists and messages. */
public final class Wording {
  private Wording() {}

  /** Such as "position 1 2 3, euler 0 0 90, scale 2"; only what is set. */
  public static String of(Values values) {
    var words = new ArrayList<String>();
    if (values.position() instanceof Vec3 position) {
      words.add("position " + Numbers.rounded(position));
    }
    if (values.rotation() instanceof Quat rotation) {
      words.add("euler " + Numbers.rounded(rotation.toEuler()));
    }
    if (values.scale() instanceof Float scale) {
      words.add("scale " + Numbers.rounded(scale, 4));
    }
    if (values.bounds() instanceof Box bounds) {
      words.add("bounds " + Numbers.rounded(bounds.min()) + " to " + Numbers.rounded(bounds.max()));
    }
    return String.join(", ", words);
  }

  /** What an edit does. */
  public static String of(ObjectEdit edit) {
    String deed = edit.declaration().map(kind -> kind.wording(edit)).orElse(edit.kind());
    String values = of(edit.values());
    return deed.isEmpty() || values.isEmpty() ? deed + values : deed + ", " + values;
  }

  /** Such as {@code in "Old oak" on Gullhaven}. The group or the map may be empty. */
  public static String place(String group, String map) {
    return ((group.isEmpty() ? "" : "in " + Texts.quote(group))
            + (map.isEmpty() ? "" : " on " + map))
        .strip();
  }

  /** What a delta does. */
  public static String of(Change change) {
    long before = change.original().size();
    long after = change.result().size();
    return (before == after ? "" : before + " to ") + Numbers.count(after, "byte");
  }

  /** The name that the project gives an edit's object, if any. */
  public static Optional<String> nameOf(Manifest manifest, ObjectEdit edit) {
    Optional<String> label = Optional.ofNullable(edit.name());
    Optional<String> name = manifest.nameOf(edit.object());
    // Without its plugin an addition cannot be told from an edit of the row that it is made from.
    return edit.declaration().isPresent() ? name.or(() -> label) : label.or(() -> name);
  }
}
