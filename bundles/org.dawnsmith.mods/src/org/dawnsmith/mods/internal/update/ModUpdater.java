package org.dawnsmith.mods.internal.update;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.function.Supplier;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.fields.internal.classes.KnownClasses;
import org.dawnsmith.mods.EntryChange;
import org.dawnsmith.mods.internal.Preflight;
import org.dawnsmith.mods.internal.Release;
import org.dawnsmith.mods.internal.build.OutputPaths;
import org.dawnsmith.mods.internal.install.AwaitedRestart;
import org.dawnsmith.mods.internal.install.Installer;
import org.dawnsmith.mods.internal.install.LiveState;
import org.dawnsmith.mods.internal.install.ModFile;
import org.dawnsmith.mods.internal.install.ModLayout;
import org.dawnsmith.mods.internal.install.ModsFolder;
import org.dawnsmith.mods.internal.install.Scratch;
import org.dawnsmith.mods.internal.loader.ModLoad;
import org.dawnsmith.mods.internal.loader.ModPackages;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.store.internal.ProjectLock;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;

/**
 * Brings a project's installed mod up to date, all or nothing, while the game may run. No package
 * is rewritten, since the game may hold it open: changed entries go into further generations.
 *
 * @param gameRun tells the running game from earlier and later ones
 */
public record ModUpdater(ProjectState project, String gameRun, SafeFiles files) {
  /** Whoever will tell the game. */
  public interface Messenger {
    /** Why the game cannot take these changes. It is asked last, before anything is written. */
    Optional<String> obstacleTo(List<EntryChange> changes);
  }

  /**
   * Waits until no other update of the mod runs, in any process. An update and the game's answer to
   * it belong in one turn: ranges that came twice, or out of order, would fail their guards, and
   * the game applies no patch past a failed one.
   */
  public <T> T inTurn(Supplier<T> work, IProgressMonitor monitor) {
    Path lock = folder().resolve(Installer.UPDATE_LOCK);
    installer().requireMod(id());
    try (var turn = ProjectLock.acquire(lock, files, () -> false, monitor)) {
      return work.get();
    }
  }

  /** Builds with every check of an install, and writes what differs from the installed mod. */
  public ModUpdate update(Messenger messenger, IProgressMonitor monitor) {
    SubMonitor progress = SubMonitor.convert(monitor, "Updating the installed mod", 4);
    installer().requireMod(id());
    Release release = Release.plan(project, progress.split(2));
    try (var output = new Scratch(OutputPaths.newBuildOf(project.folder()), files)) {
      Release.Built built = release.build(output.path(), files, progress.split(1));
      return apply(built, release.warnings(), output.path(), messenger, progress.split(1));
    } catch (InstallNeeded needed) {
      return new ModUpdate.FullInstall(needed.reasons());
    }
  }

  /**
   * Notes that the game has taken the new bytes of some tags.
   *
   * @return those that still await a restart
   */
  public SortedSet<Tag> confirm(Collection<Tag> taken) {
    Path file = folder().resolve(AwaitedRestart.FILE_NAME);
    AwaitedRestart rest = AwaitedRestart.in(folder(), gameRun).without(taken);
    if (rest.tags().isEmpty()) {
      files.delete(file);
    } else {
      files.replace(file, rest.file().content());
    }
    return rest.tags();
  }

  /** Refuses what an install would refuse in the mod's folder, such as a file added by hand. */
  public void requireRoomForInstall() {
    installer().requireRoom(id());
  }

  private ModUpdate apply(
      Release.Built built,
      List<Problem> warnings,
      Path scratch,
      Messenger messenger,
      IProgressMonitor monitor)
      throws InstallNeeded {
    Path folder = folder();
    Installation game = project.game();
    InstallNeeded.ifAny(installer().differencesReadAtStart(id(), built.files(), monitor));
    ServedEntries build = ServedEntries.of(game, ModLayout.packagesOf(built.receipt()));
    ServedEntries installed = InstallNeeded.ifRefused(() -> servedBy(folder));
    InstallNeeded.ifAny(InstallNeeded.ifRefused(() -> installed.unpatchable(build)));
    List<TagData> entries = InstallNeeded.ifRefused(() -> installed.outdatedBy(build));
    AwaitedRestart awaited = InstallNeeded.ifRefused(() -> AwaitedRestart.in(folder, gameRun));
    if (entries.isEmpty()) {
      return new ModUpdate.Written(
          installer().update(id(), built.files(), Map.of(), monitor),
          List.of(),
          0,
          List.of(),
          awaited.tags(),
          warnings);
    } else if (entries.size() > ChangeRoutes.MOST) {
      throw new InstallNeeded("more than " + ChangeRoutes.MOST + " tags have changed");
    }

    int revision = stateOf(folder, installed).revision() + 1;
    var next = new NextGenerations(id(), folder, installed);
    InstallNeeded.ifAny(InstallNeeded.ifRefused(() -> next.obstacles(entries)));
    ServedEntries chain = next.write(entries, build, scratch.resolve("generations"), files);
    List<EntryChange> changes = changesOf(entries, installed.served(), awaited.tags());
    InstallNeeded.ifAny(messenger.obstacleTo(changes).stream().toList());

    // In the order of writing, so that a killed update leaves nothing that claims too much.
    var more = new LinkedHashMap<String, ModFile>();
    AwaitedRestart untaken = awaited.with(entries.stream().map(TagData::tag).toList());
    more.put(AwaitedRestart.FILE_NAME, untaken.file());
    var generations = new ArrayList<String>();
    for (Path file : chain.files().subList(installed.files().size(), chain.files().size())) {
      generations.add(ModLayout.pathOf(game, file));
      more.put(generations.getLast(), ModFile.copyOf(file, ModFile.hashOf(file)));
    }
    more.put(LiveState.FILE_NAME, LiveState.describing(game, chain.files(), revision));
    return new ModUpdate.Written(
        installer().update(id(), built.files(), more, monitor),
        generations,
        revision,
        changes,
        untaken.tags(),
        warnings);
  }

  private ServedEntries servedBy(Path folder) {
    List<Path> packages = ModPackages.in(folder).all();
    if (!packages.isEmpty()) {
      ModLoad.alone(project.game(), folder); // Refuses patches of an earlier state of the game.
    }
    return ServedEntries.of(project.game(), packages);
  }

  private static LiveState stateOf(Path folder, ServedEntries installed) throws InstallNeeded {
    LiveState state =
        InstallNeeded.ifRefused(() -> LiveState.in(folder))
            .orElseThrow(
                () ->
                    new InstallNeeded(
                        "packages have changed, and the installed mod has no "
                            + LiveState.FILE_NAME));
    if (!state.newestFiles().equals(installed.newestFiles())) {
      throw new InstallNeeded(
          "the installed mod has other package files than its " + LiveState.FILE_NAME + " lists");
    }
    return state;
  }

  private static List<EntryChange> changesOf(
      List<TagData> entries, Catalog served, Set<Tag> awaitingRestart) {
    var routes =
        new ChangeRoutes(
            KnownClasses.ofUser(), KnownClasses.installed().declared(), awaitingRestart);
    return entries.stream()
        .map(data -> routes.of(served.entry(data.tag()), served.read(data.tag()), data))
        .toList();
  }

  private String id() {
    return Preflight.details(project).id();
  }

  private Path folder() {
    String id = id();
    return new ModsFolder(project.game().files()).installed(id);
  }

  private Installer installer() {
    return new Installer(new ModsFolder(project.game().files()), project.folder(), files);
  }
}
