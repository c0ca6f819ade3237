package org.dawnsmith.store.internal;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.dawnsmith.core.internal.FileText;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.packages.Tag;

/** Finds the lines of a project's scripts that hold a tag, in hex or in decimal. */
public final class ScriptMentions {
  private static final int LARGEST_SCRIPT = 64 << 20;

  /**
   * @param path relative to the project's folder
   * @param text the line without its indentation
   */
  public record Found(Tag tag, String path, int line, String text) {}

  private ScriptMentions() {}

  public static List<Found> of(Collection<Tag> tags, Path project) {
    var found = new ArrayList<Found>();
    for (Path file :
        Stream.of("scripts", "sdk").map(project::resolve).flatMap(ScriptMentions::files).toList()) {
      String path = project.relativize(file).toString().replace(File.separatorChar, '/');
      String[] lines = FileText.view(SafeFiles.read(file, LARGEST_SCRIPT)).split("\n");
      for (Tag tag : tags) {
        String hex = tag.toString();
        String decimal = Integer.toUnsignedString(tag.value());
        for (int i = 0; i < lines.length; i++) {
          if (lines[i].toUpperCase(Locale.ROOT).contains(hex) || lines[i].contains(decimal)) {
            found.add(new Found(tag, path, i + 1, lines[i].strip()));
          }
        }
      }
    }
    return found;
  }

  private static Stream<Path> files(Path path) {
    return SafeFiles.isPlainFolder(path)
        ? SafeFiles.list(path).stream().flatMap(ScriptMentions::files)
        : Stream.of(path).filter(file -> Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS));
  }
}
