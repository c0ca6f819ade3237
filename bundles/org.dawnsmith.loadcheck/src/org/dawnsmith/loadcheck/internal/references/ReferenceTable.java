package org.dawnsmith.loadcheck.internal.references;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.loadcheck.internal.references.ReferenceField.Flag;
import org.dawnsmith.packages.Entry;

/** What {@code references.txt} says of each class, and the same for the entries that are pairs. */
final class ReferenceTable {
  private static final int FIRST_HEADER = 32;
  private static final int HEADER_TO_DATA = 8;
  private static final List<String> PAIRS = List.of("buffer", "shader", "sampler");
  private static final int SUBTYPES = 8;

  private static final Map<String, Owner> OWNERS = read();

  static final Owner DECORATOR_TYPE = Optional.ofNullable(OWNERS.get("type")).orElseThrow();

  /** A kind of entry, with the fields through which it needs others. */
  record Owner(String name, List<ReferenceField> fields) {}

  private ReferenceTable() {}

  static Optional<Owner> of(Entry entry) {
    return Optional.ofNullable(
        OWNERS.get(
            TargetKind.hasClass(entry)
                ? Numbers.hex(entry.reference())
                : entry.type() + "/" + entry.subtype()));
  }

  static boolean isTextureHeader(Entry entry) {
    return isTexture(entry.type(), entry.subtype());
  }

  private static boolean isTexture(int type, int subtype) {
    return type == FIRST_HEADER && subtype >= 1 && subtype <= 3;
  }

  private static Map<String, Owner> read() {
    var owners = new HashMap<String, Owner>();
    var fields = new ArrayList<ReferenceField>();
    for (String line : lines()) {
      if (line.startsWith(" ")) {
        fields.add(field(line.strip().split(" \\| ")));
      } else if (!line.isBlank() && !line.startsWith("#")) {
        String[] words = line.split(" ", 2);
        fields = new ArrayList<>();
        for (String id : words[0].split(",")) {
          owners.put(id, new Owner(words[1], fields));
        }
      }
    }
    for (int type = FIRST_HEADER; type < FIRST_HEADER + PAIRS.size(); type++) {
      for (int subtype = 0; subtype < SUBTYPES; subtype++) {
        addPair(owners, type, subtype);
      }
    }
    return Map.copyOf(owners);
  }

  private static ReferenceField field(String[] cells) {
    var flags = new HashSet<Flag>();
    for (String flag : cells.length > 3 ? cells[3].split(" ") : new String[0]) {
      flags.add(Flag.valueOf(flag.toUpperCase(Locale.ROOT)));
    }
    return new ReferenceField(cells[0], cells[1], cells[2], flags);
  }

  private static void addPair(Map<String, Owner> owners, int type, int subtype) {
    String name = isTexture(type, subtype) ? "texture" : PAIRS.get(type - FIRST_HEADER);
    String header = type + "/" + subtype;
    String data = (type + HEADER_TO_DATA) + "/" + subtype;
    var fields =
        new ArrayList<>(List.of(new ReferenceField("data", "", data, Set.of(Flag.PARTNER))));
    if (isTexture(type, subtype)) {
      fields.add(new ReferenceField("streamed mips", "+24", "48/*", Set.of(Flag.STREAMED)));
    }
    owners.put(header, new Owner(name + " header", fields));
    owners.put(
        data,
        new Owner(
            name + " data",
            List.of(new ReferenceField("header", "", header, Set.of(Flag.PARTNER, Flag.BACK)))));
  }

  private static List<String> lines() {
    try (InputStream in = ReferenceTable.class.getResourceAsStream("references.txt")) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8).lines().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
