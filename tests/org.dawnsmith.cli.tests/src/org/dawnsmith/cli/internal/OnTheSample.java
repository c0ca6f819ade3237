package org.dawnsmith.cli.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.editing.Project;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.sample.internal.Sample;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test an empty project on the sample game, and runs commands in it. */
abstract class OnTheSample {
  static Path game;

  @TempDir Path home;
  Path project;
  final ByteArrayOutputStream piped = new ByteArrayOutputStream();

  @BeforeAll
  static void writeSample(@TempDir Path folder) {
    game = Sample.write(folder, Progress.none()).game();
  }

  @BeforeEach
  void createProject() {
    project = home.resolve("project");
    Project.create(project, "Scripted", null, ChosenGame.NONE);
  }

  Shell.Result run(Object... arguments) {
    return pipe("", arguments);
  }

  Shell.Result pipe(String input, Object... arguments) {
    Stream<Object> common = Stream.of("--project", project, "--game", game);
    return new Shell(home)
        .piping(input, piped, Stream.concat(Stream.of(arguments), common).toArray());
  }

  /** What a command that must succeed prints. */
  String ok(Object... arguments) {
    Shell.Result result = run(arguments);
    assertEquals(0, result.code(), result::toString);
    return result.out().strip();
  }

  List<JsonObject> objects(Object... query) {
    return run(Stream.concat(Stream.of("objects", "--json"), Stream.of(query)).toArray())
        .json()
        .getAsJsonArray()
        .asList()
        .stream()
        .map(JsonElement::getAsJsonObject)
        .toList();
  }

  JsonObject first(String name, String kind) {
    return objects("--name", name, "--kind", kind).getFirst();
  }

  static String text(JsonObject object, String property) {
    return object.get(property).getAsString();
  }

  static List<Float> numbers(JsonObject object, String property) {
    return object.getAsJsonArray(property).asList().stream().map(JsonElement::getAsFloat).toList();
  }
}
