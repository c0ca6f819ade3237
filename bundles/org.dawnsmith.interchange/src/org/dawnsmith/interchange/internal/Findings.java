package org.dawnsmith.interchange.internal;

import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.editing.ObjectTitles;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.editing.Wording;
import org.dawnsmith.model.Fingerprint;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Tag;
import org.eclipse.jdt.annotation.Nullable;

/** Collects what an import has to say besides its changes. */
public final class Findings {
  private final Set<ImportReport.Line> skipped = new LinkedHashSet<>();
  private final Set<String> notes = new LinkedHashSet<>();
  private final Map<String, String> labels = new HashMap<>();
  private final Map<ImportQuestion, Map<String, ImportReport.Line>> asked =
      new EnumMap<>(ImportQuestion.class);
  private final Set<Object> kept = new HashSet<>();
  private final Set<ImportQuestion> agreed;

  public Findings(Set<ImportQuestion> agreed) {
    this.agreed = agreed;
  }

  public void skip(String subject, String cause) {
    skipped.add(line(subject, cause));
  }

  /** Whether to save a change that may not be meant. If not, it is listed. */
  public boolean ask(ImportQuestion question, String subject, String cause) {
    asked
        .computeIfAbsent(question, first -> new LinkedHashMap<>())
        .putIfAbsent(subject, line(subject, cause));
    if (!agreed.contains(question)) {
      skip(subject, cause);
    }
    return agreed.contains(question);
  }

  /** Counts an object that differs from the file only because the project has changed it. */
  public void keep(Object subject) {
    kept.add(subject);
  }

  /** Lists an object that the file has as it was exported, and that an import has changed. */
  public void keepImported(String subject) {
    skip(
        subject,
        "the file has it as it was exported, so the change from an earlier import stays; to take that back, undo or revert it in the project");
  }

  /** Lists a change that was imported before, and that the project has replaced. */
  public void keepNewer(String subject) {
    skip(subject, "an earlier import saved this change, and the project has changed it since");
  }

  /** Lists collision that cannot be put where the file has it. */
  public void skipFollower(String subject) {
    skip(subject, "it follows a static that the project has moved; move that static instead");
  }

  public void note(String text) {
    notes.add(text);
  }

  /** What to call a KEY, TAG or node that the project has no name for. */
  public void label(Object subject, String label) {
    labels.putIfAbsent(subject.toString(), label);
  }

  /** The changes are read from the manifests, so they are exactly what is saved. */
  public ImportReport report(Manifest before, ProjectState result) {
    Manifest after = result.manifest();
    ObjectTitles titles =
        ObjectTitles.of(after, before).asking(result.chosenGame(), result.registry());
    var changes = new ArrayList<ImportReport.Line>();
    for (String key : differing(before.edits(), after.edits())) {
      ObjectEdit edit =
          Objects.requireNonNull(after.edits().getOrDefault(key, before.edits().get(key)));
      String name = titles.of(edit).orElse(labels.getOrDefault(edit.object().toString(), ""));
      changes.add(
          new ImportReport.Line(
              edit.object().toString(),
              name,
              describe(before.edits().get(key), after.edits().get(key), titles)));
    }
    for (String key : differing(before.names(), after.names())) {
      changes.add(
          new ImportReport.Line(
              key.substring(key.indexOf(':') + 1), after.names().getOrDefault(key, ""), "renamed"));
    }
    for (Tag tag : differing(bytesOf(before), bytesOf(after))) {
      changes.add(
          new ImportReport.Line(
              tag.toString(),
              labels.getOrDefault(tag.toString(), titles.of(tag).orElse("")),
              bytesOf(after).containsKey(tag) ? "bytes changed" : "back as installed"));
    }
    if (!kept.isEmpty()) {
      note(
          "The project keeps its own values for "
              + Numbers.count(kept.size(), "object")
              + " wherever the file still has the exported ones.");
    }
    var questions = new EnumMap<ImportQuestion, List<ImportReport.Line>>(ImportQuestion.class);
    asked.forEach((question, lines) -> questions.put(question, titled(lines.values(), titles)));
    return new ImportReport(
        titled(changes, titles), titled(skipped, titles), List.copyOf(notes), questions);
  }

  /** With the group and map of each object, and a title where it has none. */
  private static List<ImportReport.Line> titled(
      Collection<ImportReport.Line> lines, ObjectTitles titles) {
    return lines.stream()
        .map(
            line ->
                RowKey.parse(line.subject())
                    .map(
                        key ->
                            new ImportReport.Line(
                                line.subject(),
                                line.name().isEmpty() ? titles.of(key).orElse("") : line.name(),
                                line.text(),
                                titles.placeOf(key)))
                    .orElse(line))
        .toList();
  }

  private ImportReport.Line line(String subject, String cause) {
    return new ImportReport.Line(
        subject, labels.getOrDefault(subject, ""), cause.replace(subject + ": ", ""));
  }

  private static String describe(
      @Nullable ObjectEdit old, @Nullable ObjectEdit now, ObjectTitles titles) {
    if (now == null) {
      return old != null && old.isAddition() ? "deleted" : "back as installed";
    } else if (old == null) {
      return titles.deedOf(now);
    } else if (old.values().equals(now.values())) {
      return "renamed";
    }
    Values changed = now.values().keeping(field -> !now.values().agrees(old.values(), field));
    return changed.isEmpty() ? "partly back as installed" : Wording.of(changed);
  }

  private static Map<Tag, Fingerprint> bytesOf(Manifest manifest) {
    var bytes = new HashMap<Tag, Fingerprint>();
    manifest.changes().forEach((tag, change) -> bytes.put(tag, change.result()));
    manifest
        .assets()
        .forEach(asset -> asset.tag().ifPresent(tag -> bytes.put(tag, asset.content())));
    return bytes;
  }

  private static <K extends Comparable<K>> List<K> differing(Map<K, ?> before, Map<K, ?> after) {
    return Stream.concat(before.keySet().stream(), after.keySet().stream())
        .distinct()
        .filter(key -> !Objects.equals(before.get(key), after.get(key)))
        .sorted()
        .toList();
  }
}
