package org.dawnsmith.authoring.internal.reading;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.LineNumberReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.Charsets;
import org.apache.commons.io.input.BOMInputStream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.internal.Texts;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The statements of an OBJ or MTL file, free of a byte order mark, tabs, continued lines and
 * comments. It knows the line of a fault.
 */
final class ObjLines extends LineNumberReader {
  private final Path file;
  private final UnaryOperator<String> filter;
  private String line = "";

  /**
   * @param filter sees each statement, and returns what is read in its place
   */
  ObjLines(Path file, InputStream in, UnaryOperator<String> filter) throws IOException {
    super(decoded(in));
    this.file = file;
    this.filter = filter;
  }

  @Override
  public @Nullable String readLine() throws IOException {
    if (!(super.readLine() instanceof String next)) {
      return null;
    }
    line = next.strip();
    if (isPlain(next)) {
      return filter.apply(line);
    } else if (next.indexOf(0) >= 0) {
      throw refusal("this is not UTF-8 text; export the model again");
    }
    if (line.endsWith("\\") && !line.startsWith("#")) {
      line = joined(line);
    }
    line = line.replace('\t', ' ');
    // Names may hold a #, as 3ds Max's "Material #25" does.
    int comment = line.indexOf('#');
    boolean isCut = comment == 0 || comment > 0 && "vfKNTPdi".indexOf(line.charAt(0)) >= 0;
    return filter.apply(isCut ? line.substring(0, comment) : line);
  }

  /** Nearly every one of a model's millions of lines is, and then needs only this one look. */
  private static boolean isPlain(String text) {
    for (int at = 0; at < text.length(); at++) {
      char next = text.charAt(at);
      if (next < ' ' || next == '#' || next == '\\') {
        return false;
      }
    }
    return true;
  }

  /** A backslash at its end continues a statement on the next line. */
  private String joined(String start) throws IOException {
    var whole = new StringBuilder(start);
    while (whole.charAt(whole.length() - 1) == '\\') {
      whole.setCharAt(whole.length() - 1, ' ');
      whole.append(Objects.requireNonNullElse(super.readLine(), "").strip());
    }
    return whole.toString();
  }

  Refusal refusal(String cause) {
    return new Refusal(Problem.error(cause).in(file, getLineNumber()));
  }

  Refusal unreadable() {
    return refusal(Texts.quote(line) + " cannot be read");
  }

  /** Only names can be other than ASCII, so an older code page does no harm to the shape. */
  private static Reader decoded(InputStream in) throws IOException {
    BOMInputStream text =
        BOMInputStream.builder()
            .setInputStream(in)
            .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
            .get();
    return new InputStreamReader(
        text, Charsets.toCharset(text.getBOMCharsetName(), StandardCharsets.UTF_8));
  }
}
