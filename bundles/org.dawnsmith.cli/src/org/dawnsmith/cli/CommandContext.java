package org.dawnsmith.cli;

import com.google.gson.JsonElement;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.Project;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.games.KnownGames;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Installation;
import org.eclipse.core.runtime.IProgressMonitor;
import picocli.CommandLine;

/**
 * The project, game and output of one run of a command. The project and the game open when first
 * asked for, and a {@link Refusal} says what is missing.
 *
 * @noimplement Methods may be added.
 */
public interface CommandContext {
  /**
   * The absolute folder of {@code --project}, else the nearest project around the current folder,
   * else the current folder. It may hold no project.
   */
  Path projectFolder();

  /** Whether there is a project to use, for commands that also work on the game alone. */
  boolean hasProject();

  /** The project, to read, to change and to listen to. */
  Project project();

  /** The project as it is saved now. */
  ProjectState state();

  /**
   * Saves an operation: validated, compiled, and all of it or nothing.
   *
   * @return whether anything changed
   */
  boolean perform(Operation operation);

  /** What the project stores. */
  Manifest manifest();

  /** The game of {@code --game}, else of the environment, else the remembered one, or none. */
  ChosenGame chosenGame();

  /** The game as installed. */
  Installation game();

  /**
   * The game with the project's changes. Rules may have moved rows in it, so read an object by its
   * KEY with {@link ProjectState#object}.
   */
  Catalog edited();

  /** Saves new values for objects: validated, compiled, and all of them or none. */
  void setValues(Map<RowKey, Values> values);

  /** Whether the user asked for JSON. */
  boolean wantsJson();

  /** Prints the command's result, in the form that was asked for. */
  void print(JsonElement json, List<String> lines);

  /** Prints a result whose text is one line. */
  void print(JsonElement json, String line);

  /** Prints JSON as every command does. */
  void print(JsonElement json);

  /** Prints a line of text, in which nothing from a project or a game can act on the terminal. */
  void print(String line);

  /** Prints a warning, which does not change the exit code. */
  void warn(String message);

  /** Makes the command exit with 1 after it has printed its result. */
  void reportProblems();

  /** The exception to throw for wrong usage that the parser cannot see; it exits with 2. */
  CommandLine.ParameterException usage(String message);

  /** The variables of the process. */
  Map<String, String> environment();

  /** Standard input, for an argument "-". */
  InputStream in();

  /** For results. */
  PrintWriter out();

  /** For messages. */
  PrintWriter err();

  /** Shows progress once work has taken a while, and is cancelled by Ctrl+C. */
  IProgressMonitor monitor();

  /** The folder of {@code --game}, if that was given. */
  Optional<Path> gameOption();

  /** The games in the user's settings. */
  KnownGames knownGames();

  /** Another game, with the key file and Oodle library of the options, else the remembered ones. */
  ChosenGame gameAt(Path folder);

  /** Remembers a project's game. Not being able to is no reason for the command to fail. */
  void remember(Path projectFolder, Path gameFolder);

  /**
   * Tells what a listing had to leave out. A malformed tag is a warning. A file that cannot be read
   * fails the command, and is told once, since a missing key file fails for every tag.
   */
  void reportGaps(Collection<Problem> gaps);

  /**
   * Writes a file that the user named, unless it is one that the game or the project lives on. The
   * name "-" means standard output, and what the command prints after that goes to standard error.
   */
  void writeFile(Path file, FileContent content);

  /** What goes into a file. */
  @FunctionalInterface
  interface FileContent {
    /** Writes all of it, and leaves the stream open. */
    void writeTo(OutputStream out) throws IOException;
  }
}
