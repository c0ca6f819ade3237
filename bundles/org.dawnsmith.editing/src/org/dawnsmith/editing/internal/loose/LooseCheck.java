package org.dawnsmith.editing.internal.loose;

import java.util.List;
import java.util.Objects;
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
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.internal.AssetLinks;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.store.internal.loose.LooseLinks;
import org.dawnsmith.store.internal.loose.TftFile;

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
    for (LooseFile file : old.byName().values()) {
      if (!next.byName().containsKey(file.name())
          && userOf(file, before, after).orElse(null) instanceof String user) {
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

  /** A key follows the mod's id, and only loose tags name it in a way that follows too. */
  private static void requireKeysKept(ProjectState before, ProjectState after) {
    LooseFiles files = after.manifest().looseFiles();
    if (files.byName().isEmpty()
        || PackageIds.identityOf(before.manifest())
            .equals(PackageIds.identityOf(after.manifest()))) {
      return;
    }
    LooseLinks links = LooseBuild.links(before.manifest(), gameOf(before));
    for (String name : before.manifest().looseFiles().byName().keySet()) {
      for (String user :
          holders(after, data -> holdsKey(data, links.wideHash(name))).limit(1).toList()) {
        throw new Refusal(
            "The loose tag "
                + Texts.quote(name)
                + " would get another 64-bit key with this id or name, and "
                + user
                + " holds the present one; clear that reference first, and set it again afterwards");
      }
    }
  }

  private static Optional<Installation> gameOf(ProjectState state) {
    return state.hasGame() ? Optional.of(state.game()) : Optional.empty();
  }

  private static List<Problem> problemsOf(ProjectState state) {
    return LooseBuild.of(state.manifest(), state.folder(), gameOf(state)).problems();
  }

  private static Optional<String> userOf(
      LooseFile removed, ProjectState before, ProjectState after) {
    Manifest manifest = after.manifest();
    for (LooseFile user : TftFile.withTarget(manifest.looseFiles(), removed.name()::equals)) {
      return Optional.of("the loose tag " + Texts.quote(user.name()));
    }
    if (!(before.manifest().looseFiles().tagOf(removed.name()).orElse(null) instanceof Tag tag)) {
      return Optional.empty();
    }
    long wideHash = LooseBuild.links(before.manifest(), gameOf(before)).wideHash(removed.name());
    Stream<String> placements =
        manifest.edits().values().stream()
            .filter(edit -> Objects.equals(tag, edit.model()))
            .map(edit -> "the placement " + edit.key());
    Predicate<TagData> namesIt =
        data -> AssetLinks.namesAny(data.toArray(), Set.of(tag)) || holdsKey(data, wideHash);
    return Stream.concat(placements, holders(after, namesIt)).findFirst();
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

  private static boolean holdsKey(TagData data, long key) {
    return IntStream.range(0, data.length() / Long.BYTES)
        .anyMatch(word -> data.i64(word * Long.BYTES) == key);
  }
}
