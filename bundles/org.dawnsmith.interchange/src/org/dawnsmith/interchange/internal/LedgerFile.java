package org.dawnsmith.interchange.internal;

import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.core.internal.FileGuard;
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

  /** The same for the same facts in the same order. */
  public static String digest(Iterable<Map.Entry<String, String>> facts) {
    MessageDigest digest = Sha256.newDigest();
    facts.forEach(fact -> digest.update(line(fact)));
    return Sha256.finish(digest).substring(0, DIGITS);
  }

  /** Empty if this clone has no such ledger, or a crash has wiped it. */
  public Optional<SortedMap<String, String>> read() {
    var facts = new TreeMap<String, String>();
    read(facts::put);
    return facts.isEmpty() ? Optional.empty() : Optional.of(facts);
  }

  /** Gives each fact with its value; none where {@link #read()} is empty. */
  public void read(BiConsumer<String, String> action) {
    if (!Files.isRegularFile(path())) {
      return;
    }
    var bytes = new ByteArrayInputStream(SafeFiles.read(path(), LARGEST));
    new BufferedReader(new InputStreamReader(bytes, StandardCharsets.UTF_8))
        .lines()
        .forEach(
            line -> {
              int tab = line.lastIndexOf('\t');
              if (tab >= 0) {
                action.accept(line.substring(0, tab), line.substring(tab + 1));
              }
            });
  }

  public void write(Iterable<Map.Entry<String, String>> facts) {
    SafeFiles.LOCAL.replace(
        path(),
        out -> {
          var buffered = new BufferedOutputStream(out);
          for (Map.Entry<String, String> fact : facts) {
            buffered.write(line(fact));
          }
          buffered.flush();
        });
  }

  private static byte[] line(Map.Entry<String, String> fact) {
    return (fact.getKey() + '\t' + fact.getValue() + '\n').getBytes(StandardCharsets.UTF_8);
  }

  private Path path() {
    return FileGuard.local(project, "exports/" + id + ".tsv");
  }
}
