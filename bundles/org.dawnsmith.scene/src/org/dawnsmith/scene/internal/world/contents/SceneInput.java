package org.dawnsmith.scene.internal.world.contents;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.dawnsmith.compiler.AddedAndRemoved;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.core.Difference;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Catalog;

/**
 * What a scene shows.
 *
 * @param catalog what readers read. Every installed row is at the offset that its KEY names, so a
 *     reader need not know that a rule has inserted or dropped rows
 * @param edits what is laid over that
 */
public record SceneInput(Catalog catalog, AddedAndRemoved edits) {
  /** A game as it is installed or built. */
  public static SceneInput of(Catalog game) {
    return new SceneInput(game, AddedAndRemoved.none());
  }

  public static SceneInput of(CompileResult project) {
    return new SceneInput(project.keyedCatalog(), project.addedAndRemoved());
  }

  /** The project's, and then those that rules imply. */
  List<ObjectEdit> additions() {
    return withImplied(edits.additions(), ObjectEdit::isAddition);
  }

  /** The project's, and then those that rules imply. */
  List<ObjectEdit> removals() {
    return withImplied(edits.removals(), ObjectEdit::isRemoval);
  }

  ObjectEdit addition(RowKey object) {
    return edits
        .addition(object)
        .orElseGet(() -> Objects.requireNonNull(edits.implied().get(object.toString())));
  }

  boolean isImplied(ObjectEdit edit) {
    return edits.implied().containsKey(edit.key());
  }

  /** Whether the object of a removal, which may have been dropped, is removed. */
  boolean removesObjectOf(ObjectEdit removal) {
    return edits.isRemoved(removal.object()) || isImplied(removal);
  }

  /** The additions and removals that came, went or changed. */
  List<Difference<String, ObjectEdit>> differencesTo(SceneInput later) {
    var all = new ArrayList<>(edits.differencesTo(later.edits));
    all.addAll(edits.implied().differencesTo(later.edits.implied()));
    return all;
  }

  private List<ObjectEdit> withImplied(List<ObjectEdit> own, Predicate<ObjectEdit> wanted) {
    return Stream.concat(own.stream(), edits.implied().values().stream().filter(wanted)).toList();
  }
}
