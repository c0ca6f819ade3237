package org.dawnsmith.editing;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.dawnsmith.compiler.InstalledLayout;
import org.dawnsmith.compiler.Registry;
import org.dawnsmith.compiler.Row;
import org.dawnsmith.compiler.Space;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Lazy;
import org.dawnsmith.fields.internal.Structures;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.scene.internal.world.RowLabels;

/** Reads labels from the installed game. What cannot be read has none, which stops nothing. */
final class GameLabels {
  private final ChosenGame game;
  private final Registry registry;
  private final Lazy<RowLabels> rows;
  private final Map<RowKey, Optional<GameLabel>> known = new HashMap<>();
  private final Lazy<Boolean> opens;

  GameLabels(ChosenGame game, Registry registry) {
    this.game = game;
    this.registry = registry;
    rows = new Lazy<>(() -> new RowLabels(game.installation()));
    opens = new Lazy<>(() -> tried(() -> Optional.of(game.installation())).isPresent());
  }

  Optional<GameLabel> of(RowKey row) {
    return opens.get()
        ? known.computeIfAbsent(row, key -> tried(() -> read(key)))
        : Optional.empty();
  }

  /** An entry's name, or else what kind of entry it is. */
  Optional<GameLabel> of(Tag tag) {
    if (!opens.get()) {
      return Optional.empty();
    }
    Catalog tags = game.installation();
    return tried(
            () ->
                tags.name(tag)
                    .or(
                        () ->
                            tags.find(tag)
                                .flatMap(Structures::nameOf)
                                .map(kind -> kind + " " + tag)))
        .map(GameLabel::ofEntry);
  }

  private Optional<GameLabel> read(RowKey key) {
    Catalog tags = game.installation();
    InstalledLayout layout = registry.layout(key);
    Row row = layout.locate(tags, key);
    List<Space> spaces = layout.spaces(tags, row);
    Optional<RowKey> owner = spaces.stream().map(Space::owner).filter(Objects::nonNull).findFirst();
    RowLabels.Found found =
        rows.get()
            .find(key, owner)
            .orElseGet(() -> new RowLabels.Found(layout.ownLabel(tags, row).orElse(""), ""));
    return Optional.of(
        GameLabel.of(
            layout.reference(tags, key),
            found.label(),
            found.map(),
            layout.read(tags, row),
            spaces));
  }

  private static <T> Optional<T> tried(Supplier<Optional<T>> reading) {
    try {
      return reading.get();
    } catch (Refusal unreadable) {
      return Optional.empty();
    }
  }
}
