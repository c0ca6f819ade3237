package org.dawnsmith.store.internal.loose;

import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.fields.internal.data.ParsedTag;
import org.dawnsmith.model.LooseFile;
import org.dawnsmith.model.LooseFiles;
import org.dawnsmith.model.internal.AssetLinks;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.store.internal.loose.TftReference.Kind;

/**
 * Finds the loose tags that name something: by a reference, by a plain number in a field for one,
 * or, without a layout, by any word. A damaged file names nothing.
 */
public record LooseUsers(LooseFiles files) {
  /** Those that hold the number of one of some tags. */
  public List<LooseFile> ofTags(Collection<Tag> tags) {
    return of(List.of(), tags, List.of());
  }

  /** Those that hold one of some names of loose tags, numbers or 64-bit keys. */
  public List<LooseFile> of(Collection<String> names, Collection<Tag> tags, Collection<Long> keys) {
    var targets = new HashSet<>(names);
    tags.forEach(tag -> targets.add(targetOf(tag)));
    keys.forEach(key -> targets.add(Kind.WIDEREF.targetOf(key)));
    return files.tagFiles().stream()
        .filter(file -> targetsOf(file).anyMatch(targets::contains))
        .toList();
  }

  /** How a file spells a reference to that number. */
  public static String targetOf(Tag tag) {
    return Kind.TAGREF.targetOf(tag.value());
  }

  /** A new version of each file that holds the number of a tag that moves. */
  public List<LooseFile> following(Map<Tag, Tag> moves) {
    return ofTags(moves.keySet()).stream()
        .map(old -> LooseFile.of(old.path(), following(read(old), moves).toBytes()))
        .toList();
  }

  private static TftFile following(TftFile file, Map<Tag, Tag> moves) {
    byte[] data = AssetLinks.following(file.data(), moves);
    places(file, Kind.TAGREF)
        .forEach(
            at -> {
              var old = new Tag((int) Unsigned.get(file.data(), at, Integer.BYTES));
              Unsigned.put(data, at, Integer.BYTES, moves.getOrDefault(old, old).value());
            });
    return file.withData(
        data, file.references().stream().map(old -> following(old, moves)).toList());
  }

  private static TftReference following(TftReference old, Map<Tag, Tag> moves) {
    return old.kind() == Kind.TAGREF
            && !old.isByName()
            && moves.get(new Tag((int) old.number())) instanceof Tag next
        ? new TftReference(old.offset(), old.kind(), old.flags(), targetOf(next))
        : old;
  }

  private static Stream<String> targetsOf(LooseFile stored) {
    try {
      TftFile file = read(stored);
      return Stream.concat(
          file.references().stream().map(TftReference::target),
          Stream.of(Kind.values()).flatMap(kind -> numbersIn(file, kind)));
    } catch (Refusal reportedByChecks) {
      return Stream.empty();
    }
  }

  private static Stream<String> numbersIn(TftFile file, Kind kind) {
    return places(file, kind)
        .mapToLong(at -> Unsigned.get(file.data(), at, kind.width))
        .filter(value -> !kind.isNone(value))
        .mapToObj(kind::targetOf);
  }

  private static IntStream places(TftFile file, Kind kind) {
    if (!(file.layout() instanceof TftLayout layout)) {
      return IntStream.range(0, file.data().length / kind.width).map(word -> word * kind.width);
    }
    return ParsedTag.of(layout.classSet(), file.tagClass(), TagData.wrap(Tag.NONE, file.data()))
        .references()
        .stream()
        .filter(field -> Kind.of(field.member().encoding()) == kind)
        .mapToInt(field -> field.offset());
  }

  private static TftFile read(LooseFile file) {
    return TftFile.read(Path.of(""), file);
  }
}
