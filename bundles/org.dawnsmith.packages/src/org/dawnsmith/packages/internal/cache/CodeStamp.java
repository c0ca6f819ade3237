package org.dawnsmith.packages.internal.cache;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Contribution;
import org.dawnsmith.core.internal.Lazy;
import org.dawnsmith.core.internal.PluginVersions;
import org.dawnsmith.core.internal.ProductFolder;
import org.dawnsmith.core.internal.SafeFiles;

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
    var stamp = new CacheWriter();
    try {
      stamp.put(PRODUCT.get());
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
    List<Path> jars = ProductFolder.find().map(CodeStamp::jarsOf).orElse(List.of());
    if (jars.stream().noneMatch(jar -> jar.toFile().getName().startsWith(Contribution.BUILT_IN))) {
      return THIS_PROCESS; // A test or a developer's workspace, whose classes lie elsewhere.
    }
    for (Path jar : jars) {
      FileStamp file = FileStamp.of(jar);
      if (Instant.EPOCH.plusNanos(file.changed()).isAfter(start)) {
        return THIS_PROCESS;
      }
      file.putInto(stamp);
    }
    return stamp.digest();
  }

  private static List<Path> jarsOf(Path product) {
    return Stream.of(product, product.resolve("plugins"))
        .flatMap(folder -> SafeFiles.list(folder).stream())
        .filter(file -> file.toString().endsWith(".jar"))
        .toList();
  }
}
