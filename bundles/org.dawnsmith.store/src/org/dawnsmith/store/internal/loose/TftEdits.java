package org.dawnsmith.store.internal.loose;

import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.fields.internal.classes.ClassSet;
import org.dawnsmith.fields.internal.classes.TagClass;
import org.dawnsmith.fields.internal.data.ParsedTag;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;

/** Makes the file of a loose tag from bytes as the game reads them. */
public final class TftEdits {
  private TftEdits() {}

  /**
   * A name as it was typed, in lower case, and with the usual type of the class if it has none.
   *
   * @throws Refusal if a new file cannot have that name
   */
  public static String newName(String typed, Optional<TagClass> described) {
    String name =
        typed.strip().toLowerCase(Locale.ROOT).replace('\\', '/').replaceFirst("\\.tft$", "");
    if (!name.isEmpty()
        && name.indexOf('.', name.lastIndexOf('/') + 1) < 0
        && described.isPresent()) {
      name += "." + TftNames.usualType(described.get());
    }
    if (TftNames.faultOfName(name).orElse(null) instanceof String fault) {
      throw new Refusal("T" + fault.substring(1));
    } else if (name.contains("./")
        || name.matches("(.*/)?(con|prn|aux|nul|com[1-9]|lpt[1-9])[./].*")) {
      throw new Refusal("The tag name " + Texts.quote(name) + " cannot be a path on Windows");
    }
    return name;
  }

  /**
   * The class of an entry.
   *
   * @throws Refusal if it has none, or none with a known size
   */
  public static TagClass requireClonable(Entry entry, ClassSet classes) {
    if (!ClassSet.hasClass(entry)) {
      throw Refusal.about(
          entry.tag(),
          "it has no class, as textures and buffers have none, so it cannot be a loose tag; derive an asset from it");
    }
    return classes
        .find(entry.reference())
        .filter(TagClass::hasSize)
        .orElseThrow(
            () ->
                Refusal.about(
                    entry.tag(),
                    "no description gives the size of its class, "
                        + Numbers.hex(entry.reference())
                        + ", so it cannot be a loose tag; name a registry that has the class, or derive an asset from it"));
  }

  /**
   * A copy of an entry with a class. What names the entry itself names the copy.
   *
   * @throws Refusal unless the descriptions fit all of it
   */
  public static TftFile cloneOf(
      Catalog catalog, Tag source, ClassSet classes, String name, LooseLinks links) {
    Entry entry = catalog.entry(source);

    ParsedTag parsed = ParsedTag.of(classes, entry.reference(), catalog.read(source));
    if (!parsed.faults().isEmpty()) {
      throw Refusal.about(
          source, "it does not fit the description of its class, " + parsed.faults().getFirst());
    }
    byte[] data = parsed.data().toArray();
    var references = new TreeMap<Integer, TftReference>();
    slots(parsed)
        .forEach(
            (at, kind) -> {
              long value = Unsigned.get(data, at, kind.width);
              if (!kind.isNone(value)) {
                Optional<Tag> target =
                    kind == TftReference.Kind.WIDEREF
                        ? catalog.resolve(value)
                        : Optional.of(new Tag((int) value));
                add(
                    references,
                    new TftReference(
                        at,
                        kind,
                        0,
                        target.equals(Optional.of(source)) ? name : links.targetOf(kind, value)));
              }
            });
    return new TftFile(
        name,
        entry.reference(),
        entry.typeInfo(),
        Sha256.of(TftFile.BUILD_ID),
        null,
        TftLayout.of(parsed),
        withPlaceholders(data, references.values()),
        List.copyOf(references.values()),
        null,
        null);
  }

  /** A second loose tag like a first. It has no game name, since the game could find only one. */
  public static TftFile copyOf(TftFile file, String name) {
    var copy =
        new TftFile(
            name,
            file.tagClass(),
            file.typeInfo(),
            file.build(),
            null,
            file.layout(),
            file.data(),
            file.named(name).references(),
            file.info(),
            null);
    return file.source().map(source -> copy.from(source, false)).orElse(copy);
  }

  /**
   * The file that is built as these bytes. What they leave alone stays as it was stored.
   *
   * @throws Refusal if a reference could not follow its bytes
   */
  public static TftFile withEntry(TftFile file, TagData entry, LooseLinks links) {
    byte[] next = entry.toArray();
    if (!(file.layout() instanceof TftLayout layout)) {
      return file.withData(next, List.of());
    }
    byte[] old = links.compile(file);
    ClassSet classes = layout.classSet();
    SortedMap<Integer, TftReference.Kind> before =
        slots(ParsedTag.of(classes, file.tagClass(), TagData.wrap(entry.tag(), old)));
    SortedMap<Integer, TftReference.Kind> after =
        slots(ParsedTag.of(classes, file.tagClass(), entry));
    boolean isInPlace = old.length == next.length && before.equals(after);
    var references = new TreeMap<Integer, TftReference>();
    var flags = new HashMap<String, Integer>();
    for (TftReference reference : file.references()) {
      flags.put(reference.target(), reference.flags());
      int at = reference.offset();
      if (isInPlace && Arrays.equals(old, at, reference.end(), next, at, reference.end())) {
        references.put(at, reference);
      } else if (isInPlace) {
        after.put(at, reference.kind());
      } else if (before.get(at) != reference.kind()) {
        throw Refusal.about(
            entry.tag(),
            "its reference at 0x"
                + Numbers.shortHex(at)
                + " is on no field, and so cannot follow when the data moves; edit the text form");
      }
    }
    after.forEach(
        (at, kind) -> {
          long value = Unsigned.get(next, at, kind.width);
          if (!kind.isNone(value) && !(isInPlace && value == Unsigned.get(old, at, kind.width))) {
            String target = links.targetOf(kind, value);
            add(references, new TftReference(at, kind, flags.getOrDefault(target, 0), target));
          }
        });
    return file.withData(
        withPlaceholders(next, references.values()), List.copyOf(references.values()));
  }

  private static SortedMap<Integer, TftReference.Kind> slots(ParsedTag tag) {
    var slots = new TreeMap<Integer, TftReference.Kind>();
    tag.references()
        .forEach(
            field ->
                slots.putIfAbsent(field.offset(), TftReference.Kind.of(field.member().encoding())));
    return slots;
  }

  /** Of fields that overlap, the first has the reference. */
  private static void add(NavigableMap<Integer, TftReference> references, TftReference next) {
    Map.Entry<Integer, TftReference> nearest = references.lowerEntry(next.end());
    if (nearest == null || nearest.getValue().end() <= next.offset()) {
      references.put(next.offset(), next);
    }
  }

  private static byte[] withPlaceholders(byte[] data, Collection<TftReference> references) {
    references.forEach(
        each -> Unsigned.put(data, each.offset(), each.kind().width, each.kind().placeholder));
    return data;
  }
}
