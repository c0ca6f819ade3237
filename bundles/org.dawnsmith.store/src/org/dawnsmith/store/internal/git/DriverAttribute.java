package org.dawnsmith.store.internal.git;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.store.internal.ProjectFolder;

/** The Git attribute that sends a file to Dawnsmith's merge driver. */
public final class DriverAttribute {
  public static final String DRIVER = "dawnsmith";
  public static final int LARGEST_FILE = 1 << 20;

  private DriverAttribute() {}

  /** The line of an attributes file. */
  public static String line(String pattern) {
    return pattern + " merge=" + DRIVER + " diff=" + DRIVER;
  }

  /**
   * Release 1 gave the driver only the manifest, so each merge would stop at the supplement. This
   * adds that to the clone's own attributes, which leaves the user nothing to commit.
   *
   * @throws Refusal if Git is missing or fails
   */
  public static void extendToSupplement(WorkTree tree) {
    var git = new GitRunner(tree.root(), Progress.none());
    String supplement = tree.prefix() + ProjectFolder.SUPPLEMENT;
    String paths = tree.prefix() + ProjectFolder.MANIFEST + "\0" + supplement + "\0";
    // Each answer is a path, the attribute and its value.
    List<String> answers =
        git.feed(paths, StagedFiles.quietly("check-attr", "-z", "--stdin", "merge")).fields();
    if (!answers.get(2).equals(DRIVER) || !answers.getLast().equals("unspecified")) {
      return;
    }
    String place = git.run("rev-parse", "--git-path", "info/attributes").text();
    Path file = SafeFiles.realPath(tree.root().resolve(place));
    var text = new ByteArrayOutputStream();
    if (Files.exists(file)) {
      text.writeBytes(SafeFiles.read(file, LARGEST_FILE));
      text.write('\n');
    }
    text.writeBytes((line(pattern(supplement)) + "\n").getBytes(StandardCharsets.UTF_8));
    SafeFiles.LOCAL.replace(file, text.toByteArray());
  }

  /** Git undoes the quotes first, and then reads a glob. */
  private static String pattern(String path) {
    String glob = "/" + path.replaceAll("[\\\\*?\\[]", "\\\\$0");
    return '"' + glob.replaceAll("[\\\\\"]", "\\\\$0").replace("\n", "\\n") + '"';
  }
}
