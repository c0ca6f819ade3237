package org.dawnsmith.packages;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;

/**
 * A way in which the tags of one class name other tags, so that a catalog can answer the reverse
 * question with {@link Catalog#referrers}. Keep each link in a constant.
 *
 * @param id names the link's index in the disk cache: make it unique, and change it whenever the
 *     reader's answers change
 * @param ownerClass the class of the tags that hold the references
 */
public record Link(String id, int ownerClass, Reader reader) {

  /** The target under which a catalog lists the owners that are too malformed to read. */
  public static final Tag UNREADABLE = Tag.NONE;

  /** Reads the references of one owner. */
  @FunctionalInterface
  public interface Reader {
    /**
     * @param keys resolves 64-bit keys; the answer must depend on nothing else but the owner
     * @throws Refusal if the owner is malformed
     */
    Collection<Tag> targets(TagData owner, LongFunction<Optional<Tag>> keys);
  }

  /** The link that the tag field at one offset makes. */
  public static Link field(int ownerClass, int offset) {
    return new Link(
        "field " + Numbers.hex(ownerClass) + " " + offset,
        ownerClass,
        (owner, keys) -> List.of(owner.tagAt(offset)));
  }

  /**
   * Thirty bits of any number, in a form that is never taken for "no tag". A link with such targets
   * finds the few owners that may hold the number.
   */
  public static Tag digest(long number) {
    return new Tag(Long.hashCode(number) >>> 1 | 1);
  }

  Set<Tag> targetsOf(TagData owner, Catalog catalog) {
    try {
      return reader.targets(owner, catalog::resolve).stream()
          .filter(target -> !target.isNone())
          .collect(Collectors.toSet());
    } catch (Refusal malformed) {
      return Set.of(UNREADABLE);
    }
  }
}
