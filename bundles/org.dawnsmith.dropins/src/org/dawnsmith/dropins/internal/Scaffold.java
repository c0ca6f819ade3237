package org.dawnsmith.dropins.internal;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.FileGuard;
import org.dawnsmith.core.internal.SafeFiles;

/**
 * The Maven project of a new plugin, with a rule and its test.
 *
 * @param id the bundle's id, and its Java package
 */
public record Scaffold(String id, String name) {
  private static final String TEMPLATES = "template/";
  private static final Pattern PLACEHOLDER = Pattern.compile("@(\\w+)@");
  private static final Pattern PACKAGE = Pattern.compile("[a-z][a-z0-9_]*(\\.[a-z][a-z0-9_]*)+");
  private static final Pattern NAME =
      Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N} '.,:&+()_-]*");

  /** The product's Java runtime has no compiler to ask. */
  private static final List<String> KEYWORDS =
      List.of(
"""
abstract assert boolean break byte case catch char class const continue default do double
else enum extends false final finally float for goto if implements import instanceof int
interface long native new null package private protected public return short static
strictfp super switch synchronized this throw throws transient true try void volatile while
"""
              .split("\\s"));

  /** By the names of their templates. */
  private static final Map<String, String> FILES =
      Map.of(
          "pom.xml", "pom.xml",
          "README.md", "README.md",
          "gitignore", ".gitignore",
          "plugin.xml", "src/main/resources/plugin.xml",
          "BuriedLightsRule.txt", "src/main/java/@folder@/BuriedLightsRule.java",
          "BuriedLightsRuleTest.txt", "src/test/java/@folder@/BuriedLightsRuleTest.java");

  /**
   * @throws Refusal if the id or the name cannot be used
   */
  public Scaffold {
    if (!PACKAGE.matcher(id).matches() || !isJavaName(id) || id.startsWith("java.")) {
      throw new Refusal(
          "The id \""
              + id
              + "\" must also serve as a Java package: lower-case words, none of them a keyword, joined by dots, such as com.example.waypoints");
    } else if (!PluginJar.isOwnId(id)) {
      throw new Refusal(
          "The id " + id + " is reserved; start it with a name of your own, such as com.example");
    } else if (!NAME.matcher(name).matches()) {
      throw new Refusal(
          "The name \""
              + name
              + "\" must start with a letter or a digit, and hold only those, spaces and ' . , : & + ( ) _ -");
    }
  }

  /** An id that follows from a folder's name. */
  public static String idFor(Path folder) {
    String word = nameFor(folder).toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]", "");
    return "com.example." + (isJavaName(word) ? word : "plugin" + word);
  }

  /** A name that follows from a folder's. */
  public static String nameFor(Path folder) {
    String words =
        Objects.toString(folder.toAbsolutePath().normalize().getFileName(), "")
            .replaceAll("[^\\p{L}\\p{M}\\p{N}]+", " ")
            .strip();
    return words.isEmpty() ? "Plugin" : words;
  }

  /**
   * Writes all of the project, or nothing.
   *
   * @param product the Dawnsmith that it builds against, unless its build is told of another
   * @throws Refusal if the folder exists and is not empty
   */
  public List<Path> write(Path folder, Path product) {
    FileGuard.outputFolder(folder);
    boolean existed = Files.exists(folder, LinkOption.NOFOLLOW_LINKS);
    if (existed
        && !(Files.isDirectory(folder)
            && SafeFiles.list(folder).stream().allMatch(entry -> entry.endsWith(".git")))) {
      throw Refusal.in(folder, "a new plugin needs a folder that is empty or does not exist yet");
    }
    Map<String, String> values =
        Map.of(
            "id",
            id,
            "folder",
            id.replace('.', '/'),
            "name",
            name,
            "xmlName",
            escaped(name),
            "xmlProduct",
            escaped(
                product.toAbsolutePath().normalize().toString().replace(File.separatorChar, '/')));
    var files = new TreeMap<Path, String>();
    FILES.forEach(
        (template, path) ->
            files.put(folder.resolve(filled(path, values)), filled(template(template), values)));
    try {
      files.forEach(
          (file, text) -> SafeFiles.LOCAL.replace(file, text.getBytes(StandardCharsets.UTF_8)));
    } catch (Refusal e) {
      files
          .keySet()
          .forEach(
              file ->
                  SafeFiles.LOCAL.discard(
                      existed ? folder.resolve(folder.relativize(file).getName(0)) : folder));
      throw e;
    }
    return List.copyOf(files.keySet());
  }

  private static boolean isJavaName(String text) {
    return Stream.of(text.split("\\.", -1))
        .allMatch(word -> word.matches("[a-z]\\w*") && !KEYWORDS.contains(word));
  }

  private static String filled(String template, Map<String, String> values) {
    return PLACEHOLDER
        .matcher(template)
        .replaceAll(found -> Matcher.quoteReplacement(values.get(found.group(1))));
  }

  private static String escaped(String text) {
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
  }

  private static String template(String name) {
    try (InputStream in =
        Objects.requireNonNull(Scaffold.class.getResourceAsStream(TEMPLATES + name), name)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
