package org.dawnsmith.team.internal.diff;

import java.util.List;
import org.dawnsmith.compiler.Baseline;
import org.dawnsmith.compiler.InstalledLayout;
import org.dawnsmith.compiler.Registry;
import org.dawnsmith.compiler.internal.rows.RowCheck;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.RowRef;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Catalog;

/** The values that objects have before any edit, as far as there is a game to tell. */
public record InstalledValues(ChosenGame game, Registry registry) {
  /** None without the game or the layout, or if the game's row is not the one that is meant. */
  public Values of(RowRef reference) {
    if (game.files().isEmpty()) {
      return Values.NONE;
    }
    try {
      Catalog tags = game.installation();
      InstalledLayout layout = registry.layout(reference.key());
      return layout.read(tags, RowCheck.locate(reference, layout, Baseline.of(tags, List.of())));
    } catch (Refusal unknown) {
      return Values.NONE;
    }
  }
}
