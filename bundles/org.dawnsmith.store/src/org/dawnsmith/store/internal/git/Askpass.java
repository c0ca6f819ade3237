package org.dawnsmith.store.internal.git;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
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

  /** Git for Windows brings its own Bash. SSH sets "none" for a notice, which needs no answer. */
  private static final byte[] SCRIPT =
      """
      #!/usr/bin/env bash
      [ "$SSH_ASKPASS_PROMPT" = none ] && exit 0
      exec 3<>"/dev/tcp/127.0.0.1/$DAWNSMITH_ASKPASS_PORT" || exit 1
      printf '%s%s\\0' "$DAWNSMITH_ASKPASS_TOKEN" "$1" >&3
      IFS= read -r answer <&3 && printf '%s\\n' "$answer"
      """
          .getBytes(StandardCharsets.US_ASCII);

  /** Keeps other users of this computer from asking. */
  private final String token = UUID.randomUUID().toString();

  private final Function<String, Optional<String>> person;
  private final Path script = FileGuard.inside(UserFolders.cache(), "askpass");
  private final ServerSocket server;

  /**
   * @param person is called on a thread of its own, and may wait; no answer cancels the monitor
   */
  public Askpass(IProgressMonitor monitor, Function<String, Optional<String>> person) {
    super(monitor);
    this.person = person;
    if (!SafeFiles.holds(script, out -> out.write(SCRIPT))) {
      SafeFiles.LOCAL.replace(script, SCRIPT);
    }
    script.toFile().setExecutable(true);
    try {
      server = new ServerSocket(0, 0, InetAddress.getByName("127.0.0.1"));
    } catch (IOException e) {
      throw Refusal.io(script, "listen for Git's questions", e);
    }
    Thread.ofPlatform().daemon().name("Git's questions").start(this::serve);
  }

  /** Git turns to SSH's variable last, so a credential helper or the user's own program wins. */
  Map<String, String> environment() {
    return Map.of(
        "SSH_ASKPASS", script.toString().replace(File.separatorChar, '/'),
        "DAWNSMITH_ASKPASS_PORT", Integer.toString(server.getLocalPort()),
        "DAWNSMITH_ASKPASS_TOKEN", token);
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
