package org.dawnsmith.mods.internal.loader;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.dawnsmith.core.internal.Lazy;
import org.dawnsmith.loadcheck.internal.LoadFinding;
import org.dawnsmith.loadcheck.internal.ServedGame;
import org.dawnsmith.loadcheck.internal.StrictLoader;
import org.dawnsmith.loadcheck.internal.Venue;
import org.dawnsmith.mods.internal.PlayerConfig;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.eclipse.core.runtime.IProgressMonitor;

/**
 * A load that fails with some mods together, although each may load alone. One mod can bring a
 * material into a map while another gives it a texture that only its own map loads.
 *
 * @param mods the ids of those without any one of which it does not fail, in load order
 */
public record JointFailure(Tag subject, List<String> mods, String cause) {
  private record Identity(Tag subject, List<String> mods) {}

  /** The failures of each map and mission, where at least two mods have packages. */
  public static List<JointFailure> in(Installation game, ModLoad load, IProgressMonitor monitor) {
    List<AdmittedMod> mods = load.mods().stream().filter(mod -> !mod.newest().isEmpty()).toList();
    if (mods.size() < 2) {
      return List.of();
    }
    var stock = new ServedGame(game);
    StrictLoader all = loaderOf(game, stock, load, mods);
    List<Tag> changed = mods.stream().flatMap(mod -> mod.installed().tags().stream()).toList();
    var without = new LinkedHashMap<String, Lazy<StrictLoader>>();
    for (AdmittedMod mod : mods) {
      List<AdmittedMod> rest = mods.stream().filter(other -> other != mod).toList();
      without.put(mod.id(), new Lazy<>(() -> loaderOf(game, stock, load, rest)));
    }
    var failures = new LinkedHashMap<Identity, JointFailure>();
    for (Venue venue : all.venues()) {
      if (all.loadsAnyOf(venue, changed)) {
        for (JointFailure failure : in(venue, all, without, monitor)) {
          failures.putIfAbsent(new Identity(failure.subject, failure.mods), failure);
        }
      }
    }
    return List.copyOf(failures.values());
  }

  /**
   * @param without for each mod, the game with all the others
   */
  private static List<JointFailure> in(
      Venue venue,
      StrictLoader all,
      Map<String, Lazy<StrictLoader>> without,
      IProgressMonitor monitor) {
    var findingsWithout = new HashMap<String, List<LoadFinding>>();
    var failures = new ArrayList<JointFailure>();
    for (LoadFinding finding : all.load(venue, monitor)) {
      if (finding.failsTheLoad()) {
        var involved = new ArrayList<String>();
        without.forEach(
            (id, loader) -> {
              List<LoadFinding> rest =
                  findingsWithout.computeIfAbsent(id, key -> loader.get().load(venue, monitor));
              if (rest.stream().noneMatch(finding::isAbout)) {
                involved.add(id);
              }
            });
        failures.add(new JointFailure(finding.subject(), involved, finding.cause()));
      }
    }
    return failures;
  }

  /** A sentence without its full stop. */
  public String text() {
    return "The game would hang with "
        + (mods.isEmpty() ? "these mods" : String.join(" and ", mods))
        + " installed. "
        + cause;
  }

  private static StrictLoader loaderOf(
      Installation game, ServedGame stock, ModLoad load, List<AdmittedMod> mods) {
    var some = new ModLoad(mods, List.of(), List.of(), List.of(), load.base());
    return new StrictLoader(
        stock.withMods(
            new MergedEntries(some, PlayerConfig.in(game.files())).catalog(),
            mods.stream().flatMap(mod -> mod.newest().stream()).toList()));
  }
}
