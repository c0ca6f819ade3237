package org.dawnsmith.packages.internal.cache;

import java.io.File;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.SortedSet;
import java.util.TreeSet;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Lazy;
import org.dawnsmith.core.internal.PluginVersions;
import org.dawnsmith.core.internal.SafeFiles;
import org.eclipse.core.runtime.URIUtil;

/**
 * Tells the code of this process from any other: Java, the product's jars and the plugins. Version
 * numbers would not do, as a jar can change and keep its own.
 */
final class CodeStamp {
  /** Stands in where the code cannot be told, so that only this process finds its results. */
  private static final String THIS_PROCESS = SafeFiles.randomHex(32);

  private static final Lazy<String> PRODUCT = new Lazy<>(CodeStamp::ofProduct);

  private CodeStamp() {}

  static String get() {
    var stamp = new CacheWriter().put(PRODUCT.get());
    try {
      PluginVersions.digests()
          .forEach((id, digest) -> stamp.put(id).put(digest.orElse(THIS_PROCESS)));
    } catch (Refusal unreadable) {
      return THIS_PROCESS;
    }
    return stamp.digest();
  }

  /** A jar that is newer than this process may have replaced the one that it runs. */
  private static String ofProduct() {
    Instant start = ProcessHandle.current().info().startInstant().orElse(Instant.EPOCH);
    var stamp = new CacheWriter().put(Runtime.version().toString());
    try {
      for (Path jar : productJars()) {
        FileStamp file = FileStamp.of(jar);
        if (!Files.isRegularFile(jar) || Instant.EPOCH.plusNanos(file.changed()).isAfter(start)) {
          return THIS_PROCESS;
        }
        file.putInto(stamp);
      }
      return stamp.digest();
    } catch (Refusal | URISyntaxException unknown) {
      return THIS_PROCESS;
    }
  }

  /** The jars beside this one, and whatever else the class path names. */
  private static SortedSet<Path> productJars() throws URISyntaxException {
    URL location = CodeStamp.class.getProtectionDomain().getCodeSource().getLocation();
    Path own = URIUtil.toFile(URIUtil.toURI(location)).toPath().toAbsolutePath();
    var jars = new TreeSet<>(List.of(own));
    SafeFiles.list(Objects.requireNonNull(own.getParent())).stream()
        .filter(file -> file.toString().endsWith(".jar"))
        .forEach(jars::add);
    for (String item : System.getProperty("java.class.path").split(File.pathSeparator)) {
      jars.add(Path.of(item).toAbsolutePath());
    }
    return jars;
  }
}
