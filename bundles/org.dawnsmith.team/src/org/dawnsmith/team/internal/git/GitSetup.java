package org.dawnsmith.team.internal.git;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.store.internal.ProjectFolder;
import org.eclipse.jgit.lib.StoredConfig;

/** Makes Git merge and show a project by meaning, and leave its payloads' bytes alone. */
public record GitSetup(GitProject project) {
  public static final String ATTRIBUTES = ".gitattributes";

  private static final String DRIVER = "dawnsmith";
  private static final String MERGE = "merge";
  private static final String COMMAND = "driver";
  private static final int LARGEST_ATTRIBUTES = 1 << 20;
  private static final List<String> RULES =
      List.of(
          "/" + ProjectFolder.MANIFEST + " merge=" + DRIVER + " diff=" + DRIVER,
          "/deltas/** binary",
          "/assets/** binary");

  /** False in a fresh clone, since Git copies no configuration, and after Dawnsmith has moved. */
  public boolean isDone() {
    String command = project.repository().getConfig().getString(MERGE, DRIVER, COMMAND);
    return command != null && !Launcher.isStale(command) && missingRules(attributes()).isEmpty();
  }

  /**
   * Registers the drivers in this clone, and adds what is missing to the project's attributes.
   *
   * @return whether the attributes changed, and so need committing
   */
  public boolean run(Launcher launcher) {
    String old = attributes();
    project.call(
        git -> {
          StoredConfig config = git.getRepository().getConfig();
          config.setString(MERGE, DRIVER, "name", "Dawnsmith's merge by object");
          config.setString(
              MERGE, DRIVER, COMMAND, launcher.quoted().replace("%", "%%") + " merge %O %A %B");
          config.setString("diff", DRIVER, "textconv", launcher.quoted() + " describe");
          config.save();
          return config;
        });
    List<String> missing = missingRules(old);
    if (!missing.isEmpty()) {
      String end = old.contains("\r\n") ? "\r\n" : "\n";
      // Last, because a later line wins over one such as "* text=auto".
      String text =
          old + (old.isEmpty() || old.endsWith("\n") ? "" : end) + String.join(end, missing) + end;
      SafeFiles.LOCAL.replace(file(), text.getBytes(StandardCharsets.ISO_8859_1));
    }
    return !missing.isEmpty();
  }

  private static List<String> missingRules(String attributes) {
    List<String> present = attributes.lines().map(String::strip).toList();
    return RULES.stream().filter(rule -> !present.contains(rule)).toList();
  }

  /** One character for each byte, so that the user's own lines are kept whatever their encoding. */
  private String attributes() {
    return Files.exists(file())
        ? new String(SafeFiles.read(file(), LARGEST_ATTRIBUTES), StandardCharsets.ISO_8859_1)
        : "";
  }

  private Path file() {
    return project.folder().resolve(ATTRIBUTES);
  }
}
