package org.dawnsmith.mods.internal.build;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.regex.Pattern;
import org.dawnsmith.core.Problem;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.editing.internal.loose.LooseBuild;
import org.dawnsmith.model.LooseFiles;
import org.dawnsmith.mods.internal.content.NewEntry;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.store.internal.loose.LooseEntry;
import org.dawnsmith.store.internal.loose.TftReference;

/** The loose tags of a project, as a build ships them. */
final class BuiltLooseTags {
  private static final int SCENARIO = 0x80809994;
  private static final Pattern IN_DESTINATION = Pattern.compile("world/[^/]+/scenario/.*");

  private final Path project;
  private final LooseFiles files;
  private final SortedMap<Tag, LooseEntry> entries;

  BuiltLooseTags(ProjectState state) {
    project = state.folder();
    files = state.manifest().looseFiles();
    entries = LooseBuild.of(state.manifest(), project, Optional.of(state.game())).entries();
  }

  /**
   * @param compiled has their final bytes
   */
  List<NewEntry> entries(Catalog compiled) {
    var built = new ArrayList<NewEntry>();
    entries.forEach(
        (tag, entry) ->
            built.add(
                new NewEntry(
                    NewEntry.LOOSE + entry.file().name(),
                    entry.file().name(),
                    compiled.entry(tag),
                    compiled.read(tag),
                    entry.file().gameName() instanceof String name ? name : "",
                    List.of(entry.wideHash()),
                    entry
                        .file()
                        .source()
                        .filter(
                            source ->
                                compiled
                                    .find(source)
                                    .filter(found -> found.origin() == Entry.Origin.INSTALLED)
                                    .isPresent())
                        .orElse(null))));
    return built;
  }

  /** Where a tag's file says that it holds a tag, at any alignment. */
  List<Integer> referencesOf(Tag tag) {
    return entries.get(tag) instanceof LooseEntry entry
        ? entry.file().references().stream()
            .filter(reference -> reference.kind() == TftReference.Kind.TAGREF)
            .map(TftReference::offset)
            .toList()
        : List.of();
  }

  /** Why the mod would not work, if the tags hold a destination of their own. */
  Optional<Problem> copiedDestination() {
    return entries.entrySet().stream()
        .filter(
            entry ->
                entry.getValue().file().tagClass() == SCENARIO
                    || IN_DESTINATION.matcher(entry.getValue().file().name()).matches())
        .findFirst()
        .flatMap(entry -> files.at(entry.getKey()))
        .map(
            file ->
                Problem.error(
                        "it belongs to a copied destination, which loads only with an activity_sdk.pack that Dawnsmith cannot make. The project can be built, but only Sunrise Studio can install or package it")
                    .in(project.resolve(file.path()), 0));
  }
}
