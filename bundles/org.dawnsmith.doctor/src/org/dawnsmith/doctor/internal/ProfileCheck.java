package org.dawnsmith.doctor.internal;

import org.dawnsmith.authoring.internal.profile.GameTemplates;
import org.dawnsmith.authoring.internal.profile.MaterialKind;
import org.dawnsmith.authoring.internal.profile.Profile;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.packages.Catalog;

/** Whether the game has what own models are modelled on. A lack only limits what is imported. */
record ProfileCheck(Catalog game) {
  void run(Tally tally) {
    tally.one("the game", () -> examine(tally));
  }

  private void examine(Tally tally) {
    Profile real = Profile.known().getFirst();
    try {
      GameTemplates templates = GameTemplates.of(game, real, tally.monitor());
      for (MaterialKind kind : MaterialKind.values()) {
        templates
            .whyNot(kind)
            .ifPresent(
                cause -> tally.limit(real.name(), kind.label() + " are not imported. " + cause));
      }
    } catch (Refusal unsatisfied) {
      tally.limit(
          real.name(),
          "the game does not satisfy this profile, so "
              + consequence(tally)
              + ". "
              + unsatisfied.getMessage());
    }
  }

  private String consequence(Tally tally) {
    try {
      return "models are imported with that of "
          + GameTemplates.find(game, tally.monitor()).profile().name();
    } catch (Refusal noneFits) {
      return "no model can be imported";
    }
  }
}
