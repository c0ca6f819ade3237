package org.dawnsmith.team.internal.clashes;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.dawnsmith.compiler.internal.Registry;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.internal.Game;
import org.dawnsmith.editing.internal.ProjectState;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.mods.InstalledMod;
import org.dawnsmith.mods.RefusedMod;
import org.dawnsmith.mods.internal.loader.Admission;
import org.dawnsmith.mods.internal.loader.LoadOrder;
import org.dawnsmith.packages.Installation;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;

/** Finds what mods take from each other when the loader lays them over a game. */
public record Clashes(Game game, Registry registry) {
  /**
   * @param project if there is one, only its clashes are reported
   * @param others projects, mod folders, archives or ids of installed mods; none for all installed
   */
  public ClashReport between(
      Optional<ProjectState> project, List<String> others, IProgressMonitor monitor) {
    Installation installed = game.installation();
    SubMonitor progress = SubMonitor.convert(monitor, "Comparing mods", others.size() + 2);
    try (var folders = new ModFolders(game)) {
      Optional<InstalledMod> own =
          project.map(state -> InstalledMod.read(installed, folders.of(state, progress.split(1))));
      var mods = new TreeMap<String, InstalledMod>();
      own.ifPresent(mod -> mods.put(mod.details().id(), mod));
      for (String other : others) {
        InstalledMod mod = InstalledMod.read(installed, folders.of(other, progress.split(1)));
        if (mods.put(mod.details().id(), mod) != null) {
          throw new Refusal(
              Texts.quote(other)
                  + " has the id "
                  + mod.details().id()
                  + ", as another of these mods has; the loader would refuse both");
        }
      }
      Map<String, InstalledMod> inGame = installedMods(installed);
      if (others.isEmpty()) {
        inGame.forEach(mods::putIfAbsent);
      }
      return compare(mods, inGame, own.map(mod -> mod.details().id()), progress.split(1));
    }
  }

  private ClashReport compare(
      SortedMap<String, InstalledMod> mods,
      Map<String, InstalledMod> inGame,
      Optional<String> own,
      IProgressMonitor monitor) {
    var byFolder = new HashMap<Path, InstalledMod>();
    mods.values().forEach(mod -> addWithDependencies(mod, mods, inGame, byFolder));
    var sequence = new LinkedHashSet<InstalledMod>();
    var order = new LoadOrder(byFolder.keySet().stream().sorted().toList());
    var admission = new Admission(game.installation());
    order.load(
        folder -> {
          sequence.add(byFolder.get(folder));
          admission.admit(folder);
        });
    // One that is refused here, as for a dependency that this game lacks, may load for a player.
    sequence.addAll(mods.values());
    List<InstalledMod> ordered = sequence.stream().filter(mods::containsValue).toList();
    var clashes = new ArrayList<Clash>();
    for (RefusedMod refused : order.refused()) {
      String id = byFolder.get(refused.folder()).details().id();
      clashes.add(
          new Clash(
              Clash.Kind.REFUSED,
              id,
              List.of(id),
              Optional.empty(),
              "the loader refuses it (" + refused.reason() + "): " + refused.cause()));
    }
    for (int later = 0; later < ordered.size(); later++) {
      for (InstalledMod earlier : ordered.subList(0, later)) {
        if (own.isEmpty()
            || Stream.of(earlier, ordered.get(later)).anyMatch(mods.get(own.get())::equals)) {
          clashes.addAll(
              new Pair(game.installation(), registry, earlier, ordered.get(later))
                  .clashes(monitor));
        }
      }
    }
    clashes.sort(Comparator.comparing(Clash::kind).thenComparing(Clash::key));
    return new ClashReport(ordered.stream().map(mod -> mod.details().id()).toList(), clashes);
  }

  /** What a mod depends on has a say in the order, whether or not it was asked about. */
  private static void addWithDependencies(
      InstalledMod mod,
      Map<String, InstalledMod> named,
      Map<String, InstalledMod> inGame,
      Map<Path, InstalledMod> all) {
    if (all.put(mod.folder(), mod) == null) {
      mod.details().requiredMods().stream()
          .map(ModDetails.Dependency::id)
          .filter(id -> !named.containsKey(id) && inGame.containsKey(id))
          .forEach(id -> addWithDependencies(inGame.get(id), named, inGame, all));
    }
  }

  private static Map<String, InstalledMod> installedMods(Installation game) {
    var mods = new HashMap<String, InstalledMod>();
    for (Path folder : InstalledMod.folders(game.files())) {
      try {
        InstalledMod mod = InstalledMod.read(game, folder);
        mods.putIfAbsent(mod.details().id(), mod);
      } catch (Refusal unreadable) {
        // The loader refuses it too, so it is in nobody's way.
      }
    }
    return mods;
  }
}
