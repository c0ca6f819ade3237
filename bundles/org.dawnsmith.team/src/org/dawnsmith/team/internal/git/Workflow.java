package org.dawnsmith.team.internal.git;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.FileGuard;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.store.internal.ProjectFolder;
import org.dawnsmith.store.internal.git.WorkTree;

/**
 * A GitHub Actions workflow that checks a project and lists its changes, with no game.
 *
 * @param source where a runner gets Dawnsmith: the address of a product archive or of a Git
 *     repository. Empty leaves that to a variable of the repository
 */
public record Workflow(String source) {
  /**
   * @throws Refusal if the source could not be an address
   */
  public Workflow {
    requirePlain(source, "The address of Dawnsmith");
  }

  /**
   * Writes the file at the root of the project's repository, or in the project if it has none yet.
   *
   * @throws Refusal if another file is there
   */
  public Path write(Path projectFolder) {
    Path folder = SafeFiles.realPath(projectFolder);
    Path root = rootOf(folder);
    Path file = fileFor(folder);
    String project =
        root.equals(folder)
            ? "."
            : root.relativize(folder).toString().replace(File.separatorChar, '/');
    requirePlain(project, "The project's path");
    byte[] bytes =
        template()
            .replace("@PROJECT@", yaml(project))
            .replace("@SOURCE@", yaml(source))
            .getBytes(StandardCharsets.UTF_8);
    if (Files.exists(file)
        && !Arrays.equals(SafeFiles.read(file, ProjectFolder.LARGEST_MANIFEST), bytes)) {
      throw Refusal.in(
          file, "a different workflow is already here; edit it, or delete it to get a new one");
    }
    SafeFiles.LOCAL.replace(file, bytes);
    return file;
  }

  /** A repository can hold several projects, each with a file of its own. */
  private static Path fileFor(Path folder) {
    Path root = rootOf(folder);
    String suffix =
        root.equals(folder)
            ? ""
            : "-" + root.relativize(folder).toString().replaceAll("[^\\p{L}\\p{N}]+", "-");
    return FileGuard.inside(root, ".github/workflows/dawnsmith" + suffix + ".yml");
  }

  private static Path rootOf(Path folder) {
    return WorkTree.around(folder).map(WorkTree::root).orElse(folder);
  }

  private static void requirePlain(String text, String what) {
    if (Texts.hasControls(text) || text.contains("${{")) {
      throw new Refusal(
          what
              + " cannot go into a workflow, as it holds a control character or \"${{\": "
              + Texts.quote(text));
    }
  }

  private static String yaml(String text) {
    return "'" + text.replace("'", "''") + "'";
  }

  private static String template() {
    try (InputStream in = Workflow.class.getResourceAsStream("workflow.yml")) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8).replace("\r\n", "\n");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
