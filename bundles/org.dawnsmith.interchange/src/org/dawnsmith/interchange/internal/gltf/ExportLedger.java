package org.dawnsmith.interchange.internal.gltf;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.SortedMap;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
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

  private static final Pattern POSE = Pattern.compile("\\p{XDigit}{8}(?: \\p{XDigit}{8}){7}");

  /** By the name of each fact, the value for each subject. */
  private final SortedMap<String, NavigableMap<String, String>> facts = new TreeMap<>();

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

  private ExportLedger() {}

  static ExportLedger empty() {
    return new ExportLedger();
  }

  /** For a file whose export is not known, though it may be one of this clone's. */
  static ExportLedger unknown(Path project) {
    ExportLedger ledger = empty();
    for (LedgerFile file : LedgerFile.ofExports(project)) {
      read(file, name -> name).ifPresent(ledger.candidates::add);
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
  static Optional<ExportLedger> read(Path project, String id, MapNodes nodes) {
    // Sharing the names saves a third of its memory.
    return read(
        new LedgerFile(project, id), name -> nodes.named(name).map(Item::name).orElse(name));
  }

  private static Optional<ExportLedger> read(LedgerFile file, UnaryOperator<String> shared) {
    ExportLedger ledger = empty();
    file.read(
        (key, value) -> {
          int tab = key.indexOf('\t');
          if (tab >= 0) {
            ledger.values(key.substring(0, tab)).put(shared.apply(key.substring(tab + 1)), value);
          }
        });
    return ledger.facts.isEmpty() ? Optional.empty() : Optional.of(ledger);
  }

  void write(Path project, String id) {
    new LedgerFile(project, id).write(this::lines);
  }

  /** The same for the same export. */
  String digest() {
    return LedgerFile.digest(this::lines);
  }

  /** If not, whatever the file changes may be an edit of the project that exported it. */
  boolean knowsExport() {
    return !values(Fact.EXPORTED_POSE).isEmpty();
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
    values(fact).remove(subject.toString());
  }

  Optional<String> get(Fact fact, Object subject) {
    return Optional.ofNullable(values(fact).get(subject.toString()));
  }

  boolean says(Fact fact, Object subject, String value) {
    return value.equals(values(fact).get(subject.toString()));
  }

  /** The subjects that have a fact, as a view. */
  NavigableSet<String> subjects(Fact fact) {
    return values(fact).navigableKeySet();
  }

  void put(Fact fact, Object subject, String value) {
    values(fact).put(subject.toString(), value);
  }

  /** The poses that a node may have been exported with; one, if the export is known. */
  List<Pose> exportedPoses(String node) {
    return Stream.concat(Stream.of(this), candidates.stream())
        .flatMap(ledger -> ledger.pose(Fact.EXPORTED_POSE, node).stream())
        .distinct()
        .toList();
  }

  Optional<Pose> pose(Fact fact, String node) {
    return get(fact, node).filter(text -> POSE.matcher(text).matches()).map(ExportLedger::pose);
  }

  private static Pose pose(String text) {
    var n = new float[8];
    for (int at = 0; at < n.length; at++) {
      n[at] = Float.intBitsToFloat(HexFormat.fromHexDigits(text, 9 * at, 9 * at + 8));
    }
    return new Pose(new Vec3(n[0], n[1], n[2]), new Quat(n[3], n[4], n[5], n[6]), n[7]);
  }

  private void addExported(MapNodes nodes, Item item) {
    item.parent()
        .filter(parent -> get(Fact.EXPORTED_POSE, parent.name()).isEmpty())
        .ifPresent(parent -> addExported(nodes, parent));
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
    var text = new StringJoiner(" ");
    for (float number :
        new float[] {
          at.x(), at.y(), at.z(), turn.x(), turn.y(), turn.z(), turn.w(), pose.scale()
        }) {
      text.add(Numbers.hex(Float.floatToRawIntBits(number)));
    }
    return text.toString();
  }

  private NavigableMap<String, String> values(Object fact) {
    return facts.computeIfAbsent(fact.toString(), first -> new TreeMap<>());
  }

  /** Made as they are asked for, since a map can have half a million. */
  private Iterator<Map.Entry<String, String>> lines() {
    Stream<Map.Entry<String, String>> lines = Stream.empty();
    for (String fact : facts.keySet()) {
      // An iterator over flatMap would hold all the lines of a fact.
      lines =
          Stream.concat(
              lines,
              values(fact).entrySet().stream()
                  .map(line -> Map.entry(fact + "\t" + line.getKey(), line.getValue())));
    }
    return lines.iterator();
  }
}
