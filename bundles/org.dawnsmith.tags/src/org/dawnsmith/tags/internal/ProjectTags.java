package org.dawnsmith.tags.internal;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.fields.internal.TagFields;
import org.dawnsmith.fields.internal.TagSource;
import org.dawnsmith.fields.internal.classes.ClassSet;
import org.dawnsmith.model.Asset;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.store.internal.loose.TftFile;
import org.eclipse.core.runtime.IProgressMonitor;

/** The tags of a game, as a project leaves them if there is one. */
public final class ProjectTags implements TagSource {
  private final Catalog catalog;
  private final ClassSet classes;
  private final Optional<ProjectState> state;
  private final Map<Tag, ClassSet> ownClasses = new ConcurrentHashMap<>();

  private ProjectTags(Catalog catalog, ClassSet classes, Optional<ProjectState> state) {
    this.catalog = catalog;
    this.classes = classes;
    this.state = state;
  }

  /** The game alone. */
  public static ProjectTags of(Catalog game, ClassSet classes) {
    return new ProjectTags(game, classes, Optional.empty());
  }

  public static ProjectTags of(ProjectState state, ClassSet classes, IProgressMonitor monitor) {
    return new ProjectTags(state.editorResult(monitor).catalog(), classes, Optional.of(state));
  }

  @Override
  public Catalog catalog() {
    return catalog;
  }

  @Override
  public ClassSet classes() {
    return classes;
  }

  @Override
  public Stream<ClassSet> allClasses() {
    return Stream.concat(
        Stream.of(classes),
        state.stream()
            .flatMap(project -> project.manifest().looseFiles().byTag().keySet().stream())
            .filter(tag -> catalog.find(tag).isPresent())
            .map(tag -> fields(tag).classes()));
  }

  /** A loose tag is read by the descriptions in its own file. */
  @Override
  public TagFields fields(Tag tag) {
    state.ifPresent(
        project ->
            project
                .manifest()
                .looseFiles()
                .at(tag)
                .ifPresent(loose -> project.baseline().requireApplied(tag)));
    ClassSet own =
        ownClasses.computeIfAbsent(
            tag,
            absent ->
                state
                    .map(project -> TftFile.classesOf(project.manifest(), tag, classes))
                    .orElse(classes));
    return new TagFields(own, catalog.entry(tag), catalog.read(tag));
  }

  /** By a loose tag's name, by the name that the game has for it, or else by its asset's. */
  @Override
  public Optional<Tag> named(String name) {
    Optional<Tag> loose = state.flatMap(project -> project.manifest().looseFiles().tagOf(name));
    if (loose.isPresent()) {
      return loose;
    }
    List<Tag> named =
        catalog.names().entrySet().stream()
            .filter(entry -> entry.getValue().equals(name))
            .map(Map.Entry::getKey)
            .toList();
    if (named.isEmpty() && state.isPresent()) {
      named =
          state.get().manifest().assets().stream()
              .filter(asset -> asset.name().equals(name))
              .map(Asset::tag)
              .flatMap(Optional::stream)
              .toList();
    }
    if (named.size() > 1) {
      throw new Refusal("Several tags are named \"" + name + "\"; use one of " + named);
    }
    return named.stream().findFirst();
  }

  @Override
  public Optional<Long> keyOf(Tag tag) {
    return (state.isPresent() ? state.get().baseline().catalog() : catalog).keyOf(tag);
  }
}
