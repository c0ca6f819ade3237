package org.dawnsmith.team.internal.clashes;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.dawnsmith.compiler.Registry;
import org.dawnsmith.compiler.internal.numbering.PackageIds;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.mods.internal.RefusedMod;
import org.dawnsmith.mods.internal.combining.CombinedTables;
import org.dawnsmith.mods.internal.loader.AdmittedMod;
import org.dawnsmith.mods.internal.loader.JointFailure;
import org.dawnsmith.mods.internal.loader.LoaderScratch;
import org.dawnsmith.mods.internal.loader.ModLoad;
import org.dawnsmith.mods.internal.loader.ModManifest;
import org.dawnsmith.mods.internal.loader.ModSource;
import org.dawnsmith.mods.internal.loader.SharedEntry;
import org.dawnsmith.mods.internal.loader.TakenId;
import org.dawnsmith.packages.Installation;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;

/** Finds what mods take from each other when the loader lays them over a game. */
public record Clashes(ChosenGame game, Registry registry) {
  /**
   * @param project if there is one, only its clashes are reported
   * @param others projects, mod folders, archives or ids of installed mods; none for all installed
   */
  public ClashReport between(
      Optional<ProjectState> project, List<String> others, IProgressMonitor monitor) {
    Installation installed = game.installation();
    SubMonitor progress = SubMonitor.convert(monitor, "Comparing mods", others.size() + 2);
    try (var scratch = new LoaderScratch()) {
      var folders = new ModFolders(game, scratch);
      var named = new HashMap<String, ModSource>();
      Optional<String> own =
          project.map(
              state -> add(folders.of(state, progress.split(1)), state.folder().toString(), named));
      others.forEach(other -> add(folders.of(other, progress.split(1)), other, named));
      var sources = new ArrayList<>(named.values());
      if (others.isEmpty()) {
        // An install replaces the folder that has the mod's id for its name.
        ModSource.installedIn(installed.files()).stream()
            .filter(mod -> own.filter(mod.folder()::endsWith).isEmpty())
            .forEach(sources::add);
      } else {
        addDependencies(sources, named.keySet());
      }
      // A dependency that this game lacks may be there for a player.
      ModLoad load =
          ModLoad.of(installed, sources, Set.copyOf(named.values()), scratch.newPath(""));
      List<AdmittedMod> compared =
          load.mods().stream()
              .filter(mod -> others.isEmpty() || named.containsKey(mod.id()))
              .toList();
      return report(load, compared, own, progress.split(1));
    }
  }

  /** Returns the mod's id. */
  private static String add(Path folder, String given, Map<String, ModSource> named) {
    String id = ModManifest.in(folder).id();
    if (named.put(id, ModSource.in(folder)) != null) {
      throw new Refusal(
          Texts.quote(given)
              + " has the id "
              + id
              + ", as another of these mods has; the loader would refuse both");
    }
    return id;
  }

  /** What a mod depends on has a say in the order, whether or not it was asked about. */
  private void addDependencies(List<ModSource> sources, Set<String> named) {
    List<ModSource> inGame = ModSource.installedIn(game.installation().files());
    var seen = new HashSet<>(named);
    for (int index = 0; index < sources.size(); index++) {
      for (ModDetails.Dependency needed :
          ModFolders.detailsIn(sources.get(index).folder())
              .map(ModDetails::requiredMods)
              .orElse(List.of())) {
        if (seen.add(needed.id())) {
          inGame.stream()
              .filter(mod -> ModFolders.holds(mod.folder(), needed.id()))
              .forEach(sources::add);
        }
      }
    }
  }

  private ClashReport report(
      ModLoad load, List<AdmittedMod> mods, Optional<String> own, IProgressMonitor monitor) {
    var clashes = new ArrayList<Clash>();
    for (RefusedMod mod : load.refused()) {
      clashes.add(
          new Clash(
              Clash.Kind.REFUSED,
              mod.name(),
              List.of(mod.name()),
              Optional.empty(),
              "the loader refuses it (" + mod.reason() + "): " + mod.cause()));
    }
    load.takenIds().stream()
        .map(Clashes::of)
        .filter(clash -> own.map(clash.mods()::contains).orElse(true))
        .forEach(clashes::add);
    CombinedTables tables = load.combineTables();
    for (int index = 0; index < mods.size(); index++) {
      AdmittedMod later = mods.get(index);
      for (AdmittedMod earlier : mods.subList(0, index)) {
        List<String> both = List.of(earlier.id(), later.id());
        if (own.map(both::contains).orElse(true)) {
          SharedEntry.between(game.installation(), tables, earlier, later, registry, monitor)
              .forEach(entry -> add(entry, both, clashes));
        }
      }
    }
    for (JointFailure failure : JointFailure.in(game.installation(), load, monitor)) {
      clashes.add(
          new Clash(
              Clash.Kind.LOAD,
              failure.subject().toString(),
              failure.mods(),
              Optional.empty(),
              failure.text()));
    }
    clashes.sort(Comparator.comparing(Clash::kind).thenComparing(Clash::key));
    return new ClashReport(mods.stream().map(AdmittedMod::id).toList(), clashes);
  }

  private static Clash of(TakenId taken) {
    String outcome =
        taken
            .movedTo()
            .map(id -> "moves that of " + taken.modId() + " to " + PackageIds.text(id))
            .orElse("refuses " + taken.modId());
    return new Clash(
        Clash.Kind.PACKAGE,
        PackageIds.text(taken.packageId()),
        Stream.concat(taken.owner().stream(), Stream.of(taken.modId())).toList(),
        taken.movedTo().isPresent() ? Optional.empty() : taken.owner(),
        (taken.owner().isPresent() ? "both add" : "the game has")
            + " this package, so the loader "
            + outcome);
  }

  private static void add(SharedEntry entry, List<String> both, List<Clash> clashes) {
    Optional<String> later = Optional.of(both.getLast());
    clashes.add(
        new Clash(
            Clash.Kind.ENTRY,
            entry.tag().toString(),
            both,
            later.filter(id -> entry.isLost()),
            entry.outcome()));
    for (SharedEntry.SharedObject object : entry.objects()) {
      clashes.add(
          new Clash(
              Clash.Kind.OBJECT,
              object.key(),
              both,
              later.filter(id -> object.isLost()),
              object.outcome()));
    }
  }
}
