package org.dawnsmith.ui.assets.internal.browser;

import java.util.List;
import java.util.function.Predicate;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.fields.internal.Structures;
import org.dawnsmith.model.ConfigBinding;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.world.Classes;

/** The sorts of entry that the browser filters by and has icons for. */
public enum EntryKind {
  TEXTURE(
      "Textures",
      "asset-texture",
      entry -> entry.type() == 32 && entry.subtype() >= 1 && entry.subtype() <= 3),
  MATERIAL("Materials", "asset-material", entry -> entry.reference() == Classes.MATERIAL),
  STATIC_MESH("Static meshes", "kind-static", entry -> entry.reference() == Classes.STATIC_MESH),
  ENTITY("Entities", "kind-placement", entry -> entry.reference() == Classes.ENTITY),
  WORLD(
      "Maps and missions",
      "bubble",
      entry -> entry.reference() == Classes.MAP_ROOT || entry.reference() == Classes.SCENARIO),
  UI_RESOURCE(
      "UI resources", "binding", entry -> entry.reference() == ConfigBinding.RESOURCE_CLASS),
  STRUCTURE("Other structures", "asset", Structures::hasClass),
  DATA("Buffers and data", "range", entry -> true);

  private static final List<EntryKind> ALL = List.of(values());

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
    return Structures.nameOf(entry)
        .orElseGet(
            () ->
                Structures.hasClass(entry)
                    ? "Class " + Numbers.hex(entry.reference())
                    : "Type " + entry.type() + "/" + entry.subtype());
  }

  public String icon() {
    return icon;
  }

  String label() {
    return label;
  }
}
