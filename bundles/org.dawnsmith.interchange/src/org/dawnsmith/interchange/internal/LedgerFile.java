package org.dawnsmith.interchange.internal;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.core.internal.FileGuard;
import org.dawnsmith.core.internal.FileText;
import org.dawnsmith.core.internal.SafeFiles;

/** Facts about exports, one a line, in a project's {@code .local}. An import can do without. */
public record LedgerFile(Path project, String id) {
  private static final long LARGEST = 512L << 20;
  private static final int DIGITS = 16;

  /** The ledgers of the .glb exports that this clone has made or imported. */
  public static List<LedgerFile> ofExports(Path project) {
    Path folder = FileGuard.local(project, "exports");
    return Stream.ofNullable(folder.toFile().list())
        .flatMap(Stream::of)
        .filter(name -> name.matches("[0-9A-F]{" + DIGITS + "}\\.tsv"))
        .map(name -> new LedgerFile(project, name.substring(0, DIGITS)))
        .toList();
  }

  /** The same for the same facts. */
  public static String digest(SortedMap<String, String> facts) {
    return digest(bytes(facts));
  }

  /** Empty if this clone has no such ledger, or a crash has wiped it. */
  public Optional<SortedMap<String, String>> read() {
    if (!Files.isRegularFile(path())) {
      return Optional.empty();
    }
    var facts = new TreeMap<String, String>();
    for (String line : FileText.view(SafeFiles.read(path(), LARGEST)).split("\\R")) {
      int tab = line.lastIndexOf('\t');
      if (tab >= 0) {
        facts.put(line.substring(0, tab), line.substring(tab + 1));
      }
    }
    return facts.isEmpty() ? Optional.empty() : Optional.of(facts);
  }

  public void write(SortedMap<String, String> facts) {
    SafeFiles.LOCAL.replace(path(), bytes(facts));
  }

  private static String digest(byte[] bytes) {
    return Sha256.of(bytes).substring(0, DIGITS);
  }

  private static byte[] bytes(SortedMap<String, String> facts) {
    var text = new StringBuilder();
    facts.forEach((fact, value) -> text.append(fact).append('\t').append(value).append('\n'));
    return text.toString().getBytes(StandardCharsets.UTF_8);
  }

  private Path path() {
    return FileGuard.local(project, "exports/" + id + ".tsv");
  }
}
