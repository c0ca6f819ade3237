package org.dawnsmith.team.internal.merge;

import java.util.List;
import java.util.stream.Stream;

/**
 * One decision that a merge leaves to a person.
 *
 * @param subjects the KEY, TAG or other name of each thing concerned; any of them picks this
 *     conflict
 * @param groups the names of the groups concerned; any of them picks it too
 * @param title what people call the first subject, such as the object's name
 * @param map the title of the map that it is on; empty if there is none
 * @param ours what the project has if that side is taken, in words; as is {@code theirs}
 */
public record Conflict(
    List<String> subjects,
    List<String> groups,
    String title,
    String map,
    List<Item> items,
    String ours,
    String theirs) {
  public String key() {
    return subjects.getFirst();
  }

  /** Such as "Crate (80C70B90/Placement/30) on Gullhaven", after the name of its group. */
  public String heading() {
    return subject(title.endsWith(key()) ? title : title + " (" + key() + ")") + place();
  }

  /** The {@link #heading} without the KEY, for a list that leads to the object in another way. */
  public String inWords() {
    return subject(title) + place();
  }

  private String place() {
    return map.isEmpty() ? "" : " on " + map;
  }

  private String subject(String first) {
    if (groups.isEmpty()) {
      return first;
    }
    String names =
        (groups.size() == 1 ? "Group " : "Groups ")
            + String.join(", ", groups.stream().map(Phrases::quoted).toList());
    return items.getFirst().namedGroup().isPresent()
        ? names
        : names + ", at " + first + (items.size() == 1 ? "" : " and more");
  }

  /** What its conflict markers say that they are about. */
  Stream<String> labels() {
    return Stream.concat(Stream.of(key()), groups.stream().map(Item::ofGroup));
  }

  public boolean isAbout(String subjectOrName) {
    return title.equals(subjectOrName)
        || groups.contains(subjectOrName)
        || subjects.stream().anyMatch(subjectOrName::equalsIgnoreCase);
  }
}
