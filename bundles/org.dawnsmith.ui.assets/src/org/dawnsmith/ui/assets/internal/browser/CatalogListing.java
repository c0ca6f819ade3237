package org.dawnsmith.ui.assets.internal.browser;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;

/**
 * Every entry of a game as a project leaves it. Making one is slow, and reading it never is.
 *
 * @param marks a word for each tag that the project changes or adds
 * @param textures each texture whose resident mips are changed, with its data
 */
record CatalogListing(
    Installation game,
    List<PackageListing> packages,
    Map<Tag, String> names,
    Map<Tag, String> marks,
    Map<Tag, List<Tag>> textures) {
  /** Takes from an earlier listing the packages that neither project touches. */
  static CatalogListing of(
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
              header -> textures.put(header.tag(), TagActions.withData(result.catalog(), header)));
    }
    textures.keySet().forEach(header -> marks.put(header, "changed"));
    state
        .manifest()
        .assets()
        .forEach(asset -> asset.tag().ifPresent(tag -> marks.put(tag, "added")));
    result.generated().forEach(entry -> marks.put(entry.tag(), "generated"));
    var reusable = new HashMap<Integer, PackageListing>();
    earlier
        .filter(old -> old.game == game)
        .ifPresent(
            old -> {
              old.packages.forEach(listing -> reusable.put(listing.id(), listing));
              Stream.concat(old.marks.keySet().stream(), marks.keySet().stream())
                  .forEach(tag -> reusable.remove(tag.packageId()));
            });
    List<Integer> ids = result.catalog().packageIds();
    progress.setWorkRemaining(ids.size());
    List<PackageListing> packages =
        ids.stream()
            .map(
                id -> {
                  progress.split(1);
                  return reusable.computeIfAbsent(
                      id,
                      key ->
                          PackageListing.read(
                              result.catalog(),
                              id,
                              game.packageName(id)
                                  .orElse("The mod's package " + Numbers.shortHex(id))));
                })
            .toList();
    return new CatalogListing(game, packages, result.catalog().names(), marks, textures);
  }
}
