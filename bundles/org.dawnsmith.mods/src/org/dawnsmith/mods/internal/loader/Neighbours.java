package org.dawnsmith.mods.internal.loader;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.stream.Collectors;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.model.internal.ModLimits;
import org.dawnsmith.packages.Tag;

/** The other mods of a game, and what the loader would make of one more among them. */
public final class Neighbours {
  static final int MAX_MODS = 64;
  static final int MAX_PACKAGE_FILES = 1024;

  private final List<Mod> others = new ArrayList<>();
  private final int folderCount;
  private final Mod own;
  private final List<Problem> warnings = new ArrayList<>();

  /**
   * What matters of a mod to the others.
   *
   * @param boundTags the entries in which it has config bindings
   */
  public record Mod(
      Path folder,
      ModDetails details,
      SortedSet<Integer> newPackageIds,
      int packageFiles,
      Set<Tag> boundTags) {
    static Mod in(Path folder) {
      ModManifest manifest = ModManifest.in(folder);
      ModPackages packages = ModPackages.in(folder);
      return new Mod(
          folder,
          manifest.details(),
          packages.newIds(),
          packages.all().size(),
          manifest.bindings().stream().map(ModManifest.Binding::tag).collect(Collectors.toSet()));
    }

    String id() {
      return details.id();
    }
  }

  private Neighbours(Mod own, List<Path> folders) {
    this.own = own;
    List<Path> rest = folders.stream().filter(folder -> !folder.equals(own.folder)).toList();
    folderCount = rest.size() + 1;
    for (Path folder : rest) {
      try {
        others.add(Mod.in(folder));
      } catch (Refusal unreadable) {
        // The loader refuses that mod too, so it is in nobody's way.
      }
    }
  }

  /**
   * Why the loader would refuse the mod, or another on its account.
   *
   * @param editedTags the installed entries that the mod replaces
   */
  public static List<Problem> warnings(Mod own, Set<Tag> editedTags, List<Path> folders) {
    var neighbours = new Neighbours(own, folders);
    neighbours.checkCapacity();
    own.details.requiredMods().forEach(neighbours::checkDependency);
    neighbours.others.forEach(other -> neighbours.checkAgainst(other, editedTags));
    return neighbours.warnings;
  }

  private void checkCapacity() {
    int files = own.packageFiles + others.stream().mapToInt(Mod::packageFiles).sum();
    if (folderCount > MAX_MODS) {
      warn(
          "The game would have "
              + folderCount
              + " mods, and the loader reads only the first "
              + MAX_MODS
              + " by name");
    }
    if (files > MAX_PACKAGE_FILES) {
      warn(
          "The game's mods would have "
              + files
              + " package files, and the loader refuses the mods beyond "
              + MAX_PACKAGE_FILES);
    }
  }

  private void checkDependency(ModDetails.Dependency needed) {
    String refused = "The loader will refuse " + own.id() + ": it needs " + needed.id();
    Mod found = find(needed.id()).orElse(null);
    if (found == null) {
      warn(refused + ", which is not installed");
    } else if (!accepts(needed, found.details)) {
      warn(refused + " in " + range(needed) + ", and " + found.details.version() + " is installed");
    } else if (needsOwn(found, new HashSet<>())) {
      warn(refused + ", which in turn needs it");
    }
  }

  private void checkAgainst(Mod other, Set<Tag> editedTags) {
    String both = own.id() + " and " + other.id();
    if (other.id().equals(own.id())) {
      warn(
          "The loader will refuse both copies of "
              + own.id()
              + "; remove the one in "
              + other.folder);
      return;
    }
    if (own.details.incompatibleMods().contains(other.id())
        || other.details.incompatibleMods().contains(own.id())) {
      warn(both + " are incompatible, and the loader will refuse the one that says so");
    }
    other.details.requiredMods().stream()
        .filter(needed -> needed.id().equals(own.id()) && !accepts(needed, own.details))
        .forEach(
            needed ->
                warn(
                    "The loader will refuse "
                        + other.id()
                        + ": it needs "
                        + own.id()
                        + " in "
                        + range(needed)));
    own.newPackageIds.stream()
        .filter(other.newPackageIds::contains)
        .forEach(
            id ->
                warn(
                    both
                        + " both add package "
                        + Numbers.hex(id).substring(4)
                        + ", and the loader will refuse the one that loads later"));
    other.boundTags.stream()
        .filter(editedTags::contains)
        .sorted()
        .forEach(
            tag ->
                warnings.add(
                    Problem.warning(
                            other.id()
                                + " has config bindings in tag "
                                + tag
                                + ", and the loader will refuse "
                                + own.id()
                                + " if it replaces that tag later in the load order")
                        .about(tag.toString())));
  }

  private boolean needsOwn(Mod mod, Set<String> seen) {
    return seen.add(mod.id())
        && mod.details.requiredMods().stream()
            .map(ModDetails.Dependency::id)
            .anyMatch(
                id ->
                    id.equals(own.id())
                        || find(id).filter(next -> needsOwn(next, seen)).isPresent());
  }

  private Optional<Mod> find(String id) {
    return others.stream().filter(other -> other.id().equals(id)).findFirst();
  }

  static boolean accepts(ModDetails.Dependency needed, ModDetails mod) {
    long rank = ModLimits.rank(mod.version()).orElse(-1);
    return rank >= ModLimits.rank(needed.minVersion()).orElse(0)
        && rank
            <= ModLimits.rank(Objects.requireNonNullElse(needed.maxVersion(), ""))
                .orElse(Long.MAX_VALUE);
  }

  static String range(ModDetails.Dependency needed) {
    return "version "
        + needed.minVersion()
        + (needed.maxVersion() instanceof String highest && !highest.isEmpty()
            ? " to " + highest
            : " or later");
  }

  private void warn(String message) {
    warnings.add(Problem.warning(message));
  }
}
