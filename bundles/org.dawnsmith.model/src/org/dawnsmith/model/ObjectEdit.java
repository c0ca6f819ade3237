package org.dawnsmith.model;

import java.util.Optional;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.packages.Tag;
import org.eclipse.jdt.annotation.Nullable;

/**
 * A stored change to one object.
 *
 * @param kind the id of an {@link EditKind}, which need not be installed
 * @param name a label for people; it plays no part in compiling
 * @param model what a new object shows, if its kind takes a model
 */
public record ObjectEdit(
    String kind, RowRef target, @Nullable String name, Values values, @Nullable Tag model) {

  /** An edit with no name and no model. */
  public ObjectEdit(String kind, RowRef target, Values values) {
    this(kind, target, null, values, null);
  }

  /** What its kind has declared, unless that kind's plugin is missing. */
  public Optional<EditKind> declaration() {
    return EditKind.find(kind);
  }

  /**
   * Unique in a project. It is the row's KEY for a change of the row itself; a removal adds its
   * kind; an addition, of which a row may have several, also its identity. So does an edit whose
   * kind is not installed, so that it is never taken for another.
   */
  public String key() {
    if (isChange()) {
      return target.key().toString();
    }
    String ofKind = target.key() + "/" + kind;
    return isRemoval() ? ofKind : ofKind + "/" + Numbers.hex(target.identity());
  }

  /** Whether this sets values of an installed row. */
  public boolean isChange() {
    return has(EditKind.Effect.CHANGES);
  }

  /** Whether this adds an object. */
  public boolean isAddition() {
    return has(EditKind.Effect.ADDS);
  }

  /** Whether this removes an installed object. */
  public boolean isRemoval() {
    return has(EditKind.Effect.REMOVES);
  }

  /** Whether neither its kind nor its layout has a dot, which Sunrise Studio would refuse. */
  public boolean isStandard() {
    return !kind.contains(".") && !target.layout().contains(".");
  }

  /** The object that this edit changes, adds or removes. */
  public RowKey object() {
    return isAddition() ? target.key().added(kind, target.identity()) : target.key();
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

  private boolean has(EditKind.Effect effect) {
    Optional<EditKind> declared = declaration();
    return declared.isPresent() && declared.get().effect() == effect;
  }
}
