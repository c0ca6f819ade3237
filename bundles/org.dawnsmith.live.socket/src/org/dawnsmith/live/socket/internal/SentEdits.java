package org.dawnsmith.live.socket.internal;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.core.internal.FileGuard;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.live.runtime.ProjectData;
import org.dawnsmith.model.EditKind;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.RowKey;

/**
 * The edits that a game may have been given, kept in {@code .local}. A reverted edit leaves no
 * trace in the project, so this is how a catch-up knows to take it back.
 */
public final class SentEdits {
  private static final int MAX_SIZE = 1 << 28;

  /**
   * @param removed those of the objects that have been removed at some time
   */
  record Entries(Set<RowKey> objects, Set<RowKey> removed) {
    static final Entries NONE = new Entries(Set.of(), Set.of());
  }

  private SentEdits() {}

  /** Notes a project's edits, before a game gets them. */
  public static synchronized void note(ProjectState project) {
    Set<String> keys = read(project);
    if (keys.addAll(project.manifest().edits().keySet())) {
      SafeFiles.LOCAL.replace(
          file(project), (String.join("\n", keys) + "\n").getBytes(StandardCharsets.UTF_8));
    }
  }

  static Entries of(ProjectState project) {
    var entries = new Entries(new LinkedHashSet<>(), new HashSet<>());
    for (String line : read(project)) {
      Optional<RowKey> removed = EditKind.removedBy(line);
      removed.ifPresent(entries.removed::add);
      removed.or(() -> RowKey.parse(line)).ifPresent(entries.objects::add);
    }
    return entries;
  }

  /** Of all that the link can push: the first 8 bytes of a SHA-256, as the protocol has it. */
  static String hash(Manifest manifest) {
    Stream<String> edits =
        manifest.edits().values().stream()
            .map(edit -> edit.key() + " " + edit.values() + " " + edit.model());
    Stream<String> settings =
        PushOrRestart.settings(manifest).stream()
            .map(setting -> setting.key() + " " + setting.type() + " " + setting.defaultValue());
    return Sha256.of(Stream.concat(edits, settings).collect(Collectors.joining("\n")))
        .substring(0, ProjectData.UNKNOWN_HASH.length());
  }

  private static Set<String> read(ProjectState project) {
    var keys = new TreeSet<String>();
    if (Files.exists(file(project))) {
      new String(SafeFiles.read(file(project), MAX_SIZE), StandardCharsets.UTF_8)
          .lines()
          .forEach(keys::add);
    }
    return keys;
  }

  private static Path file(ProjectState project) {
    return FileGuard.local(project.folder(), "live-edit-sent.txt");
  }
}
