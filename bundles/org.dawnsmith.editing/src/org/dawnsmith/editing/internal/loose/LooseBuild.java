package org.dawnsmith.editing.internal.loose;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.dawnsmith.compiler.internal.numbering.PackageIds;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.LooseFile;
import org.dawnsmith.model.LooseFiles;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.OverlayCatalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.store.internal.AllocationFile;
import org.dawnsmith.store.internal.loose.LooseEntry;
import org.dawnsmith.store.internal.loose.LooseLinks;

/**
 * What the loose tags of a project are built as.
 *
 * @param problems one for each file that is left out, keyed by its tag or else by its name
 */
public record LooseBuild(SortedMap<Tag, LooseEntry> entries, List<Problem> problems) {
  /** Without a game, the wide hashes may be others, and fewer problems show. */
  public static LooseBuild of(Manifest manifest, Path project, Optional<Installation> game) {
    LooseFiles files = manifest.looseFiles();
    var entries = new TreeMap<Tag, LooseEntry>();
    var problems = new ArrayList<Problem>();
    if (files.tagFiles().isEmpty()) {
      return new LooseBuild(entries, problems);
    }
    AllocationFile allocation;
    try {
      allocation = AllocationFile.of(project, files);
      game.ifPresent(installed -> requireUsable(allocation, manifest, project, installed));
    } catch (Refusal e) {
      return new LooseBuild(entries, List.of(e.problem()));
    }
    LooseLinks links = links(manifest, game);
    for (LooseFile file : files.tagFiles()) {
      try {
        LooseEntry entry = LooseEntry.of(project, file, files, links);
        if (files.tagOf(file.name()).orElse(null) instanceof Tag tag) {
          entries.put(tag, entry);
        } else if (allocation.retired().containsKey(file.name())) {
          throw Refusal.in(
              project.resolve(file.path()),
              "its name is retired in " + LooseFiles.ALLOCATION + "; give the tag another name");
        }
      } catch (Refusal e) {
        problems.add(e.problem().about(keyOf(files, file)));
      }
    }
    return new LooseBuild(entries, problems);
  }

  public static LooseLinks links(Manifest manifest, Optional<Installation> game) {
    return new LooseLinks(
        manifest,
        PackageIds.identityOf(manifest),
        key -> game.isPresent() && game.get().claims(key));
  }

  /** What the problems of a file are about. */
  public static String keyOf(LooseFiles files, LooseFile file) {
    return files.tagOf(file.name()).map(Tag::toString).orElse(Texts.printable(file.name()));
  }

  public List<OverlayCatalog.Item> items() {
    return entries.entrySet().stream().map(entry -> entry.getValue().as(entry.getKey())).toList();
  }

  private static void requireUsable(
      AllocationFile allocation, Manifest manifest, Path project, Installation game) {
    Set<Integer> ofAssets = LooseNumbers.packagesOfAssets(manifest);
    for (int id : allocation.packages()) {
      if (ofAssets.contains(id) || game.packageName(id).isPresent()) {
        throw Refusal.in(
            project.resolve(LooseFiles.ALLOCATION),
            "package "
                + PackageIds.text(id)
                + " is kept for the loose tags, but "
                + (ofAssets.contains(id)
                    ? "an asset of the project has it too; \"dawnsmith resolve\" moves the loose tags to another"
                    : "the game has it too; if this file is deleted, every loose tag gets a new number"));
      }
    }
    LooseNumbers.numbering(allocation, manifest, () -> game); // Says why a name has no number.
  }
}
