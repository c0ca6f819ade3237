package org.dawnsmith.ui.internal.document;

import java.util.StringJoiner;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.scene.internal.world.Scene;

/**
 * Some objects of a scene as text that outlasts it. An object is its KEY where that names it alone.
 * The others, and all installed ones of a huge list, are runs of numbers; these count only in a
 * scene with the same {@link Scene#numbering}.
 */
final class ObjectsText {
  private static final Pattern RUN = Pattern.compile("(\\d{1,9})-(\\d{1,9})");

  private ObjectsText() {}

  static String of(Scene scene, int[] objects) {
    var text = new StringJoiner(" ").add(Long.toHexString(scene.numbering()));
    IntPredicate isNumbered =
        object ->
            object < scene.installedCount()
                && (objects.length > MapSelection.HUGE
                    || scene.key(object).filter(key -> scene.find(key).length == 1).isEmpty());
    int next = 0;
    while (next < objects.length) {
      int first = objects[next++];
      if (isNumbered.test(first)) {
        int last = first;
        while (next < objects.length && objects[next] == last + 1 && isNumbered.test(last + 1)) {
          last = objects[next++];
        }
        text.add(first + "-" + last);
      } else {
        scene.key(first).ifPresent(key -> text.add(key.toString()));
      }
    }
    return text.toString();
  }

  /** Those that the scene has, in their order. What cannot be read is left out. */
  static IntStream in(Scene scene, String text) {
    String[] words = text.split(" ");
    boolean hasSameNumbers = words[0].equals(Long.toHexString(scene.numbering()));
    return Stream.of(words)
        .flatMapToInt(
            word -> {
              Matcher run = RUN.matcher(word);
              if (run.matches() && hasSameNumbers) {
                return IntStream.rangeClosed(
                    Integer.parseInt(run.group(1)),
                    Math.min(Integer.parseInt(run.group(2)), scene.installedCount() - 1));
              }
              return RowKey.parse(word).stream().flatMapToInt(key -> IntStream.of(scene.find(key)));
            });
  }
}
