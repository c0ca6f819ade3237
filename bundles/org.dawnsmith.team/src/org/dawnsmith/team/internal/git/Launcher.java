package org.dawnsmith.team.internal.git;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dawnsmith.core.internal.ProductFolder;
import org.dawnsmith.store.internal.git.Programs;

/** The program that Git starts to run Dawnsmith: a path, or a name to look for on the PATH. */
public record Launcher(String program) {
  private static final String NAME = "dawnsmith";
  private static final Pattern FIRST_WORD =
      Pattern.compile("(?:'((?:[^']|'\\\\'')++)'|([\\w/.-]+)) merge .*");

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

  /** That of a configured command; empty if it is a script that someone wrote by hand. */
  static Optional<Launcher> of(String command) {
    Matcher first = FIRST_WORD.matcher(command);
    if (!first.matches()) {
      return Optional.empty();
    }
    String word = first.group(1) != null ? first.group(1).replace("'\\''", "'") : first.group(2);
    return Optional.of(new Launcher(word.replace("%%", "%")));
  }

  /** False once the program has been moved or deleted. */
  public boolean starts() {
    var file = new File(program);
    if (file.isAbsolute()) {
      return file.isFile() && file.canExecute();
    }
    // Only Git's shell can tell what another kind of path means.
    return program.contains("/")
        || Stream.of(program, program + ".exe").anyMatch(name -> Programs.find(name).isPresent());
  }

  /** As one word for the shell, which Git uses on Windows too. */
  String quoted() {
    return "'" + program.replace("'", "'\\''") + "'";
  }
}
