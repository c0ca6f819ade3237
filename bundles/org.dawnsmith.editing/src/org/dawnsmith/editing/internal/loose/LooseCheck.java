package org.dawnsmith.editing.internal.loose;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.compiler.internal.numbering.PackageIds;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.LooseFile;
import org.dawnsmith.model.LooseFiles;
import org.dawnsmith.model.internal.AssetLinks;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.store.internal.loose.LooseLinks;
import org.dawnsmith.store.internal.loose.LooseUsers;

/** What a save must not do to the loose tags. */
public final class LooseCheck {
  private LooseCheck() {}

  /**
   * @throws Refusal if the change breaks a loose tag, or removes one that is in use
   */
  public static void run(ProjectState before, ProjectState after) {
    LooseFiles old = before.manifest().looseFiles();
    LooseFiles next = after.manifest().looseFiles();
    requireKeysKept(before, after);
    if (next.equals(old)
        && (next.tagFiles().isEmpty()
            || before.manifest().assets().equals(after.manifest().assets()))) {
      return;
    }
    List<LooseFile> removed =
        old.byName().values().stream()
            .filter(file -> !next.byName().containsKey(file.name()))
            .toList();
    // Asking about all at once keeps the removal of many quick.
    if (!removed.isEmpty() && userOf(removed, before, after).isPresent()) {
      for (LooseFile file : removed) {
        if (userOf(List.of(file), before, after).orElse(null) instanceof String user) {
          throw new Refusal(
              "The loose tag "
                  + Texts.quote(file.name())
                  + " stays, because "
                  + user
                  + " names it");
        }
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

  /** A key follows the mod's id, and only loose tags name it in a way that follows too. */
  private static void requireKeysKept(ProjectState before, ProjectState after) {
    LooseFiles files = after.manifest().looseFiles();
    if (files.byName().isEmpty()
        || PackageIds.identityOf(before.manifest())
            .equals(PackageIds.identityOf(after.manifest()))) {
      return;
    }
    LooseLinks links = LooseBuild.links(before.manifest(), gameOf(before));
    Set<Long> keys =
        before.manifest().looseFiles().byName().keySet().stream()
            .map(links::wideHash)
            .collect(Collectors.toSet());
    Stream<String> users =
        Stream.concat(
            holders(after, data -> holdsKey(data, keys)),
            words(new LooseUsers(files).of(Set.of(), Set.of(), keys)));
    if (users.findFirst().orElse(null) instanceof String user) {
      throw new Refusal(
          "Each loose tag would get another 64-bit key with this id or name, and "
              + user
              + " holds one of the present ones; clear that reference first, and set it again afterwards");
    }
  }

  private static Optional<Installation> gameOf(ProjectState state) {
    return state.hasGame() ? Optional.of(state.game()) : Optional.empty();
  }

  private static List<Problem> problemsOf(ProjectState state) {
    return LooseBuild.of(state.manifest(), state.folder(), gameOf(state)).problems();
  }

  private static Optional<String> userOf(
      List<LooseFile> removed, ProjectState before, ProjectState after) {
    Set<String> names = removed.stream().map(LooseFile::name).collect(Collectors.toSet());
    LooseFiles old = before.manifest().looseFiles();
    Set<Tag> tags =
        names.stream().flatMap(name -> old.tagOf(name).stream()).collect(Collectors.toSet());
    LooseLinks links = LooseBuild.links(before.manifest(), gameOf(before));
    Set<Long> keys = names.stream().map(links::wideHash).collect(Collectors.toSet());
    Stream<String> placements =
        after.manifest().edits().values().stream()
            .filter(edit -> edit.model() instanceof Tag model && tags.contains(model))
            .map(edit -> "the placed object " + edit.key());
    Predicate<TagData> namesOne =
        data -> AssetLinks.namesAny(data.toArray(), tags) || holdsKey(data, keys);
    return words(new LooseUsers(after.manifest().looseFiles()).of(names, tags, keys))
        .findFirst()
        .or(() -> Stream.concat(placements, holders(after, namesOne)).findFirst());
  }

  /** Words for each byte delta and asset whose bytes can hold tags, and pass a test. */
  private static Stream<String> holders(ProjectState state, Predicate<TagData> test) {
    var owners = new TreeMap<Tag, String>();
    state.manifest().changes().keySet().forEach(tag -> owners.put(tag, "the byte delta of " + tag));
    for (Asset asset : state.manifest().assets()) {
      asset.tag().ifPresent(tag -> owners.put(tag, "the asset " + Texts.quote(asset.name())));
    }
    return owners.keySet().stream()
        .filter(
            tag ->
                state
                    .baseline()
                    .catalog()
                    .find(tag)
                    .filter(entry -> AssetLinks.canHoldTags(entry.typeInfo()))
                    .isPresent())
        .filter(tag -> test.test(state.baseline().catalog().read(tag)))
        .map(owners::get);
  }

  private static Stream<String> words(List<LooseFile> files) {
    return files.stream().map(file -> "the loose tag " + Texts.quote(file.name()));
  }

  private static boolean holdsKey(TagData data, Set<Long> keys) {
    return IntStream.range(0, data.length() / Long.BYTES)
        .anyMatch(word -> keys.contains(data.i64(word * Long.BYTES)));
  }
}
