package org.dawnsmith.editing.operations;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.compiler.internal.numbering.PackageIds;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.editing.Draft;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.AssetGroup;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.internal.FreeEntries;
import org.dawnsmith.model.internal.HandEdits;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.packages.Tag;
import org.eclipse.jdt.annotation.Nullable;

/** Numbers and stores the parts of one asset group, in place of an earlier version of it. */
final class GroupSave {
  static final int ID_DIGITS = 32;

  private final Draft draft;
  private final Manifest before;
  private final String name;
  private final AssetParts parts;
  private final Optional<AssetGroup> old;
  private final Map<String, Tag> tags = new HashMap<>();

  GroupSave(Draft draft, String name, AssetParts parts, Optional<AssetGroup> old) {
    this.draft = draft;
    this.name = name;
    this.parts = parts;
    this.old = old;
    before = draft.manifest();
  }

  /** Free entries in a row for a group, in the package of the last asset if that has room. */
  static List<Tag> freeTags(ProjectState state, String name, int count) {
    Manifest manifest = state.manifest();
    var taken = new HashSet<>(state.game().packageIds());
    for (Asset asset : manifest.assets().reversed()) {
      if (asset.entry() instanceof Asset.NativeEntry entry
          && PackageIds.isInRange(entry.packageId())
          && taken.add(entry.packageId())
          && freeTags(manifest, FreeEntries.startFor(name, entry.packageId()), count).orElse(null)
              instanceof List<Tag> found) {
        return found;
      }
    }
    return freeTags(manifest, FreeEntries.startFor(name, state.freePackageId(taken)), count)
        .orElseThrow(
            () ->
                new Refusal(
                    Texts.quote(name)
                        + " needs "
                        + count
                        + " entries, and a package has only 8192"));
  }

  static Optional<List<Tag>> freeTags(Manifest manifest, Tag start, int count) {
    return FreeEntries.run(start, count, tag -> manifest.asset(tag).isPresent());
  }

  /**
   * @param keepsEdits whether what was changed by hand in a model stays
   */
  void run(boolean keepsEdits) {
    number();
    var made = new LinkedHashMap<String, byte[]>();
    parts.byRole().forEach((role, part) -> made.put(role, part.content().bytes(this::tagOf)));
    boolean isModel = parts.kind() == AssetGroup.Kind.MODEL;
    Map<String, byte[]> kept =
        old.filter(group -> isModel && keepsEdits)
            .map(group -> new KeptEdits(draft.state(), group, made).byRole())
            .orElse(Map.of());
    var stored = new ArrayList<Asset>();
    made.forEach((role, bytes) -> stored.add(store(role, kept.getOrDefault(role, bytes))));
    var assets = new ArrayList<>(before.assets());
    int place = old.map(group -> assets.indexOf(group.parts().getFirst())).orElse(assets.size());
    old.ifPresent(group -> assets.removeAll(new HashSet<>(group.parts())));
    assets.addAll(place, stored);
    Manifest next = before.withAssets(assets);
    if (isModel) {
      next = HandEdits.forgetting(next, old.map(AssetGroup::parts).orElse(List.of()));
      var model = new AssetGroup(parts.kind(), name, stored.getFirst(), stored);
      var record = new HandEdits(model, part -> made.get(model.roleOf(part)));
      for (Asset part : stored) {
        String role = model.roleOf(part);
        String digest =
            kept.containsKey(role) ? record.digest(part, made.get(role)) : record.digest(part);
        next = HandEdits.recording(next, model, part, digest);
      }
    }
    draft.set(next);
  }

  /** A part that was there before keeps its tag, so that whatever names it still does. */
  private void number() {
    var lost = new HashSet<Tag>();
    old.ifPresent(
        group -> {
          for (Asset part : group.parts()) {
            Tag tag = part.tag().orElseThrow();
            String role = group.roleOf(part);
            if (!parts.byRole().containsKey(role) || tags.putIfAbsent(role, tag) != null) {
              lost.add(tag);
            }
          }
          new AssetUsers(draft.state(), group, lost)
              .requireNone("the new version lacks a part that is in use");
        });
    List<String> unnumbered =
        parts.byRole().keySet().stream().filter(role -> !tags.containsKey(role)).toList();
    if (!unnumbered.isEmpty()) {
      List<Tag> free =
          old.isEmpty()
              ? freeTags(draft.state(), name, unnumbered.size())
              : freeTags(before, old.get().tag(), unnumbered.size())
                  .orElseThrow(
                      () ->
                          new Refusal(
                              "The package of the "
                                  + old.get().label()
                                  + " has no room for its new parts"));
      IntStream.range(0, free.size()).forEach(at -> tags.put(unnumbered.get(at), free.get(at)));
    }
  }

  private Asset store(String role, byte[] bytes) {
    Progress.checkCanceled(draft.monitor());
    AssetParts.Part part = parts.byRole().get(role);
    Optional<Asset> earlier = old.flatMap(group -> group.part(role));
    Tag tag = tagOf(role);
    var entry =
        new Asset.NativeEntry(
            tag.packageId(),
            tag.index(),
            part.partner() instanceof String partner
                ? tagOf(partner).value()
                : part.like().reference(),
            part.like().typeInfo(),
            tagName(name + "." + role),
            earlier.isPresent() && earlier.get().entry() instanceof Asset.NativeEntry was
                ? was.aliases()
                : List.of());
    return draft.storeAsset(
        earlier.map(Asset::id).orElseGet(() -> SafeFiles.randomHex(ID_DIGITS)),
        name + "." + role,
        bytes,
        entry,
        part.isDerived() ? part.like().tag() : null);
  }

  /** Models, materials and textures are named tags, also inside another group. */
  private static @Nullable String tagName(String assetName) {
    int dot = assetName.lastIndexOf('.');
    return Stream.of(AssetGroup.Kind.values())
            .anyMatch(kind -> kind.word().equals(assetName.substring(dot + 1)))
        ? assetName.substring(0, dot)
        : null;
  }

  private Tag tagOf(String role) {
    return Objects.requireNonNull(tags.get(role), role);
  }
}
