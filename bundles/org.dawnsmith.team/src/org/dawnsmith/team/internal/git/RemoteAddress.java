package org.dawnsmith.team.internal.git;

import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.store.internal.git.GitRunner;

/** Where a repository is: a URL, an SSH address or a folder. Git stores it, so it has no secret. */
public record RemoteAddress(String text) {
  /**
   * What a person has typed or pasted. The user name of a web address is dropped, since it may be a
   * token; Git asks for it.
   *
   * @throws Refusal if it has a password, or cannot be an address
   */
  public static RemoteAddress parse(String typed) {
    String text = typed.strip();
    if (text.isEmpty() || text.startsWith("-") || text.contains("\"") || Texts.hasControls(text)) {
      throw new Refusal("Give the address that the hosting site shows, or the path of a folder.");
    } else if (text.matches("[\\w+]+://[^/@]*:[^/]*@.*")) {
      throw new Refusal(
          "Take the password out of the address, because Git would store it. You will be asked for it.");
    }
    return new RemoteAddress(GitRunner.withoutSecrets(text));
  }

  /** What Git would call the folder of a clone. */
  public String folderName() {
    return text.replaceFirst("[/\\\\]*(\\.git)?[/\\\\]*$", "").replaceFirst(".*[/\\\\:]", "");
  }
}
