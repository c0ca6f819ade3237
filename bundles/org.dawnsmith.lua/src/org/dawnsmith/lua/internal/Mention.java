package org.dawnsmith.lua.internal;

import java.util.List;
import org.dawnsmith.lua.internal.syntax.Lines;
import org.dawnsmith.lua.internal.syntax.Span;
import org.dawnsmith.lua.internal.values.Location;

/** A place in a script, with its line for showing. */
public record Mention(Location location, int line, String lineText) {
  public static List<Mention> all(Script script, List<Span> spans) {
    if (spans.isEmpty()) {
      return List.of();
    }
    var lines = new Lines(script.text());
    return spans.stream()
        .map(
            span ->
                new Mention(
                    new Location(script.file(), span),
                    lines.at(span.start()),
                    lines.text(lines.at(span.start()))))
        .toList();
  }
}
