package org.dawnsmith.ui.internal.document;

import java.util.Comparator;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.internal.world.Scene;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** What objects are listed and searched under: their kind in the scene, or a plugin's layout. */
public record ObjectCategory(ObjectKind kind, String label, String icon)
    implements Comparable<ObjectCategory> {
  private static final Comparator<ObjectCategory> ORDER =
      Comparator.comparing(ObjectCategory::kind)
          .thenComparing(ObjectCategory::label)
          .thenComparing(ObjectCategory::icon);
  private static final List<ObjectCategory> OF_KINDS =
      Stream.of(ObjectKind.values())
          .map(kind -> new ObjectCategory(kind, kind.label(), ObjectLooks.icon(kind)))
          .toList();

  public static ObjectCategory of(ObjectKind kind) {
    return OF_KINDS.get(kind.ordinal());
  }

  /** The scene has no word for a plugin's objects, so their layout says what they are. */
  public static ObjectCategory of(Scene scene, int object) {
    ObjectKind kind = scene.kind(object);
    if (kind == ObjectKind.MARKER && scene.key(object).orElse(null) instanceof RowKey key) {
      return new ObjectCategory(kind, ObjectLooks.traits(key).label(), ObjectLooks.icon(key));
    }
    return of(kind);
  }

  /** The label of every category there can be, sorted. */
  public static SortedSet<String> labels() {
    var labels = new TreeSet<String>();
    OF_KINDS.forEach(category -> labels.add(category.label));
    ObjectLooks.DECLARED.layouts().forEach(layout -> labels.add(layout.traits().label()));
    return labels;
  }

  /** The label of a folder of them. */
  public String plural() {
    return switch (kind) {
      case TERRAIN, WATER, SKY, COLLISION -> label;
      default -> label.endsWith("s") ? label : label + "s";
    };
  }

  @Override
  @NonNullByDefault({})
  public int compareTo(ObjectCategory other) {
    return ORDER.compare(this, other);
  }
}
