package org.dawnsmith.mods.internal.build;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.core.Problem;
import org.dawnsmith.fixtures.Harbor;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.packages.GameFiles;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.OverlayCatalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.internal.cache.ResultCache;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReadableEntriesTest {
  private static final Tag COMPOUND = new Tag(0x810B800D);

  @Test
  void aPassHoldsOnlyForTheBytesThatEarnedIt(@TempDir Path folder) {
    Installation game = ChosenGame.at(GameFiles.in(Harbor.copy("game", folder))).installation();
    TagData sound = game.read(COMPOUND);
    TagData damaged = sound.edit().put32(0, 0).toData(COMPOUND);

    assertEquals(Optional.empty(), faultOf(sound, game));
    assertTrue(faultOf(damaged, game).isPresent());
    assertTrue(faultOf(damaged, game).isPresent(), "a failure is not remembered as a pass");
    assertEquals(Optional.empty(), faultOf(sound, game));
  }

  private static Optional<Problem> faultOf(TagData data, Installation game) {
    try (var cache = ResultCache.of(game)) {
      var readable = new ReadableEntries(game, cache);
      var item = new OverlayCatalog.Item(game.entry(COMPOUND), data);
      Optional<Problem> fault =
          readable.faultOf(new OverlayCatalog(game, List.of(item)), COMPOUND, COMPOUND);
      readable.remember();
      return fault;
    }
  }
}
