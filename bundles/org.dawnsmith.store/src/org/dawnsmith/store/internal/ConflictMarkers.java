package org.dawnsmith.store.internal;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.store.internal.json.JsonFile;
import org.dawnsmith.store.internal.json.JsonValue;
import org.eclipse.jdt.annotation.Nullable;

/**
 * A manifest in which a merge has left conflict markers.
 *
 * @param ours the file as it would be with the first side of every conflict
 * @param theirs the file with the second side
 * @param subjects what the markers say that they are about; none if Git wrote them
 * @param line of the first marker
 */
public record ConflictMarkers(JsonFile ours, JsonFile theirs, List<String> subjects, int line) {
  /** Followed by the subjects. Git puts no colon in its own markers' first word. */
  public static final String OURS = "<<<<<<< ours: ";

  public static final String MIDDLE = "=======";
  public static final String THEIRS = ">>>>>>> theirs: ";
  public static final String SEPARATOR = ", ";

  private static final String START = "<<<<<<<";
  private static final String ANCESTOR = "|||||||";
  private static final String END = ">>>>>>>";
  private static final int SUBJECTS_SHOWN = 20;

  private enum Part {
    BOTH,
    OURS,
    ANCESTOR,
    THEIRS
  }

  /** Null if the file has no markers. No line of JSON can start as they do. */
  public static @Nullable ConflictMarkers in(JsonFile file) {
    if (!file.text().startsWith(START) && !file.text().contains("\n" + START)) {
      return null;
    }
    var ours = new StringBuilder();
    var theirs = new StringBuilder();
    var subjects = new LinkedHashSet<String>();
    Part part = Part.BOTH;
    int first = 0;
    int number = 0;
    for (String line : file.text().lines().toList()) {
      Part next = after(line, part);
      number++;
      if (next == Part.OURS && first == 0) {
        first = number;
      }
      if (line.startsWith(OURS)) {
        subjects.addAll(List.of(line.substring(OURS.length()).split(SEPARATOR)));
      }
      // Blank lines stand in for the rest, so that a fault in either side has its true line.
      boolean isText = next == part;
      ours.append(isText && (part == Part.BOTH || part == Part.OURS) ? line : "").append('\n');
      theirs.append(isText && (part == Part.BOTH || part == Part.THEIRS) ? line : "").append('\n');
      part = next;
    }
    return new ConflictMarkers(
        new JsonFile(file.path(), ours.toString()),
        new JsonFile(file.path(), theirs.toString()),
        List.copyOf(subjects),
        first);
  }

  /** Whether Git merged the file as text, so that the markers may cut across objects. */
  public boolean areByLines() {
    return subjects.isEmpty();
  }

  /** Why the project does not open, with the KEY of each object in conflict. */
  Refusal refusal() {
    List<String> named = areByLines() ? differences() : subjects;
    String list =
        named.stream()
            .limit(SUBJECTS_SHOWN)
            .map(Texts::printable)
            .collect(Collectors.joining(SEPARATOR));
    String more =
        named.size() > SUBJECTS_SHOWN ? " and " + (named.size() - SUBJECTS_SHOWN) + " more" : "";
    Problem problem =
        Problem.error(
            "the file has Git conflict markers"
                + (named.isEmpty() ? "" : " about " + list + more)
                + "; finish the merge with \"dawnsmith resolve\" or the IDE's Conflicts view");
    return new Refusal(
        (named.isEmpty() ? problem : problem.about(Texts.printable(named.getFirst())))
            .in(ours.path(), line));
  }

  private static Part after(String line, Part part) {
    if (line.startsWith(START)) {
      return Part.OURS;
    } else if (part == Part.BOTH) {
      return part;
    } else if (line.startsWith(ANCESTOR)) {
      return Part.ANCESTOR;
    }
    return line.startsWith(MIDDLE) ? Part.THEIRS : line.startsWith(END) ? Part.BOTH : part;
  }

  private List<String> differences() {
    try {
      Set<Map.Entry<String, Object>> first = entries(ours);
      Set<Map.Entry<String, Object>> second = entries(theirs);
      return Stream.concat(first.stream(), second.stream())
          .filter(entry -> !first.contains(entry) || !second.contains(entry))
          .map(Map.Entry::getKey)
          .distinct()
          .sorted()
          .toList();
    } catch (Refusal notEvenJson) {
      return List.of();
    }
  }

  /** What a side says, by KEY or TAG. It need not be a valid project. */
  private static Set<Map.Entry<String, Object>> entries(JsonFile side) {
    JsonValue json = side.root();
    var entries = new HashSet<Map.Entry<String, Object>>();
    json.get("objectEdits")
        .listOrEmpty(ManifestReader::edit)
        .forEach(edit -> entries.add(Map.entry(edit.key(), edit)));
    json.get("changes")
        .listOrEmpty(ManifestReader::change)
        .forEach(change -> entries.add(Map.entry(change.tag().toString(), change)));
    json.get("objectNames")
        .listOrEmpty(ManifestReader::name)
        .forEach(name -> entries.add(Map.entry(Manifest.namedBy(name.getKey()), name)));
    return entries;
  }
}
