package org.dawnsmith.loadcheck.internal.references;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Lazy;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.core.internal.Parallel;
import org.dawnsmith.loadcheck.internal.BuiltCatalog;
import org.dawnsmith.loadcheck.internal.references.ReferenceField.Flag;
import org.dawnsmith.loadcheck.internal.references.ReferenceTable.Owner;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.EntryDamage;
import org.dawnsmith.packages.Link;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.Classes;

/** Reads what the entries of one catalog name, each once. Not thread-safe. */
public final class ReferenceReader {
  private static final int TEXTURE_HEADER_SIZE = 40;
  private static final int LEAST_MATERIAL_SIZE = 0x400;
  private static final int ICON_BITMAP = 0x80804A69;
  private static final Set<Integer> BITMAP_FORMS = Set.of(0x80804A67, 0x80804A65);

  /** Stands for the unknown fields of a class that is not described. */
  private static final ReferenceField ANY_WORD =
      new ReferenceField("unknown", "words", "any", Set.of(Flag.OPTIONAL));

  private static final Owner UNDESCRIBED = new Owner("tag", List.of(ANY_WORD));

  private static final Link DECORATOR_TYPES =
      new Link("types in use 1", Classes.DECORATOR_SET, (set, keys) -> set.tags(8, 0x8080717D));

  private final Catalog catalog;
  private final Catalog owners;
  private final Lazy<BitSet> packages;
  private final Map<Tag, EntryReferences> known = new HashMap<>();
  private final Map<Tag, EntryReferences> guesses = new HashMap<>();

  public ReferenceReader(Catalog catalog) {
    this(catalog, catalog);
  }

  /**
   * @param owners the same entries, from which only the bytes of the one that is asked about are
   *     read
   */
  public ReferenceReader(Catalog catalog, Catalog owners) {
    this.catalog = catalog;
    this.owners = owners;
    packages =
        new Lazy<>(
            () -> {
              var ids = new BitSet();
              catalog.packageIds().forEach(ids::set);
              return ids;
            });
  }

  /**
   * None for an entry that is absent or streamed, or whose class is not described.
   *
   * @throws Refusal if a package cannot be read
   */
  public EntryReferences of(Tag tag) {
    EntryReferences references = known.get(tag);
    if (references == null) {
      references =
          catalog
              .find(tag)
              .filter(entry -> !entry.isStreamed())
              .flatMap(entry -> ownerOf(entry).map(owner -> read(entry, owner)))
              .orElse(EntryReferences.NONE);
      known.put(tag, references);
    }
    return references;
  }

  /** Whether an entry is a placement table that counts any rows. */
  public boolean hasRows(Tag tag) {
    try {
      return catalog.isOfClass(tag, Classes.PLACEMENT_TABLE) && !owners.read(tag).tagAt(8).isNone();
    } catch (EntryDamage reportedWithItsReferences) {
      return false;
    }
  }

  /** Every word of a structured entry of an undescribed class that is the tag of some entry. */
  public EntryReferences guessed(Tag tag) {
    return guessed(List.of(tag)).getOrDefault(tag, EntryReferences.NONE);
  }

  /** The same for many entries, which are searched on all cores. */
  public Map<Tag, EntryReferences> guessed(Collection<Tag> tags) {
    List<Entry> entries =
        tags.stream()
            .filter(tag -> !guesses.containsKey(tag))
            .flatMap(tag -> catalog.find(tag).stream())
            .filter(entry -> TargetKind.hasClass(entry) && ownerOf(entry).isEmpty())
            .toList();
    List<List<TagWords.Word>> words = Parallel.map(entries, this::wordsIn);
    for (int i = 0; i < entries.size(); i++) {
      var found = new ArrayList<TagReference>();
      for (TagWords.Word word : words.get(i)) {
        var place = new FieldPath.Place(word.offset(), FieldPath.EVERY_STATE);
        add(found, entries.get(i), UNDESCRIBED, ANY_WORD, place, word.value(), false);
      }
      guesses.put(entries.get(i).tag(), new EntryReferences(found, Map.of()));
    }
    var wanted = new HashMap<Tag, EntryReferences>();
    tags.stream().filter(guesses::containsKey).forEach(tag -> wanted.put(tag, guesses.get(tag)));
    return wanted;
  }

  private List<TagWords.Word> wordsIn(Entry entry) {
    try (var words = new TagWords(packages.get())) {
      if (owners instanceof BuiltCatalog built) {
        built.writeTo(entry.tag(), words);
      } else {
        owners.read(entry.tag()).writeTo(words);
      }
      return words.found();
    } catch (EntryDamage unreadable) {
      return List.of();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Optional<Owner> ownerOf(Entry entry) {
    Optional<Owner> owner = ReferenceTable.of(entry);
    return owner.isEmpty()
            && TargetKind.hasClass(entry)
            && !catalog.referrers(DECORATOR_TYPES, entry.tag()).isEmpty()
        ? Optional.of(ReferenceTable.DECORATOR_TYPE)
        : owner;
  }

  private EntryReferences read(Entry entry, Owner owner) {
    var references = new ArrayList<TagReference>();
    var malformed = new LinkedHashMap<String, String>();
    // Most entries are the data of a pair, which can be large and need not be read.
    var bytes = new Lazy<>(() -> owners.read(entry.tag()));
    try {
      checkShape(entry, bytes);
    } catch (EntryDamage e) {
      return new EntryReferences(List.of(), Map.of("shape", cause(e, owner)));
    }
    for (ReferenceField field : owner.fields()) {
      try {
        if (field.is(Flag.PARTNER)) {
          var place = new FieldPath.Place(0, FieldPath.EVERY_STATE);
          add(references, entry, owner, field, place, entry.reference(), false);
        } else {
          readField(references, entry, owner, field, bytes.get());
        }
      } catch (EntryDamage e) {
        malformed.put(field.name(), cause(e, owner));
      }
    }
    return new EntryReferences(references, malformed);
  }

  private static String cause(EntryDamage damage, Owner owner) {
    return damage.getMessage() + ", so the game cannot read this " + owner.name();
  }

  private static void checkShape(Entry entry, Lazy<TagData> bytes) {
    if (ReferenceTable.isTextureHeader(entry)) {
      TagData data = bytes.get();
      if (data.length() != TEXTURE_HEADER_SIZE || data.u16(12) != 0xCAFE) {
        throw data.malformed(0, "it is not 40 bytes with the mark CAFE at 0xC");
      }
    } else if (entry.reference() == Classes.MATERIAL) {
      TagData data = bytes.get();
      if (data.length() < LEAST_MATERIAL_SIZE || data.i64(0) != data.length()) {
        throw data.malformed(0, "it has under 1,024 bytes, or does not start with its size");
      }
    } else if (entry.reference() == ICON_BITMAP) {
      TagData data = bytes.get();
      if (data.pointer(16).stream().anyMatch(at -> !BITMAP_FORMS.contains(data.classAt(at)))) {
        throw data.malformed(16, "the pointer leads to an unknown class");
      }
    }
  }

  private void readField(
      List<TagReference> found, Entry entry, Owner owner, ReferenceField field, TagData data) {
    for (FieldPath.Place place : field.path().in(data)) {
      boolean isByKey = field.path().isWide() && data.tagAt(place.offset()).isNone();
      long written = isByKey ? data.i64(place.offset() + 8) : data.i32(place.offset());
      add(found, entry, owner, field, place, written, isByKey);
    }
  }

  private void add(
      List<TagReference> found,
      Entry entry,
      Owner owner,
      ReferenceField field,
      FieldPath.Place place,
      long written,
      boolean isByKey) {
    if (written == 0 || written == -1) {
      return;
    }
    Optional<Entry> target =
        (isByKey ? catalog.resolve(written) : Optional.of(new Tag((int) written)))
            .flatMap(catalog::find)
            // A package's unused entry numbers are rows of zeros.
            .filter(other -> other.typeInfo() != 0 || other.size() != 0);
    Optional<String> fault = faultOf(entry, field, target);
    if (!field.is(Flag.OPTIONAL) || fault.isEmpty() && (int) written != entry.tag().value()) {
      found.add(
          new TagReference(
              entry.tag(),
              owner.name(),
              field,
              place.offset(),
              written,
              isByKey,
              target,
              place.stateEntry(),
              fault));
    }
  }

  private Optional<String> faultOf(Entry owner, ReferenceField field, Optional<Entry> named) {
    if (named.isEmpty()) {
      return Optional.of("is no entry of the game or the mod");
    }
    Entry target = named.get();
    if (!field.kind().admits(target)) {
      String actual =
          TargetKind.hasClass(target)
              ? "class " + Numbers.hex(target.reference())
              : "type " + target.type() + "/" + target.subtype();
      return Optional.of("is of " + actual + ", not " + field.kind());
    }
    return field.is(Flag.BACK) && !namesBack(target, owner.tag())
        ? Optional.of("belongs to another entry")
        : Optional.empty();
  }

  private boolean namesBack(Entry target, Tag owner) {
    if (!TargetKind.hasClass(target)) {
      return target.reference() == owner.value();
    }
    TagData data = catalog.read(target.tag());
    return data.has(8, Integer.BYTES) && data.tagAt(8).equals(owner);
  }
}
