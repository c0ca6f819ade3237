package org.dawnsmith.store.internal.git;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.FileGuard;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.core.internal.UserFolders;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.ProgressMonitorWrapper;

/**
 * A monitor with a person behind it, who answers what Git and SSH ask while they run under it. They
 * ask by starting a script, which passes the question on over a loopback port that is open until
 * {@link #close}. So an answer is never in a file, a command line or the environment.
 */
public final class Askpass extends ProgressMonitorWrapper implements AutoCloseable {
  private static final int LONGEST_QUESTION = 8192;
  private static final int PATIENCE_MILLIS = 10_000;

  private static final String CLIENT = AskpassClient.class.getName();

  /**
   * For any POSIX shell, such as the one of Git for Windows. SSH sets "none" for a notice, which
   * needs no answer. Whatever Java itself printed would be taken for the answer.
   */
  private static final byte[] SCRIPT =
      """
      #!/bin/sh
      [ "$SSH_ASKPASS_PROMPT" = none ] && exit 0
      unset JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS
      cd "$DAWNSMITH_ASKPASS_FOLDER" || exit 1
      printf '%s%s' "$DAWNSMITH_ASKPASS_TOKEN" "$1" |
        "$DAWNSMITH_ASKPASS_JAVA" -Xlog:disable -Xmx16m -cp . CLIENT "$DAWNSMITH_ASKPASS_PORT"
      """
          .replace("CLIENT", CLIENT)
          .getBytes(StandardCharsets.US_ASCII);

  /** Keeps other users of this computer from asking. */
  private final String token = UUID.randomUUID().toString();

  private final Function<String, Optional<String>> person;
  private final boolean isAttended;
  private final Path script = FileGuard.inside(UserFolders.cache(), "git/askpass");
  private final ServerSocket server;

  /**
   * @param person is called on a thread of its own, and may wait; no answer cancels the monitor
   */
  public Askpass(IProgressMonitor monitor, Function<String, Optional<String>> person) {
    this(monitor, person, true);
  }

  private Askpass(
      IProgressMonitor monitor, Function<String, Optional<String>> person, boolean isAttended) {
    super(monitor);
    this.person = person;
    this.isAttended = isAttended;
    String client = CLIENT.replace('.', '/') + ".class";
    try (InputStream in = Objects.requireNonNull(Askpass.class.getResourceAsStream("/" + client))) {
      install(FileGuard.inside(script.getParent(), client), in.readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    install(script, SCRIPT);
    script.toFile().setExecutable(true);
    try {
      server = new ServerSocket(0, 0, InetAddress.getByName("127.0.0.1"));
    } catch (IOException e) {
      throw Refusal.io(script, "listen for Git's questions", e);
    }
    Thread.ofPlatform().daemon().name("Git's questions").start(this::serve);
  }

  /**
   * For work that nobody is watching. Git fails for want of a password, and a question of SSH
   * cancels the monitor.
   */
  public static Askpass unattended(IProgressMonitor monitor) {
    return new Askpass(monitor, question -> Optional.empty(), false);
  }

  /** Git turns to SSH's variable last, so a credential helper or the user's own program wins. */
  Map<String, String> environment() {
    var variables = new HashMap<String, String>();
    variables.put("SSH_ASKPASS", forShell(script));
    variables.put("DAWNSMITH_ASKPASS_FOLDER", forShell(script.getParent()));
    variables.put(
        "DAWNSMITH_ASKPASS_JAVA",
        forShell(Path.of(System.getProperty("java.home"), "bin", "java")));
    variables.put("DAWNSMITH_ASKPASS_PORT", Integer.toString(server.getLocalPort()));
    variables.put("DAWNSMITH_ASKPASS_TOKEN", token);
    if (!isAttended) {
      // The user's own program and Git Credential Manager would open windows.
      variables.put("GIT_ASKPASS", "");
      variables.put("GCM_INTERACTIVE", "never");
      variables.put("SSH_ASKPASS_REQUIRE", "force");
    }
    return variables;
  }

  private static String forShell(Path path) {
    return path.toString().replace(File.separatorChar, '/');
  }

  private static void install(Path file, byte[] content) {
    if (!SafeFiles.holds(file, out -> out.write(content))) {
      SafeFiles.LOCAL.replace(file, content);
    }
  }

  @Override
  public void close() {
    try {
      server.close();
    } catch (IOException e) {
      // Nobody is left to ask.
    }
  }

  private void serve() {
    while (!server.isClosed()) {
      try (Socket asker = server.accept()) {
        asker.setSoTimeout(PATIENCE_MILLIS);
        String request = request(asker.getInputStream());
        if (request.startsWith(token)) {
          reply(request.substring(token.length()).strip(), asker);
        }
      } catch (IOException e) {
        // The command has ended, or the script has; then Git says that it got no answer.
      }
    }
  }

  private void reply(String question, Socket asker) throws IOException {
    Optional<String> answer = person.apply(question);
    if (answer.isPresent()) {
      asker.getOutputStream().write((answer.get() + "\n").getBytes(StandardCharsets.UTF_8));
    } else if (!server.isClosed()) {
      setCanceled(true);
      // Until Git is stopped, since SSH would take a failed script for an empty password.
      asker.getInputStream().read();
    }
  }

  private static String request(InputStream in) throws IOException {
    var bytes = new ByteArrayOutputStream();
    for (int next = in.read(); next > 0 && bytes.size() < LONGEST_QUESTION; next = in.read()) {
      bytes.write(next);
    }
    return bytes.toString(StandardCharsets.UTF_8);
  }
}
