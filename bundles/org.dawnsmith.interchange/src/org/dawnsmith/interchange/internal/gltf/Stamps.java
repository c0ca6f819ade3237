package org.dawnsmith.interchange.internal.gltf;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collection;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.core.internal.Lazy;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.interchange.internal.gltf.ExportLedger.Fact;
import org.dawnsmith.interchange.internal.gltf.MapNodes.Item;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.scene.internal.world.maps.SceneSpec;
import org.eclipse.core.runtime.IProgressMonitor;

/**
 * Carries an export's {@link ExportLedger} to other clones, as its differences from the installed
 * game. Blender always keeps names, so each is the name of an empty: a hash of what it is about,
 * and then the value.
 */
record Stamps(ProjectState state, MapNodes nodes, IProgressMonitor monitor) {
  private static final String PREFIX = "Was ";
  private static final Pattern NAME = Pattern.compile(PREFIX + "([\\w-]{54})(?:\\.\\d+)?");
  private static final HexFormat HEX = HexFormat.of().withUpperCase();
  private static final int SUBJECT_DIGITS = 16;
  private static final List<Fact> CARRIED = List.of(Fact.EXPORTED_POSE, Fact.EXPORTED_VERTICES);

  /** In place of the pose of an object that the project had removed. */
  private static final String ABSENT = value(0);

  static boolean isStamp(String node) {
    return NAME.matcher(node).matches();
  }

  /** The names. The last counts the others, so that a file that has lost some is recognised. */
  List<String> write(ExportLedger exported, Marker marker) {
    ExportLedger installed = installed(() -> exported, marker.isWhole());
    var names = new ArrayList<String>();
    for (Fact fact : CARRIED) {
      for (String subject : exported.subjects(fact)) {
        String value = exported.get(fact, subject).orElseThrow();
        if (!installed.says(fact, subject, value)) {
          names.add(name(fact + subject, value.replace(" ", "")));
        }
      }
    }
    for (String node : installed.subjects(Fact.EXPORTED_POSE)) {
      if (exported.get(Fact.EXPORTED_POSE, node).isEmpty()) {
        names.add(name(Fact.EXPORTED_POSE + node, ABSENT));
      }
    }
    names.add(name(marker.id(), value(names.size())));
    return names;
  }

  /**
   * Empty unless the file has all its stamps.
   *
   * @param items those that may have been exported
   */
  Optional<ExportLedger> read(GlbFile file, String id, boolean isWhole, Collection<Item> items) {
    var values = new HashMap<String, String>();
    for (GlbFile.Placed node : file.nodes()) {
      Matcher stamp = NAME.matcher(node.name());
      if (stamp.matches()) {
        String digits = HEX.formatHex(Base64.getUrlDecoder().decode(stamp.group(1)));
        values.put(digits.substring(0, SUBJECT_DIGITS), digits.substring(SUBJECT_DIGITS));
      }
    }
    if (!value(values.size() - 1).equals(values.get(hash(id)))) {
      return Optional.empty();
    }
    // For a whole map it is made only once the second scene is gone, to save memory.
    var current = new Lazy<>(() -> ExportLedger.of(nodes, items));
    ExportLedger installed = installed(current::get, isWhole);
    ExportLedger ledger = current.get();
    for (Fact fact : CARRIED) {
      for (String subject : List.copyOf(ledger.subjects(fact))) {
        ledger.forget(fact, subject);
        if (!(values.get(hash(fact + subject)) instanceof String value)) {
          installed.get(fact, subject).ifPresent(same -> ledger.put(fact, subject, same));
        } else if (!value.equals(ABSENT)) {
          ledger.put(
              fact,
              subject,
              fact == Fact.EXPORTED_POSE ? value.replaceAll("(.{8})(?=.)", "$1 ") : value);
        }
      }
    }
    return Optional.of(ledger);
  }

  /** What exporting the same from a project with no edits would record. */
  private ExportLedger installed(Supplier<ExportLedger> like, boolean isWhole) {
    SceneSpec spec = nodes.scene().spec();
    if (Stream.of(spec.map(), spec.mission().isNone() ? spec.map() : spec.mission())
        .anyMatch(tag -> state.game().find(tag).isEmpty())) {
      return ExportLedger.empty();
    }
    var installed = new MapNodes(Scene.load(state.game(), spec, monitor));
    return ExportLedger.of(
        installed,
        installed.shown(installed.all()).stream()
            .filter(item -> isWhole || like.get().get(Fact.EXPORTED_POSE, item.name()).isPresent())
            .toList());
  }

  private static String name(String subject, String value) {
    return PREFIX
        + Base64.getUrlEncoder()
            .withoutPadding()
            .encodeToString(HEX.parseHex(hash(subject) + value));
  }

  private static String hash(String subject) {
    return Sha256.of(subject.getBytes(StandardCharsets.UTF_8)).substring(0, SUBJECT_DIGITS);
  }

  /** As long as a pose or a digest. */
  private static String value(int number) {
    return "0".repeat(56) + HEX.toHexDigits(number);
  }
}
