package org.dawnsmith.team.internal.git;

import java.util.Optional;
import java.util.stream.Stream;

/** The name and the e-mail address that Git puts on commits. */
public record Identity(String name, String email) {
  /** Whether Git has been told both. What it would guess from the computer does not count. */
  public static boolean isKnown(GitProject project) {
    return Stream.of("GIT_AUTHOR_IDENT", "GIT_COMMITTER_IDENT")
        .allMatch(
            role ->
                project.git().attempt("-c", "user.useConfigOnly=true", "var", role).isSuccess());
  }

  /** As far as it is configured; a part that is not is blank. */
  public static Identity of(GitProject project) {
    return new Identity(
        project.git().ask("config", "--get", "user.name").text(),
        project.git().ask("config", "--get", "user.email").text());
  }

  /** Why Git would not take it as it is. */
  public Optional<String> fault() {
    if (name.isBlank() || email.isBlank()) {
      return Optional.of("Git needs both a name and an e-mail address.");
    }
    // Git drops angle brackets, and Windows would drop a quotation mark on its way to Git.
    return (name + email).matches("[^<>\"\\p{Cntrl}]*")
        ? Optional.empty()
        : Optional.of("Neither can have <, > or \" in it.");
  }

  /**
   * @param isForAll whether it goes into the user's configuration, and not the clone's
   */
  public void save(GitProject project, boolean isForAll) {
    String scope = isForAll ? "--global" : "--local";
    project.git().run("config", scope, "--", "user.name", name);
    project.git().run("config", scope, "--", "user.email", email);
  }
}
