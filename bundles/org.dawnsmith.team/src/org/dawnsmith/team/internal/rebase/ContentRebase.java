package org.dawnsmith.team.internal.rebase;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.dawnsmith.compiler.internal.bindings.Bindings;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.editing.Draft;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.AssetGroup;
import org.dawnsmith.model.BindingSite;
import org.dawnsmith.model.Change;
import org.dawnsmith.model.ConfigBinding;
import org.dawnsmith.model.Fingerprint;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.internal.HandEdits;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;

/**
 * Carries over the byte deltas, the derived assets, and then the bindings, which depend on both.
 *
 * @param old the project over the old game data
 */
record ContentRebase(Games games, ProjectState old, Draft draft, RebaseOutcomes report) {
  void run() {
    changes();
    var assets = new ArrayList<Asset>();
    var carried = new HashMap<String, Asset>();
    for (AssetGroup group : old.manifest().assetGroups()) {
      together(group.tag(), group.label(), group.parts())
          .forEach(part -> carried.put(part.id(), part));
    }
    for (Asset asset : old.manifest().assets()) {
      if (asset.tag().flatMap(old.manifest()::assetGroup).isPresent()) {
        Optional.ofNullable(carried.get(asset.id())).ifPresent(assets::add);
      } else if (asset.base() == null) {
        assets.add(asset);
      } else {
        assets.addAll(
            together(
                asset.tag().orElseThrow(), "asset " + Texts.quote(asset.name()), List.of(asset)));
      }
    }
    draft.set(draft.manifest().withAssets(assets));
    old.manifest().assetGroups().forEach(this::recordAsImported);
    var bindings = new ArrayList<ConfigBinding>();
    old.manifest().bindings().forEach(binding -> binding(binding).ifPresent(bindings::add));
    draft.set(draft.manifest().withBindings(bindings));
  }

  /** What a part takes over from its new template is no change by hand. */
  private void recordAsImported(AssetGroup was) {
    if (!(draft.manifest().assetGroup(was.tag()).orElse(null) instanceof AssetGroup model)) {
      draft.set(HandEdits.forgetting(draft.manifest(), was.parts()));
      return;
    }
    List<String> edited = new HandEdits(was, old::bytesOf).in(old.manifest());
    for (Asset part : model.parts()) {
      if (!was.parts().contains(part) && !edited.contains(model.roleOf(part))) {
        String digest = new HandEdits(model, draft.state()::bytesOf).digest(part);
        Manifest rest = HandEdits.forgetting(draft.manifest(), List.of(part));
        draft.set(HandEdits.recording(rest, model, part, digest));
      }
    }
  }

  /** All leave before any arrives, since one may move to another's tag. */
  private void changes() {
    var carried = new TreeMap<Tag, TagData>();
    var misfits = new LinkedHashMap<Change, String>();
    for (Change change : old.manifest().changes().values()) {
      Progress.checkCanceled(draft.monitor());
      try {
        if (isInstalled(change.tag(), change.original(), games.now)) {
          report.fits(change.tag(), "byte delta", change.tag(), true);
        } else {
          TagData bytes = carry(change.tag(), change.original(), () -> editedBytes(change));
          carried.put(bytes.tag(), bytes);
          draft.set(draft.manifest().withoutChange(change.tag()));
          report.fits(change.tag(), "byte delta", bytes.tag(), false);
        }
      } catch (Refusal e) {
        misfits.put(change, e.getMessage());
      }
    }
    misfits.forEach(
        (change, cause) -> {
          if (!report.misfit(
              change.tag(), "byte delta", cause, !carried.containsKey(change.tag()))) {
            draft.set(draft.manifest().withoutChange(change.tag()));
          }
        });
    carried.values().forEach(draft::setBytes);
  }

  private byte[] editedBytes(Change change) {
    for (Problem problem : old.baseline().problems()) {
      if (change.tag().toString().equals(problem.key())) {
        throw new Refusal(problem);
      }
    }
    return old.baseline().catalog().read(change.tag()).toArray();
  }

  /** All of the assets are carried over, or all are left, or all are dropped. */
  private List<Asset> together(Tag tag, String what, List<Asset> assets) {
    try {
      List<Asset> carried = assets.stream().map(this::carry).toList();
      report.fits(tag, what, tag, carried.equals(assets));
      return carried;
    } catch (Refusal e) {
      return report.misfit(tag, what, e.getMessage()) ? assets : List.of();
    }
  }

  private Asset carry(Asset asset) {
    if (!(asset.base() instanceof Asset.Base base)
        || isInstalled(base.tag(), base.original(), games.now)) {
      return asset;
    }
    TagData bytes = carry(base.tag(), base.original(), () -> old.bytesOf(asset));
    return draft.storeAsset(asset.id(), asset.name(), bytes.toArray(), asset.entry(), bytes.tag());
  }

  private TagData carry(Tag tag, Fingerprint original, Supplier<byte[]> edited) {
    if (!isInstalled(tag, original, games.old)) {
      throw new Refusal("it was made for neither the old game data nor the new");
    }
    Tag place = games.require(tag);
    return TagData.wrap(
        place,
        BytePatch.carry(
            games.old.read(tag).toArray(), edited.get(), games.now.read(place).toArray()));
  }

  /** A site's guard says what it means, wherever its row is now. */
  private Optional<ConfigBinding> binding(ConfigBinding binding) {
    String what = "binding of " + Texts.quote(binding.key());
    try {
      boolean isInPlace =
          !(binding.original() instanceof Fingerprint original)
              || isInstalled(binding.tag(), original, games.now);
      Tag tag = isInPlace ? binding.tag() : games.require(binding.tag());
      List<BindingSite> sites =
          Bindings.sites(draft.state().baseline().catalog(), tag).stream()
              .filter(
                  site ->
                      site.type() == binding.type()
                          && site.site().guardSha256().equals(binding.site().guardSha256()))
              .map(Bindings.Site::site)
              .toList();
      if (isInPlace
          && sites.stream()
              .anyMatch(
                  site ->
                      site.identity().equals(binding.site().identity())
                          && site.literalBits() == binding.site().literalBits())) {
        report.fits(tag, what, tag, true);
        return Optional.of(binding);
      } else if (sites.size() != 1) {
        throw new Refusal(
            sites.isEmpty()
                ? "the resource no longer has the value " + Texts.quote(binding.site().name())
                : "several values of the resource are now just like it");
      }
      report.fits(binding.tag(), what, tag, false);
      Fingerprint original = binding.assetId() == null ? Fingerprint.of(games.now.read(tag)) : null;
      return Optional.of(
          new ConfigBinding(
              binding.key(), binding.type(), tag, binding.assetId(), original, sites.getFirst()));
    } catch (Refusal e) {
      return Optional.of(binding)
          .filter(same -> report.misfit(binding.tag(), what, e.getMessage()));
    }
  }

  private static boolean isInstalled(Tag tag, Fingerprint original, Catalog tags) {
    return tags.find(tag).isPresent() && Fingerprint.of(tags.read(tag)).equals(original);
  }
}
