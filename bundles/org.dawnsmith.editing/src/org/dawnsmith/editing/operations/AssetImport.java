package org.dawnsmith.editing.operations;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.store.internal.ProjectFolder;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.jdt.annotation.Nullable;

/**
 * An import in two steps, so that the slow one can be cancelled and shown before anything changes:
 * {@link #prepare} copies the files and numbers their entries, and {@link #operation} saves them
 * all.
 */
public final class AssetImport {
  private static final int STRUCTURED = Entry.typeInfo(8, 0);

  private final Manifest preparedFor;
  private final List<Copy> copies = new ArrayList<>();

  /** A file as it was when the import was prepared, and what it will be. */
  public record Copy(
      AssetRequest request, String id, byte[] bytes, Asset.@Nullable NativeEntry entry) {
    /** What the asset will be called. */
    public String name() {
      return request.file().getFileName().toString();
    }
  }

  private AssetImport(Manifest preparedFor) {
    this.preparedFor = preparedFor;
  }

  /** Reads the files and numbers their entries, and saves nothing. */
  public static AssetImport prepare(
      ProjectState state, List<AssetRequest> requests, IProgressMonitor monitor) {
    SubMonitor progress = SubMonitor.convert(monitor, "Reading files", requests.size());
    var prepared = new AssetImport(state.manifest());
    var entries = new ArrayList<Asset.NativeEntry>();
    state.manifest().assets().stream()
        .map(Asset::entry)
        .filter(Objects::nonNull)
        .forEach(entries::add);
    for (AssetRequest request : requests) {
      progress.split(1).subTask(request.file().toString());
      byte[] bytes = SafeFiles.read(request.file(), ProjectFolder.LARGEST_PAYLOAD);
      Asset.NativeEntry entry = request.isBuilt() ? entry(state, request, entries) : null;
      if (entry != null) {
        entries.add(entry);
      }
      prepared.copies.add(new Copy(request, SafeFiles.randomHex(32), bytes, entry));
    }
    return prepared;
  }

  /** What {@link #operation} would save. */
  public List<Copy> copies() {
    return Collections.unmodifiableList(copies);
  }

  /** Saves every asset as one undo step, unless the project or a source file has changed since. */
  public Operation operation() {
    return new Operation(
        "Add " + Numbers.count(copies.size(), "Asset"),
        draft -> {
          if (!draft.manifest().equals(preparedFor)) {
            throw Refusal.in(
                draft.state().manifestFile(),
                "the project changed while the import was prepared; import again");
          }
          var assets = new ArrayList<>(preparedFor.assets());
          for (Copy copy : copies) {
            Progress.checkCanceled(draft.monitor());
            Path file = copy.request().file();
            if (!Arrays.equals(SafeFiles.read(file, ProjectFolder.LARGEST_PAYLOAD), copy.bytes())) {
              throw Refusal.in(file, "it changed while the import was prepared; import again");
            }
            assets.add(
                draft.storeAsset(
                    copy.id(), copy.name(), copy.bytes(), copy.entry(), copy.request().base()));
            if (copy.request().tagClass() == null) {
              PairedAssets.joinLast(assets, draft.state());
            }
          }
          draft.set(preparedFor.withAssets(assets));
        });
  }

  private static Asset.NativeEntry entry(
      ProjectState state, AssetRequest request, List<Asset.NativeEntry> earlier) {
    Installation game = state.game();
    Optional<Entry> base =
        request.base() instanceof Tag tag ? Optional.of(game.entry(tag)) : Optional.empty();
    int reference =
        request.tagClass() instanceof Integer given ? given : base.orElseThrow().reference();
    int typeInfo =
        request.typeInfo() instanceof Integer given
            ? given
            // A root needs a manifest, which only a derived asset has a model for.
            : base.or(
                    () ->
                        game.ofClass(reference).stream()
                            .map(game::entry)
                            .filter(like -> !like.isRoot())
                            .findFirst())
                .map(Entry::typeInfo)
                .orElse(STRUCTURED);
    int packageId =
        request.packageId() instanceof Integer given ? given : defaultPackage(state, earlier);
    return new Asset.NativeEntry(
        packageId,
        nextIndex(packageId, earlier),
        reference,
        typeInfo,
        request.tagName(),
        request.aliases());
  }

  private static int nextIndex(int packageId, List<Asset.NativeEntry> earlier) {
    return earlier.stream()
        .filter(entry -> entry.packageId() == packageId)
        .mapToInt(entry -> entry.index() + 1)
        .max()
        .orElse(0);
  }

  /** A new id comes from the mod's own, so that two mods seldom pick the same. */
  private static int defaultPackage(ProjectState state, List<Asset.NativeEntry> earlier) {
    if (!earlier.isEmpty()
        && nextIndex(earlier.getLast().packageId(), earlier) < Tag.ENTRIES_PER_PACKAGE) {
      return earlier.getLast().packageId();
    }
    var taken = new HashSet<>(state.game().packageIds());
    earlier.forEach(entry -> taken.add(entry.packageId()));
    return state.freePackageId(taken);
  }
}
