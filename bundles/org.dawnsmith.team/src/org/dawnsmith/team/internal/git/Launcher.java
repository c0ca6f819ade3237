package org.dawnsmith.team.internal.git;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dawnsmith.core.internal.ProductFolder;

/** The program that Git starts to run Dawnsmith: a path, or a name to look for on the PATH. */
public record Launcher(String program) {
  private static final String NAME = "dawnsmith";
  private static final Pattern QUOTED = Pattern.compile("'((?:[^']|'\\\\'')++)'.*");

  public static Launcher at(Path file) {
    return new Launcher(
        file.toAbsolutePath().normalize().toString().replace(File.separatorChar, '/'));
  }

  /**
   * That of the running product. In a checkout this is the built product's own, so Git never waits
   * for a build.
   */
  public static Launcher ofThisProduct() {
    return ProductFolder.find().stream()
        .flatMap(folder -> Stream.of(NAME, NAME + ".exe", NAME + ".cmd").map(folder::resolve))
        .filter(Files::isRegularFile)
        .findFirst()
        .map(Launcher::at)
        .orElse(new Launcher(NAME));
  }

  /** Whether a configured command starts a file that has since been moved or deleted. */
  static boolean isStale(String command) {
    Matcher quoted = QUOTED.matcher(command);
    if (!quoted.matches()) {
      return false;
    }
    var file = new File(quoted.group(1).replace("'\\''", "'").replace("%%", "%"));
    return file.isAbsolute() && !file.isFile();
  }

  /** As one word for the shell, which Git uses on Windows too. */
  String quoted() {
    return "'" + program.replace("'", "'\\''") + "'";
  }
}
