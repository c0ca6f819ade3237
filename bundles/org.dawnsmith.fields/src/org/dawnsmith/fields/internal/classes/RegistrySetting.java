package org.dawnsmith.fields.internal.classes;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.FileText;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.core.internal.UserFolders;

/** Remembers where the user's own copy of Studio's registry is. The copy stays where it is. */
public record RegistrySetting(Path file) {
  private static final String NAME = "tag-registry.txt";
  private static final int LONGEST = 1 << 16;

  /** The one in the user's settings folder. */
  public static RegistrySetting ofUser() {
    return new RegistrySetting(UserFolders.settings().resolve(NAME));
  }

  /** The one in the folder of another file of settings. */
  public static RegistrySetting beside(Path settingsFile) {
    return new RegistrySetting(settingsFile.resolveSibling(NAME));
  }

  /** The registry's path. The registry itself is not read. */
  public Optional<Path> registry() {
    if (!Files.exists(file)) {
      return Optional.empty();
    }
    String text = FileText.read(file, LONGEST).strip();
    try {
      return text.isEmpty() ? Optional.empty() : Optional.of(Path.of(text));
    } catch (InvalidPathException e) {
      throw Refusal.in(file, "this does not hold a path; choose the tag registry again");
    }
  }

  /**
   * @throws Refusal if it is no sound registry; the setting then stays
   */
  public void choose(Path registry) {
    Path whole = registry.toAbsolutePath().normalize();
    KnownClasses.installed().with(Optional.of(whole));
    SafeFiles.LOCAL.replace(file, (whole + "\n").getBytes(StandardCharsets.UTF_8));
  }

  public void forget() {
    SafeFiles.LOCAL.delete(file);
  }
}
