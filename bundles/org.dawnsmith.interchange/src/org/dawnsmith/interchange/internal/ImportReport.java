package org.dawnsmith.interchange.internal;

import java.util.List;
import java.util.Map;
import org.dawnsmith.core.internal.Numbers;

/**
 * What an import does.
 *
 * @param skipped the file's changes that a project cannot hold, or that may not be meant
 * @param notes side effects, and what was assumed
 * @param questions the changes that need the user's word; without it they are among the skipped
 */
public record ImportReport(
    List<Line> changes,
    List<Line> skipped,
    List<String> notes,
    Map<ImportQuestion, List<Line>> questions) {
  /**
   * @param subject a KEY, a TAG or the name of a node
   * @param name what people call it; may be empty
   * @param place an object's group and map, in words; may be empty
   */
  public record Line(String subject, String name, String text, String place) {
    public Line(String subject, String name, String text) {
      this(subject, name, text, "");
    }
  }

  /** Such as "3 changes; 1 cannot be stored". */
  public String summary() {
    return (changes.isEmpty() ? "No changes" : Numbers.count(changes.size(), "change"))
        + (skipped.isEmpty() ? "" : "; " + skipped.size() + " cannot be stored");
  }
}
