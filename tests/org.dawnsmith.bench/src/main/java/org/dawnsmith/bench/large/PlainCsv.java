package org.dawnsmith.bench.large;

import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.csv.CSVRecord;

/** A process that only reads or only writes a sheet with Commons CSV, and prints its row count. */
public final class PlainCsv {
  private static final CSVFormat FORMAT =
      CSVFormat.RFC4180.builder().setRecordSeparator('\n').get();

  private PlainCsv() {}

  /** Takes {@code SHEET} to read it, or {@code SHEET CELLS} to write it from saved cells. */
  public static void main(String[] arguments) throws IOException {
    Path sheet = Path.of(arguments[0]);
    System.out.println(arguments.length == 1 ? read(sheet) : write(sheet, Path.of(arguments[1])));
  }

  /** Saves a sheet's cells, each after its length, so that loading them is one copy. */
  static void saveCells(Path sheet, Path cells) throws IOException {
    try (CSVParser parser = FORMAT.parse(Files.newBufferedReader(sheet));
        Writer out = Files.newBufferedWriter(cells, StandardCharsets.ISO_8859_1)) {
      for (CSVRecord record : parser) {
        out.write(record.size());
        for (String cell : record) {
          out.write(cell.length());
          out.write(cell);
        }
      }
    }
  }

  private static long read(Path sheet) throws IOException {
    try (CSVParser parser = FORMAT.parse(Files.newBufferedReader(sheet))) {
      return parser.stream().count();
    }
  }

  private static long write(Path sheet, Path cells) throws IOException {
    String all = Files.readString(cells, StandardCharsets.ISO_8859_1);
    try (var printer = new CSVPrinter(Files.newBufferedWriter(sheet), FORMAT)) {
      long rows = 0;
      for (int at = 0; at < all.length(); rows++) {
        for (int left = all.charAt(at++); left > 0; left--) {
          int length = all.charAt(at++);
          printer.print(all.substring(at, at + length));
          at += length;
        }
        printer.println();
      }
      return rows;
    }
  }
}
