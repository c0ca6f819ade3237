package org.dawnsmith.team.internal.merge;

import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.Supplement;
import org.dawnsmith.model.Supplement.Section;
import org.dawnsmith.store.internal.SavedSupplement;

/** Merges the labels of {@code dawnsmith.json}, with the same result whichever side is ours. */
public final class MergedLabels {
  private MergedLabels() {}

  /** Only the labels of a folder's project; none if it has no such file, or an unmerged one. */
  public static Supplement savedIn(Path project) {
    try {
      Supplement all = SavedSupplement.in(project).content().supplement();
      return Supplement.EMPTY.withOnly(Section.LABELS, all.items(Section.LABELS));
    } catch (Refusal unreadable) {
      return Supplement.EMPTY;
    }
  }

  /** A label that one side changes and the other drops stays, since it may still be in use. */
  static Map<String, String> of(Supplement base, Supplement ours, Supplement theirs) {
    Map<String, String> old = base.items(Section.LABELS);
    var merged = new TreeMap<String, String>();
    for (Side side : Side.values()) {
      Map<String, String> other = side.of(theirs, ours).items(Section.LABELS);
      side.of(ours, theirs)
          .items(Section.LABELS)
          .forEach(
              (subject, label) -> {
                if (!label.equals(old.get(subject)) || label.equals(other.get(subject))) {
                  merged.merge(
                      subject,
                      label,
                      (first, second) -> first.compareTo(second) <= 0 ? first : second);
                }
              });
    }
    return merged;
  }
}
