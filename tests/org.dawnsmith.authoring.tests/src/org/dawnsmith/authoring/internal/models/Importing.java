package org.dawnsmith.authoring.internal.models;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import org.dawnsmith.authoring.internal.reading.GltfText;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.editing.Project;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.AssetGroup;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.sample.internal.Sample;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** An empty project on one sample game that no test writes to, and a model named "thing". */
abstract class Importing {
  static final Sample SAMPLE = writeSample();
  static final Installation GAME = Installation.open(SAMPLE.game());

  final GltfText gltf = new GltfText();

  @TempDir Path folder;
  Project project;

  @BeforeEach
  void createProject() {
    project = Project.create(folder.resolve("mod"), "Models", null, ChosenGame.of(GAME));
  }

  ModelRequest request() {
    return ModelRequest.of(gltf.writeTo(folder.resolve("thing.gltf"))).with(ModelRequest.Own.NONE);
  }

  ModelImport save(ModelRequest request) {
    ModelImport model = ModelImport.prepare(project.state(), request, Progress.none());
    project.perform(model.operation(), Progress.none());
    return model;
  }

  Catalog catalog() {
    return project.state().baseline().catalog();
  }

  AssetGroup group() {
    return project.state().manifest().assetGroups().getFirst();
  }

  Tag tag(String role) {
    return group().part(role).orElseThrow().tag().orElseThrow();
  }

  TagData read(String role) {
    return catalog().read(tag(role));
  }

  String hex(String role, int length) {
    return HexFormat.ofDelimiter(" ").withUpperCase().formatHex(read(role).bytes(0, length));
  }

  private static Sample writeSample() {
    try {
      Path folder = Files.createTempDirectory("dawnsmith-authoring");
      Runtime.getRuntime().addShutdownHook(new Thread(() -> SafeFiles.LOCAL.discard(folder)));
      return Sample.write(folder, Progress.none());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
