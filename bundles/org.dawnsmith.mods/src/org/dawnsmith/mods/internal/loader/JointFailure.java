package org.dawnsmith.mods.internal.loader;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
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

  /** The first failure of each map and mission, where at least two mods have packages. */
  public static List<JointFailure> in(Installation game, ModLoad load, IProgressMonitor monitor) {
    List<AdmittedMod> mods = load.mods().stream().filter(mod -> !mod.newest().isEmpty()).toList();
    if (mods.size() < 2) {
      return List.of();
    }
    var stock = new ServedGame(game);
    StrictLoader all = loaderOf(game, stock, load, mods);
    List<Tag> changed = mods.stream().flatMap(mod -> mod.installed().tags().stream()).toList();
    var failures = new LinkedHashMap<Tag, JointFailure>();
    for (Venue venue : all.venues()) {
      List<LoadFinding> found =
          all.loadsAnyOf(venue, changed) ? all.load(venue, monitor) : List.of();
      LoadFinding first = found.stream().filter(LoadFinding::failsTheLoad).findFirst().orElse(null);
      if (first == null || failures.containsKey(first.subject())) {
        continue;
      }
      var involved = new ArrayList<String>();
      for (AdmittedMod mod : mods) {
        List<AdmittedMod> rest = mods.stream().filter(other -> other != mod).toList();
        if (loaderOf(game, stock, load, rest).load(venue, monitor).stream()
            .noneMatch(first::isAbout)) {
          involved.add(mod.id());
        }
      }
      failures.put(first.subject(), new JointFailure(first.subject(), involved, first.cause()));
    }
    return List.copyOf(failures.values());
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
