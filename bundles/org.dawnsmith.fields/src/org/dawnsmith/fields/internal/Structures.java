package org.dawnsmith.fields.internal;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;

/** The structures that {@code structures.txt} describes. */
public final class Structures {
  private static final String TEXT = text();
  private static final Map<String, Structure> BY_ID = read();

  /** A field of a structure, at an offset from its start. */
  record Member(int offset, FieldShape type, String name) {}

  record Structure(int size, String name, List<Member> members) {}

  private Structures() {}

  /** What an entry is, such as "Material"; empty if that is not known. */
  public static Optional<String> nameOf(Entry entry) {
    return find(idOf(entry)).map(Structure::name);
  }

  /** Whether the entry's reference is a class. In the others it is their header or their data. */
  public static boolean hasClass(Entry entry) {
    return entry.type() == 8 || entry.type() == 16;
  }

  /** Whether some structure has that name, in either case. */
  public static boolean isName(String words) {
    return BY_ID.values().stream().anyMatch(structure -> structure.name.equalsIgnoreCase(words));
  }

  static List<Integer> classes() {
    return BY_ID.keySet().stream()
        .flatMap(id -> Tag.parse(id).stream())
        .map(Tag::value)
        .sorted()
        .toList();
  }

  /** Changes whenever a structure does. */
  static String fingerprint() {
    return Sha256.of(TEXT);
  }

  static String idOf(Entry entry) {
    return hasClass(entry) ? Numbers.hex(entry.reference()) : entry.type() + "/" + entry.subtype();
  }

  static Optional<Structure> find(String id) {
    return Optional.ofNullable(BY_ID.get(id));
  }

  private static String text() {
    try (InputStream in = Structures.class.getResourceAsStream("structures.txt")) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Map<String, Structure> read() {
    var structures = new HashMap<String, Structure>();
    var members = new ArrayList<Member>();
    for (String line :
        TEXT.lines().filter(text -> !text.isBlank() && !text.startsWith("#")).toList()) {
      String[] words = line.strip().split(" +", 3);
      if (line.startsWith(" ")) {
        members.add(new Member(Integer.parseInt(words[0], 16), type(words[1]), words[2]));
      } else {
        members = new ArrayList<>();
        var structure =
            new Structure(
                Integer.parseInt(words[1], 16), words[2], Collections.unmodifiableList(members));
        Stream.of(words[0].split(",")).forEach(id -> structures.put(id, structure));
      }
    }
    return Map.copyOf(structures);
  }

  private static FieldShape type(String word) {
    if (word.startsWith("@")) {
      return new FieldShape.Inline(word.substring(1));
    }
    String[] parts = word.toUpperCase(Locale.ROOT).split("\\*");
    return Stream.of(FieldShape.Reference.values())
            .anyMatch(reference -> reference.name().equals(parts[0]))
        ? FieldShape.Reference.valueOf(parts[0])
        : new FieldShape.Value(
            Scalar.valueOf(parts[0]), parts.length == 1 ? 1 : Integer.parseInt(parts[1]));
  }
}
