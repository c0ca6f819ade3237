package org.dawnsmith.product;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.dawnsmith.fixtures.Folders;

/** Builds a plugin as its author does: with the machine's own Maven, outside the checkout. */
final class Maven {
  private static final String QUICK = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC";

  private Maven() {}

  /** Runs {@code mvn verify}, which must run tests and succeed. */
  static void verify(Path project, Map<String, String> environment) {
    Path log = project.resolveSibling("maven.log");
    var builder =
        new ProcessBuilder("mvn", "-B", "-ntp", "-DargLine=" + QUICK, "verify")
            .directory(project.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    builder.environment().keySet().removeIf(name -> name.matches("DAWNSMITH_.*|MAVEN_.*"));
    builder.environment().putAll(environment);
    builder
        .environment()
        .putAll(
            Map.of(
                "JAVA_HOME",
                System.getProperty("java.home"),
                "MAVEN_OPTS",
                QUICK,
                "XDG_CACHE_HOME",
                project.resolveSibling("cache").toString()));

    int code =
        assertDoesNotThrow(builder::start)
            .onExit()
            .orTimeout(10, TimeUnit.MINUTES)
            .join()
            .exitValue();

    String printed = Folders.text(log);
    assertEquals(0, code, printed);
    assertTrue(Pattern.compile("Tests run: [1-9]").matcher(printed).find(), printed);
  }
}
