package org.dawnsmith.team.internal.merge;

import java.util.List;

/**
 * One decision that a merge leaves to a person.
 *
 * @param subjects the KEY, TAG or other name of each thing concerned; any of them picks this
 *     conflict
 * @param title what people call the first subject, such as the object's name
 * @param ours what the project has if that side is taken, in words; as is {@code theirs}
 */
public record Conflict(
    List<String> subjects, String title, List<Item> items, String ours, String theirs) {
  public String key() {
    return subjects.getFirst();
  }

  /** Such as "Crate (80C70B90/Placement/30)". */
  public String heading() {
    return title.equals(key()) ? title : title + " (" + key() + ")";
  }

  public boolean isAbout(String subjectOrTitle) {
    return title.equals(subjectOrTitle)
        || subjects.stream().anyMatch(subjectOrTitle::equalsIgnoreCase);
  }
}
