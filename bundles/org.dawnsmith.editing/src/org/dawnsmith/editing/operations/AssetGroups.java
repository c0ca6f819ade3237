package org.dawnsmith.editing.operations;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.compiler.internal.numbering.PackageIds;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.core.internal.Spelling;
import org.dawnsmith.editing.Draft;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.AssetGroup;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.internal.AssetLinks;
import org.dawnsmith.model.internal.FreeEntries;
import org.dawnsmith.model.internal.HandEdits;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.store.internal.loose.LooseUsers;

/** Saves, renames, renumbers and deletes a project's models, materials and textures, each whole. */
public final class AssetGroups {
  /** In bytes of UTF-8. It leaves room for a part's role within the 127 of a tag's name. */
  private static final int LONGEST_NAME = 80;

  private static final String NOT_IN_NAMES = "[^\\p{L}\\p{M}\\p{N} _-]";

  private AssetGroups() {}

  /**
   * The group with that name, or with a part of that tag.
   *
   * @throws Refusal if several have the name
   */
  public static Optional<AssetGroup> find(Manifest manifest, String nameOrTag) {
    List<AssetGroup> named = named(manifest, nameOrTag);
    if (named.size() > 1) {
      throw new Refusal(
          "Several groups of assets are named "
              + Texts.quote(nameOrTag)
              + "; use one of their tags: "
              + named.stream()
                  .map(group -> group.tag().toString())
                  .collect(Collectors.joining(", ")));
    }
    return named.stream().findFirst().or(() -> Tag.parse(nameOrTag).flatMap(manifest::assetGroup));
  }

  /**
   * As {@link #find}.
   *
   * @throws Refusal if there is none
   */
  public static AssetGroup require(Manifest manifest, String nameOrTag) {
    return find(manifest, nameOrTag)
        .orElseThrow(
            () ->
                new Refusal(
                    "The project has no model, material or texture "
                        + Texts.quote(nameOrTag)
                        + Spelling.closest(
                                nameOrTag,
                                manifest.assetGroups().stream().map(AssetGroup::name).toList())
                            .map(name -> "; did you mean " + Texts.quote(name) + "?")
                            .orElse("")));
  }

  /** A valid name for a group that is made from a file: the file's, as far as that is allowed. */
  public static String nameFor(Path file) {
    String name =
        Objects.toString(file.getFileName(), "")
            .replaceFirst("\\.[^.]*$", "")
            .replaceAll(NOT_IN_NAMES, "_");
    while (isTooLong(name)) {
      name = name.substring(0, name.offsetByCodePoints(name.length(), -1));
    }
    return name.isBlank() ? "unnamed" : name.strip();
  }

  /**
   * Checks a name before slow work, as {@link #save} will.
   *
   * @throws Refusal if a new group cannot have it, or one of another kind has it
   */
  public static void checkName(Manifest manifest, AssetGroup.Kind kind, String name) {
    if (named(manifest, name).stream().noneMatch(group -> group.kind() == kind)) {
      requireFree(manifest, name);
    }
  }

  /**
   * Saves a group. One of that name and kind is replaced, and each part that it still has keeps its
   * tag, so placements and other uses stay. So does what was changed by hand in a model, or else
   * the save is refused.
   */
  public static Operation save(String label, String name, AssetParts parts) {
    return save(label, name, parts, true);
  }

  /** As {@link #save}, but what was changed by hand in a model is given up. */
  public static Operation saveOver(String label, String name, AssetParts parts) {
    return save(label, name, parts, false);
  }

  private static Operation save(String label, String name, AssetParts parts, boolean keepsEdits) {
    return new Operation(
        label,
        draft -> {
          checkName(draft.manifest(), parts.kind(), name);
          Optional<AssetGroup> old =
              find(draft.manifest(), name).filter(group -> group.name().equals(name));
          new GroupSave(draft, name, parts, old).run(keepsEdits);
        });
  }

  /** Gives a group and all its parts another name. Their tags stay. */
  public static Operation rename(String nameOrTag, String newName) {
    return new Operation(
        "Rename Asset",
        draft -> {
          Manifest manifest = draft.manifest();
          AssetGroup group = require(manifest, nameOrTag);
          if (!group.name().equals(newName)) {
            requireFree(manifest, newName);
            var renamed = new HashMap<String, Asset>();
            group.renamed(newName).forEach(part -> renamed.put(part.id(), part));
            draft.set(
                manifest.withAssets(
                    manifest.assets().stream()
                        .map(asset -> renamed.getOrDefault(asset.id(), asset))
                        .toList()));
          }
        });
  }

  /** What uses a group, as phrases such as "the byte delta of 80A40034". It reads payloads. */
  public static List<String> users(ProjectState state, AssetGroup group) {
    return new AssetUsers(state, group).all();
  }

  /**
   * Deletes a group. It is refused, with a list, while something uses the group.
   *
   * @param withPlacements whether the objects that show it go too
   */
  public static Operation delete(String nameOrTag, boolean withPlacements) {
    return new Operation(
        "Delete Asset",
        draft -> {
          AssetGroup group = require(draft.manifest(), nameOrTag);
          List<ObjectEdit> placements = new AssetUsers(draft.state(), group).placements();
          if (withPlacements && !placements.isEmpty()) {
            draft.perform(ObjectEdits.revert(placements.stream().map(ObjectEdit::key).toList()));
          }
          new AssetUsers(draft.state(), group).requireNone("it is still in use");
          Manifest manifest = draft.manifest();
          draft.set(
              HandEdits.forgetting(manifest, group.parts())
                  .withAssets(
                      manifest.assets().stream()
                          .filter(asset -> !group.parts().contains(asset))
                          .toList()));
        });
  }

  /**
   * Gives a group free entries. Placements, byte deltas, loose tags and other assets follow. It is
   * refused while a script names one of the old tags.
   *
   * @param packageId empty for a package that the game does not use
   */
  public static Operation renumber(String nameOrTag, OptionalInt packageId) {
    return new Operation(
        "Renumber Asset",
        draft -> {
          AssetGroup group = require(draft.manifest(), nameOrTag);
          var users = new AssetUsers(draft.state(), group);
          users.refuse(
              "its tags would change, and scripts that name them would not be updated",
              users.scripts());
          List<Tag> old = group.tags();
          List<Tag> free = freeTags(draft.state(), group, packageId);
          var moves = new HashMap<Tag, Tag>();
          IntStream.range(0, old.size()).forEach(at -> moves.put(old.get(at), free.get(at)));
          follow(draft, users, moves);
        });
  }

  private static List<Tag> freeTags(ProjectState state, AssetGroup group, OptionalInt packageId) {
    int count = group.parts().size();
    if (packageId.isEmpty()) {
      return GroupSave.freeTags(state, group.name(), count);
    }
    int id = packageId.getAsInt();
    if (!PackageIds.isInRange(id) || state.game().packageName(id).isPresent()) {
      throw new Refusal(
          "A package of assets needs an id from 0100 to 0CFF that the game does not use, not "
              + Numbers.shortHex(id));
    }
    return GroupSave.freeTags(state.manifest(), FreeEntries.startFor(group.name(), id), count)
        .orElseThrow(
            () ->
                new Refusal(
                    "Package " + Numbers.shortHex(id) + " has no room for the " + group.label()));
  }

  private static void follow(Draft draft, AssetUsers users, Map<Tag, Tag> moves) {
    ProjectState state = draft.state();
    Manifest manifest = draft.manifest();
    List<TagData> changes = users.changes();
    manifest.changes().keySet().forEach(tag -> state.baseline().requireApplied(tag));
    var assets = new ArrayList<Asset>();
    for (Asset asset : manifest.assets()) {
      Asset moved = AssetLinks.following(asset, moves);
      byte[] bytes = AssetLinks.canHoldTags(asset) ? state.bytesOf(asset) : new byte[0];
      assets.add(
          AssetLinks.namesAny(bytes, moves.keySet())
              ? draft.storeAsset(
                  asset.id(),
                  asset.name(),
                  AssetLinks.following(bytes, moves),
                  moved.entry(),
                  asset.base() instanceof Asset.Base base ? base.tag() : null)
              : moved);
    }
    draft.set(
        manifest
            .withAssets(assets)
            .withEdits(
                users.placements().stream()
                    .map(edit -> AssetLinks.following(edit, moves))
                    .toList()));
    changes.forEach(
        data ->
            draft.setBytes(TagData.wrap(data.tag(), AssetLinks.following(data.toArray(), moves))));
    new LooseUsers(manifest.looseFiles()).following(moves).forEach(draft::setLooseFile);
  }

  /**
   * @throws Refusal unless a new group can have the name
   */
  static void requireFree(Manifest manifest, String name) {
    if (name.isBlank()
        || !name.equals(name.strip().replaceAll(NOT_IN_NAMES, ""))
        || isTooLong(name)) {
      throw new Refusal(
          Texts.quote(name)
              + " cannot name an asset; use up to "
              + LONGEST_NAME
              + " letters, digits, spaces, _ and -");
    }
    for (AssetGroup group : named(manifest, name)) {
      throw new Refusal("The project already has the " + group.label() + "; choose another name");
    }
    // A loose asset with such a name would become a part of the group.
    for (Asset asset : manifest.assets()) {
      if (asset.name().startsWith(name + ".")
          && asset.tag().filter(tag -> manifest.assetGroup(tag).isEmpty()).isPresent()
          && Stream.of(AssetGroup.Kind.values())
              .anyMatch(kind -> kind.hasRole(asset.name().substring(name.length() + 1)))) {
        throw new Refusal(
            "The project already has the asset "
                + Texts.quote(asset.name())
                + "; choose another name");
      }
    }
  }

  private static List<AssetGroup> named(Manifest manifest, String name) {
    return manifest.assetGroups().stream().filter(group -> group.name().equals(name)).toList();
  }

  private static boolean isTooLong(String name) {
    return name.getBytes(StandardCharsets.UTF_8).length > LONGEST_NAME;
  }
}
