package org.dawnsmith.compiler.internal.steps;

import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.internal.cache.CacheReader;
import org.dawnsmith.packages.internal.cache.CacheWriter;

/**
 * What has been asked of a baseline, briefly enough to be stored with each cached part. The game's
 * entries are many, and count by their <i>sort</i>; those that a project adds count one by one.
 *
 * @param readSorts of the game's entries whose bytes were read
 * @param foundSorts of the game's entries that were looked up
 * @param searchedClasses of which all entries were listed or searched
 * @param otherTags those that were asked for, and that the game does not have
 */
record BaselineQuestions(
    Set<Integer> readSorts,
    Set<Integer> foundSorts,
    Set<Integer> searchedClasses,
    Set<Tag> otherTags) {
  /** Among the searched classes, once entries were listed whatever their class. */
  static final int EVERY_CLASS = 0;

  /** None yet; any thread may add to them. */
  static BaselineQuestions growing() {
    return new BaselineQuestions(
        ConcurrentHashMap.newKeySet(),
        ConcurrentHashMap.newKeySet(),
        ConcurrentHashMap.newKeySet(),
        ConcurrentHashMap.newKeySet());
  }

  static BaselineQuestions read(CacheReader in) {
    return new BaselineQuestions(
        new HashSet<>(in.all(in::number)),
        new HashSet<>(in.all(in::number)),
        new HashSet<>(in.all(in::number)),
        new HashSet<>(in.all(in::tag)));
  }

  /** An entry's class, or its type where its reference is another entry. */
  static int sortOf(Entry entry) {
    return entry.reference() >>> 16 == 0x8080 ? entry.reference() : entry.typeInfo();
  }

  void writeTo(CacheWriter out) {
    out.putAll(readSorts, out::put)
        .putAll(foundSorts, out::put)
        .putAll(searchedClasses, out::put)
        .putAll(otherTags, out::put);
  }

  BaselineQuestions copy() {
    BaselineQuestions copy = growing();
    copy.addAll(this);
    return copy;
  }

  void addAll(BaselineQuestions more) {
    readSorts.addAll(more.readSorts);
    foundSorts.addAll(more.foundSorts);
    searchedClasses.addAll(more.searchedClasses);
    otherTags.addAll(more.otherTags);
  }

  /** Whether an answer may rest on the bytes of an entry. */
  boolean mayHaveRead(Entry entry) {
    return searchedClasses.contains(entry.reference())
        || (entry.origin() == Entry.Origin.INSTALLED
            ? readSorts.contains(sortOf(entry))
            : otherTags.contains(entry.tag()));
  }

  /** Whether an answer may rest on an entry's being there, or on its size or name. */
  boolean mayHaveFound(Entry entry) {
    return mayHaveRead(entry)
        || searchedClasses.contains(EVERY_CLASS)
        || entry.origin() == Entry.Origin.INSTALLED && foundSorts.contains(sortOf(entry));
  }
}
