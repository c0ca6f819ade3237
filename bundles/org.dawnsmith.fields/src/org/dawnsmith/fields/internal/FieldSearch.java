package org.dawnsmith.fields.internal;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.fields.internal.classes.Encoding;
import org.eclipse.core.runtime.IProgressMonitor;

/** Finds the fields of a tag by words of their names and values. */
public final class FieldSearch {
  private record Visit(int offset, int classId, Encoding encoding) {}

  private FieldSearch() {}

  /**
   * The first fields, in the order of the tree, whose name or text holds each word in either case.
   *
   * @param text what is shown as a field's value
   */
  public static List<Field> find(
      TagFields fields,
      String words,
      Function<Field, String> text,
      int most,
      IProgressMonitor monitor) {
    List<String> wanted = Stream.of(words.strip().toLowerCase(Locale.ROOT).split("\\s+")).toList();
    var found = new ArrayList<Field>();
    var visited = new HashSet<Visit>();
    var open = new ArrayDeque<Iterator<Field>>();
    open.push(fields.children(fields.root()).iterator());
    while (!open.isEmpty() && found.size() < most) {
      Progress.checkCanceled(monitor);
      if (!open.getFirst().hasNext()) {
        open.pop();
        continue;
      }
      Field field = open.getFirst().next();
      String line = (field.name() + " " + text.apply(field)).toLowerCase(Locale.ROOT);
      if (wanted.stream().allMatch(line::contains)) {
        found.add(field);
      }
      boolean leadsOn =
          field.encoding().isPointer()
              || field.encoding().isByValue()
              || field.encoding() == Encoding.TAGPTR;
      if (leadsOn && visited.add(visitOf(fields, field))) {
        open.push(fields.children(field).iterator());
      }
    }
    return found;
  }

  /** Pointers to one structure are one visit, so that each field is found once. */
  private static Visit visitOf(TagFields fields, Field field) {
    List<Field> children = fields.children(field);
    Field holder = children.isEmpty() ? field : children.getFirst().parent().orElseThrow();
    return new Visit(holder.offset(), holder.classId(), holder.encoding());
  }
}
