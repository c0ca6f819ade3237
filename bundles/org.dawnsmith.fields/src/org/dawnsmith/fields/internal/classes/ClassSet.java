package org.dawnsmith.fields.internal.classes;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;

/** Descriptions of classes that belong together: a registry's, or those embedded in one file. */
public final class ClassSet {
  private final Map<Integer, TagClass> byId;
  private final Map<String, TagClass> byEntryType = new HashMap<>();
  private final Map<Integer, List<ClassMember>> members = new ConcurrentHashMap<>();

  /** Of two with one id, the later counts. */
  public ClassSet(Collection<TagClass> classes) {
    byId = HashMap.newHashMap(classes.size());
    for (TagClass described : classes) {
      byId.put(described.id(), described);
      for (String type : described.traits().entryTypes()) {
        byEntryType.put(type, described);
      }
    }
  }

  /** Whether the entry's reference is a class. In the others it is their header or their data. */
  public static boolean hasClass(Entry entry) {
    return entry.type() == 8 || entry.type() == 16;
  }

  /** Whether a word is in the range of nearly all of the game's class ids. */
  public static boolean isClassWord(int word) {
    return word >>> 16 == 0x8080;
  }

  public Optional<TagClass> find(int id) {
    return Optional.ofNullable(byId.get(id));
  }

  /** The class that an entry's bytes start with. */
  public Optional<TagClass> of(Entry entry) {
    return hasClass(entry)
        ? find(entry.reference())
        : Optional.ofNullable(byEntryType.get(entry.type() + "/" + entry.subtype()));
  }

  /** The id of the class that an entry's bytes start with, described or not; 0 if it has none. */
  public int idOf(Entry entry) {
    return hasClass(entry) ? entry.reference() : of(entry).map(TagClass::id).orElse(0);
  }

  /** By {@code 0x} and an id; else by name, by {@code s_} and the name, or by its tags' type. */
  public Optional<TagClass> named(String text) {
    if (text.startsWith("0x") && Tag.parse(text).orElse(null) instanceof Tag digits) {
      return find(digits.value());
    }
    String prefixed = "s_" + text;
    return first(known -> known.name().equals(text))
        .or(() -> first(known -> known.name().equals(prefixed)))
        .or(() -> first(known -> text.equals(known.traits().tftType())));
  }

  /** By ascending id. */
  public List<TagClass> all() {
    var all = new ArrayList<>(byId.values());
    all.sort(Comparator.comparing(TagClass::id, Integer::compareUnsigned));
    return all;
  }

  /** 0 for a class that is not described, or has no size. */
  public int sizeOf(int id) {
    return byId.get(id) instanceof TagClass known ? Math.max(0, known.size()) : 0;
  }

  /** The fields of a class that have a width, by offset; none if it is not described. */
  public List<ClassMember> members(int id) {
    return byId.get(id) instanceof TagClass known
        ? members.computeIfAbsent(id, absent -> resolve(known))
        : List.of();
  }

  private Optional<TagClass> first(Predicate<TagClass> test) {
    return byId.values().stream()
        .filter(test)
        .min(Comparator.comparing(TagClass::id, Integer::compareUnsigned));
  }

  private List<ClassMember> resolve(TagClass known) {
    return known.fields().stream()
        .map(this::resolve)
        .filter(member -> member.width() > 0)
        .sorted(Comparator.comparingInt(ClassMember::offset))
        .toList();
  }

  private ClassMember resolve(ClassField field) {
    int width = width(field);
    Encoding encoding = field.type().encoding(width);
    boolean holdsNone =
        field.struct() == 0
            || encoding == Encoding.INLINE_ARRAY && (field.count() <= 0 || field.count() > width);
    return new ClassMember(
        field, width, encoding.isByValue() && holdsNone ? Encoding.BYTES : encoding);
  }

  private int width(ClassField field) {
    if (field.length() >= 0) {
      return field.length();
    }
    int scalar = field.details().scalar() instanceof FieldType type ? type.size() : 0;
    return switch (field.type().name()) {
      case "struct" -> sizeOf(field.struct());
      case "enum", "flags" -> scalar;
      case "inline_array" ->
          field.struct() == 0
              ? Math.clamp((long) field.count() * scalar, 0, Integer.MAX_VALUE)
              : field.type().size();
      default -> field.type().size();
    };
  }
}
