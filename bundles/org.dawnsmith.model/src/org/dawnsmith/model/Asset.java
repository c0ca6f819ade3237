package org.dawnsmith.model;

import java.util.List;
import java.util.Optional;
import org.dawnsmith.packages.Tag;
import org.eclipse.jdt.annotation.Nullable;

/**
 * A file that a project adds.
 *
 * @param path relative to the project folder: the bytes, or for a derived asset their delta
 * @param content of the asset's final bytes
 * @param entry what it is built as; null for a source asset
 * @param base the installed tag that a derived asset is a delta of
 */
public record Asset(
    String id,
    String name,
    String path,
    Fingerprint content,
    @Nullable NativeEntry entry,
    @Nullable Base base) {

  /** How an asset is stored and whether it is built. */
  public enum Kind {
    ADDED,
    DERIVED,
    /** Kept with the project, and never built. */
    SOURCE
  }

  /**
   * The package entry that an asset becomes.
   *
   * @param name makes it a named tag
   * @param aliases 64-bit keys that stand for it; kept in ascending unsigned order
   */
  public record NativeEntry(
      int packageId,
      int index,
      int reference,
      int typeInfo,
      @Nullable String name,
      List<Long> aliases) {
    /** The lowest id that a mod's own package can have. */
    public static final int FIRST_PACKAGE = 0x0100;

    /** The highest id that a mod's own package can have. */
    public static final int LAST_PACKAGE = 0x0CFF;

    public NativeEntry {
      aliases = aliases.stream().sorted(Long::compareUnsigned).toList();
    }

    /** The tag that the asset is built as. */
    public Tag tag() {
      return Tag.of(packageId, index);
    }
  }

  /** An installed tag as it was when an asset was derived from it. */
  public record Base(Tag tag, Fingerprint original) {}

  /** Derived if it has a base, added if it has only an entry, and otherwise a source. */
  public Kind kind() {
    return base != null ? Kind.DERIVED : entry != null ? Kind.ADDED : Kind.SOURCE;
  }

  /** The tag that it is built as; none for a source asset. */
  public Optional<Tag> tag() {
    return entry instanceof NativeEntry built ? Optional.of(built.tag()) : Optional.empty();
  }
}
