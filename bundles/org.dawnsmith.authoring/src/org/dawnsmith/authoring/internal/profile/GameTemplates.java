package org.dawnsmith.authoring.internal.profile;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.scene.internal.vertices.DeclarationTable;
import org.eclipse.core.runtime.IProgressMonitor;

/**
 * A profile that a game satisfies. Vertex colours and cut-outs are optional.
 *
 * @param game as installed, never with a project's changes
 */
public record GameTemplates(Catalog game, Profile profile, MeshTemplate mesh) {
  /**
   * The first known profile that the game satisfies.
   *
   * @throws Refusal naming the check that the real game's profile failed, if there is none
   */
  public static GameTemplates find(Catalog game, IProgressMonitor monitor) {
    var causes = new ArrayList<String>();
    List<Profile> known = Profile.known();
    for (Profile profile : known) {
      try {
        return of(game, profile, monitor);
      } catch (Refusal unsatisfied) {
        causes.add(unsatisfied.getMessage());
      }
    }
    throw new Refusal(
        "Models cannot be imported for this game, which does not satisfy the profile of "
            + known.getFirst().name()
            + ". "
            + causes.getFirst());
  }

  /**
   * @throws Refusal naming the check that fails
   */
  public static GameTemplates of(Catalog game, Profile profile, IProgressMonitor monitor) {
    material(game, profile.standard(), MaterialKind.STANDARD);
    MaterialTemplate.of(game, profile.shadow());
    MaterialTemplate.of(game, profile.depth());
    return new GameTemplates(game, profile, MeshTemplate.find(game, profile, monitor));
  }

  /** Why the game cannot draw such materials; empty if it can. */
  public Optional<String> whyNot(MaterialKind kind) {
    try {
      MaterialTemplate template = material(kind);
      if (kind == MaterialKind.CUT_OUT) {
        template.cutoffField();
        cutOutShadow().cutoffField();
      }
      return Optional.empty();
    } catch (Refusal unsatisfied) {
      return Optional.of(unsatisfied.problem().message());
    }
  }

  /**
   * @throws Refusal if {@link #whyNot} has a reason
   */
  public MaterialTemplate material(MaterialKind kind) {
    return material(
        game,
        switch (kind) {
          case STANDARD -> profile.standard();
          case VERTEX_COLOURS -> profile.vertexColours();
          case CUT_OUT -> profile.cutOut();
        },
        kind);
  }

  /** A cut-out's shadow has holes too, and so a material of its own. */
  public MaterialTemplate cutOutShadow() {
    return MaterialTemplate.of(game, profile.cutOutShadow()).requireSlots(1);
  }

  private static MaterialTemplate material(Catalog game, Profile.Shaded wanted, MaterialKind kind) {
    MaterialTemplate template = MaterialTemplate.of(game, wanted).requireSlots(kind.slots());
    if (kind.constantBytes() > 0) {
      template.requireConstants(game, kind.constantBytes());
    }
    if (DeclarationTable.streams(game, kind.declaration()).noneMatch(kind::isLaidOutAs)) {
      throw new Refusal("Vertex declaration " + kind.declaration() + " is not the known one");
    }
    return template;
  }
}
