package org.dawnsmith.cli.internal.commands;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.dawnsmith.authoring.internal.models.ModelImport;
import org.dawnsmith.authoring.internal.models.ModelRequest;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.AlignedColumns;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.cli.internal.JsonOutput;
import org.dawnsmith.cli.internal.TemporaryFolder;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.editing.ObjectInfo;
import org.dawnsmith.editing.Project;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.editing.operations.Additions;
import org.dawnsmith.editing.operations.Groups;
import org.dawnsmith.editing.operations.MaterialEdits;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.editing.operations.Motion;
import org.dawnsmith.editing.operations.Transforms;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.mods.Delivery;
import org.dawnsmith.mods.Mods;
import org.dawnsmith.mods.Receipt;
import org.dawnsmith.mods.internal.LoadedMods;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.GameFiles;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.sample.internal.AssetLandmarks;
import org.dawnsmith.sample.internal.Landmarks;
import org.dawnsmith.sample.internal.Sample;
import org.dawnsmith.sample.internal.SampleModel;
import org.dawnsmith.scene.geometry.Material;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Run the main job on the sample: edit, build, install, then load the installed mod strictly and read it back.")
public final class DemoCommand extends BuiltInCommand {
  /** Trees are stored in 16 bits over their whole wood, so they come back this near. */
  private static final float TOLERANCE = 0.01f;

  private static final Vec3 BESIDE_THE_OBELISK = new Vec3(5.5f, -0.5f, 0);

  @Parameters(
      arity = "0..1",
      paramLabel = "DIR",
      description = "An empty or missing folder. Default: a new temporary one.")
  @Nullable
  Path folder;

  /** What the game has, what the project asks for, and what the installed mod holds. */
  private record Reading(ObjectInfo object, String name, Values inMod) {
    boolean matches() {
      Vec3 wanted = object.pose().position();
      return inMod.over(Pose.IDENTITY).position().minus(wanted).length() <= TOLERANCE;
    }
  }

  @Override
  protected void execute(CommandContext run) {
    Sample sample =
        Sample.write(
            folder instanceof Path given ? given : TemporaryFolder.create("demo").path(),
            run.monitor());
    run.remember(sample.project(), sample.game());
    say(run, "1. Wrote the sample game and its project in " + sample.game().getParent());

    Project project = Project.open(sample.project(), ChosenGame.at(GameFiles.in(sample.game())));
    Map<RowKey, String> moved = edit(project, sample.landmarks(), run.monitor());
    say(run, "2. Moved a placement, a static with its collision, a tree, and a group of two");

    AssetLandmarks assets = sample.landmarks().assets();
    borrow(project, assets, run.monitor());
    say(run, "3. Placed an obelisk from the other map on the quay, and gave the roofs its mosaic");

    Path file = SampleModel.write(sample.project().resolveSibling("models"));
    Tag totem = importAndPlace(project, file, assets, run.monitor());
    say(run, "4. Imported " + file + " with its textures, and placed it on the quay, solid");

    Delivery delivery = Mods.LOCAL.install(project.state(), run.monitor());
    Receipt receipt = delivery.receipt().orElseThrow();
    say(run, "5. Built " + BuildCommand.summary(receipt));
    BuildCommand.noteLines(delivery.notes()).forEach(note -> say(run, "   " + note));
    say(run, "6. Installed " + delivery.mod().id() + " as " + delivery.path());

    // A fresh catalog, so that nothing is answered from the editor's memory.
    Installation game = Installation.open(sample.game());
    LoadedMods mods = LoadedMods.in(game);
    Catalog installed = mods.catalog();
    DemoLoad load = DemoLoad.of(game, mods, sample, totem, run.monitor());
    say(run, "7. Loaded each bubble and state of the mission into an empty memory:");
    load.lines().forEach(line -> say(run, line));
    List<Reading> readings =
        moved.entrySet().stream()
            .map(entry -> read(project.state(), entry.getKey(), entry.getValue(), installed))
            .toList();
    say(run, "8. Read the installed packages back:");
    report(run, sample, delivery, readings, load);
  }

  /** Returns what to call each object that it moved. */
  private static Map<RowKey, String> edit(
      Project project, Landmarks objects, IProgressMonitor monitor) {
    var moved = new LinkedHashMap<RowKey, String>();
    moved.put(objects.crate(), "Crate");
    moved.put(objects.bollard(), "Bollard");
    moved.put(objects.tree(), "Tree");
    for (RowKey key : moved.keySet()) {
      project.perform(
          Transforms.move("Move", Members.of(key), Motion.by(new Vec3(2, 0, 0))), monitor);
    }
    moved.put(objects.supplies(), "Supplies (grouped)");
    moved.put(objects.spawn(), "Spawn (grouped)");
    project.perform(
        Groups.create("Arrival", Members.of(objects.supplies(), objects.spawn())), monitor);
    project.perform(Groups.move("Arrival", Motion.by(new Vec3(1, 0.5f, 0))), monitor);
    return moved;
  }

  /** Neither is in any list of the first map, so the mod loads only if its build adds them. */
  private static void borrow(Project project, AssetLandmarks assets, IProgressMonitor monitor) {
    Values place = Values.NONE.withPosition(assets.freeSpot());
    project.perform(
        Additions.place(assets.otherMesh(), assets.container(), place, key -> {}), monitor);
    int slot =
        Material.read(project.state().game(), assets.material()).pixelTextures().getFirst().slot();
    project.perform(
        MaterialEdits.setTexture(assets.material(), slot, assets.otherTexture()), monitor);
  }

  private static Tag importAndPlace(
      Project project, Path file, AssetLandmarks assets, IProgressMonitor monitor) {
    ModelImport model = ModelImport.prepare(project.state(), ModelRequest.of(file), monitor);
    project.perform(model.operation(), monitor);
    Tag mesh = model.meshIn(project.state());
    Values place = Values.NONE.withPosition(assets.freeSpot().plus(BESIDE_THE_OBELISK));
    project.perform(Additions.place(mesh, assets.container(), place, key -> {}), monitor);
    return mesh;
  }

  private static Reading read(ProjectState state, RowKey key, String name, Catalog installed) {
    ObjectInfo object = ObjectInfo.of(state, key);
    return new Reading(
        object, name, object.layout().read(installed, object.layout().locate(installed, key)));
  }

  private static void report(
      CommandContext run, Sample sample, Delivery delivery, List<Reading> readings, DemoLoad load) {
    var table = new AlignedColumns().add("", "object", "key", "in the game", "with the mod");
    var objects = new JsonArray();
    for (Reading reading : readings) {
      Values before = reading.object.installed();
      table.add(
          "",
          reading.name,
          reading.object.key(),
          position(before),
          position(reading.inMod),
          reading.matches() ? "ok" : "WRONG");
      objects.add(
          JsonOutput.object(
              "key", reading.object.key(),
              "original", JsonOutput.with(new JsonObject(), before),
              "installed", JsonOutput.with(new JsonObject(), reading.inMod),
              "matches", reading.matches()));
    }
    run.print(
        JsonOutput.object(
            "game",
            sample.game(),
            "project",
            sample.project(),
            "mod",
            delivery.path(),
            "objects",
            objects,
            "load",
            load.json()),
        table.lines());
    say(run, "To see it, run \"dawnsmith play\" or \"dawnsmith ide\" in " + sample.project());
    if (!load.isSound() || !readings.stream().allMatch(Reading::matches)) {
      run.reportProblems();
    }
  }

  private static String position(Values values) {
    return Numbers.rounded(values.over(Pose.IDENTITY).position());
  }

  private static void say(CommandContext run, String step) {
    if (!run.wantsJson()) {
      run.print(step);
      run.out().flush();
    }
  }
}
