package org.dawnsmith.team.internal.merge;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.Supplement;
import org.dawnsmith.model.Supplement.Section;
import org.dawnsmith.store.internal.ConflictMarkers;
import org.dawnsmith.store.internal.MergeGuard;
import org.dawnsmith.store.internal.SupplementFile;
import org.dawnsmith.store.internal.json.JsonFile;
import org.dawnsmith.store.internal.json.StudioJson;

/**
 * The result of merging {@code dawnsmith.json}. As in {@link Merged}, its sides differ only in the
 * conflicts.
 */
public record MergedSupplement(Supplement ours, Supplement theirs, String guard) {
  /** Both sides have the same labels. */
  public MergedSupplement {
    if (ours != theirs) {
      Map<String, String> labels = MergedLabels.of(Supplement.EMPTY, ours, theirs);
      ours = ours.withOnly(Section.LABELS, labels);
      theirs = theirs.withOnly(Section.LABELS, labels);
    }
  }

  /** Reads the file, with or without conflict markers. Blank text stands for no file. */
  public static MergedSupplement read(JsonFile file) {
    if (!(ConflictMarkers.in(file) instanceof ConflictMarkers markers)) {
      SupplementFile whole =
          file.text().isBlank() ? SupplementFile.ABSENT : SupplementFile.read(file);
      return new MergedSupplement(whole.supplement(), whole.supplement(), whole.guard());
    }
    MergedSupplement our = read(markers.ours());
    MergedSupplement their = read(markers.theirs());
    // Git's own markers do not tell what was dropped from what was added, so both are kept.
    return markers.areByLines()
        ? merge(new MergedSupplement(Supplement.EMPTY, Supplement.EMPTY, ""), our, their)
        : new MergedSupplement(our.ours, their.theirs, our.guard);
  }

  public static MergedSupplement merge(JsonFile base, JsonFile ours, JsonFile theirs) {
    return merge(read(base), read(ours), read(theirs));
  }

  private static MergedSupplement merge(
      MergedSupplement base, MergedSupplement ours, MergedSupplement theirs) {
    Merged old = base.alone();
    Merged our = ours.alone();
    Merged their = theirs.alone();
    Map<String, String> labels = MergedLabels.of(base.ours, ours.ours, theirs.theirs);
    Merged merged =
        WholeGroups.stopped(
            old.ours(),
            new Merged(our.ours(), their.theirs()),
            new Merged(
                ThreeWay.merge(old, our.ours(), their.ours()).ours(),
                ThreeWay.merge(old, our.theirs(), their.theirs()).theirs()));
    Supplement ifOurs = merged.ours().supplement();
    Supplement ifTheirs = merged.theirs().supplement();
    return new MergedSupplement(
        GroupNames.settled(ifOurs.withOnly(Section.LABELS, labels), ours.ours, theirs.ours),
        GroupNames.settled(ifTheirs.withOnly(Section.LABELS, labels), theirs.theirs, ours.theirs),
        MergeGuard.merged(base.guard, ours.guard, theirs.guard));
  }

  /** The whole project's two sides, given those of its manifest's file. */
  public Merged joinedTo(Merged manifests) {
    return new Merged(
        manifests.ours().withSupplement(ours), manifests.theirs().withSupplement(theirs));
  }

  /** This with the choices that were made in the whole project. */
  public MergedSupplement asIn(Merged project) {
    return new MergedSupplement(project.ours().supplement(), project.theirs().supplement(), guard);
  }

  public List<Conflict> conflicts() {
    return alone().conflicts();
  }

  /** Whether the project needs no such file. */
  public boolean isEmpty() {
    return ours.isEmpty() && theirs.isEmpty() && guard.isEmpty();
  }

  /** The file's content, with one pair of markers around all that conflicts. */
  public byte[] bytes(String lineEnd) {
    if (ours.equals(theirs)) {
      return new SupplementFile(ours, guard).bytes(lineEnd);
    }
    List<String> our = lines(ours);
    List<String> their = lines(theirs);
    int most = Math.min(our.size(), their.size());
    int start = 0;
    while (start < most && our.get(start).equals(their.get(start))) {
      start++;
    }
    int end = 0;
    while (end < most - start && our.reversed().get(end).equals(their.reversed().get(end))) {
      end++;
    }
    String label =
        String.join(ConflictMarkers.SEPARATOR, conflicts().stream().map(Conflict::key).toList());
    var lines = new ArrayList<>(our.subList(0, start));
    lines.add(ConflictMarkers.OURS + label);
    lines.addAll(our.subList(start, our.size() - end));
    lines.add(ConflictMarkers.MIDDLE);
    lines.addAll(their.subList(start, their.size() - end));
    lines.add(ConflictMarkers.THEIRS + label);
    lines.addAll(our.subList(our.size() - end, our.size()));
    return (String.join(lineEnd, lines) + lineEnd).getBytes(StandardCharsets.UTF_8);
  }

  private List<String> lines(Supplement side) {
    return new String(new SupplementFile(side, guard).bytes(StudioJson.LF), StandardCharsets.UTF_8)
        .lines()
        .toList();
  }

  /** As a project that holds nothing else. */
  private Merged alone() {
    return joinedTo(Merged.of(Manifest.named("Supplement")));
  }
}
