package org.dawnsmith.ui.internal;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dawnsmith.core.Problem;
import org.dawnsmith.editing.ObjectTitles;
import org.dawnsmith.model.RowKey;

/** Puts the names of objects before the KEYs in a message. Not for the UI thread. */
public final class KeysInWords {
  /**
   * One that starts a message is its subject, one in brackets follows its name already, and one in
   * a command must stay as it is to be typed.
   */
  private static final Pattern KEY =
      Pattern.compile("(?<= )(?<!dawnsmith [a-z -]{1,30})[0-9A-F]{8}(/[\\w.]*\\w)+");

  private KeysInWords() {}

  public static Problem explain(Problem problem, ObjectTitles titles) {
    String message = problem.message();
    String named =
        KEY.matcher(message)
            .replaceAll(key -> Matcher.quoteReplacement(named(key.group(), message, titles)));
    var result =
        new Problem(problem.severity(), named, problem.key(), problem.file(), problem.line());
    return named.contains("(" + problem.key() + ")") ? result : titles.explain(result);
  }

  private static String named(String key, String message, ObjectTitles titles) {
    return RowKey.parse(key)
        .flatMap(
            object ->
                titles
                    .of(object)
                    .filter(title -> !message.contains(title) && !title.contains(key))
                    .map(
                        title -> (title + " " + titles.placeOf(object)).strip() + " (" + key + ")"))
        .orElse(key);
  }
}
