package org.dawnsmith.lua.internal;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.lua.internal.flow.Evaluator;
import org.dawnsmith.lua.internal.flow.Lexicon;
import org.dawnsmith.lua.internal.flow.Vocabulary;
import org.dawnsmith.lua.internal.syntax.Chunk;

/**
 * Gathers the names of scripts and of all that they require. It reads a file again if it changed.
 */
final class Lexicons {
  private final Sources sources;
  private final Map<Path, Kept> kept = new HashMap<>();

  private record Kept(Object stamp, Vocabulary words) {}

  Lexicons(Sources sources) {
    this.sources = sources;
  }

  /**
   * @param known texts that count in place of their files
   */
  Lexicon of(List<Path> files, Map<Path, Vocabulary> known, Modules modules) {
    var found = new HashMap<Path, Vocabulary>();
    var waiting = new ArrayDeque<>(files);
    boolean complete = true;
    while (!waiting.isEmpty()) {
      Path file = waiting.remove();
      if (found.containsKey(file) || modules.path().isGenerated(file)) {
        continue;
      }
      try {
        Vocabulary words = known.get(file) instanceof Vocabulary given ? given : read(file);
        found.put(file, words);
        for (String module : words.modules()) {
          Optional<Path> required = modules.find(module);
          required
              .filter(it -> modules.path().roleOf(it) != Evaluator.Role.TEST)
              .ifPresent(waiting::add);
          complete &= required.isPresent() || SearchPath.isGenerated(module);
        }
      } catch (Refusal unreadable) {
        complete = false;
      }
    }
    return new Lexicon(found, complete);
  }

  private Vocabulary read(Path file) {
    Object stamp = sources.stamp(file);
    Kept old = kept.get(file);
    if (old == null || !old.stamp.equals(stamp)) {
      old = new Kept(stamp, Vocabulary.of(Chunk.parse(sources.text(file))));
      kept.put(file, old);
    }
    return old.words;
  }
}
