package org.dawnsmith.model.internal;

import java.util.Map;
import java.util.stream.Collectors;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectGroup;

/**
 * The names of the manifest's groups, repeated among the labels of {@code dawnsmith.json}. Git
 * merges the two files one at a time, and a group of nothing but new objects is only in the second.
 */
public final class GroupLabels {
  private GroupLabels() {}

  /** The key of a group's label. */
  public static String key(String groupId) {
    return "group/" + groupId;
  }

  /** The labels that a manifest's groups should have, by their keys. */
  public static Map<String, String> of(Manifest manifest) {
    return manifest.storedGroups().values().stream()
        .collect(Collectors.toMap(group -> key(group.id()), ObjectGroup::name));
  }

  /** The names of groups among some labels, by the groups' ids. */
  public static Map<String, String> namesIn(Map<String, String> labels) {
    String prefix = key("");
    return labels.entrySet().stream()
        .filter(label -> label.getKey().startsWith(prefix))
        .collect(
            Collectors.toMap(
                label -> label.getKey().substring(prefix.length()), Map.Entry::getValue));
  }
}
