package org.dawnsmith.team.internal.diff;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.AssetGroup;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.internal.Texts;

/** What happened to each model, material and texture between two manifests, in one line. */
final class AssetGroupDiff {
  private static final int MOST_ROLES = 4;

  private AssetGroupDiff() {}

  static List<ItemChange> between(Manifest before, Manifest after) {
    var old = new LinkedHashMap<String, AssetGroup>();
    before.assetGroups().forEach(group -> old.put(group.head().id(), group));
    var changes = new ArrayList<ItemChange>();
    for (AssetGroup group : after.assetGroups()) {
      if (!(old.remove(group.head().id()) instanceof AssetGroup was)) {
        changes.add(
            change(group, "added the " + group.kind().word() + " (" + group.extent() + ")"));
      } else if (!Set.copyOf(was.parts()).equals(Set.copyOf(group.parts()))) {
        changes.add(change(group, changed(was, group)));
      }
    }
    old.values().forEach(group -> changes.add(change(group, "deleted the " + group.kind().word())));
    return changes;
  }

  private static ItemChange change(AssetGroup group, String text) {
    return new ItemChange(group.tag().toString(), group.name(), text);
  }

  private static String changed(AssetGroup was, AssetGroup now) {
    var words = new ArrayList<String>();
    if (!was.name().equals(now.name())) {
      words.add("renamed from " + Texts.quote(was.name()));
    }
    if (!was.tag().equals(now.tag())) {
      words.add("renumbered from " + was.tag());
    }
    List<String> roles =
        Stream.of(now, was)
            .flatMap(group -> group.parts().stream().map(group::roleOf))
            .distinct()
            .filter(
                role ->
                    !was.part(role).map(Asset::content).equals(now.part(role).map(Asset::content)))
            .toList();
    if (!roles.isEmpty()) {
      words.add(
          "changed in "
              + String.join(", ", roles.subList(0, Math.min(MOST_ROLES, roles.size())))
              + (roles.size() > MOST_ROLES ? " and " + (roles.size() - MOST_ROLES) + " more" : "")
              + " ("
              + now.extent()
              + ")");
    }
    return words.isEmpty() ? "the same bytes in other entries or files" : String.join(", ", words);
  }
}
