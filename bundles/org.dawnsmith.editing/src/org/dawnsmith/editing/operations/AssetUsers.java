package org.dawnsmith.editing.operations;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.editing.Wording;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.AssetGroup;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.internal.AssetLinks;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.store.internal.ScriptMentions;
import org.dawnsmith.store.internal.loose.LooseUsers;

/**
 * Finds what in a project names some tags of an asset group, apart from the group itself. Each
 * answer is a phrase for a message.
 */
record AssetUsers(ProjectState state, AssetGroup group, Set<Tag> tags) {
  private static final int MOST_TOLD = 8;

  AssetUsers(ProjectState state, AssetGroup group) {
    this(state, group, Set.copyOf(group.tags()));
  }

  /**
   * @throws Refusal that lists them
   */
  void requireNone(String cause) {
    refuse(cause, all());
  }

  void refuse(String cause, List<String> users) {
    if (!users.isEmpty()) {
      String more = users.size() > MOST_TOLD ? "; and " + (users.size() - MOST_TOLD) + " more" : "";
      throw Refusal.about(
          group.tag(),
          "the "
              + group.label()
              + " stays as it is, because "
              + cause
              + ": "
              + String.join("; ", users.subList(0, Math.min(MOST_TOLD, users.size())))
              + more);
    }
  }

  List<String> all() {
    if (tags.isEmpty()) {
      return List.of();
    }
    Manifest manifest = state.manifest();
    var users = new LinkedHashSet<String>();
    for (ObjectEdit edit : placements()) {
      users.add(
          "the placed object "
              + Wording.nameOf(manifest, edit).map(name -> Texts.quote(name) + " ").orElse("")
              + "("
              + edit.key()
              + ")");
    }
    for (Asset asset : manifest.assets()) {
      if (!group.parts().contains(asset) && isUser(asset)) {
        users.add(
            "the "
                + asset
                    .tag()
                    .flatMap(manifest::assetGroup)
                    .map(AssetGroup::label)
                    .orElse("asset " + Texts.quote(asset.name())));
      }
    }
    changes().forEach(data -> users.add("the byte delta of " + data.tag()));
    new LooseUsers(manifest.looseFiles())
        .ofTags(tags)
        .forEach(file -> users.add("the loose tag " + Texts.quote(file.name())));
    users.addAll(scripts());
    return List.copyOf(users);
  }

  List<ObjectEdit> placements() {
    return state.manifest().edits().values().stream()
        .filter(edit -> edit.model() instanceof Tag model && tags.contains(model))
        .toList();
  }

  /** The bytes of the installed tags that the project has made name one. */
  List<TagData> changes() {
    var found = new ArrayList<TagData>();
    for (Tag tag : state.manifest().changes().keySet()) {
      if (state
          .game()
          .find(tag)
          .filter(entry -> AssetLinks.canHoldTags(entry.typeInfo()))
          .isPresent()) {
        TagData data = state.baseline().catalog().read(tag);
        if (AssetLinks.namesAny(data.toArray(), tags)) {
          found.add(data);
        }
      }
    }
    return found;
  }

  /** The bytes of an asset, if they name one. An asset that cannot be read is a problem already. */
  Optional<byte[]> namingBytes(Asset asset) {
    if (!AssetLinks.canHoldTags(asset)) {
      return Optional.empty();
    }
    state.game(); // Without the game nothing can be told, which is not the same as no use.
    try {
      return Optional.of(state.bytesOf(asset)).filter(bytes -> AssetLinks.namesAny(bytes, tags));
    } catch (Refusal unreadable) {
      return Optional.empty();
    }
  }

  List<String> scripts() {
    return ScriptMentions.of(tags, state.folder()).stream()
        .map(mention -> mention.path() + " line " + mention.line())
        .distinct()
        .toList();
  }

  private boolean isUser(Asset asset) {
    return asset.entry() instanceof Asset.NativeEntry entry
            && tags.contains(new Tag(entry.reference()))
        || namingBytes(asset).isPresent();
  }
}
