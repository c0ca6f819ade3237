package org.dawnsmith.mods.internal.install;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.SortedSet;
import java.util.TreeSet;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.mods.internal.content.JsonFields;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.store.internal.json.JsonFile;
import org.dawnsmith.store.internal.json.JsonValue;
import org.dawnsmith.store.internal.json.StudioJson;

/**
 * The tags whose bytes in an installed mod are newer than those of one running game. A tag is
 * listed in the step that writes its bytes, and leaves only when the game has said that it took
 * them, so an update that is cancelled or never answered is not forgotten.
 *
 * @param game tells that run of the game from others
 */
public record AwaitedRestart(String game, SortedSet<Tag> tags) {
  public static final String FILE_NAME = ".dawnsmith-restart.json";

  private static final int VERSION = 1;
  private static final int MAX_SIZE = 16 << 20;

  /**
   * None if the list is another run's: a game reads everything when it starts.
   *
   * @throws Refusal if the file is damaged
   */
  public static AwaitedRestart in(Path mod, String game) {
    Path file = mod.resolve(FILE_NAME);
    var tags = new TreeSet<Tag>();
    if (Files.exists(file)) {
      JsonValue json = JsonFile.decode(file, SafeFiles.read(file, MAX_SIZE)).root();
      json.get("version").integer(VERSION, VERSION);
      if (json.get("game").string().equals(game)) {
        tags.addAll(json.get("tags").list(tag -> new Tag(tag.hex(8))));
      }
    }
    return new AwaitedRestart(game, tags);
  }

  public AwaitedRestart with(Collection<Tag> more) {
    var all = new TreeSet<>(tags);
    all.addAll(more);
    return new AwaitedRestart(game, all);
  }

  public AwaitedRestart without(Collection<Tag> taken) {
    var rest = new TreeSet<>(tags);
    taken.forEach(rest::remove);
    return new AwaitedRestart(game, rest);
  }

  public ModFile file() {
    return ModFile.of(
        StudioJson.writeReadable(
            new JsonFields()
                .put("version", VERSION)
                .text("game", game)
                .texts("tags", tags.stream().map(tag -> "0x" + tag).toList())
                .object()));
  }
}
