package org.dawnsmith.ui;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.Project;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.model.emf.ProjectNode;
import org.dawnsmith.packages.Tag;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.IProgressMonitor;

/**
 * A project that is open in the IDE. No method waits, apart from {@link #opened}: changes are saved
 * by jobs, one at a time and in the order that they were asked for, and callbacks run on the UI
 * thread. Call it on the UI thread, except where it says otherwise.
 *
 * @noimplement Methods may be added.
 */
public interface OpenProject {
  /** The project in the workspace. Any thread may ask. */
  IProject resource();

  /** The folder that holds the manifest. Any thread may ask. */
  Path folder();

  /**
   * What was saved last; empty until the project has opened. Any thread may ask. Its manifest is at
   * hand, but whatever needs the game belongs in {@link #read}.
   */
  Optional<ProjectState> state();

  /**
   * What was saved last, as a read-only EMF model for views to bind to. It is the same object for
   * as long as the project is open, is empty until the project has opened, and has followed a
   * change before {@link Ide#onProjectChange} tells of it.
   */
  ProjectNode emfModel();

  /**
   * The project itself, opened now if it is not yet; for your own jobs, never for the UI thread.
   * The IDE shows what is performed on it, but the user's input does not wait for that.
   *
   * @throws Refusal if it does not open
   */
  Project opened();

  /** Saves a change as one undo step. A refusal opens a dialog. Any thread may ask. */
  void perform(Operation operation);

  /**
   * Saves a change as one undo step, after the user's earlier input. Later input waits until it is
   * saved and shown. Neither callback runs if the user cancels it. Any thread may ask.
   *
   * @param saved runs once it is saved, or has turned out to change nothing
   * @param refused gets the reason if it cannot be saved, which leaves the project as it was
   */
  void perform(Operation operation, Runnable saved, Consumer<Refusal> refused);

  /**
   * Computes something from the saved state in a cancellable job. A refusal opens a dialog.
   *
   * @param label names the job
   */
  <T> void read(String label, BiFunction<ProjectState, IProgressMonitor, T> task, Consumer<T> done);

  /** Takes back the last step, counting those that are still being saved. */
  void undo();

  /** Repeats the step that was undone last. */
  void redo();

  /** What {@link #undo} would take back, such as "Move Crate". */
  Optional<String> undoLabel();

  /** What {@link #redo} would repeat. */
  Optional<String> redoLabel();

  /**
   * Whether a change is yet to be saved or shown, so that the state and the selection may be old.
   */
  boolean isBusy();

  /** Selects and frames objects, opening a map that has the first of them if none is open. */
  void goTo(Members members);

  /** Opens a tag in the asset editor. */
  void openTag(Tag tag);
}
