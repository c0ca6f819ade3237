package org.dawnsmith.store.internal.git;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.regex.Pattern;

/** What Git writes to its standard error, with the lines of progress kept apart from the rest. */
final class GitRemarks extends OutputStream {
  /** Such as "Receiving objects: 40% (2/5)", in any language. */
  private static final Pattern PROGRESS = Pattern.compile("[^%]*: +\\d+% \\(\\d+/\\d+\\).*");

  private final ByteArrayOutputStream line = new ByteArrayOutputStream();
  private final StringBuilder rest = new StringBuilder();
  private Optional<String> progress = Optional.empty();

  @Override
  public synchronized void write(int next) {
    if (next != '\r' && next != '\n') {
      line.write(next);
      return;
    }
    String text = line.toString(StandardCharsets.UTF_8);
    line.reset();
    if (PROGRESS.matcher(text).matches()) {
      progress = Optional.of(text.strip());
    } else {
      rest.append(text).append('\n');
    }
  }

  /** The latest line of progress, once. */
  synchronized Optional<String> takeProgress() {
    Optional<String> latest = progress;
    progress = Optional.empty();
    return latest;
  }

  synchronized String errors() {
    return rest + line.toString(StandardCharsets.UTF_8);
  }
}
