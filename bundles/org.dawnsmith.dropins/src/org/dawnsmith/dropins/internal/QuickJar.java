package org.dawnsmith.dropins.internal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * What the build has written about the product into {@code quick.jar}, the class path of commands.
 * {@code WriteQuickJar} describes each entry.
 */
public record QuickJar(Path file) {
  /** Empty if there is no such entry. */
  public String text(String name) {
    // Not as a resource, which is first looked for in each of Java's own modules.
    try (var zip = new ZipFile(file.toFile())) {
      return zip.getEntry("product/".concat(name)) instanceof ZipEntry entry
          ? new String(zip.getInputStream(entry).readAllBytes(), StandardCharsets.UTF_8)
          : "";
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The file of the product that an entry names. */
  public Path beside(String name) {
    return file.resolveSibling(text(name));
  }

  /** The {@code plugin.xml} of each of our bundles, by id. */
  public Map<String, String> contributions() {
    String[] parts = text("contributions").split("\0", -1);
    var table = new LinkedHashMap<String, String>();
    for (int i = 0; i + 1 < parts.length; i += 2) {
      table.put(parts[i], parts[i + 1]);
    }
    return table;
  }
}
