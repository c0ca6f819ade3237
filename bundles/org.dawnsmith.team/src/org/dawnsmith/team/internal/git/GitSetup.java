package org.dawnsmith.team.internal.git;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.FileGuard;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.model.LooseFiles;
import org.dawnsmith.store.internal.ProjectFolder;
import org.dawnsmith.store.internal.git.DriverAttribute;

/** Makes Git merge and show a project by meaning, and leave its payloads' bytes alone. */
public record GitSetup(GitProject project) {
  public static final String ATTRIBUTES = ".gitattributes";

  private static final String DRIVER = DriverAttribute.DRIVER;
  private static final String COMMAND = "merge." + DRIVER + ".driver";

  /**
   * Git takes our side as it is from a driver that fails, so "git commit -a" would drop theirs.
   * With no ancestor, its own merge puts markers around every difference.
   */
  private static final String OR_MARKERS =
      " || { grep -q '^<<<<<<<' %A || { : >%O; git merge-file -L ours -L base -L theirs %A %O %B; }; exit 1; }";

  private static final Rule SUPPLEMENT = Rule.ofDriver(ProjectFolder.SUPPLEMENT);
  private static final Rule NUMBERS = Rule.ofDriver(LooseFiles.ALLOCATION);
  private static final Rule LOOSE_TAGS =
      new Rule("/content/**/*.tft -text -merge diff=" + DRIVER, "content/any.tft", "diff", DRIVER);
  private static final List<Rule> RULES =
      List.of(
          Rule.ofDriver(ProjectFolder.MANIFEST),
          SUPPLEMENT,
          new Rule("/deltas/** binary", "deltas/any.json", "text", "unset"),
          new Rule("/assets/** binary", "assets/any.bin", "text", "unset"),
          NUMBERS,
          LOOSE_TAGS);

  /** A line of the attributes, and what Git must then say of one file. */
  private record Rule(String line, String example, String attribute, String value) {
    static Rule ofDriver(String file) {
      return new Rule(DriverAttribute.line("/" + file), file, "merge", DRIVER);
    }
  }

  /**
   * Why Git would not merge the project rightly, as a clause. A fresh clone has such a fault, since
   * Git copies no configuration.
   */
  public Optional<String> fault() {
    String command = project.git().ask("config", "--get", COMMAND).text();
    if (command.isBlank()) {
      return Optional.of("this clone has no merge driver, so Git merges the project line by line");
    }
    return Launcher.of(command)
        .filter(launcher -> !launcher.starts())
        .map(launcher -> "Git's merge driver is " + launcher.program() + ", which does not start")
        .or(this::attributeFault);
  }

  private Optional<String> attributeFault() {
    for (Rule rule : unmet(attributes())) {
      if (List.of(NUMBERS, LOOSE_TAGS).contains(rule)
          && !Files.exists(project.folder().resolve(LooseFiles.ALLOCATION))) {
        continue; // A project that was set up before it had loose tags needs these only with its
        // first.
      }
      // Each clone's first save supplies that one, so the team's file can do without.
      if (!rule.equals(SUPPLEMENT) || !applied().contains(rule)) {
        return Optional.of(describe(rule));
      }
    }
    return Optional.empty();
  }

  /**
   * Registers the drivers in this clone, and adds what is missing to the project's attributes.
   *
   * @return whether the attributes changed, and so need committing
   * @throws Refusal if a file that takes precedence still overrides them
   */
  public boolean run(Launcher launcher) {
    String old = attributes();
    configure("merge." + DRIVER + ".name", "Dawnsmith's merge by object");
    configure(COMMAND, launcher.quoted().replace("%", "%%") + " merge %O %A %B" + OR_MARKERS);
    configure("diff." + DRIVER + ".textconv", launcher.quoted() + " describe");
    String end = old.contains("\r\n") ? "\r\n" : "\n";
    String text = old;
    // Last, because a later line wins over one such as "* text=auto".
    for (Rule rule : unmet(old)) {
      text = text.replaceAll("(?md)^" + Pattern.quote(rule.line) + "\\r?$\\n?", "");
      text += (text.isEmpty() || text.endsWith("\n") ? "" : end) + rule.line + end;
    }
    if (!text.equals(old)) {
      SafeFiles.LOCAL.replace(file(), text.getBytes(StandardCharsets.ISO_8859_1));
    }
    List<Rule> overridden = unmet(text);
    if (!overridden.isEmpty()) {
      throw Refusal.in(
          file(),
          "its line \""
              + overridden.getFirst().line
              + "\" is overridden; remove the other rule, from .git/info/attributes or a "
              + ATTRIBUTES
              + " in a subfolder");
    }
    return !text.equals(old);
  }

  private void configure(String key, String value) {
    project.git().run("config", "--local", "--replace-all", key, value);
  }

  /** The rules that the team's file lacks, or that Git does not apply. */
  private List<Rule> unmet(String attributes) {
    List<String> present = attributes.lines().map(String::strip).toList();
    List<Rule> applied = applied();
    return RULES.stream()
        .filter(rule -> !present.contains(rule.line) || !applied.contains(rule))
        .toList();
  }

  /** In one start of Git, since History asks after every save. */
  private List<Rule> applied() {
    String examples =
        RULES.stream()
            .map(rule -> project.prefix() + rule.example + "\0")
            .collect(Collectors.joining());
    List<String> answers =
        project.git().feed(examples, "check-attr", "-z", "--stdin", "--all").fields();
    return RULES.stream()
        .filter(
            rule ->
                Collections.indexOfSubList(
                        answers,
                        List.of(project.prefix() + rule.example, rule.attribute, rule.value))
                    >= 0)
        .toList();
  }

  private static String describe(Rule rule) {
    return "the line \"" + rule.line + "\" of " + ATTRIBUTES + " is missing or overridden";
  }

  /** One character for each byte, so that the user's own lines are kept whatever their encoding. */
  private String attributes() {
    return Files.exists(file())
        ? new String(
            SafeFiles.read(file(), DriverAttribute.LARGEST_FILE), StandardCharsets.ISO_8859_1)
        : "";
  }

  private Path file() {
    return FileGuard.inside(project.folder(), ATTRIBUTES);
  }
}
