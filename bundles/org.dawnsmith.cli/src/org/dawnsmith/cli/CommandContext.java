package org.dawnsmith.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Map;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Installation;
import org.eclipse.core.runtime.IProgressMonitor;

/**
 * The project, game and output of one run of a command. The project and the game open when first
 * asked for, and a {@link Refusal} says what is missing.
 *
 * @noimplement Methods may be added.
 */
public interface CommandContext {
  /** The absolute folder of {@code --project}, or else the current one; it may hold no project. */
  Path projectFolder();

  /** The project as it is saved. */
  Manifest manifest();

  /** The game as installed. */
  Installation game();

  /** The game with the project's changes, as the editor shows it. */
  Catalog edited();

  /** Saves new values for objects: validated, compiled, and all of them or none. */
  void setValues(Map<RowKey, Values> values);

  /** Whether the user asked for JSON. */
  boolean wantsJson();

  /** For results. */
  PrintWriter out();

  /** For messages. */
  PrintWriter err();

  /** Shows progress once work has taken a while, and is cancelled by Ctrl+C. */
  IProgressMonitor monitor();
}
