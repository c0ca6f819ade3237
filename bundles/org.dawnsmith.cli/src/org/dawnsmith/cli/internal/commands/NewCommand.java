package org.dawnsmith.cli.internal.commands;

import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.cli.internal.JsonOutput;
import org.dawnsmith.cli.internal.commands.team.WorkflowOption;
import org.dawnsmith.editing.Project;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.editing.operations.ModSettings;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.team.internal.git.Workflow;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Create a project in an empty or missing folder.")
public final class NewCommand extends BuiltInCommand {
  @Parameters(paramLabel = "DIR", description = "The project's folder.")
  Path folder = Path.of("");

  @Option(
      names = "--name",
      required = true,
      paramLabel = "NAME",
      description = "The project's name.")
  String name = "";

  @Option(
      names = "--mod-id",
      paramLabel = "ID",
      description = "The mod's id, such as dev.example.demo. Installing needs one.")
  @Nullable
  String modId;

  @Mixin WorkflowOption workflow = new WorkflowOption();

  @Override
  protected void execute(CommandContext run) {
    ModDetails mod = modId instanceof String id ? ModSettings.initial(id, name) : null;
    Optional<Workflow> wanted = workflow.chosen();
    ProjectState state = Project.create(folder, name, mod, ChosenGame.NONE).state();
    run.gameOption().ifPresent(game -> run.remember(state.folder(), game));
    Optional<Path> file = wanted.map(chosen -> chosen.write(state.folder()));
    String created =
        "Created "
            + Texts.quote(state.manifest().name())
            + " in "
            + state.folder()
            + file.map(path -> ", with the workflow " + path).orElse("");
    run.print(
        JsonOutput.object(
            "project",
            state.folder(),
            "name",
            state.manifest().name(),
            "modId",
            modId,
            "workflow",
            file,
            "workflowNeeds",
            workflow.needs()),
        Stream.concat(Stream.of(created), workflow.needs().stream()).toList());
  }
}
