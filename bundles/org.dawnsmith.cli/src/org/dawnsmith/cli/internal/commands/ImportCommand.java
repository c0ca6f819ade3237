package org.dawnsmith.cli.internal.commands;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.dawnsmith.authoring.internal.models.DetailLevels;
import org.dawnsmith.authoring.internal.models.ModelImport;
import org.dawnsmith.authoring.internal.models.ModelRequest;
import org.dawnsmith.authoring.internal.reading.ModelFile;
import org.dawnsmith.authoring.internal.reading.UpAxis;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.cli.internal.JsonOutput;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.packages.Tag;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Import a model with its materials and textures, and print its mesh's TAG. Importing again under the same name updates it wherever it is placed.")
public final class ImportCommand extends BuiltInCommand {
  @Parameters(paramLabel = "FILE", description = "A .glb, .gltf or .obj file.")
  Path file = Path.of("");

  @Option(names = "--name", paramLabel = "NAME", description = "Default: the file's name.")
  @Nullable
  String name;

  @Option(
      names = "--collision",
      paramLabel = "mesh|hull|none|FILE",
      description =
          "Make it solid by its triangles (the default), by their convex hull, not at all, or by the triangles of another model file.")
  String collision = "mesh";

  @Option(
      names = "--up",
      paramLabel = "y|z",
      description = "The axis that points up in the files. Default: y.")
  String up = "y";

  @Option(
      names = "--lod",
      paramLabel = "FILE",
      description = "A simpler model to draw from afar. Give it twice for two, the nearer first.")
  List<Path> coarser = new ArrayList<>();

  @Option(
      names = "--lod-distance",
      paramLabel = "METRES",
      description =
          "The distance in metres at which a --lod takes over; give one for each. Default: by the model's size.")
  List<Float> switches = new ArrayList<>();

  @Option(
      names = "--draw-distance",
      paramLabel = "METRES",
      description =
          "The distance in metres at which the game stops drawing it. Default: by the model's size.")
  @Nullable
  Float drawDistance;

  @Option(
      names = "--discard-changes",
      description = "Discard what was changed by hand in the model's materials, textures and mesh.")
  boolean discardsChanges;

  @Override
  protected void execute(CommandContext run) {
    ModelRequest request =
        ModelRequest.of(file)
            .with(solidity(run))
            .with(new DetailLevels(coarser, switches, drawDistance))
            .withUp(upAxis(run))
            .discardingChanges(discardsChanges);
    ModelImport model =
        ModelImport.prepare(
            run.state(),
            name instanceof String given ? request.named(given) : request,
            run.monitor());
    boolean isChanged = run.perform(model.operation());
    Tag mesh = model.meshIn(run.state());
    ModelImport.Counts counts = model.counts();
    if (!run.wantsJson()) {
      // The TAG is the only output, so that a script can pass it on.
      run.err().println(summary(model, isChanged));
      model.notConverted().forEach(line -> run.err().println("Not converted: " + line));
    }
    model.warnings().forEach(run::warn);
    run.print(
        JsonOutput.object(
            "tag", mesh,
            "name", model.name(),
            "updated", model.isUpdate(),
            "size", sides(model).toList(),
            "parts", counts.parts(),
            "vertices", counts.vertices(),
            "triangles", counts.triangles(),
            "materials", counts.materials(),
            "textures", counts.textures(),
            "notConverted", model.notConverted(),
            "warnings", model.warnings()),
        mesh.toString());
  }

  private UpAxis upAxis(CommandContext run) {
    return switch (up) {
      case "y", "Y" -> UpAxis.Y;
      case "z", "Z" -> UpAxis.Z;
      default -> throw run.usage("--up takes y or z");
    };
  }

  private ModelRequest.Solidity solidity(CommandContext run) {
    for (ModelRequest.Own choice : ModelRequest.Own.values()) {
      if (choice.name().equals(collision.toUpperCase(Locale.ROOT))) {
        return choice;
      }
    }
    if (ModelFile.EXTENSIONS.stream()
        .noneMatch(end -> collision.toLowerCase(Locale.ROOT).endsWith("." + end))) {
      throw run.usage("--collision takes mesh, hull, none, or a .glb, .gltf or .obj file");
    }
    return new ModelRequest.OtherFile(Path.of(collision));
  }

  private static Stream<Float> sides(ModelImport model) {
    Vec3 size = model.bounds().size();
    return Stream.of(size.x(), size.y(), size.z());
  }

  private static String summary(ModelImport model, boolean isChanged) {
    List<String> sides = sides(model).map(side -> Numbers.rounded(side, 3)).toList();
    return (!model.isUpdate() ? "Imported " : isChanged ? "Updated " : "No change to ")
        + model.name()
        + ": "
        + String.join(" x ", sides)
        + " m, "
        + Numbers.count(model.counts().triangles(), "triangle")
        + ", "
        + Numbers.count(model.counts().materials(), "material");
  }
}
