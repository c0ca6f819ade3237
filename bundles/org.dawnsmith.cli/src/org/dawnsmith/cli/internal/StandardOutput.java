package org.dawnsmith.cli.internal;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Standard output, which remembers why a write failed. {@code System.out} forgets it. */
final class StandardOutput extends PrintWriter {
  private final Descriptor descriptor;

  @NonNullByDefault({})
  private static final class Descriptor extends FileOutputStream {
    private volatile String failure = "";

    Descriptor() {
      super(FileDescriptor.out);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      try {
        super.write(bytes, offset, length);
      } catch (IOException e) {
        failure = ": " + e.getMessage();
        throw e;
      }
    }
  }

  StandardOutput() {
    this(new Descriptor());
  }

  private StandardOutput(Descriptor descriptor) {
    super(descriptor, false, StandardCharsets.UTF_8);
    this.descriptor = descriptor;
  }

  OutputStream bytes() {
    return descriptor;
  }

  /** What to say of a writer that has failed: nothing if a reader such as head has had enough. */
  static Optional<String> complaintOf(PrintWriter out) {
    String cause = out instanceof StandardOutput ours ? ours.descriptor.failure : "";
    return cause.contains("pipe")
        ? Optional.empty()
        : Optional.of("cannot write to standard output" + cause);
  }
}
