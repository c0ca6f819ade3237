package org.dawnsmith.doctor.internal;

import java.util.regex.Pattern;
import org.dawnsmith.packages.GameFiles;

/** Takes out of a message what it quotes from the game, and where the user keeps the game. */
record Redactor(GameFiles files) {
  private static final Pattern PACKAGE_NAME = Pattern.compile("[^\\s/\\\\]+\\.pkg");

  /** Quoted text, and numbers longer than a tag, which are keys or bytes. */
  private static final Pattern CONTENT = Pattern.compile("\".*\"|\\p{XDigit}{11,}", Pattern.DOTALL);

  String clean(String message) {
    String placeless =
        message
            .replace(files.keyFile().toString(), "KEYS")
            .replace(files.oodleLibrary().toString(), "OODLE")
            .replace(files.folder().toString(), "GAME");
    return CONTENT
        .matcher(PACKAGE_NAME.matcher(placeless).replaceAll("(package)"))
        .replaceAll("(omitted)");
  }
}
