package org.dawnsmith.cli.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.fixtures.Harbor;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.store.internal.ProjectFolder;

/** A copy of the Harbor project in a real Git repository, below its root and in an awkward path. */
final class Clone {
  final Path root;
  final Path project;
  final Path game;

  private final Path temp;
  private final Shell shell;

  Clone(Path temp, String... initOptions) {
    this.temp = temp;
    root = temp.resolve("our team's repo");
    project = Harbor.copy("rows", root.resolve("my mods"));
    game = Harbor.copy("game", temp);
    shell = new Shell(temp.resolve("home"), Map.of("DAWNSMITH_GAME", game.toString()));
    Folders.write(project.resolve(".gitignore"), "/.local/\n/build/\n");
    git(
        Stream.concat(Stream.of("init", "--initial-branch=main"), Stream.of(initOptions))
            .toArray(String[]::new));
    git("config", "user.name", "Ada");
    git("config", "user.email", "ada@example.invalid");
    git("config", "commit.gpgsign", "false"); // The product's own Git reads the user's settings.
  }

  Clone withDriver() {
    ok("git-setup", "--launcher", launcher());
    return this;
  }

  /** Writes a script that starts the command line on this test's class path. */
  Path launcher() {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Path launcher =
        Folders.write(
            temp.resolve("it's 100% here/dawnsmith"),
            "#!/bin/sh\nexec '%s' -XX:TieredStopAtLevel=1 -XX:+UseSerialGC '-Ddawnsmith.user=%s' -cp '%s' %s \"$@\"\n"
                .formatted(
                    java,
                    temp.resolve("home"),
                    System.getProperty("java.class.path"),
                    Cli.class.getName()));
    assertTrue(launcher.toFile().setExecutable(true));
    return launcher;
  }

  /** Commits what is there, then makes the branch "theirs" and goes on with "main". */
  void diverge(Runnable ours, Runnable theirs) {
    commit("Start");
    git("checkout", "-b", "theirs");
    theirs.run();
    commit("Theirs");
    git("checkout", "main");
    ours.run();
    commit("Ours");
  }

  void commit(String message) {
    git("add", "--all");
    git("commit", "--allow-empty", "--message", message);
  }

  Shell.Result run(Object... arguments) {
    return shell.run(
        Stream.concat(Stream.of(arguments), Stream.of("--project", project)).toArray());
  }

  String ok(Object... arguments) {
    return output(0, arguments);
  }

  String output(int code, Object... arguments) {
    Shell.Result result = run(arguments);
    assertEquals(code, result.code(), result.out() + result.err());
    return result.out() + result.err();
  }

  String git(String... arguments) {
    return git(0, arguments);
  }

  String git(int code, String... arguments) {
    var builder =
        new ProcessBuilder(Stream.concat(Stream.of("git"), Stream.of(arguments)).toList())
            .directory(root.toFile())
            .redirectErrorStream(true);
    builder
        .environment()
        .putAll(
            Map.of(
                "GIT_CONFIG_GLOBAL",
                temp.resolve("no config").toString(),
                "GIT_CONFIG_NOSYSTEM",
                "1",
                "GIT_EDITOR",
                "true"));
    try {
      Process git = builder.start();
      String output = new String(git.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
      assertEquals(code, git.waitFor(), output);
      return output;
    } catch (IOException | InterruptedException e) {
      throw new AssertionError(e);
    }
  }

  Manifest manifest() {
    return new ProjectFolder(project, SafeFiles.LOCAL).read(null).manifest();
  }

  byte[] bytes(String tag) {
    ok("extract", tag, temp.resolve("bytes"));
    return Folders.bytes(temp.resolve("bytes"));
  }

  /** Flips the lowest bit of those bytes of a tag. */
  void flip(String tag, int... offsets) {
    ok("replace", tag, Folders.write(temp.resolve("bytes"), flipped(bytes(tag), offsets)));
  }

  static byte[] flipped(byte[] bytes, int... offsets) {
    byte[] copy = bytes.clone();
    IntStream.of(offsets).forEach(at -> copy[at] ^= 1);
    return copy;
  }

  void add(String name, byte[] bytes) {
    ok("add", Folders.write(temp.resolve(name), bytes), "--class", "80800001", "--package", "0C00");
  }

  /** Everything is committed, the project checks, and it has exactly the payloads that it names. */
  void assertWhole() {
    assertEquals("", git("status", "--porcelain"));
    ok("check");
    assertEquals(
        new TreeSet<>(manifest().payloadPaths()),
        Folders.hashes(project).keySet().stream()
            .filter(path -> path.matches("(deltas|assets)/.*"))
            .collect(Collectors.toSet()));
  }
}
