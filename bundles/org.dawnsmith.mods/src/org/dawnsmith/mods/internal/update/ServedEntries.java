package org.dawnsmith.mods.internal.update;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.dawnsmith.compiler.internal.numbering.PackageIds;
import org.dawnsmith.core.internal.Parallel;
import org.dawnsmith.mods.internal.install.LiveState;
import org.dawnsmith.mods.internal.install.ModLayout;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.internal.files.PackageFile;

/**
 * What some package files make of a game.
 *
 * @param served the game with those files
 */
record ServedEntries(Installation game, List<Path> files, Installation served) {
  static ServedEntries of(Installation game, List<Path> files) {
    return new ServedEntries(game, files, files.isEmpty() ? game : game.withPackages(files));
  }

  PackageFile newest(int packageId) {
    return served.packages().current(packageId).orElseThrow();
  }

  /** By their paths in the mod. */
  SortedSet<String> newestFiles() {
    return LiveState.idsOf(files).stream()
        .map(id -> ModLayout.pathOf(game, newest(id).path()))
        .collect(Collectors.toCollection(TreeSet::new));
  }

  /** What differs in a build beside the bytes of entries, which are all that a patch can change. */
  List<String> unpatchable(ServedEntries build) {
    var reasons = new ArrayList<String>();
    for (int id : packageIdsWith(build)) {
      String name = "package " + PackageIds.text(id);
      if (served.packageName(id).isEmpty() || build.served.packageName(id).isEmpty()) {
        reasons.add(name + (served.packageName(id).isEmpty() ? " is new" : " is gone"));
        continue;
      }
      PackageFile now = newest(id);
      PackageFile wanted = build.newest(id);
      if (!now.misc().bytes().equals(wanted.misc().bytes())) {
        reasons.add("the names, aliases or dependency records of " + name + " have changed");
      }
      if (!now.tables().rootPairs().equals(wanted.tables().rootPairs())) {
        reasons.add("the roots of " + name + " have changed");
      }
      for (Entry entry : LiveState.shippedEntries(game, wanted)) {
        Optional<Entry> old = served.find(entry.tag()).filter(ServedEntries::isUsed);
        if (old.isEmpty()) {
          reasons.add("tag " + entry.tag() + " is new");
        } else if (old.get().reference() != entry.reference()
            || old.get().typeInfo() != entry.typeInfo()) {
          reasons.add("the class or type of tag " + entry.tag() + " has changed");
        }
      }
    }
    return reasons;
  }

  /**
   * A build's bytes of each entry that is served otherwise, by ascending tag. An own entry that the
   * build lacks is empty.
   *
   * @param build in which nothing is {@link #unpatchable}
   */
  List<TagData> outdatedBy(ServedEntries build) {
    var tags = new TreeSet<Tag>();
    for (int id : packageIdsWith(build)) {
      for (PackageFile file : List.of(newest(id), build.newest(id))) {
        LiveState.shippedEntries(game, file).forEach(entry -> tags.add(entry.tag()));
      }
    }
    return Parallel.map(
            List.copyOf(tags),
            tag -> served.entry(tag).size(),
            tag -> Optional.of(build.bytesOf(tag)).filter(wanted -> !served.holds(wanted)))
        .stream()
        .flatMap(Optional::stream)
        .toList();
  }

  private TagData bytesOf(Tag tag) {
    return TagData.wrap(
        tag,
        served.find(tag).filter(ServedEntries::isUsed).isPresent()
            ? served.readOnce(tag)
            : new byte[0]);
  }

  private SortedSet<Integer> packageIdsWith(ServedEntries other) {
    SortedSet<Integer> ids = LiveState.idsOf(files);
    ids.addAll(LiveState.idsOf(other.files));
    return ids;
  }

  private static boolean isUsed(Entry entry) {
    return entry.typeInfo() != 0 || entry.size() != 0;
  }
}
