package org.dawnsmith.bench.start;

import java.util.List;
import java.util.Optional;
import org.dawnsmith.bench.Amount;
import org.dawnsmith.bench.Benchmark;
import org.dawnsmith.bench.Goal;
import org.dawnsmith.bench.Ratio;
import org.dawnsmith.bench.Timing;
import org.dawnsmith.bench.Worlds;
import org.dawnsmith.browsing.internal.AssetShelves;
import org.dawnsmith.browsing.internal.AssetUses;
import org.dawnsmith.browsing.internal.CatalogListing;
import org.dawnsmith.browsing.internal.EntryFilter;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.editing.Project;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.GameFiles;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.Classes;

/** What the Assets view and {@code tags} do with the large installation's entries. */
public final class BrowseBench implements Benchmark {
  private static final int WARM_UP = 3;
  private static final int ROUNDS = 7;

  @Override
  public String name() {
    return "browse";
  }

  @Override
  public List<String> javaOptions() {
    return List.of("-Xmx1g");
  }

  @Override
  public List<Ratio> run(Worlds worlds) throws Exception {
    ChosenGame chosen = ChosenGame.at(GameFiles.in(worlds.game(Worlds.Size.LARGE)));
    ProjectState state = Project.open(worlds.project(Worlds.Size.LARGE), chosen).state();
    Catalog catalog = state.editorResult(Progress.none()).catalog();
    long entries = count(catalog);
    CatalogListing listing = CatalogListing.of(state, Optional.empty(), Progress.none());
    var usage = new AssetUses(catalog, state.manifest());
    Tag material = catalog.ofClass(Classes.MATERIAL).getFirst();
    Amount indexing =
        Timing.once(() -> require(!usage.usersOf(material, Progress.none()).isEmpty()));
    List<Amount> times =
        Timing.medians(
            WARM_UP,
            ROUNDS,
            Timing.whole(() -> require(count(catalog) == entries)),
            Timing.whole(
                () ->
                    require(
                        shelved(CatalogListing.of(state, Optional.empty(), Progress.none()), "")
                            > 0.99 * entries)),
            Timing.whole(() -> require(shelved(listing, "house") > 0)),
            Timing.whole(() -> require(!usage.usersOf(material, Progress.none()).isEmpty())));
    Amount pass = times.getFirst();
    return List.of(
        new Ratio(
            "listing and sorting every entry / one pass over them",
            times.get(1),
            pass,
            Goal.within(10)),
        new Ratio("filtering by a word / that pass", times.get(2), pass, Goal.within(3)),
        new Ratio(
            "finding a material's users the first time / that pass", indexing, pass, Goal.none()),
        new Ratio("finding them again / that pass", times.get(3), pass, Goal.within(1)));
  }

  private static long count(Catalog catalog) {
    return catalog.packageIds().stream().mapToLong(id -> catalog.entries(id).size()).sum();
  }

  private static int shelved(CatalogListing listing, String words) {
    var filter = new EntryFilter(words, Optional.empty(), false);
    return AssetShelves.of(listing, filter.apply(listing, Progress.none()), Progress.none())
        .stream()
        .mapToInt(shelf -> shelf.entries().size())
        .sum();
  }

  private static void require(boolean right) {
    if (!right) {
      throw new IllegalStateException("The browser's answer is wrong");
    }
  }
}
