package org.dawnsmith.dropins.internal;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipInputStream;
import org.dawnsmith.core.Sha256;
import org.eclipse.osgi.util.ManifestElement;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;

/** A plugin's files, in memory, so that it can be replaced or removed while a command runs. */
final class PluginContent {
  private static final int LARGEST = 64 << 20;

  private final Map<String, byte[]> entries = new HashMap<>();
  private final List<Map<String, byte[]>> classPath = new ArrayList<>();
  private final Attributes headers = new Attributes();
  private int size;

  private PluginContent() {}

  static PluginContent read(Path file) throws IOException, BundleException, NeedsFramework {
    var content = new PluginContent();
    if (Files.isDirectory(file)) {
      content.readFolder(file);
    } else {
      content.readJar(file);
    }
    byte[] manifest = content.entries.getOrDefault(JarFile.MANIFEST_NAME, new byte[0]);
    content.headers.putAll(new Manifest(new ByteArrayInputStream(manifest)).getMainAttributes());
    for (ManifestElement clause : content.clauses(Constants.BUNDLE_CLASSPATH)) {
      for (String place : clause.getValueComponents()) {
        content.classPath.add(place.equals(".") ? content.entries : content.readLibrary(place));
      }
    }
    if (content.classPath.isEmpty()) {
      content.classPath.add(content.entries);
    }
    return content;
  }

  Map<String, byte[]> entries() {
    return entries;
  }

  /** The files in each place of its {@code Bundle-ClassPath}. */
  List<Map<String, byte[]>> classPath() {
    return classPath;
  }

  /** Changes with any file's name or bytes. */
  String digest() {
    var listing = new StringBuilder();
    new TreeMap<>(entries)
        .forEach((name, bytes) -> listing.append(Sha256.of(bytes)).append(name).append('\0'));
    return Sha256.of(listing.toString());
  }

  Attributes headers() {
    return headers;
  }

  List<ManifestElement> clauses(String header) throws BundleException {
    return ManifestElement.parseHeader(header, headers.getValue(header))
            instanceof ManifestElement[] clauses
        ? List.of(clauses)
        : List.of();
  }

  private void readFolder(Path folder) throws IOException, NeedsFramework {
    try (Stream<Path> files = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        try (InputStream in = Files.newInputStream(file)) {
          entries.put(
              folder.relativize(file).toString().replace(File.separatorChar, '/'), take(in));
        }
      }
    }
  }

  private void readJar(Path jar) throws IOException, NeedsFramework {
    try (var zip = new ZipFile(jar.toFile())) {
      for (ZipEntry entry : Collections.list(zip.entries())) {
        try (InputStream in = zip.getInputStream(entry)) {
          entries.put(entry.getName(), take(in));
        }
      }
    }
  }

  private Map<String, byte[]> readLibrary(String name) throws IOException, NeedsFramework {
    if (!(entries.get(name) instanceof byte[] jar) || !name.endsWith(".jar")) {
      throw new NeedsFramework("its Bundle-ClassPath has " + name + ", which is not a jar in it");
    }
    var files = new HashMap<String, byte[]>();
    try (var zip = new ZipInputStream(new ByteArrayInputStream(jar))) {
      for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        files.put(entry.getName(), take(zip));
      }
    }
    if (files.isEmpty() || files.keySet().stream().anyMatch(PluginContent::isVersioned)) {
      throw new NeedsFramework("its library " + name + " is no plain jar");
    }
    return files;
  }

  /** Whether a file replaces another on later versions of Java. */
  private static boolean isVersioned(String name) {
    return name.startsWith("META-INF/versions/")
        && name.endsWith(".class")
        && !name.endsWith("/module-info.class");
  }

  private byte[] take(InputStream in) throws IOException, NeedsFramework {
    byte[] bytes = in.readNBytes(LARGEST - size + 1);
    size += bytes.length;
    if (size > LARGEST) {
      throw new NeedsFramework("it unpacks to more than 64 MiB");
    }
    return bytes;
  }
}
