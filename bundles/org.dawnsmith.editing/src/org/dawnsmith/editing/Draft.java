package org.dawnsmith.editing;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.internal.loose.LooseBuild;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.Change;
import org.dawnsmith.model.Fingerprint;
import org.dawnsmith.model.LooseFile;
import org.dawnsmith.model.LooseFiles;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.store.internal.AssetFile;
import org.dawnsmith.store.internal.DeltaJson;
import org.dawnsmith.store.internal.delta.Delta;
import org.dawnsmith.store.internal.loose.LooseLinks;
import org.dawnsmith.store.internal.loose.TftEdits;
import org.dawnsmith.store.internal.loose.TftFile;
import org.dawnsmith.store.internal.loose.TftNames;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.annotation.Nullable;

/** The next manifest and its new payloads while an operation makes them. Nothing is saved yet. */
public final class Draft {
  private final Map<String, byte[]> payloads = new HashMap<>();
  private final IProgressMonitor monitor;
  private final Manifest start;
  private ProjectState state;

  Draft(ProjectState saved, IProgressMonitor monitor) {
    start = saved.manifest();
    state = saved;
    this.monitor = monitor;
  }

  /** Makes another operation a part of this one. */
  public void perform(Operation operation) {
    operation.work().accept(this);
  }

  /**
   * The changes so far as an operation of their own, to be saved after this one has been given up.
   * That is how to ask the user about them without holding the project's lock. It is refused if the
   * project has changed in between.
   */
  public Operation putAside(String label) {
    Manifest result = manifest();
    Map<String, byte[]> files = Map.copyOf(payloads);
    return new Operation(
        label,
        later -> {
          if (!later.manifest().equals(start)) {
            throw Refusal.in(
                later.state.manifestFile(),
                "the project has changed in the meantime, so nothing was saved; try again");
          }
          later.payloads.putAll(files);
          later.state = later.state.next(result, later.payloads);
        });
  }

  /** The project with the changes so far. */
  public ProjectState state() {
    return state;
  }

  /** The manifest with the changes so far. */
  public Manifest manifest() {
    return state.manifest();
  }

  /** For long work, and to notice a cancel. */
  public IProgressMonitor monitor() {
    return monitor;
  }

  /**
   * Makes this the manifest to save, but for its loose tags, which stay as they are. It is
   * validated and compiled when the operation ends.
   */
  public void set(Manifest next) {
    state = with(next);
  }

  /** What the project would be with another manifest, for trying a change out. */
  public ProjectState with(Manifest next) {
    LooseFiles kept = manifest().looseFiles();
    return state.next(next.looseFiles() == kept ? next : next.withLooseFiles(kept), payloads);
  }

  /** Saves the file of a loose tag, in place of any at its path. A new name gets a number. */
  public void setLooseFile(LooseFile file) {
    if (!file.path().startsWith(LooseFiles.FOLDER + "/")
        || !file.path().equalsIgnoreCase(LooseFile.pathOf(file.name()))
        || TftNames.faultOfName(file.name()).isPresent()) {
      throw new Refusal(Texts.quote(file.path()) + " is not the path of a loose tag");
    }
    setLooseFiles(manifest().looseFiles().with(file));
  }

  /** Deletes the file of a loose tag. */
  public void removeLooseFile(LooseFile file) {
    setLooseFiles(manifest().looseFiles().without(file));
  }

  private void setLooseFiles(LooseFiles files) {
    state = state.next(manifest().withLooseFiles(files), payloads);
  }

  /**
   * Makes these the baseline bytes of an installed tag, a built asset or a loose tag. Bytes equal
   * to the installed ones remove the delta.
   */
  public void setBytes(TagData data) {
    Tag tag = data.tag();
    if (manifest().looseFiles().at(tag).orElse(null) instanceof LooseFile file) {
      LooseLinks links = LooseBuild.links(manifest(), Optional.of(state.game()));
      TftFile next = TftEdits.withEntry(TftFile.read(state.folder(), file), data, links);
      setLooseFile(LooseFile.of(file.path(), next.toBytes()));
      return;
    }
    Fingerprint result = Fingerprint.of(data);
    Optional<Asset> asset = manifest().asset(tag);
    if (asset.isPresent()) {
      replaceAsset(asset.get(), data.toArray(), result);
      return;
    }
    TagData installed = state.game().read(tag);
    Fingerprint original = Fingerprint.of(installed);
    Change old = manifest().changes().get(tag);
    if (old != null && !old.original().equals(original)) {
      throw Payloads.changedOriginal(tag);
    } else if (result.equals(original)) {
      set(manifest().withoutChange(tag));
    } else if (old == null || !old.result().equals(result)) {
      String path = storeDelta(tag.toString(), installed, data.toArray());
      String packageName = state.game().packageName(tag.packageId()).orElseThrow();
      set(manifest().withChanges(List.of(new Change(tag, packageName, original, result, path))));
    }
  }

  /** Stores an asset's bytes, whole or as a delta of its base. The caller lists the asset. */
  public Asset storeAsset(
      String id,
      String name,
      byte[] bytes,
      Asset.@Nullable NativeEntry entry,
      @Nullable Tag baseTag) {
    AssetFile file =
        AssetFile.of(id, name, bytes, entry, baseTag == null ? null : state.game().read(baseTag));
    payloads.put(file.asset().path(), file.content());
    return file.asset();
  }

  Map<String, byte[]> payloads() {
    return payloads;
  }

  private void replaceAsset(Asset old, byte[] bytes, Fingerprint content) {
    Asset.Base base = old.base();
    if (base != null && !base.original().equals(Fingerprint.of(state.game().read(base.tag())))) {
      throw Payloads.changedOriginal(base.tag());
    } else if (!content.equals(old.content())) {
      Asset next =
          storeAsset(old.id(), old.name(), bytes, old.entry(), base == null ? null : base.tag());
      set(
          manifest()
              .withAssets(
                  manifest().assets().stream().map(asset -> asset == old ? next : asset).toList()));
    }
  }

  private String storeDelta(String stem, TagData base, byte[] result) {
    byte[] file = DeltaJson.write(Delta.between(base.toArray(), result));
    String path = DeltaJson.path(stem, file);
    payloads.put(path, file);
    return path;
  }
}
