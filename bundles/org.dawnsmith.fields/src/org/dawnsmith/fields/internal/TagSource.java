package org.dawnsmith.fields.internal;

import java.util.Optional;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.fields.internal.classes.ClassSet;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;

/** The tags that queries and typed references can name, with the classes to read them by. */
public interface TagSource {
  Catalog catalog();

  ClassSet classes();

  /** Those classes, and then the sets that single tags bring along. */
  default Stream<ClassSet> allClasses() {
    return Stream.of(classes());
  }

  /**
   * @throws Refusal if several tags have the name
   */
  Optional<Tag> named(String name);

  /** A 64-bit key that stands for a tag. */
  Optional<Long> keyOf(Tag tag);

  /**
   * @throws Refusal if there is no such tag
   */
  default TagFields fields(Tag tag) {
    return new TagFields(classes(), catalog().entry(tag), catalog().read(tag));
  }

  /**
   * @throws Refusal if the key stands for no tag
   */
  default Tag withKey(long key) {
    return catalog()
        .resolve(key)
        .orElseThrow(() -> new Refusal("No tag of this game has the key 0x" + Numbers.hex(key)));
  }
}
