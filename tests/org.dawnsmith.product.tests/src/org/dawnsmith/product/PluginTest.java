package org.dawnsmith.product;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonParser;
import java.io.File;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.fixtures.Harbor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Follows {@code docs/plugins.md}, with the very files that it shows. */
class PluginTest {
  private static final String LIGHT = "810B8013/Light/200";

  @TempDir Path home;

  @Test
  void theManualsPluginBuildsInstallsRunsAndGoesAgain() {
    var product = new Product(home);
    Path project = Harbor.copy("rows", home);
    Object[] build = {
      "build", "--project", project, "--game", Harbor.FOLDER.resolve("game"), "--json"
    };
    assertEquals(
        0,
        product
            .run(
                "set",
                LIGHT,
                "--position",
                0,
                0,
                -5,
                "--project",
                project,
                "--game",
                Harbor.FOLDER.resolve("game"))
            .code());

    assertEquals(0, product.run("plugin", "install", buildPlugin()).code());

    String receipt =
        JsonParser.parseString(product.run(build).out())
            .getAsJsonObject()
            .get("receipt")
            .getAsString();
    assertTrue(Folders.text(Path.of(receipt)).contains(LIGHT + " is underground"));
    Folders.write(home.resolve(".local/share/dawnsmith/dropins/broken.jar"), "not a jar");
    Product.Result listed = product.run("plugins");
    assertTrue(
        listed
            .out()
            .lines()
            .anyMatch(line -> line.matches("rule +com.example.BuriedLights +com.example.lights")),
        listed.out());
    assertTrue(listed.err().contains("broken.jar"), listed.err());

    assertEquals(0, product.run("plugin", "remove", "com.example.lights").code());
    Product.Result without = product.run(build);
    assertEquals(0, without.code(), without.err());
    assertFalse(without.out().contains("underground"), without.out());
  }

  private Path buildPlugin() {
    Pattern.compile("^`([\\w/.-]+)`:\n\n```\\w*\n(.*?)```", Pattern.DOTALL | Pattern.MULTILINE)
        .matcher(Folders.text(Product.ROOT.resolve("docs/plugins.md")))
        .results()
        .forEach(file -> Folders.write(home.resolve(file.group(1)), file.group(2)));
    String classPath =
        SafeFiles.list(Product.FOLDER.resolve("plugins")).stream()
            .map(Path::toString)
            .collect(Collectors.joining(File.pathSeparator));
    Path jar = home.resolve("lights.jar");
    Path classes = home.resolve("classes");
    tool(
        "javac",
        "--release",
        21,
        "-proc:none",
        "-cp",
        classPath,
        "-d",
        classes,
        home.resolve("BuriedLights.java"));
    tool(
        "jar",
        "--create",
        "--file",
        jar,
        "--manifest",
        home.resolve("META-INF/MANIFEST.MF"),
        "-C",
        home,
        "plugin.xml",
        "-C",
        classes,
        ".");
    return jar;
  }

  private static void tool(String name, Object... arguments) {
    String[] words = Stream.of(arguments).map(Object::toString).toArray(String[]::new);
    assertEquals(0, ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, words));
  }
}
