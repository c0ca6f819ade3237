package org.dawnsmith.store.internal.git;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Progress;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;

/**
 * Runs the {@code git} of the PATH in a folder, with the user's configuration, and with no shell,
 * editor or prompt. Users' text belongs in the input, or after {@code --}. Every call is refused if
 * Git is not installed, and ends Git if the monitor is cancelled. The monitor is told of progress,
 * and one that is an {@link Askpass} is asked for passwords.
 */
public record GitRunner(Path folder, IProgressMonitor monitor) {
  private static final int POLL_MILLIS = 50;
  private static final int LAST_WORDS_MILLIS = 1000;
  private static final int LONGEST_MESSAGE = 4000;
  private static final String MISSING =
      "This needs Git, and there is no \"git\" on the PATH; install it, and start Dawnsmith again";

  /** Git sets these for hooks and aliases. They are wrong in any other folder. */
  private static final List<String> INHERITED =
      List.of(
          "GIT_DIR",
          "GIT_COMMON_DIR",
          "GIT_WORK_TREE",
          "GIT_INDEX_FILE",
          "GIT_PREFIX",
          "GIT_LITERAL_PATHSPECS",
          "GIT_ICASE_PATHSPECS");

  /** The cause of every refusal that is Git's own, and not about what a commit holds. */
  private static final class Failure extends Exception {
    Failure(String lines) {
      super(lines);
    }
  }

  /** How one command ended. */
  public record Exit(int code, byte[] output, String errors) {
    public boolean isSuccess() {
      return code == 0;
    }

    /** The output without its last line end. */
    public String text() {
      String text = new String(output, StandardCharsets.UTF_8);
      return text.endsWith("\n") ? text.substring(0, text.length() - 1) : text;
    }

    /** The output of a command that was given {@code -z}. */
    public List<String> fields() {
      return output.length == 0
          ? List.of()
          : List.of(new String(output, StandardCharsets.UTF_8).split("\0"));
    }

    /** Git's own words, on one line. Those at the end give the cause. */
    public Refusal refusal() {
      String said =
          withoutSecrets(errors.isBlank() ? text() : errors)
              .strip()
              .replaceAll("\\s*\\R\\s*", "\n");
      return failure(
          said.isEmpty()
              ? "Git failed with exit code " + code
              : "Git failed: " + said.substring(Math.max(0, said.length() - LONGEST_MESSAGE)));
    }
  }

  public static boolean isInstalled() {
    return find().isPresent();
  }

  /** For code that passes over a commit that it cannot read: throws if Git itself has failed. */
  public static void requireAnswer(Refusal refusal) {
    if (refusal.getCause() instanceof Failure) {
      throw refusal;
    }
  }

  /** Without the passwords in addresses, and the user names of web ones, which may be tokens. */
  public static String withoutSecrets(String text) {
    return text.replaceAll("(?i)(https?://)[^/\\s]*@", "$1")
        .replaceAll("(://[^/\\s:@]*):[^/\\s]*@", "$1@");
  }

  /** Any refusal's message for a dialog, which has room for Git's own line breaks. */
  public static String inLines(Refusal refusal) {
    return (refusal.getCause() instanceof Failure failure ? failure : refusal).getMessage();
  }

  private static Refusal failure(String lines) {
    return new Refusal(Problem.error(lines.replaceAll("\\s+", " ")), new Failure(lines));
  }

  /** A path as a pathspec in which no character is special; the whole folder if it is empty. */
  public static String literal(String path) {
    return path.isEmpty() ? "." : ":(literal)" + path;
  }

  /**
   * @throws Refusal with Git's words, if it fails
   */
  public Exit run(String... arguments) {
    return feed("", arguments);
  }

  /** As {@link #run}, with text for Git's standard input. */
  public Exit feed(String input, String... arguments) {
    Exit exit = execute(input, arguments);
    if (!exit.isSuccess()) {
      throw exit.refusal();
    }
    return exit;
  }

  /** For a command that answers "no" by exiting with 1. Any other failure is refused. */
  public Exit ask(String... arguments) {
    Exit exit = attempt(arguments);
    if (exit.code != 0 && exit.code != 1) {
      throw exit.refusal();
    }
    return exit;
  }

  /** Leaves it to the caller what a failure means. */
  public Exit attempt(String... arguments) {
    return execute("", arguments);
  }

  private Exit execute(String input, String... arguments) {
    Progress.checkCanceled(monitor);
    Process git = start(arguments);
    var output = new ByteArrayOutputStream();
    var errors = new GitRemarks();
    Thread outputReader = inBackground(() -> drain(git.getInputStream(), output));
    Thread errorReader = inBackground(() -> drain(git.getErrorStream(), errors));
    inBackground(() -> send(input, git.getOutputStream()));
    try {
      while (!git.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
        Progress.checkCanceled(monitor);
        errors.takeProgress().ifPresent(monitor::subTask);
      }
      while (outputReader.isAlive()) {
        Progress.checkCanceled(monitor);
        outputReader.join(POLL_MILLIS);
      }
      // A program that a hook has left running keeps this stream open.
      errorReader.join(LAST_WORDS_MILLIS);
      return new Exit(git.exitValue(), output.toByteArray(), errors.errors());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new OperationCanceledException();
    } finally {
      if (git.isAlive()) {
        stop(git);
      }
    }
  }

  private Process start(String... arguments) {
    var command = new ArrayList<String>();
    // With no terminal of its own, a hook that asks a question fails instead of waiting.
    if (File.separatorChar == '/') {
      Programs.find("setsid").ifPresent(setsid -> command.add(setsid.toString()));
    }
    command.add(program().toString());
    command.addAll(List.of(arguments));
    var builder = new ProcessBuilder(command).directory(folder.toFile());
    Map<String, String> environment = builder.environment();
    INHERITED.forEach(environment::remove);
    environment.put("GIT_EDITOR", ":");
    environment.put("GIT_OPTIONAL_LOCKS", "0");
    // A passphrase may be asked for in a window, but not on a terminal that nobody is watching.
    environment.put("GIT_TERMINAL_PROMPT", "0");
    environment.putIfAbsent("SSH_ASKPASS_REQUIRE", "force");
    environment.remove("GPG_TTY");
    if (monitor instanceof Askpass askpass) {
      environment.putAll(askpass.environment());
    }
    try {
      return builder.start();
    } catch (IOException e) {
      throw failure(Refusal.io(folder, "start Git", e).getMessage());
    }
  }

  private static File program() {
    return find().orElseThrow(() -> failure(MISSING));
  }

  private static Optional<File> find() {
    return Programs.find(File.separatorChar == '\\' ? "git.exe" : "git");
  }

  /** Politely, so that Git removes its lock files, and with the hooks that it is waiting for. */
  private static void stop(Process git) {
    List<ProcessHandle> children = git.descendants().toList();
    git.toHandle().destroy();
    children.forEach(ProcessHandle::destroy);
    git.onExit().completeOnTimeout(git, LAST_WORDS_MILLIS, TimeUnit.MILLISECONDS).join();
  }

  private static Thread inBackground(Runnable work) {
    var thread = new Thread(work, "Git");
    thread.setDaemon(true);
    thread.start();
    return thread;
  }

  private static void drain(InputStream from, OutputStream to) {
    try (from) {
      from.transferTo(to);
    } catch (IOException e) {
      // Git was stopped, which its caller knows.
    }
  }

  private static void send(String input, OutputStream to) {
    try (to) {
      to.write(input.getBytes(StandardCharsets.UTF_8));
    } catch (IOException e) {
      // Git has ended early, and its exit code says why.
    }
  }
}
