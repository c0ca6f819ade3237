package org.dawnsmith.interchange.internal.gltf;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.interchange.internal.LedgerFile;
import org.dawnsmith.interchange.internal.gltf.MapNodes.Item;

/**
 * What one export held, and what imports of it have saved since. It tells a change made in Blender
 * from one made in the project meanwhile. It lives in {@code .local}, and an import can do without.
 */
final class ExportLedger {
  private static final int POSE_NUMBERS = 8;

  private final SortedMap<String, String> facts;

  /** For a file whose export is not known: the exports that it may have come from. */
  private final List<ExportLedger> candidates = new ArrayList<>();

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
    STORED_VERTICES,
    /** Of no subject: the export was not made in this clone. */
    ELSEWHERE
  }

  private ExportLedger(SortedMap<String, String> facts) {
    this.facts = facts;
  }

  static ExportLedger empty() {
    return new ExportLedger(new TreeMap<>());
  }

  /** For a file whose export is not known, though it may be one of this clone's. */
  static ExportLedger unknown(Path project) {
    ExportLedger ledger = empty();
    for (LedgerFile file : LedgerFile.ofExports(project)) {
      file.read().map(ExportLedger::new).ifPresent(ledger.candidates::add);
    }
    return ledger;
  }

  /** That of an export of these objects, with their parents. */
  static ExportLedger of(MapNodes nodes, Collection<Item> items) {
    ExportLedger ledger = empty();
    items.forEach(item -> ledger.addExported(nodes, item));
    return ledger;
  }

  /** Empty if this clone did not make the export. */
  static Optional<ExportLedger> read(Path project, String id) {
    return new LedgerFile(project, id).read().map(ExportLedger::new);
  }

  void write(Path project, String id) {
    new LedgerFile(project, id).write(facts);
  }

  /** The same for the same export. */
  String digest() {
    return LedgerFile.digest(facts);
  }

  /** If not, whatever the file changes may be an edit of the project that exported it. */
  boolean knowsExport() {
    String prefix = key(Fact.EXPORTED_POSE, "");
    return !facts.subMap(prefix, prefix + Character.MAX_VALUE).isEmpty();
  }

  /** Notes that the export was not made in this clone. */
  ExportLedger fromElsewhere() {
    put(Fact.ELSEWHERE, "", "");
    return this;
  }

  boolean isFromElsewhere() {
    return get(Fact.ELSEWHERE, "").isPresent();
  }

  void apply(String node, Pose pose) {
    put(Fact.APPLIED_POSE, node, text(pose));
  }

  void forget(Fact fact, Object subject) {
    facts.remove(key(fact, subject));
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

  /** The poses that a node may have been exported with; one, if the export is known. */
  List<Pose> exportedPoses(String node) {
    return Stream.concat(Stream.of(this), candidates.stream())
        .flatMap(ledger -> ledger.pose(Fact.EXPORTED_POSE, node).stream())
        .distinct()
        .toList();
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

  private void addExported(MapNodes nodes, Item item) {
    item.parent().ifPresent(parent -> addExported(nodes, parent));
    put(Fact.EXPORTED_POSE, item.name(), text(nodes.scene().pose(item.object())));
    if (!nodes.mesh(item).isEmpty() && get(Fact.EXPORTED_FACES, nodes.shape(item)).isEmpty()) {
      var geometry = NumberedMesh.of(nodes.mesh(item));
      put(Fact.EXPORTED_FACES, nodes.shape(item), geometry.facesDigest());
      put(Fact.EXPORTED_VERTICES, nodes.shape(item), geometry.verticesDigest());
    }
  }

  private static String text(Pose pose) {
    Vec3 at = pose.position();
    Quat turn = pose.rotation();
    return Stream.of(at.x(), at.y(), at.z(), turn.x(), turn.y(), turn.z(), turn.w(), pose.scale())
        .map(number -> Numbers.hex(Float.floatToRawIntBits(number)))
        .collect(Collectors.joining(" "));
  }

  private static String key(Fact fact, Object subject) {
    return fact + "\t" + subject;
  }
}
