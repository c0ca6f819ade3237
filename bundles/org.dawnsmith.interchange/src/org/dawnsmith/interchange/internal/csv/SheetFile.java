package org.dawnsmith.interchange.internal.csv;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.function.ObjIntConsumer;
import org.apache.commons.csv.CSVRecord;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.FileText;
import org.dawnsmith.core.internal.Parallel;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.model.internal.Texts;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** A CSV file that has titles. It holds only its bytes, and parses them for each reading. */
public final class SheetFile {
  static final char BOM = '\uFEFF';
  private static final char CONTROL_Z = '\u001A';
  private static final long LARGEST = 256L << 20;
  private static final int ROWS_IN_BATCH = 4096;

  private final Path path;
  private final byte[] bytes;
  private final ColumnTitles header;

  private SheetFile(Path path, byte[] bytes) {
    this.path = path;
    this.bytes = bytes;
    FileText.requireText(path, bytes);
    try (BufferedReader lines = open()) {
      header = ColumnTitles.find(path, lines);
    } catch (IOException e) {
      throw new UncheckedIOException("The text is in memory", e);
    }
  }

  public static SheetFile read(Path file) {
    return new SheetFile(file, SafeFiles.read(file, LARGEST));
  }

  /**
   * @param name what messages call the stream
   */
  public static SheetFile read(Path name, InputStream in) {
    return new SheetFile(name, SafeFiles.read(name, in, LARGEST));
  }

  Path path() {
    return path;
  }

  ColumnTitles header() {
    return header;
  }

  /**
   * Gives the trimmed cells of each row from the titles on, with its number in a spreadsheet. The
   * action gets them one at a time and in order, while another thread parses the next ones.
   */
  void forEachRecord(IProgressMonitor monitor, ObjIntConsumer<List<String>> action) {
    try (BufferedReader lines = open()) {
      for (int row = 1; row < header.row(); row++) {
        lines.readLine();
      }
      Iterator<CSVRecord> records = ColumnTitles.format(header.delimiter()).parse(lines).iterator();
      Batch ready = new Batch(header.row());
      ready.fillFrom(records);
      while (!ready.rows.isEmpty()) {
        Progress.checkCanceled(monitor);
        Batch current = ready;
        Batch next = new Batch(current.end());
        Parallel.run(() -> current.giveTo(action), () -> next.fillFrom(records));
        ready = next;
      }
    } catch (IOException e) {
      throw new UncheckedIOException("The text is in memory", e);
    }
  }

  Refusal refusal(int row, String message) {
    return new Refusal(Problem.error(message).in(path, row));
  }

  private BufferedReader open() {
    return new BufferedReader(new WithoutMarks(FileText.reader(bytes)));
  }

  /** Some rows that follow one another. */
  private final class Batch {
    private final int first;
    private final List<List<String>> rows = new ArrayList<>();

    Batch(int first) {
      this.first = first;
    }

    int end() {
      return first + rows.size();
    }

    void fillFrom(Iterator<CSVRecord> records) {
      try {
        while (rows.size() < ROWS_IN_BATCH && records.hasNext()) {
          String[] cells = records.next().values();
          Arrays.setAll(cells, position -> Texts.trim(cells[position]));
          rows.add(Arrays.asList(cells));
        }
      } catch (UncheckedIOException e) {
        throw refusal(
            end(),
            "row " + end() + ": a quoted cell is not closed, or text follows its closing quote");
      }
    }

    void giveTo(ObjIntConsumer<List<String>> action) {
      for (int row = first; row < end(); row++) {
        action.accept(rows.get(row - first), row);
      }
    }
  }

  /** Files that were joined have a mark at each seam, and old tools end a file with Ctrl+Z. */
  @NonNullByDefault({})
  private static final class WithoutMarks extends Reader {
    private final Reader in;

    WithoutMarks(Reader in) {
      this.in = in;
    }

    @Override
    public int read(char[] buffer, int start, int length) throws IOException {
      int end = start;
      while (end == start && length > 0) {
        int count = in.read(buffer, start, length);
        if (count < 0) {
          return count;
        }
        while (end < start + count && !isMark(buffer[end])) {
          end++;
        }
        for (int at = end; at < start + count; at++) {
          if (!isMark(buffer[at])) {
            buffer[end++] = buffer[at];
          }
        }
      }
      return end - start;
    }

    @Override
    public void close() throws IOException {
      in.close();
    }

    private static boolean isMark(char c) {
      return c == BOM || c == CONTROL_Z;
    }
  }
}
