package org.dawnsmith.mods.internal.content;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.NonNull;

/**
 * Where a row, or something that it owns, holds pointers.
 *
 * @param links by offset
 */
public record RowShape(int size, List<Link> links) {
  /** A field that holds a pointer. */
  public sealed interface Link {
    int offset();

    /** The shape of what it leads to, if that holds pointers too. */
    default Optional<RowShape> child() {
      return Optional.empty();
    }
  }

  /** An array field whose rows belong to this row. */
  public record OwnedArray(int offset, @NonNull Optional<RowShape> child) implements Link {}

  /** An owned array of 4-byte rows that may grow in an installed row too. */
  public record NestableArray(int offset) implements Link {
    public static final RowShape ROW = row(4);
  }

  /** A pointer to a structure. */
  public record ObjectPointer(int offset, @NonNull Optional<RowShape> child) implements Link {}

  /** A pointer to a row of the array in another field of the same tag. */
  public record RowPointer(int offset, int arrayField) implements Link {}

  static RowShape row(int size) {
    return new RowShape(size, List.of());
  }

  RowShape owning(int... offsets) {
    return with(IntStream.of(offsets).mapToObj(at -> new OwnedArray(at, Optional.empty())));
  }

  RowShape owning(int offset, RowShape element) {
    return with(new OwnedArray(offset, Optional.of(element)));
  }

  RowShape pointing(int... offsets) {
    return with(IntStream.of(offsets).mapToObj(at -> new ObjectPointer(at, Optional.empty())));
  }

  RowShape pointing(int offset, RowShape object) {
    return with(new ObjectPointer(offset, Optional.of(object)));
  }

  RowShape with(Link link) {
    return with(Stream.of(link));
  }

  private RowShape with(Stream<Link> more) {
    return new RowShape(
        size,
        Stream.concat(links.stream(), more).sorted(Comparator.comparingInt(Link::offset)).toList());
  }
}
