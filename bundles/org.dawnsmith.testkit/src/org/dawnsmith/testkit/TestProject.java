package org.dawnsmith.testkit;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.compiler.Registry;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.core.internal.UserFolders;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.Project;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.editing.operations.ByteEdits;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.editing.operations.Motion;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.editing.operations.Transforms;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.mods.BuildOptions;
import org.dawnsmith.mods.Mods;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.GameFiles;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.internal.files.PackageHeader;
import org.dawnsmith.packages.internal.writing.NewPackage;
import org.dawnsmith.packages.internal.writing.PackageImage;
import org.dawnsmith.sample.internal.Sample;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.scene.internal.world.maps.SceneSpec;
import org.dawnsmith.scene.internal.world.maps.Worlds;

/**
 * A new, empty project with its game, edited and built by the code that the IDE and the command
 * line use. Every {@code plugin.xml} on the class path is in effect. What they would refuse is a
 * {@link Refusal} here.
 *
 * <p>It holds no file open, so there is nothing to close. Give each project a folder of its own,
 * such as JUnit's {@code @TempDir}.
 *
 * {@snippet :
 * TestProject project = TestProject.onSampleGame(folder);
 * RowKey buoy = project.objects("com.example.Waypoint").getFirst();
 * project.move(List.of(buoy), new Vec3(0, 0, 2));
 * assertEquals(List.of(buoy.source()), project.build().changedTags());
 * }
 */
public final class TestProject {
  private static final int STRUCTURED = Entry.typeInfo(8, 0);

  static {
    // The cache holds the scans of only a few games, and those of tests must not push out the
    // user's.
    System.getProperties()
        .putIfAbsent(UserFolders.ROOT_PROPERTY, UserFolders.cache().resolve("testkit").toString());
  }

  private final Project project;

  private TestProject(Path folder, Path game) {
    // So that a test fails at once, and not by missing what a mistake in plugin.xml has left out.
    Registry.declarationProblems().stream()
        .findFirst()
        .ifPresent(
            problem -> {
              throw new Refusal(problem);
            });
    project =
        Project.create(
            folder.resolve("project"),
            "Test",
            ModDetails.of("test.mod", "1.0.0", "Test"),
            ChosenGame.of(Installation.open(game)));
  }

  /** Writes the sample game and a project into a folder. */
  public static TestProject onSampleGame(Path folder) {
    return new TestProject(folder, Sample.write(folder.resolve("sample"), Progress.none()).game());
  }

  /** Writes a game of exactly these tags, with no map, and a project into a folder. */
  public static TestProject onTags(Path folder, List<GameTag> tags) {
    GameFiles game = GameFiles.in(folder.resolve("game"));
    tags.stream()
        .collect(Collectors.groupingBy(tag -> tag.data().tag().packageId()))
        .forEach(
            (id, held) -> {
              PackageImage image = packageOf(id, held);
              SafeFiles.LOCAL.replace(game.packages().resolve(image.fileName()), image::writeTo);
            });
    return new TestProject(folder, game.folder());
  }

  /** Writes a project into a folder, for an installation that is only ever read. */
  public static TestProject onGame(Path folder, Path game) {
    return new TestProject(folder, game);
  }

  /** The project itself, for its state, its listeners, undo and redo. */
  public Project project() {
    return project;
  }

  /** The project's folder, which the IDE and the command line can open. */
  public Path folder() {
    return project.state().folder();
  }

  /** What the project has saved. */
  public Manifest manifest() {
    return project.state().manifest();
  }

  /** The game as installed. */
  public Catalog installed() {
    return project.state().game();
  }

  /**
   * The game with the edits, and what all but the build-only rules wrote. Rules may have moved rows
   * in it from the offsets that their KEYs name.
   */
  public Catalog edited() {
    return result().catalog();
  }

  /** The objects of a layout, by KEY: with the project's new ones, and without the removed. */
  public List<RowKey> objects(String layoutId) {
    return project.state().objects(layoutId, Progress.none());
  }

  /** An object's values as they were compiled, in its row's own space. */
  public Values values(RowKey object) {
    return result().values(object);
  }

  /**
   * The world pose of each place where the maps and missions show an object; none unless a payload
   * reader adds it with its key.
   *
   * @throws Refusal if any part of a map does not load
   */
  public List<Pose> shownAt(RowKey object) {
    CompileResult result = result();
    var poses = new ArrayList<Pose>();
    for (SceneSpec spec : Worlds.discover(result.catalog(), Progress.none()).everything()) {
      Scene scene = Scene.load(result, spec, Progress.none());
      for (int shown : scene.find(object)) {
        if (!scene.isRemoved(shown)) {
          scene.bounds(shown); // Decodes its shape.
          poses.add(scene.worldPose(shown));
        }
      }
      if (!scene.problems().isEmpty()) {
        throw new Refusal(scene.problems().getFirst());
      }
    }
    return List.copyOf(poses);
  }

  /** Saves any operation, such as one that a plugin's command makes, as one undo step. */
  public void perform(Operation operation) {
    project.perform(operation, Progress.none());
  }

  /**
   * Saves the values that are set, in the row's own space, and leaves the object's others alone.
   */
  public void set(RowKey object, Values values) {
    perform(ObjectEdits.set(object, values));
  }

  /** Moves objects together in the world, as a drag or a group's move does. */
  public void move(List<RowKey> objects, Vec3 shift) {
    perform(Transforms.move("Move", new Members(objects, List.of()), Motion.by(shift)));
  }

  /** Drops an object's edit. */
  public void revert(RowKey object) {
    perform(ObjectEdits.revert(List.of(object.toString())));
  }

  /** Saves new bytes for a tag as a byte delta, which rules then see in their baseline. */
  public void replace(TagData bytes) {
    perform(ByteEdits.replace(bytes));
  }

  /** What the {@code check} command reports. The notes of rules are among the warnings. */
  public List<Problem> check() {
    return Mods.LOCAL.check(project.state(), Progress.none()).problems();
  }

  /** Builds the mod with every rule, into a new folder under the project's. */
  public TestBuild build() {
    ProjectState state = project.state();
    return new TestBuild(
        Mods.LOCAL.build(state, BuildOptions.DEFAULT, Progress.none()), state.game());
  }

  private CompileResult result() {
    return project.state().editorResult(Progress.none()).orRefuse();
  }

  /** Its tags load together, so that what a rule generates from one of them would load too. */
  private static PackageImage packageOf(int id, List<GameTag> tags) {
    var contents = new NewPackage("test", id, PackageHeader.blank());
    tags.forEach(tag -> contents.add(tag.tagClass(), STRUCTURED, tag.data()));
    return contents.dependencyRecord(tags.stream().map(tag -> tag.data().tag()).toList()).build();
  }
}
