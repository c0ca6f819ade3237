package org.dawnsmith.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import org.dawnsmith.model.internal.DeclaredKinds;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;

/**
 * What a bundle has declared in {@code org.dawnsmith.model.editKinds}: all that is particular to
 * one kind of object edit. Only the last three methods load a class of that bundle.
 *
 * @noimplement Kinds are declared in {@code plugin.xml}. Methods may be added.
 */
public interface EditKind {
  /** What an edit does to its row, which also decides its {@linkplain ObjectEdit#key key}. */
  enum Effect {
    /** Sets values, which the row's layout writes. */
    CHANGES,
    /** Makes a new object from the row. A rule builds it. */
    ADDS,
    /** Takes the row's object away. A rule builds that. */
    REMOVES
  }

  /** Whether an edit names a {@linkplain ObjectEdit#model model}. */
  enum ModelUse {
    NONE,
    OPTIONAL,
    REQUIRED
  }

  /** The kinds of the running product and its plugins: Dawnsmith's own first, then by id. */
  static List<EditKind> installed() {
    return DeclaredKinds.installed().all();
  }

  /** The kind of that id, unless its plugin is missing. */
  static Optional<EditKind> find(String id) {
    return DeclaredKinds.installed().find(id);
  }

  /** The kinds that have an effect on rows of a layout, in the order of {@link #installed}. */
  static List<EditKind> of(Effect effect, String layout) {
    return DeclaredKinds.installed().of(effect, layout);
  }

  /** The keys that an edit which removes a row can have. */
  static List<String> removalKeys(RowKey row) {
    var keys = new ArrayList<String>();
    for (EditKind kind : of(Effect.REMOVES, row.layout())) {
      keys.add(row + "/" + kind.id());
    }
    return keys;
  }

  /** The row that the edit with this key removes, if it is a removal's key in either case. */
  static Optional<RowKey> removedBy(String editKey) {
    int slash = editKey.lastIndexOf('/');
    return RowKey.parse(editKey.substring(0, Math.max(slash, 0)))
        .filter(
            row ->
                removalKeys(row).stream()
                    .anyMatch((row + editKey.substring(slash))::equalsIgnoreCase));
  }

  /** What a project stores. */
  String id();

  /** The id of the bundle that declares it. */
  String bundle();

  /** Whether it changes, adds or removes. */
  Effect effect();

  /** Whether its edits can be about rows of that layout. */
  boolean takes(String layout);

  /** Whether it lists that layout by name, and not just among all. */
  boolean names(String layout);

  /** The values that its edits may set. */
  Set<Values.Field> fields();

  /** Whether its edits name a model. */
  ModelUse modelUse();

  /** Whether a tag is of the class that the kind takes as a model; true if it declares none. */
  boolean takesModel(Entry model);

  /** Whether its new objects start as their row's object, and not as a model put into a holder. */
  default boolean copies() {
    return effect() == Effect.ADDS && modelUse() != ModelUse.REQUIRED;
  }

  /** Whether its rules leave every installed row at its offset, and so need not identify rows. */
  boolean keepsRows();

  /** The first of the kind's limits that an edit breaks, in words that follow its KEY. */
  Optional<String> breach(ObjectEdit edit);

  /** What an edit does, apart from its values, such as "added copy"; empty if the values say it. */
  String wording(ObjectEdit edit);

  /** Whole sentences about what an edit does not do that its author might expect. */
  List<String> caveats(ObjectEdit edit);

  /** As the kind's {@link IdentityScheme} has it; the random number itself if there is none. */
  long identity(Catalog baseline, RowRef source, long random);

  /** As the kind's {@link IdentityScheme} has it; empty if there is none. */
  OptionalLong ofSet(String name);

  /** As the kind's {@link Placer} has it; empty if there is none. */
  Optional<RowKey> rowFor(Catalog installed, Tag model, Tag holder);
}
