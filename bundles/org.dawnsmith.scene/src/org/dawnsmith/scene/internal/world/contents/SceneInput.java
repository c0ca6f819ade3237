package org.dawnsmith.scene.internal.world.contents;

import java.util.List;
import org.dawnsmith.compiler.AddedAndRemoved;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.core.Difference;
import org.dawnsmith.model.ObjectEdit;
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

  /** The additions and removals that came, went or changed. */
  List<Difference<String, ObjectEdit>> differencesTo(SceneInput later) {
    return edits.differencesTo(later.edits);
  }
}
