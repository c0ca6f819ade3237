package org.dawnsmith.team.internal.clashes;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.FileGuard;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.editing.Project;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.model.internal.ModLimits;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.mods.Mods;
import org.dawnsmith.mods.internal.InstalledMod;
import org.dawnsmith.mods.internal.loader.LoaderScratch;
import org.dawnsmith.mods.internal.loader.ModManifest;
import org.dawnsmith.packages.GameFiles;
import org.dawnsmith.store.internal.ProjectFolder;
import org.eclipse.core.runtime.IProgressMonitor;

/** Gives a mod in any form as a folder in the installed layout. */
final class ModFolders {
  /** Far above any mod, and below what an archive made to fill a disk would unpack to. */
  private static final long LARGEST_MOD = 16L << 30;

  private final ChosenGame game;
  private final LoaderScratch scratch;

  ModFolders(ChosenGame game, LoaderScratch scratch) {
    this.scratch = scratch;
    this.game = game;
  }

  /**
   * @param mod a project, a mod's folder, an archive for players, or the id of an installed mod
   */
  Path of(String mod, IProgressMonitor monitor) {
    File file = new File(mod);
    if (file.isFile()) {
      return unpacked(file.toPath(), monitor);
    } else if (file.isDirectory()) {
      return ProjectFolder.isProject(file.toPath())
          ? of(Project.open(file.toPath(), game).state(), monitor)
          : SafeFiles.realPath(file.toPath());
    } else if (!ModLimits.isId(mod) || mod.endsWith(".zip")) {
      throw new Refusal(
          Texts.quote(mod) + " is not a folder, an archive or the id of an installed mod");
    }
    return installed(mod);
  }

  private Path installed(String id) {
    GameFiles files = game.installation().files();
    return InstalledMod.folders(files).stream()
        .filter(folder -> holds(folder, id))
        .findFirst()
        .orElseThrow(() -> new Refusal(id + " is not installed in " + files.folder()));
  }

  /** Empty if the manifest cannot be read, which the load then reports. */
  static Optional<ModDetails> detailsIn(Path folder) {
    try {
      return Optional.of(ModManifest.in(folder).details());
    } catch (Refusal unreadable) {
      return Optional.empty();
    }
  }

  /** Whether it is that mod's folder: by its manifest, or else by its name. */
  static boolean holds(Path folder, String id) {
    return detailsIn(folder).map(mod -> mod.id().equals(id)).orElse(folder.endsWith(id));
  }

  /** The project's mod, as players would get it. */
  Path of(ProjectState project, IProgressMonitor monitor) {
    Path archive = scratch.newPath(".zip");
    Mods.LOCAL.pack(project, archive, monitor);
    return unpacked(archive, monitor);
  }

  private Path unpacked(Path archive, IProgressMonitor monitor) {
    Path folder = scratch.newPath("");
    try (var zip = new ZipFile(archive.toFile())) {
      List<? extends ZipEntry> entries =
          zip.stream().filter(entry -> !entry.isDirectory()).toList();
      String root = rootOf(archive, entries);
      long left = LARGEST_MOD;
      for (ZipEntry entry : entries) {
        Progress.checkCanceled(monitor);
        String name = nameOf(entry);
        left -= entry.getSize();
        if (name.startsWith(root)) {
          Path target = folder.resolve(name.substring(root.length())).normalize();
          if (!target.startsWith(folder) || left < 0) {
            throw Refusal.in(
                archive,
                left < 0
                    ? "it unpacks to more than 16 GiB"
                    : "its entry " + Texts.quote(name) + " leads outside the mod");
          }
          SafeFiles.LOCAL.replace(
              FileGuard.inside(folder, name.substring(root.length())),
              out -> copy(zip, entry, out));
        }
      }
      return folder;
    } catch (ZipException | InvalidPathException e) {
      throw Refusal.in(archive, "it is not a zip archive of a mod: " + e.getMessage());
    } catch (IOException e) {
      throw Refusal.io(archive, "read it", e);
    }
  }

  /** No more than the entry says that it holds. */
  private static void copy(ZipFile zip, ZipEntry entry, OutputStream out) throws IOException {
    try (InputStream in = zip.getInputStream(entry)) {
      var buffer = new byte[1 << 16];
      long left = entry.getSize();
      for (int count = in.read(buffer); count > 0 && left > 0; count = in.read(buffer)) {
        out.write(buffer, 0, count);
        left -= count;
      }
    }
  }

  /** The folder in the archive that holds the outermost manifest. */
  private static String rootOf(Path archive, List<? extends ZipEntry> entries) {
    return entries.stream()
        .map(ModFolders::nameOf)
        .filter(name -> ("/" + name).endsWith("/" + ModManifest.FILE_NAME))
        .min(Comparator.comparingInt(String::length))
        .map(name -> name.substring(0, name.length() - ModManifest.FILE_NAME.length()))
        .orElseThrow(() -> Refusal.in(archive, "it holds no " + ModManifest.FILE_NAME));
  }

  private static String nameOf(ZipEntry entry) {
    return entry.getName().replace('\\', '/');
  }
}
