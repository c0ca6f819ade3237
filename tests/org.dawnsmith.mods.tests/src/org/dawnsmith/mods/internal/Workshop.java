package org.dawnsmith.mods.internal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.editing.Project;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.editing.operations.ByteEdits;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.fixtures.Harbor;
import org.dawnsmith.fixtures.TestGame;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.Fingerprint;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.mods.BuildOptions;
import org.dawnsmith.mods.CheckReport;
import org.dawnsmith.mods.Delivery;
import org.dawnsmith.mods.Mods;
import org.dawnsmith.mods.Receipt;
import org.dawnsmith.packages.GameFiles;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.store.internal.ProjectFolder;
import org.dawnsmith.store.internal.SavedManifest;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.NullProgressMonitor;

/** A game and a project in a temporary folder. */
record Workshop(Path game, Path project) {
  static final String ID = "dev.example.harbor";
  static final IProgressMonitor QUIET = new NullProgressMonitor();

  /**
   * @param project {@code rows} or {@code statics}
   */
  static Workshop harbor(Path folder, String project) {
    Path real = SafeFiles.realPath(folder);
    return new Workshop(Harbor.copy("game", real), Harbor.copy(project, real));
  }

  /** An empty project with no mod details, for a game that is in {@code game} under the folder. */
  static Workshop empty(Path folder) {
    Path real = SafeFiles.realPath(folder);
    new ProjectFolder(real.resolve("project"), SafeFiles.LOCAL).create(Manifest.named("Test"));
    return new Workshop(real.resolve("game"), real.resolve("project"));
  }

  /** A game of one small package and a mod that changes it, for tests that build many times. */
  static Workshop smallest(Path folder) {
    Tag tag = Tag.of(0x200, 0);
    new TestGame().add(tag, 1, new byte[1]).writeTo(folder.resolve("game"));
    return empty(folder).withMod(ModDetails.of(ID, "1.0.0", "Test")).replacing(tag, new byte[] {1});
  }

  Project open() {
    return Project.open(project, ChosenGame.at(GameFiles.in(game)));
  }

  ProjectState state() {
    return open().state();
  }

  ProjectState stateWithoutGame() {
    return Project.open(project, ChosenGame.NONE).state();
  }

  /** Saves a manifest as another editor might, without this one's checks. */
  Workshop save(UnaryOperator<Manifest> change, Map<String, byte[]> payloads) {
    var folder = new ProjectFolder(project, SafeFiles.LOCAL);
    SavedManifest old = folder.read(null);
    folder.commit(old, change.apply(old.manifest()), payloads);
    return this;
  }

  Workshop withMod(ModDetails mod) {
    return save(manifest -> manifest.withMod(mod), Map.of());
  }

  Workshop withAsset(Asset.NativeEntry entry, byte[] bytes) {
    String id = "asset" + entry.tag();
    var asset =
        new Asset(
            id,
            "a.bin",
            "assets/" + id,
            new Fingerprint(Sha256.of(bytes), bytes.length),
            entry,
            null);
    return save(
        manifest ->
            manifest.withAssets(
                Stream.concat(manifest.assets().stream(), Stream.of(asset)).toList()),
        Map.of(asset.path(), bytes));
  }

  Workshop replacing(Tag tag, byte[] bytes) {
    open().perform(ByteEdits.replace(TagData.wrap(tag, bytes)), QUIET);
    return this;
  }

  Path write(String path, String text) {
    return Folders.write(project.resolve(path), text);
  }

  Path mods() {
    return game.resolve("bin/x64/Sunrise/mods");
  }

  Receipt build() {
    return Mods.LOCAL.build(state(), BuildOptions.DEFAULT, QUIET);
  }

  Delivery install() {
    return Mods.LOCAL.install(state(), QUIET);
  }

  CheckReport check() {
    return Mods.LOCAL.check(state(), QUIET);
  }

  /** Every file with its hash, and every folder, of the game and the project. */
  List<Object> snapshot() {
    try (Stream<Path> all = Files.walk(game.getParent())) {
      return List.of(
          all.filter(Files::isDirectory).sorted().toList(), Folders.hashes(game.getParent()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A monitor that cancels once it has been asked that many times. */
  static IProgressMonitor cancelingAfter(int checks) {
    var asked = new AtomicInteger();
    return new NullProgressMonitor() {
      @Override
      public boolean isCanceled() {
        return asked.getAndIncrement() >= checks;
      }
    };
  }
}
