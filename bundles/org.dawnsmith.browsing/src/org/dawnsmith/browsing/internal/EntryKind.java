package org.dawnsmith.browsing.internal;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.fields.internal.Structures;
import org.dawnsmith.model.ConfigBinding;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.scene.geometry.Texture;

/** The sorts of entry that the browser filters by, in the order in which it shows them. */
public enum EntryKind {
  STATIC_MESH("Static meshes", "kind-static", entry -> entry.reference() == Classes.STATIC_MESH),
  ENTITY("Entities", "kind-placement", entry -> entry.reference() == Classes.ENTITY),
  MATERIAL("Materials", "asset-material", entry -> entry.reference() == Classes.MATERIAL),
  TEXTURE(
      "Textures",
      "asset-texture",
      entry -> entry.type() == 32 && entry.subtype() >= 1 && entry.subtype() <= 3),
  MODEL("Models", "kind-tree", entry -> entry.reference() == 0x808073A5),
  WORLD(
      "Maps and missions",
      "bubble",
      entry -> entry.reference() == Classes.MAP_ROOT || entry.reference() == Classes.SCENARIO),
  UI_RESOURCE(
      "UI resources", "binding", entry -> entry.reference() == ConfigBinding.RESOURCE_CLASS),
  STRUCTURE("Other structures", "asset", Structures::hasClass),
  DATA("Buffers and data", "range", entry -> true);

  private static final List<EntryKind> ALL = List.of(values());
  private static final Pattern TYPE = Pattern.compile("(\\d{1,3})/(\\d?)");

  /**
   * By type and subtype. These have formats of their own and no fields, so no class describes them.
   */
  private static final Map<String, String> FORMATS =
      Map.ofEntries(
          Map.entry("24/0", "Tome"),
          Map.entry("26/5", "Sound bank"),
          Map.entry("26/7", "Collision packfile"),
          Map.entry("32/7", "Constant buffer"),
          Map.entry("40/7", "Constant data"),
          Map.entry("33/0", "Pixel shader"),
          Map.entry("41/0", "Pixel shader code"),
          Map.entry("33/1", "Vertex shader"),
          Map.entry("41/1", "Vertex shader code"),
          Map.entry("34/1", "Sampler"),
          Map.entry("42/1", "Sampler data"));

  private final String label;
  private final String icon;
  private final Predicate<Entry> test;

  EntryKind(String label, String icon, Predicate<Entry> test) {
    this.label = label;
    this.icon = icon;
    this.test = test;
  }

  public static EntryKind of(Entry entry) {
    for (EntryKind kind : ALL) {
      if (kind.test.test(entry)) {
        return kind;
      }
    }
    return DATA;
  }

  /** What an entry is, in words if that is known, and else by its class or its type. */
  public static String describe(Entry entry) {
    return nameOf(entry)
        .or(() -> classOf(entry).map(digits -> "Class " + digits))
        .orElseGet(() -> "Type " + typeOf(entry));
  }

  /** What an entry is, in words; empty if that is not known. */
  static Optional<String> nameOf(Entry entry) {
    return Structures.nameOf(entry).or(() -> Optional.ofNullable(FORMATS.get(typeOf(entry))));
  }

  private static String typeOf(Entry entry) {
    return entry.type() + "/" + entry.subtype();
  }

  /** In hex; buffers and data have none. */
  public static Optional<String> classOf(Entry entry) {
    return Structures.hasClass(entry)
        ? Optional.of(Numbers.hex(entry.reference()))
        : Optional.empty();
  }

  /**
   * The entries that a class in hex, a TYPE/SUBTYPE or a whole {@linkplain #describe description}
   * means. Empty if the text is none of these.
   */
  public static Optional<Predicate<Entry>> matching(String text) {
    String words = text.equalsIgnoreCase("mesh") ? "static mesh" : text.replace('-', ' ');
    if (Tag.parse(text).orElse(null) instanceof Tag digits) {
      return Optional.of(
          entry -> Structures.hasClass(entry) && entry.reference() == digits.value());
    } else if (Structures.isName(words)
        || FORMATS.values().stream().anyMatch(words::equalsIgnoreCase)) {
      return Optional.of(entry -> describe(entry).equalsIgnoreCase(words));
    }
    return ofType(text);
  }

  /** The entries that text such as {@code 32/1} or {@code 32/} means. */
  static Optional<Predicate<Entry>> ofType(String text) {
    Matcher type = TYPE.matcher(text);
    if (!type.matches()) {
      return Optional.empty();
    }
    int wanted = Integer.parseInt(type.group(1));
    int subtype = type.group(2).isEmpty() ? -1 : Integer.parseInt(type.group(2));
    return Optional.of(
        entry -> entry.type() == wanted && (subtype < 0 || entry.subtype() == subtype));
  }

  /** A tag, and for a texture the entries with its pixels, which users think of as one. */
  public static List<Tag> withData(Catalog catalog, Entry entry) {
    try {
      if (of(entry) == TEXTURE) {
        Texture texture = Texture.read(catalog, entry.tag());
        return List.of(entry.tag(), texture.resident(), texture.streamed());
      }
      return List.of(entry.tag());
    } catch (Refusal malformedHeader) {
      return List.of(entry.tag());
    }
  }

  public String icon() {
    return icon;
  }

  public String label() {
    return label;
  }
}
