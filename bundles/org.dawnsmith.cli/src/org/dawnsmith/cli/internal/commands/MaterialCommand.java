package org.dawnsmith.cli.internal.commands;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.AlignedColumns;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.cli.internal.JsonOutput;
import org.dawnsmith.editing.operations.AssetGroups;
import org.dawnsmith.editing.operations.MaterialConstant;
import org.dawnsmith.editing.operations.MaterialEdits;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.scene.geometry.Material;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    description = "Show or clone a material, set its textures and constants, or put it on a mesh.",
    synopsisSubcommandLabel = "ACTION",
    commandListHeading = "Actions:%n",
    subcommands = {
      MaterialCommand.Show.class,
      MaterialCommand.Clone.class,
      MaterialCommand.SetTexture.class,
      MaterialCommand.SetConstant.class,
      MaterialCommand.Use.class
    })
public final class MaterialCommand extends BuiltInCommand {
  @Override
  protected void execute(CommandContext run) {
    throw run.usage("Name an action: show, clone, texture, constant or use");
  }

  private static void print(CommandContext run, Tag material) {
    Catalog catalog = run.hasProject() ? ExtractCommand.editedFor(run, material) : run.game();
    List<Material.Binding> slots = Material.read(catalog, material).pixelTextures();
    List<MaterialConstant> constants = MaterialConstant.of(catalog, material);
    var table = new AlignedColumns();
    slots.forEach(
        slot ->
            table.add(
                "slot",
                slot.slot(),
                slot.texture() + catalog.name(slot.texture()).map("  "::concat).orElse("")));
    constants.forEach(
        constant ->
            table.add(
                "constant",
                constant.id(),
                constant.values().stream().map(Object::toString).collect(Collectors.joining(" "))));
    var lines = new ArrayList<>(table.lines());
    lines.addFirst(material + catalog.name(material).map("  "::concat).orElse(""));
    run.print(
        JsonOutput.object(
            "tag", material,
            "name", catalog.name(material),
            "slots",
                slots.stream()
                    .map(slot -> JsonOutput.object("slot", slot.slot(), "texture", slot.texture())),
            "constants",
                constants.stream()
                    .map(
                        constant ->
                            JsonOutput.object("id", constant.id(), "values", constant.values()))),
        lines);
  }

  /** An action that prints a material afterwards. */
  abstract static class OnMaterial extends BuiltInCommand {
    @Parameters(index = "0", paramLabel = "TAG", description = "The material's tag, or its name.")
    String name = "";

    /** Answers the material to print. */
    abstract Tag act(CommandContext run, Tag material);

    @Override
    protected void execute(CommandContext run) {
      print(run, act(run, AssetsCommand.tagOf(run, name)));
    }
  }

  @Command(name = "show", description = "List a material's texture slots and constants.")
  static final class Show extends OnMaterial {
    @Override
    Tag act(CommandContext run, Tag material) {
      return material;
    }
  }

  @Command(name = "clone", description = "Add a copy of a material, and print it with its tag.")
  static final class Clone extends OnMaterial {
    @Parameters(index = "1", paramLabel = "NAME", description = "The copy's name.")
    String newName = "";

    @Override
    Tag act(CommandContext run, Tag material) {
      run.perform(MaterialEdits.copy(material, newName));
      return AssetGroups.require(run.manifest(), newName).tag();
    }
  }

  @Command(name = "texture", description = "Put another texture into a slot.")
  static final class SetTexture extends OnMaterial {
    @Parameters(index = "1", paramLabel = "SLOT", description = "The slot's number.")
    int slot;

    @Parameters(
        index = "2",
        paramLabel = "TEXTURE",
        description = "The texture's tag, or its name.")
    String texture = "";

    @Override
    Tag act(CommandContext run, Tag material) {
      run.perform(MaterialEdits.setTexture(material, slot, AssetsCommand.tagOf(run, texture)));
      return material;
    }
  }

  @Command(name = "constant", description = "Set the four numbers of a constant.")
  static final class SetConstant extends OnMaterial {
    @Parameters(
        index = "1",
        paramLabel = "ID",
        description = "As the action show lists it, such as pixel.buffer.0.")
    String id = "";

    @Parameters(
        index = "2..5",
        arity = "4",
        paramLabel = "X Y Z W",
        hideParamSyntax = true,
        description = "The numbers.")
    float[] values = {};

    @Override
    Tag act(CommandContext run, Tag material) {
      run.perform(
          MaterialEdits.setConstant(material, id, values[0], values[1], values[2], values[3]));
      return material;
    }
  }

  @Command(
      name = "use",
      description = "Have a static mesh draw with this material in place of another.")
  static final class Use extends OnMaterial {
    @Parameters(index = "1", paramLabel = "MESH", description = "The mesh's tag, or its name.")
    String mesh = "";

    @Parameters(
        index = "2",
        paramLabel = "OLD",
        description = "The material that it replaces there.")
    String old = "";

    @Override
    Tag act(CommandContext run, Tag material) {
      run.perform(
          MaterialEdits.exchange(
              AssetsCommand.tagOf(run, mesh), AssetsCommand.tagOf(run, old), material));
      return material;
    }
  }
}
