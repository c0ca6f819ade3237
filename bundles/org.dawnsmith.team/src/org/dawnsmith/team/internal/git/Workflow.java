package org.dawnsmith.team.internal.git;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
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
 * @param version the only one that the runner accepts, such as 1.0.0; empty accepts any
 */
public record Workflow(String source, String version) {
  private static final Pattern BLANK = Pattern.compile("@([A-Z]+)@");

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
    Map<String, String> values = Map.of("PROJECT", project, "SOURCE", source, "VERSION", version);
    byte[] bytes =
        BLANK
            .matcher(template())
            .replaceAll(
                blank -> Matcher.quoteReplacement(yaml(values.getOrDefault(blank.group(1), ""))))
            .getBytes(StandardCharsets.UTF_8);
    if (Files.exists(file)
        && !Arrays.equals(SafeFiles.read(file, ProjectFolder.LARGEST_MANIFEST), bytes)) {
      throw Refusal.in(
          file, "a different workflow is already here; edit it, or delete it to get a new one");
    }
    SafeFiles.LOCAL.replace(file, bytes);
    return file;
  }

  /** What is left for the user to do, in sentences. */
  public List<String> needs() {
    String release = ("Dawnsmith " + version).strip();
    return List.of(
        source.isEmpty()
            ? "The workflow fails until you set the repository variable DAWNSMITH_FROM to the address of a Linux archive or a Git repository of "
                + release
                + "."
            : "GitHub's runners must be able to get "
                + release
                + " from "
                + source
                + " without signing in.",
        "If the project needs plugins, commit their jars in .github/dawnsmith-plugins, or put their addresses in the repository variable DAWNSMITH_PLUGINS_FROM.",
        "Commit and push the workflow. It has no game, so run \"dawnsmith check\" yourself before a release.");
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
