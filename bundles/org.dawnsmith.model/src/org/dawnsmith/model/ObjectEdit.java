package org.dawnsmith.model;

import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.packages.Tag;
import org.eclipse.jdt.annotation.Nullable;

/**
 * A stored change to one object.
 *
 * @param kind one of {@link EditKinds}, or a third party's
 * @param name a label for people; it plays no part in compiling
 * @param model the mesh that an added placement shows
 */
public record ObjectEdit(
    String kind, RowRef target, @Nullable String name, Values values, @Nullable Tag model) {

  /** An edit with no name and no model. */
  public ObjectEdit(String kind, RowRef target, Values values) {
    this(kind, target, null, values, null);
  }

  /**
   * Unique in a project. It is the row's KEY for a change of the row itself; a removal adds its
   * kind, and any other kind, of which a row may have several, also its identity.
   */
  public String key() {
    return switch (kind) {
      case EditKinds.TRANSFORM, EditKinds.TRIGGER_BOUNDS -> target.key().toString();
      case EditKinds.REMOVE_INSTANCE -> target.key() + "/" + kind;
      default -> target.key() + "/" + kind + "/" + Numbers.hex(target.identity());
    };
  }

  /** Whether this adds a copy or a placement. */
  public boolean isAddition() {
    return target.key().additionKind().filter(kind::equals).isPresent();
  }

  /** Whether this removes a static instance. */
  public boolean isRemoval() {
    return kind.equals(EditKinds.REMOVE_INSTANCE);
  }

  /** The object that this edit changes, adds or removes. */
  public RowKey object() {
    return isAddition() ? target.key().added(target.identity()) : target.key();
  }

  /** This edit with another label, or with none. */
  public ObjectEdit withName(@Nullable String newName) {
    return new ObjectEdit(kind, target, newName, values, model);
  }

  /** This edit with these values in place of all of its own. */
  public ObjectEdit withValues(Values newValues) {
    return new ObjectEdit(kind, target, name, newValues, model);
  }

  /** A refusal that names this edit's object. */
  public Refusal refusal(String cause) {
    return Refusal.about(key(), cause);
  }
}
