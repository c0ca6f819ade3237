package org.dawnsmith.interchange.internal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Set;
import java.util.SortedMap;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.editing.ObjectInfo;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.Project;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.GameFiles;
import org.dawnsmith.sample.internal.Landmarks;
import org.dawnsmith.sample.internal.Sample;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.scene.internal.world.maps.SceneSpec;
import org.eclipse.core.runtime.IProgressMonitor;

/** A copy of the sample project on the sample game, which is written once. */
final class Bench {
  static final IProgressMonitor NONE = Progress.none();
  static final Sample SAMPLE = Sample.write(lastingFolder(), NONE);
  static final Landmarks KEYS = SAMPLE.landmarks();
  private static final ChosenGame GAME = ChosenGame.at(GameFiles.in(SAMPLE.game()));

  final Path folder;
  final Project project;

  Bench(Path folder) {
    this(folder, SAMPLE.project());
  }

  private Bench(Path folder, Path original) {
    this.folder = folder;
    project = Project.open(Folders.copy(original, folder.resolve("project")), GAME);
  }

  /** A copy of this project as it is now, with what it remembers of exports. */
  Bench fork(String name) {
    return new Bench(folder.resolve(name), project.state().folder());
  }

  Bench emptyProject(String name) {
    return new Bench(
        folder.resolve(name),
        Project.create(folder.resolve(name + "-new"), name, null, GAME).state().folder());
  }

  Path export(String name, ExportSubject subject) {
    Path file = folder.resolve(name);
    SafeFiles.LOCAL.replace(file, Export.prepare(project.state(), subject, file, NONE).content());
    return file;
  }

  ImportReport apply(Path file, ImportQuestion... agreed) {
    Import read = Import.read(file);
    var reports = new ArrayList<ImportReport>();
    perform(read.operation(Set.of(agreed), reports::add));
    read.saved();
    return reports.getFirst();
  }

  ImportReport preview(Path file) {
    return Import.read(file).preview(project.state(), Set.of(), NONE);
  }

  /** What another clone would have: this project as it is now, with no memory of exports. */
  Bench cloned(String name) {
    Bench clone = fork(name);
    SafeFiles.LOCAL.delete(clone.project.state().folder().resolve(".local/exports"));
    return clone;
  }

  void perform(Operation operation) {
    project.perform(operation, NONE);
  }

  Manifest manifest() {
    return project.state().manifest();
  }

  Values values(RowKey key) {
    return ObjectInfo.of(project.state(), key).current();
  }

  Scene scene() {
    return Scene.load(
        project.state().editorResult(NONE).orRefuse(),
        SceneSpec.ofMission(SAMPLE.map(), SAMPLE.mission()),
        NONE);
  }

  SortedMap<String, String> files() {
    return Folders.hashes(project.state().folder());
  }

  /** A folder that several test classes share. */
  static Path lastingFolder() {
    try {
      Path folder = Files.createTempDirectory("interchange");
      Runtime.getRuntime().addShutdownHook(new Thread(() -> SafeFiles.LOCAL.discard(folder)));
      return folder;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
