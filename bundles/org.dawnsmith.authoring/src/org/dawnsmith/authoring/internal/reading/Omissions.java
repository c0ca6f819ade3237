package org.dawnsmith.authoring.internal.reading;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.dawnsmith.model.internal.Texts;

/** What an import does not convert, with the names of the things that have it. */
public final class Omissions {
  private static final int MOST_NAMES = 8;

  private final Map<String, Set<String>> owners = new LinkedHashMap<>();

  /**
   * @param feature such as "The occlusion texture of"
   * @param owner the name of the node, mesh or material that completes it
   */
  public void add(String feature, String owner) {
    owners.computeIfAbsent(feature, key -> new LinkedHashSet<>()).add(owner);
  }

  /** One line for each feature. */
  public List<String> lines() {
    return owners.entrySet().stream()
        .map(entry -> Texts.printable(entry.getKey()) + " " + listed(entry.getValue()))
        .toList();
  }

  private static String listed(Set<String> names) {
    String first =
        names.stream().limit(MOST_NAMES).map(Texts::quote).collect(Collectors.joining(", "));
    return names.size() > MOST_NAMES
        ? first + " and " + (names.size() - MOST_NAMES) + " more"
        : first;
  }
}
