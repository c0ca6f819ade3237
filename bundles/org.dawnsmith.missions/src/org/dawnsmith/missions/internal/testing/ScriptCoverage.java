package org.dawnsmith.missions.internal.testing;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;

/** The lines of one script that hold code, by whether a test ran them. */
public record ScriptCoverage(Path file, SortedSet<Integer> reached, SortedSet<Integer> missed) {
  /** Missed lines with no reached line between them. */
  public record Gap(int first, int last) {
    @Override
    public String toString() {
      return first == last ? String.valueOf(first) : first + "-" + last;
    }
  }

  public List<Gap> gaps() {
    var gaps = new ArrayList<Gap>();
    for (int line : missed) {
      boolean continues = !gaps.isEmpty() && reached.subSet(gaps.getLast().last, line).isEmpty();
      gaps.add(new Gap(continues ? gaps.removeLast().first : line, line));
    }
    return gaps;
  }
}
