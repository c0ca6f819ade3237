package org.dawnsmith.cli.internal.commands.team;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.cli.internal.JsonOutput;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.store.internal.ProjectFolder;
import org.dawnsmith.team.internal.git.GitProject;
import org.dawnsmith.team.internal.git.GitSetup;
import org.dawnsmith.team.internal.git.Launcher;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "Make Git merge and show this project by object. Run it once in every clone.")
public final class GitSetupCommand extends BuiltInCommand {
  @Option(
      names = "--launcher",
      paramLabel = "FILE",
      description = "The program that Git starts. Default: this Dawnsmith.")
  @Nullable
  Path launcherFile;

  @Mixin WorkflowOption workflow = new WorkflowOption();

  @Override
  protected void execute(CommandContext run) {
    Path folder = run.projectFolder();
    ProjectFolder.require(folder);
    if (launcherFile instanceof Path file && !Launcher.at(file).starts()) {
      throw Refusal.in(file, "there is no such program, or it may not be run");
    }
    Launcher launcher =
        launcherFile instanceof Path file ? Launcher.at(file) : Launcher.ofThisProduct();
    try (GitProject git = GitProject.open(folder, run.monitor())) {
      Optional<Path> workflowFile = workflow.chosen().map(chosen -> chosen.write(folder));
      boolean attributesChanged = new GitSetup(git).run(launcher);
      var lines =
          new ArrayList<>(
              List.of(
                  "Git now merges and shows "
                      + ProjectFolder.MANIFEST
                      + " with "
                      + launcher.program()));
      if (attributesChanged) {
        lines.add(
            "Commit "
                + GitSetup.ATTRIBUTES
                + ", and have everyone run git-setup in their own clone.");
      }
      workflowFile.ifPresent(file -> lines.add("Wrote " + file));
      lines.addAll(workflow.needs());
      run.print(
          JsonOutput.object(
              "repository",
              git.root(),
              "launcher",
              launcher.program(),
              "attributesChanged",
              attributesChanged,
              "workflow",
              workflowFile,
              "workflowNeeds",
              workflow.needs()),
          lines);
    }
  }
}
