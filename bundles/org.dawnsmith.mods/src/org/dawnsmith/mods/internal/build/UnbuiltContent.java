package org.dawnsmith.mods.internal.build;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;

/**
 * Parts of a project that other editors put into a mod and Dawnsmith cannot. None is left out
 * silently.
 */
public final class UnbuiltContent {
  private UnbuiltContent() {}

  /** One error for each such file. */
  public static List<Problem> in(Path project) {
    return filesUnder(project.resolve("modfiles")).stream()
        .map(
            file ->
                Problem.error(
                        "Dawnsmith does not copy modfiles/ into a mod, and the mod would be incomplete without this file; build with the editor that added it, or remove it")
                    .in(file, 0))
        .toList();
  }

  /** A link to a folder is not followed, and stands for whatever is behind it. */
  private static List<Path> filesUnder(Path folder) {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> all = Files.walk(folder)) {
      return all.filter(file -> !Files.isDirectory(file, LinkOption.NOFOLLOW_LINKS))
          .sorted(Comparator.comparing(Path::toString))
          .toList();
    } catch (UncheckedIOException e) {
      throw Refusal.io(folder, "list it", e.getCause());
    } catch (IOException e) {
      throw Refusal.io(folder, "list it", e);
    }
  }
}
