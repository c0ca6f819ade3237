package org.dawnsmith.cli.internal.commands;

import java.util.ArrayList;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.cli.internal.JsonOutput;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.Project;
import org.dawnsmith.editing.ProjectEvent;
import picocli.CommandLine.Command;

/** One step through the project's history. */
public abstract class HistoryCommand extends BuiltInCommand {
  private final boolean isUndo;

  HistoryCommand(boolean isUndo) {
    this.isUndo = isUndo;
  }

  @Command(description = "Take back the last change, whether a command or the IDE made it.")
  public static final class Undo extends HistoryCommand {
    public Undo() {
      super(true);
    }
  }

  @Command(description = "Bring back the change that was undone last.")
  public static final class Redo extends HistoryCommand {
    public Redo() {
      super(false);
    }
  }

  @Override
  protected void execute(CommandContext run) {
    Project project = run.project();
    // Another process may save until this one has the lock, so only the event tells the step.
    var events = new ArrayList<ProjectEvent>();
    project.addListener(events::add);
    if (!(isUndo ? project.undo(run.monitor()) : project.redo(run.monitor()))) {
      String reason =
          project
              .whyNoEarlierSteps()
              .filter(why -> project.undoLabel().isEmpty())
              .map(why -> ": " + why)
              .orElse("");
      throw new Refusal("There is nothing to " + (isUndo ? "undo" : "redo") + reason);
    }
    String label = events.getLast().label();
    run.print(
        JsonOutput.object("step", label, "undo", project.undoLabel(), "redo", project.redoLabel()),
        (isUndo ? "Undone: " : "Redone: ") + label);
  }
}
