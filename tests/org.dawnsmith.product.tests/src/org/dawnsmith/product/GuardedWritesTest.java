package org.dawnsmith.product;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dawnsmith.fixtures.Folders;
import org.junit.jupiter.api.Test;

/** A class that changes files asks the guard where, or is listed here with why it need not. */
class GuardedWritesTest {
  private static final Pattern JAVAS_WRITES =
      Pattern.compile(
          "\\bFiles(\\.|::)(write|delete|move|copy|create|set|newOutput|newBufferedWriter|newByteChannel)"
              + "|import static java\\.nio\\.file\\.Files|FileChannel\\.open|File(OutputStream|Writer)\\b"
              + "|RandomAccessFile\\(.*\"rw|Redirect\\.(to|appendTo)|ImageIO\\.write\\(.*[fF]ile"
              + "|(\\.|::)(mkdirs|renameTo|createNewFile|deleteOnExit)\\b|File(\\(\\)\\.|::)(delete|mkdir)");
  private static final Pattern OUR_WRITES =
      Pattern.compile(
          "(LOCAL|[fF]iles(\\(\\))?|disk(\\(\\))?)\\s*(\\.|::)(replace|delete|discard|rename|createFolder|write)\\b"
              + "|new (FileBatch|Scratch)\\(");
  private static final Pattern ASKS =
      Pattern.compile("FileGuard\\.(inside|local|output)|OutputFiles\\.(write|requireWritable)");

  @Test
  void filesChangeOnlyThroughSafeFiles() throws IOException {
    assertEquals(
        sorted(
            "core.internal.LocalDisk",
            // Caches, which need steps that SafeFiles lacks, or run before it can be loaded.
            "cli.internal.start.ClassCache",
            "dropins.internal.FrameworkCache",
            // Not a file: standard output, a stream, and a new temporary folder.
            "cli.internal.StandardOutput",
            "mods.internal.install.ModFile",
            "cli.internal.TemporaryFolder",
            // Files that are locks or shared memory.
            "store.internal.ProjectLock",
            "live.memory.internal.platform.MappedFiles",
            // These only add: to the simulated game's log, and the folder that a dialog starts in.
            "simulator.internal.GameLog",
            "ui.map.internal.exchange.FileChoice"),
        classesWith(JAVAS_WRITES));
  }

  @Test
  void everyWriterAsksTheGuard() throws IOException {
    Set<String> writers = classesWith(OUR_WRITES);
    writers.removeAll(classesWith(ASKS));
    writers.removeAll(classesWith(JAVAS_WRITES)); // The other test has these.
    // The sample fills the one empty folder that Sample has asked for.
    writers.removeIf(name -> name.startsWith("sample.") && !name.equals("sample.internal.Sample"));

    assertEquals(
        sorted(
            // The means of writing.
            "core.internal.SafeFiles",
            "core.internal.FileBatch",
            "mods.internal.install.Scratch",
            // In the user's own caches, settings, plugins and workspace.
            "cli.internal.WorkbenchProcess",
            "cli.internal.start.StateFolder",
            "core.internal.IdeLaunch",
            "dropins.internal.PluginFolders",
            "fields.internal.classes.RegistrySetting",
            "games.KnownGames",
            "lua.ui.internal.Recovery",
            "mods.internal.loader.LoaderScratch",
            "mods.internal.remap.PackageCopy",
            "packages.internal.cache.CacheFile",
            "packages.internal.cache.ResultCache",
            "packages.internal.cache.ScanCache",
            "ui.internal.application.Manual",
            "ui.internal.document.LockedObjects",
            "ui.internal.plugins.PluginsDialog",
            // Given their place by a class that has asked.
            "mods.internal.build.BuildWriter",
            "mods.internal.build.OldBuilds",
            "mods.internal.install.Archive",
            "mods.internal.update.NextGenerations",
            "store.internal.UndoHistory",
            // In an installed mod, once Occupant has found nothing there to lose.
            "mods.internal.install.FileSwap",
            "mods.internal.install.ModsFolder",
            "mods.internal.update.ModUpdater",
            // The manifest, dawnsmith.json and allocation.json, payloads by ProjectFolder.resolve,
            // and the file that
            // Git names.
            "team.internal.resolve.Rescue",
            "team.internal.resolve.Resolver",
            "team.internal.git.Branches",
            "team.internal.merge.MergeDriver",
            "team.internal.merge.AllocationMerge",
            "team.internal.resolve.PendingAllocation",
            // The clone's own attributes, where Git says that they are.
            "store.internal.git.DriverAttribute",
            // The folder of a plugin's test.
            "testkit.TestProject"),
        writers,
        "Take the path from FileGuard");
  }

  private static Set<String> sorted(String... names) {
    return new TreeSet<>(Set.of(names));
  }

  private static Set<String> classesWith(Pattern pattern) throws IOException {
    var names = new TreeSet<String>();
    try (Stream<Path> files = Files.walk(Checkout.ROOT.resolve("bundles"))) {
      for (Path file : files.toList()) {
        String[] parts =
            Checkout.ROOT
                .relativize(file)
                .toString()
                .replace('\\', '/')
                .split("/src/org/dawnsmith/");
        if (parts.length == 2
            && parts[1].endsWith(".java")
            && !parts[0].contains("/target/")
            && pattern.matcher(Folders.text(file)).find()) {
          names.add(parts[1].replace(".java", "").replace('/', '.'));
        }
      }
    }
    return names;
  }
}
