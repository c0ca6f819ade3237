package org.dawnsmith.product;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.fixtures.Harbor;
import org.dawnsmith.fixtures.Jars;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A plugin's way from {@code plugin new} to a build's receipt, with nothing but the release. */
class PluginTest {
  private static final String LIGHT = "810B8013/Light/200";
  private static final String RULES =
      "<plugin><extension point='org.dawnsmith.compiler.rules'>%s</extension></plugin>";

  @TempDir Path home;
  private Product product;

  @BeforeEach
  void buryALight() {
    product = new Product(home, Map.of("DAWNSMITH_GAME", Harbor.FOLDER.resolve("game").toString()));
    Harbor.copy("rows", home);
    assertEquals(0, product.run("set", LIGHT, "--position", 0, 0, -5, "--project", "rows").code());
  }

  @Test
  void aNewPluginBuildsInstallsShowsInTheReceiptAndGoesAgain() {
    assertEquals(0, product.run("plugin", "new", "my lights").code());
    Maven.verify(home.resolve("my lights"), Map.of());

    assertEquals(
        0, product.run("plugin", "install", "my lights/target/com.example.mylights.jar").code());

    assertTrue(receipt().contains("BuriedLights: " + LIGHT + " is underground"));
    String listed = product.run("plugins").out();
    assertTrue(
        listed.matches(
            "(?s)plugin +com.example.mylights +1.0.0 +my lights\n.*\nrule +com.example.mylights.BuriedLights +com.example.mylights\n.*"),
        listed);
    assertEquals(0, product.run("plugin", "remove", "com.example.mylights").code());
    String status = product.run("status", "--project", "rows").out();
    assertTrue(status.matches("(?s).*\nplugin +com.example.mylights +1.0.0 +missing\n"), status);
    Product.Result refused = product.run("build", "--project", "rows");
    assertEquals(1, refused.code());
    assertTrue(
        refused.err().contains("needs the plugin com.example.mylights 1.0.0"), refused.err());
    assertEquals(
        0, product.run("plugin", "drop", "com.example.mylights", "--project", "rows").code());
    assertFalse(receipt().contains("BuriedLights"));
  }

  @Test
  void faultyPluginsAreNamedAndStopOnlyBuilds() {
    Path dropins = home.resolve(".local/share/dawnsmith/dropins");
    Folders.write(dropins.resolve("torn.jar"), "not a jar");
    Jars.plugin(
        dropins.resolve("newer.jar"),
        "com.example.newer",
        "Import-Package: org.dawnsmith.compiler;version=\"[9,10)\"\n",
        null);
    Jars.plugin(
        dropins.resolve("cycle.jar"),
        "com.example.cycle;singleton:=true",
        "",
        RULES.formatted(
            "<rule id='com.example.A' after='com.example.B'/><rule id='com.example.B' after='com.example.A'/>"));
    Jars.plugin(
        dropins.resolve("greedy.jar"),
        "com.example.greedy;singleton:=true",
        "",
        "<plugin><extension point='org.dawnsmith.cli.commands'><command id='plugin'/></extension></plugin>");

    Product.Result listed = product.run("plugins", "--json");
    JsonObject json = JsonParser.parseString(listed.out()).getAsJsonObject();
    assertEquals(
        List.of(2, 2, 5),
        Stream.of("plugins", "notLoaded", "problems")
            .map(name -> json.getAsJsonArray(name).size())
            .toList(),
        listed.out());
    assertTrue(
        listed
            .err()
            .matches("(?s).*com.example.newer: it needs .*org.dawnsmith.compiler.*torn.jar.*"),
        listed.err());

    assertEquals(0, product.run("set", LIGHT, "--position", 0, 0, 1, "--project", "rows").code());
    Product.Result build = product.run("build", "--project", "rows");
    assertEquals(1, build.code());
    assertTrue(
        build.err().contains("cycle: rule com.example.A of com.example.cycle, rule com.example.B"),
        build.err());

    assertEquals(0, product.run("plugin", "remove", "com.example.cycle").code());
    assertTrue(receipt().contains(LIGHT));
  }

  private String receipt() {
    Product.Result build = product.run("build", "--project", "rows", "--json");
    assertEquals(0, build.code(), build.err());
    return Folders.text(
        Path.of(
            JsonParser.parseString(build.out()).getAsJsonObject().get("receipt").getAsString()));
  }
}
