package org.dawnsmith.mods.internal.build;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.dawnsmith.core.internal.Lazy;
import org.dawnsmith.loadcheck.internal.BuiltCatalog;
import org.dawnsmith.mods.internal.install.ModFile;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.internal.cache.CacheReader;
import org.dawnsmith.packages.internal.cache.CacheWriter;

/**
 * Tells whether a build's files answer a check's questions as another build's did. The game's own
 * answers are left out, since a cache is of one game. Any thread may ask.
 */
final class BuiltAnswers {
  private final BuiltCatalog built;
  private final Map<Tag, Entry> changed = new HashMap<>();
  private final Map<Tag, String> hashes = new ConcurrentHashMap<>();
  private final Map<Integer, String> classes = new ConcurrentHashMap<>();
  private final Lazy<String> keys;

  /** See {@link AskedTags}. */
  record Questions(
      List<Tag> lookedUp, List<Tag> read, List<Integer> searchedClasses, boolean usedKeys) {}

  /** What a check asked, and a digest of what it was told. */
  record Inquiry(Questions questions, String answers) {
    static Inquiry read(CacheReader in) {
      return new Inquiry(
          new Questions(in.all(in::tag), in.all(in::tag), in.all(in::number), in.flag()),
          in.text());
    }

    CacheWriter writeTo(CacheWriter out) {
      return out.putAll(questions.lookedUp, out::put)
          .putAll(questions.read, out::put)
          .putAll(questions.searchedClasses, out::put)
          .put(questions.usedKeys)
          .put(answers);
    }
  }

  BuiltAnswers(BuiltCatalog built) {
    this.built = built;
    built.changed().forEach(tag -> changed.put(tag, built.entry(tag)));
    keys = new Lazy<>(built::digestOfKeys);
  }

  Inquiry to(AskedTags asked) {
    var questions =
        new Questions(
            asked.lookedUp.stream().filter(tag -> !asked.read.contains(tag)).toList(),
            List.copyOf(asked.read),
            List.copyOf(asked.searchedClasses),
            asked.usedKeys);
    return new Inquiry(questions, digestOf(questions));
  }

  boolean areAsIn(Inquiry earlier) {
    return earlier.answers.equals(digestOf(earlier.questions));
  }

  private String digestOf(Questions questions) {
    var out = new CacheWriter();
    out.putAll(changedOf(questions.lookedUp), out::put);
    putWithBytes(changedOf(questions.read), out);
    out.putAll(questions.searchedClasses, tagClass -> out.put(digestOfClass(tagClass)));
    return out.put(questions.usedKeys ? keys.get() : "").digest();
  }

  private String digestOfClass(int tagClass) {
    return classes.computeIfAbsent(
        tagClass,
        key -> putWithBytes(built.changedOfClass(tagClass).toList(), new CacheWriter()).digest());
  }

  private List<Entry> changedOf(List<Tag> tags) {
    return tags.stream().filter(changed::containsKey).map(changed::get).toList();
  }

  private CacheWriter putWithBytes(List<Entry> entries, CacheWriter out) {
    return out.putAll(entries, entry -> out.put(entry).put(hashOf(entry.tag())));
  }

  private String hashOf(Tag tag) {
    return hashes.computeIfAbsent(tag, key -> ModFile.hashOf(out -> built.writeTo(tag, out)));
  }
}
