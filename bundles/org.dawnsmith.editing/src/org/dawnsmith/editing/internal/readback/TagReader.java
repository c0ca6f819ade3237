package org.dawnsmith.editing.internal.readback;

import java.util.List;
import java.util.Optional;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.fields.internal.Structures;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.EntryDamage;
import org.dawnsmith.packages.Tag;

/** One way of reading an entry. It does nothing with an entry that it does not know. */
interface TagReader {
  /**
   * @throws Refusal if the entry is malformed
   */
  void read(Catalog catalog, Entry entry);

  /**
   * The first fault that some readers find in a tag. A reader that fails on the game's own version
   * of the tag is wrong about it, and is not asked.
   *
   * @param original the installed tag that these bytes replace or come from; it may be absent
   */
  static Optional<Problem> firstFault(
      List<TagReader> readers, Catalog changed, Tag tag, Catalog installed, Tag original) {
    Entry entry = changed.entry(tag);
    for (TagReader reader : readers) {
      Optional<String> fault = reader.faultIn(changed, entry);
      if (fault.isPresent()
          && installed.find(original).flatMap(old -> reader.faultIn(installed, old)).isEmpty()) {
        String kind = Structures.nameOf(entry).map(name -> " (" + name + ")").orElse("");
        return Optional.of(
            Problem.error("The project leaves " + tag + kind + " unreadable. " + fault.get())
                .about(tag.toString()));
      }
    }
    return Optional.empty();
  }

  private Optional<String> faultIn(Catalog catalog, Entry entry) {
    try {
      read(catalog, entry);
      return Optional.empty();
    } catch (Refusal refusal) {
      // Readers, a plugin's too, may refuse in their own words. Only the game's failures name a
      // file.
      if (!(refusal instanceof EntryDamage) && refusal.problem().file() != null) {
        throw refusal;
      }
      return Optional.of(refusal.problem().message());
    }
  }
}
