package org.dawnsmith.interchange;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.SortedMap;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.editing.internal.Game;
import org.dawnsmith.editing.internal.ObjectInfo;
import org.dawnsmith.editing.internal.OpenProject;
import org.dawnsmith.editing.internal.Operation;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.GameFiles;
import org.dawnsmith.sample.Landmarks;
import org.dawnsmith.sample.Sample;
import org.dawnsmith.scene.world.Scene;
import org.dawnsmith.scene.world.SceneSpec;
import org.eclipse.core.runtime.IProgressMonitor;

/** A copy of the sample project on the sample game, which is written once. */
final class Bench {
  static final IProgressMonitor NONE = Progress.none();
  static final Sample SAMPLE = writeSample();
  static final Landmarks KEYS = SAMPLE.landmarks();
  private static final Game GAME = Game.at(GameFiles.in(SAMPLE.game()));

  final Path folder;
  final OpenProject project;

  Bench(Path folder) {
    this(folder, SAMPLE.project());
  }

  private Bench(Path folder, Path original) {
    this.folder = folder;
    project = OpenProject.open(Folders.copy(original, folder.resolve("project")), GAME);
  }

  /** A copy of this project as it is now, with what it remembers of exports. */
  Bench fork(String name) {
    return new Bench(folder.resolve(name), project.state().folder());
  }

  Bench emptyProject(String name) {
    return new Bench(
        folder.resolve(name),
        OpenProject.create(folder.resolve(name + "-new"), name, null, GAME).state().folder());
  }

  Path export(String name, Subject subject) {
    Path file = folder.resolve(name);
    SafeFiles.LOCAL.replace(file, Export.prepare(project.state(), subject, file, NONE).content());
    return file;
  }

  Report apply(Path file) {
    Import read = Import.read(file);
    var reports = new ArrayList<Report>();
    perform(read.operation(reports::add));
    read.saved();
    return reports.getFirst();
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
        project.state().editorResult(NONE).orRefuse().catalog(),
        SceneSpec.ofMission(SAMPLE.map(), SAMPLE.mission()),
        NONE);
  }

  SortedMap<String, String> files() {
    return Folders.hashes(project.state().folder());
  }

  private static Sample writeSample() {
    try {
      Path folder = Files.createTempDirectory("interchange");
      Runtime.getRuntime().addShutdownHook(new Thread(() -> SafeFiles.LOCAL.discard(folder)));
      return Sample.write(folder, NONE);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
