package org.dawnsmith.interchange.internal.gltf;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.core.internal.SafeFiles;

/**
 * What one export held, and what imports of it have saved since. It tells a change made in Blender
 * from one made in the project meanwhile. It lives in {@code .local}, and an import can do without.
 */
final class Ledger {
  private static final long LARGEST = 512L << 20;
  private static final int POSE_NUMBERS = 8;

  private final SortedMap<String, String> facts = new TreeMap<>();

  private boolean knowsExport;

  /** What is recorded of a node or a shape. */
  enum Fact {
    EXPORTED_POSE,
    APPLIED_POSE,
    /** The KEY that a duplicated node was given. */
    COPY,
    REMOVED,
    EXPORTED_FACES,
    EXPORTED_VERTICES,
    /** The vertices that the file had, and those that storing them gave. */
    APPLIED_VERTICES,
    STORED_VERTICES
  }

  /** Empty if this clone did not make the export. */
  static Ledger read(Path project, String id) {
    var ledger = new Ledger();
    ledger.knowsExport = Files.isRegularFile(file(project, id));
    if (ledger.knowsExport) {
      new String(SafeFiles.read(file(project, id), LARGEST), StandardCharsets.UTF_8)
          .lines()
          .filter(line -> line.contains("\t"))
          .forEach(
              line ->
                  ledger.facts.put(
                      line.substring(0, line.lastIndexOf('\t')),
                      line.substring(line.lastIndexOf('\t') + 1)));
    }
    return ledger;
  }

  void write(Path project, String id) {
    SafeFiles.LOCAL.replace(file(project, id), bytes());
  }

  /** The same for the same export. */
  String digest() {
    return Sha256.of(bytes()).substring(0, Marker.ID_DIGITS);
  }

  /** Whether it was read from a file. */
  boolean knowsExport() {
    return knowsExport;
  }

  Optional<String> get(Fact fact, Object subject) {
    return Optional.ofNullable(facts.get(key(fact, subject)));
  }

  boolean says(Fact fact, Object subject, String value) {
    return value.equals(facts.get(key(fact, subject)));
  }

  /** The subjects that have a fact. */
  List<String> subjects(Fact fact) {
    String prefix = key(fact, "");
    return facts.tailMap(prefix).keySet().stream()
        .takeWhile(key -> key.startsWith(prefix))
        .map(key -> key.substring(prefix.length()))
        .toList();
  }

  void put(Fact fact, Object subject, String value) {
    facts.put(key(fact, subject), value);
  }

  Optional<Pose> pose(Fact fact, String node) {
    return get(fact, node)
        .map(
            text ->
                Stream.of(text.split(" "))
                    .filter(number -> number.matches("\\p{XDigit}{8}"))
                    .map(number -> Float.intBitsToFloat(HexFormat.fromHexDigits(number)))
                    .toList())
        .filter(n -> n.size() == POSE_NUMBERS)
        .map(
            n ->
                new Pose(
                    new Vec3(n.get(0), n.get(1), n.get(2)),
                    new Quat(n.get(3), n.get(4), n.get(5), n.get(6)),
                    n.get(7)));
  }

  void put(Fact fact, String node, Pose pose) {
    Vec3 at = pose.position();
    Quat turn = pose.rotation();
    put(
        fact,
        node,
        Stream.of(at.x(), at.y(), at.z(), turn.x(), turn.y(), turn.z(), turn.w(), pose.scale())
            .map(number -> Numbers.hex(Float.floatToRawIntBits(number)))
            .collect(Collectors.joining(" ")));
  }

  private byte[] bytes() {
    return facts.entrySet().stream()
        .map(fact -> fact.getKey() + "\t" + fact.getValue() + "\n")
        .collect(Collectors.joining())
        .getBytes(StandardCharsets.UTF_8);
  }

  private static String key(Fact fact, Object subject) {
    return fact + "\t" + subject;
  }

  private static Path file(Path project, String id) {
    return project.resolve(".local").resolve("exports").resolve(id + ".tsv");
  }
}
