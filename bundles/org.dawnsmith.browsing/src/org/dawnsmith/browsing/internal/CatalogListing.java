package org.dawnsmith.browsing.internal;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.dawnsmith.compiler.Baseline;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;

/**
 * Every entry of a game as a project leaves it. Making one is slow, and reading it never is.
 *
 * @param marks a word for each tag that the project changes or adds
 * @param textures each texture whose resident mips are changed, with its data
 * @param wholes for each tag that the project stores, the asset that it is shown as a part of
 */
public record CatalogListing(
    Installation game,
    Baseline baseline,
    Catalog catalog,
    SortedMap<Integer, PackageListing> packages,
    AssetNames names,
    Map<Tag, String> marks,
    Map<Tag, List<Tag>> textures,
    Map<Tag, Tag> wholes) {
  /** Takes from an earlier listing the packages that neither project touches. */
  public static CatalogListing of(
      ProjectState state, Optional<CatalogListing> earlier, IProgressMonitor monitor) {
    SubMonitor progress = SubMonitor.convert(monitor, 2);
    CompileResult result = state.editorResult(progress.split(1));
    Installation game = state.game();
    var marks = new HashMap<Tag, String>();
    var textures = new HashMap<Tag, List<Tag>>();
    for (Tag tag : result.changed()) {
      marks.put(tag, "changed");
      result
          .catalog()
          .find(new Tag(game.entry(tag).reference()))
          .filter(header -> EntryKind.of(header) == EntryKind.TEXTURE)
          .ifPresent(
              header -> textures.put(header.tag(), EntryKind.withData(result.catalog(), header)));
    }
    textures.keySet().forEach(header -> marks.put(header, "changed"));
    state
        .manifest()
        .assets()
        .forEach(asset -> asset.tag().ifPresent(tag -> marks.put(tag, "added")));
    state.manifest().looseFiles().byTag().keySet().forEach(tag -> marks.put(tag, "added"));
    result.generated().forEach(entry -> marks.put(entry.tag(), "generated"));
    var reusable = new HashMap<Integer, PackageListing>();
    earlier
        .filter(old -> old.game == game)
        .ifPresent(
            old -> {
              reusable.putAll(old.packages);
              Stream.concat(old.marks.keySet().stream(), marks.keySet().stream())
                  .forEach(tag -> reusable.remove(tag.packageId()));
            });
    List<Integer> ids = result.catalog().packageIds();
    progress.setWorkRemaining(ids.size());
    var packages = new TreeMap<Integer, PackageListing>();
    for (int id : ids) {
      progress.split(1);
      packages.put(
          id,
          reusable.computeIfAbsent(
              id,
              key ->
                  PackageListing.read(
                      result.catalog(),
                      id,
                      game.packageName(id).orElse("The mod's package " + Numbers.shortHex(id)))));
    }
    return new CatalogListing(
        game,
        state.baseline(),
        result.catalog(),
        packages,
        new AssetNames(result.catalog(), state.manifest()),
        marks,
        textures,
        wholes(state.manifest(), textures));
  }

  /** Whether another has the same entries, names, marks and pictures, as after moving an object. */
  public boolean showsSameAs(CatalogListing other) {
    return baseline == other.baseline
        && marks.equals(other.marks)
        && marks.keySet().stream()
            .allMatch(tag -> catalog.find(tag).equals(other.catalog.find(tag)));
  }

  /** The entry of a tag that is listed. */
  Entry entry(Tag tag) {
    PackageListing listing = packages.get(tag.packageId());
    return listing.entry(Arrays.binarySearch(listing.tags(), tag.value()));
  }

  private static Map<Tag, Tag> wholes(Manifest manifest, Map<Tag, List<Tag>> textures) {
    var wholes = new HashMap<Tag, Tag>();
    manifest.changes().keySet().forEach(tag -> wholes.put(tag, tag));
    manifest.looseFiles().byTag().keySet().forEach(tag -> wholes.put(tag, tag));
    manifest.assets().forEach(asset -> asset.tag().ifPresent(tag -> wholes.put(tag, tag)));
    manifest
        .assetGroups()
        .forEach(group -> group.tags().forEach(tag -> wholes.put(tag, group.tag())));
    textures.forEach((header, data) -> data.forEach(tag -> wholes.put(tag, header)));
    return wholes;
  }
}
