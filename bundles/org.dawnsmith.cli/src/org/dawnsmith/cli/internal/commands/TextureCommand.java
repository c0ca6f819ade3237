package org.dawnsmith.cli.internal.commands;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Locale;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.cli.internal.JsonOutput;
import org.dawnsmith.cli.internal.Pipes;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.editing.operations.AssetGroups;
import org.dawnsmith.editing.operations.FileReplacement;
import org.dawnsmith.editing.operations.NewTextures;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.scene.geometry.Texture;
import org.dawnsmith.textures.internal.Bitmap;
import org.dawnsmith.textures.internal.DdsFile;
import org.dawnsmith.textures.internal.PngFile;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Export a texture, put a picture into one, or make a new one.",
    synopsisSubcommandLabel = "ACTION",
    commandListHeading = "Actions:%n",
    subcommands = {
      TextureCommand.Export.class,
      TextureCommand.Import.class,
      TextureCommand.New.class
    })
public final class TextureCommand extends BuiltInCommand {
  private static final String TAG = "The texture's tag, or its name.";
  private static final String PICTURE = "A PNG, JPEG or DDS file.";

  @Override
  protected void execute(CommandContext run) {
    throw run.usage("Name an action: export, import or new");
  }

  private static JsonObject json(Texture texture) {
    return JsonOutput.object(
        "tag",
        texture.tag(),
        "width",
        texture.width(),
        "height",
        texture.height(),
        "format",
        texture.format(),
        "srgb",
        texture.isSrgb(),
        "mips",
        texture.mipCount());
  }

  private static void requireAmong(Texture texture, int number, int count, String what) {
    if (number < 0 || number >= count) {
      throw Refusal.about(
          texture.tag(),
          "the texture has "
              + Numbers.count(count, what)
              + ", counted from 0, so there is no "
              + what
              + " "
              + number);
    }
  }

  @Command(
      name = "export",
      description = "Write one mip as a PNG file, or the whole texture as a DDS file.")
  static final class Export extends BuiltInCommand implements Pipes.Piped {
    @Parameters(index = "0", paramLabel = "TAG", description = TAG)
    String name = "";

    @Parameters(
        index = "1",
        paramLabel = "FILE",
        description = "Its name ends in .png or .dds. Standard output gets a PNG file.")
    Path file = Path.of("");

    @Option(
        names = "--mip",
        paramLabel = "N",
        description = "For a PNG file. Default: the largest that is installed.")
    @Nullable
    Integer mip;

    @Option(
        names = "--face",
        paramLabel = "N",
        description = "For a PNG file, the face of a cube or the slice of a volume. Default: 0.")
    @Nullable
    Integer face;

    @Option(names = "--original", description = "Write the texture as it is installed.")
    boolean original;

    @Override
    protected void execute(CommandContext run) {
      String ending = file.toString().toLowerCase(Locale.ROOT);
      boolean isDds = ending.endsWith(".dds");
      if (!isDds && !ending.endsWith(".png") && !Pipes.isDash(file)) {
        throw run.usage("The name of FILE must end in .png or .dds");
      } else if (isDds && (mip != null || face != null)) {
        throw run.usage(
            "A DDS file holds every mip and face, so --mip and --face are for PNG files");
      }
      Tag tag = AssetsCommand.tagOf(run, name);
      Catalog catalog =
          original || !run.hasProject() ? run.game() : ExtractCommand.editedFor(run, tag);
      Texture texture = Texture.read(catalog, tag);
      if (isDds) {
        run.writeFile(file, out -> DdsFile.write(catalog, texture, out));
      } else {
        Bitmap picture = picture(run, catalog, texture);
        run.writeFile(file, out -> PngFile.write(picture, out));
      }
      JsonObject json = json(texture);
      json.add("file", JsonOutput.of(Pipes.isDash(file) ? null : file.toAbsolutePath()));
      run.print(json, "Wrote texture " + tag + " to " + Pipes.nameOfOutput(file));
    }

    private Bitmap picture(CommandContext run, Catalog catalog, Texture texture) {
      int level =
          mip instanceof Integer given ? given : texture.largestMip(catalog, Integer.MAX_VALUE);
      int image = face instanceof Integer given ? given : 0;
      requireAmong(texture, level, texture.mipCount(), "mip");
      requireAmong(texture, image, texture.images(level), "face");
      if (mip == null && level > 0) {
        run.warn("the streamed mips are not installed, so this is mip " + level);
      }
      if (face == null && texture.images(level) > 1) {
        run.warn(
            "this is the first of "
                + texture.images(level)
                + " faces or slices; use --face, or a DDS file for all");
      }
      return new Bitmap(
          texture.width(level), texture.height(level), texture.rgba(catalog, level, image));
    }
  }

  @Command(
      name = "import",
      description = "Put a picture into a texture, which keeps its size, format and mips.")
  static final class Import extends BuiltInCommand {
    @Parameters(index = "0", paramLabel = "TAG", description = TAG)
    String name = "";

    @Parameters(index = "1", paramLabel = "FILE", description = PICTURE)
    Path file = Path.of("");

    @Option(
        names = "--face",
        paramLabel = "N",
        description = "The face of a cube that a single picture replaces.")
    @Nullable
    Integer face;

    @Override
    protected void execute(CommandContext run) {
      Tag tag = AssetsCommand.tagOf(run, name);
      Texture texture = Texture.read(ExtractCommand.editedFor(run, tag), tag);
      if (face instanceof Integer given) {
        requireAmong(texture, given, texture.images(0), "face");
      } else if (texture.images(0) > 1
          && !file.toString().toLowerCase(Locale.ROOT).endsWith(".dds")) {
        throw Refusal.about(
            tag,
            "the texture has " + texture.images(0) + " faces or slices; use a DDS file, or --face");
      }
      var notes = new LinkedHashSet<String>();
      boolean changed =
          run.perform(
              FileReplacement.picture(
                  tag, face instanceof Integer given ? given : 0, file, notes::add));
      notes.forEach(run::warn);
      JsonObject json = json(texture);
      json.addProperty("changed", changed);
      run.print(json, tag + (changed ? " has the picture" : " is unchanged"));
    }
  }

  @Command(
      name = "new",
      description = "Add a texture, or replace the project's own of that name, and print its tag.")
  static final class New extends BuiltInCommand {
    @Parameters(index = "0", paramLabel = "FILE", description = PICTURE)
    Path file = Path.of("");

    @Option(names = "--name", paramLabel = "NAME", description = "Default: the file's.")
    @Nullable
    String name;

    @Option(names = "--linear", description = "It holds data, such as normals or roughness.")
    boolean isLinear;

    @Option(
        names = "--srgb",
        description = "It holds colours. This is the default, unless a DDS file states otherwise.")
    boolean isSrgb;

    @Override
    protected void execute(CommandContext run) {
      if (isLinear && isSrgb) {
        throw run.usage("Give either --linear or --srgb");
      }
      String chosen = name instanceof String given ? given : AssetGroups.nameFor(file);
      boolean replaces =
          run.manifest().assetGroups().stream().anyMatch(group -> group.name().equals(chosen));
      var notes = new LinkedHashSet<String>();
      NewTextures.Space space =
          isLinear
              ? NewTextures.Space.LINEAR
              : isSrgb ? NewTextures.Space.SRGB : NewTextures.Space.AS_IN_FILE;
      run.perform(NewTextures.fromFile(file, chosen, space, notes::add));
      notes.forEach(run::warn);
      Texture texture =
          Texture.read(
              run.state().baseline().catalog(), AssetGroups.require(run.manifest(), chosen).tag());
      JsonObject json = json(texture);
      json.addProperty("name", chosen);
      json.addProperty("replaced", replaces);
      run.print(
          json,
          texture.tag()
              + "  "
              + chosen
              + "  "
              + texture.width()
              + " x "
              + texture.height()
              + ", "
              + texture.format().orElseThrow()
              + (texture.isSrgb() ? " sRGB, " : " linear, ")
              + Numbers.count(texture.mipCount(), "mip")
              + (replaces ? ", in place of the earlier one" : ""));
    }
  }
}
