package org.dawnsmith.editing.internal.loose;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.model.LooseFile;
import org.dawnsmith.model.LooseFiles;
import org.dawnsmith.model.internal.AssetLinks;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.store.internal.loose.TftFile;
import org.dawnsmith.store.internal.loose.TftReference;

/** What a save must not do to the loose tags. */
public final class LooseCheck {
  private LooseCheck() {}

  /**
   * @throws Refusal if the change breaks a loose tag, or removes one that is in use
   */
  public static void run(ProjectState before, ProjectState after) {
    LooseFiles old = before.manifest().looseFiles();
    LooseFiles next = after.manifest().looseFiles();
    if (next.equals(old)
        && (next.tagFiles().isEmpty()
            || before.manifest().assets().equals(after.manifest().assets()))) {
      return;
    }
    for (LooseFile file : old.byName().values()) {
      if (!next.byName().containsKey(file.name())
          && userOf(file, old, after).orElse(null) instanceof String user) {
        throw new Refusal(
            "The loose tag " + Texts.quote(file.name()) + " stays, because " + user + " names it");
      }
    }
    Set<String> written =
        next.tagFiles().stream()
            .filter(file -> !file.equals(old.byPath().get(file.path())))
            .map(file -> LooseBuild.keyOf(next, file))
            .collect(Collectors.toSet());
    List<Problem> known = problemsOf(before);
    for (Problem problem : problemsOf(after)) {
      if (!known.contains(problem)
          || (problem.key() instanceof String key ? written.contains(key) : !written.isEmpty())) {
        throw new Refusal(problem);
      }
    }
  }

  /**
   * The byte deltas and assets that hold a number, as the paths of their files with words for them.
   */
  public static SortedMap<String, String> payloadsNaming(ProjectState state, Tag tag) {
    var found = new TreeMap<String, String>();
    var owners = new HashMap<Tag, String>();
    state
        .manifest()
        .changes()
        .forEach((changed, change) -> owners.put(changed, change.deltaPath()));
    state
        .manifest()
        .assets()
        .forEach(asset -> asset.tag().ifPresent(built -> owners.put(built, asset.path())));
    owners.forEach(
        (owner, path) -> {
          Catalog saved = state.baseline().catalog();
          if (saved
                  .find(owner)
                  .filter(entry -> AssetLinks.canHoldTags(entry.typeInfo()))
                  .isPresent()
              && AssetLinks.namesAny(saved.read(owner).toArray(), Set.of(tag))) {
            found.put(
                path,
                (state.manifest().asset(owner).isPresent() ? "the asset " : "the byte delta of ")
                    + owner);
          }
        });
    return found;
  }

  private static List<Problem> problemsOf(ProjectState state) {
    return LooseBuild.of(
            state.manifest(),
            state.folder(),
            state.hasGame() ? Optional.of(state.game()) : Optional.empty())
        .problems();
  }

  private static Optional<String> userOf(LooseFile removed, LooseFiles old, ProjectState after) {
    for (LooseFile other : after.manifest().looseFiles().tagFiles()) {
      if (names(other, removed.name(), after.folder())) {
        return Optional.of("the loose tag " + Texts.quote(other.name()));
      }
    }
    if (!(old.tagOf(removed.name()).orElse(null) instanceof Tag tag)) {
      return Optional.empty();
    }
    return after.manifest().edits().values().stream()
        .filter(edit -> Objects.equals(tag, edit.model()))
        .map(edit -> "the placement " + edit.key())
        .findFirst()
        .or(() -> payloadsNaming(after, tag).values().stream().findFirst());
  }

  private static boolean names(LooseFile file, String name, Path project) {
    try {
      return TftFile.read(project, file).references().stream()
          .map(TftReference::target)
          .anyMatch(name::equals);
    } catch (Refusal reportedByChecks) {
      return false;
    }
  }
}
