package org.dawnsmith.bench.large;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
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

  /** Saves a sheet's cells in a form that costs little to load. */
  static void saveCells(Path sheet, Path cells) throws IOException {
    try (CSVParser parser = FORMAT.parse(Files.newBufferedReader(sheet));
        var out = new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(cells)))) {
      for (CSVRecord record : parser) {
        out.writeByte(record.size());
        for (String cell : record) {
          out.writeUTF(cell);
        }
      }
      out.writeByte(0);
    }
  }

  private static long read(Path sheet) throws IOException {
    try (CSVParser parser = FORMAT.parse(Files.newBufferedReader(sheet))) {
      return parser.stream().count();
    }
  }

  private static long write(Path sheet, Path cells) throws IOException {
    try (var in = new DataInputStream(new BufferedInputStream(Files.newInputStream(cells)));
        var printer = new CSVPrinter(Files.newBufferedWriter(sheet), FORMAT)) {
      long rows = 0;
      for (int count = in.readByte(); count > 0; count = in.readByte()) {
        rows++;
        for (int cell = 0; cell < count; cell++) {
          printer.print(in.readUTF());
        }
        printer.println();
      }
      return rows;
    }
  }
}
