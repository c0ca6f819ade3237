package org.dawnsmith.product;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The sample's buoys, for a user who has the example plugin and for a teammate who has not. */
class ExamplePluginTest {
  private static final String LAYOUT = "com.example.Waypoint";
  private static final int POSITION = 0x10;
  private static final int LEG_LENGTH = 0x1C;
  private static final int TOTAL_LENGTH = 0x18;

  @TempDir static Path shared;
  private static Path game;
  private static Product user;
  private static Product teammate;
  private static List<JsonObject> buoys;

  @TempDir Path temp;
  private Path project;

  @BeforeAll
  static void buildAndInstall() {
    Path plugin = shared.resolve("example plugin");
    Folders.copy(Product.ROOT.resolve("releng/example-plugin/src"), plugin.resolve("src"));
    Folders.write(
        plugin.resolve("pom.xml"),
        Folders.text(Product.ROOT.resolve("releng/example-plugin/pom.xml")));
    Maven.verify(plugin, Map.of("DAWNSMITH_HOME", Product.FOLDER.toString()));

    game = shared.resolve("sample/game");
    Map<String, String> environment =
        Map.of("DAWNSMITH_GAME", game.toString(), "DISPLAY", System.getenv("DISPLAY"));
    user = new Product(shared.resolve("user"), environment);
    teammate = new Product(shared.resolve("teammate"), environment);
    succeed(user, "sample", shared.resolve("sample"));
    succeed(user, "plugin", "install", plugin.resolve("target/com.example.waypoints.jar"));
    buoys =
        JsonParser.parseString(succeed(user, "objects", "--layout", LAYOUT, "--json"))
            .getAsJsonArray()
            .asList()
            .stream()
            .map(JsonElement::getAsJsonObject)
            .toList();
  }

  @BeforeEach
  void copyProject() {
    project = Folders.copy(shared.resolve("sample/project"), temp.resolve("project"));
  }

  @Test
  void theyAreListedAndDrawnOnlyWithThePlugin() throws IOException {
    assertEquals(
        List.of("fairway_buoy_1", "fairway_buoy_2", "fairway_buoy_3", "fairway_buoy_4"),
        buoys.stream().map(buoy -> buoy.get("label").getAsString()).toList());
    String map =
        JsonParser.parseString(succeed(user, "maps", "--json"))
            .getAsJsonArray()
            .get(0)
            .getAsJsonObject()
            .get("tag")
            .getAsString();

    assertTrue(isRedAtSecondBuoy(user, map));
    assertFalse(isRedAtSecondBuoy(teammate, map));
  }

  @Test
  void theyAreGroupedExportedAndBuilt() {
    // The route is turned: south in the world is its own +X.
    inProject(user, "group", "create", "Outer", key(2), key(3));
    inProject(user, "group", "move", "Outer", "--by", 0, 12, 0);
    Path sheet = temp.resolve("buoys.csv");
    inProject(user, "export", sheet, key(0));
    Folders.write(sheet, Folders.text(sheet).replaceFirst("(" + key(0) + ",[^,]*),0,", "$1,-8,"));
    inProject(user, "apply", sheet);
    inProject(user, "export", temp.resolve("buoys.glb"), "--group", "Outer");
    assertTrue(nodeOf(key(2), temp.resolve("buoys.glb")).has("mesh"));

    inProject(user, "build", "--out", temp.resolve("built"));

    List<Path> packages =
        SafeFiles.list(temp.resolve("built/packages")).stream()
            .filter(file -> file.toString().endsWith(".pkg"))
            .toList();
    TagData route =
        Installation.open(game)
            .withPackages(packages)
            .read(Tag.parse(key(0).substring(0, 8)).orElseThrow());
    float[] legs = {20, 5, 10, 0};
    for (int buoy = 0; buoy < legs.length; buoy++) {
      assertEquals(legs[buoy], route.f32(offset(buoy) + LEG_LENGTH), 1e-3);
    }
    assertEquals(35, route.f32(TOTAL_LENGTH), 1e-3);
    assertEquals(12, route.f32(offset(2) + POSITION), 1e-3);
    assertTrue(Folders.text(temp.resolve("built/build-receipt.json")).contains(key(3)));
  }

  @Test
  void aTeammateWithoutThePluginKeepsAndMergesTheirEditsButCannotBuild() {
    Path manifest = project.resolve("sunrise.project.json");
    Path base = Folders.write(temp.resolve("base.json"), Folders.bytes(manifest));
    inProject(user, "set", key(0), "--position", -3, 0, 0);
    Path theirs = Folders.write(temp.resolve("theirs.json"), Folders.bytes(manifest));
    Folders.write(manifest, Folders.bytes(base));
    inProject(user, "set", key(1), "--position", 11, 0, 0);
    Path mergedWithPlugin = Folders.write(temp.resolve("ours.json"), Folders.bytes(manifest));
    succeed(user, "merge", base, mergedWithPlugin, theirs);

    succeed(teammate, "merge", base, manifest, theirs);
    assertEquals(Folders.text(mergedWithPlugin), Folders.text(manifest));
    inProject(teammate, "group", "move", "Market lamp", "--by", 1, 0, 0);
    Product.Result build = teammate.run("build", "--project", project);

    assertEquals(1, build.code());
    assertTrue(
        build
            .err()
            .contains(key(0) + ": nothing installed can compile an edit of the layout " + LAYOUT),
        build.err());
    inProject(user, "extract", key(0).substring(0, 8), temp.resolve("route.bin"));
    assertEquals(
        14,
        TagData.wrap(Tag.NONE, Folders.bytes(temp.resolve("route.bin")))
            .f32(offset(0) + LEG_LENGTH),
        1e-3);
  }

  private boolean isRedAtSecondBuoy(Product product, String map) throws IOException {
    Path picture = temp.resolve("buoy.png");
    succeed(
        product,
        "snapshot",
        "--map",
        map,
        picture,
        "--width",
        64,
        "--height",
        64,
        "--eye",
        6,
        -27,
        1,
        "--target",
        6,
        -24,
        0.2);
    int colour = ImageIO.read(picture.toFile()).getRGB(32, 32);
    return (colour >> 16 & 0xFF) > 1.5 * (colour & 0xFF);
  }

  /**
   * A binary glTF file starts with its JSON, after 20 bytes of which the fourth word is its length.
   */
  private static JsonObject nodeOf(String key, Path glb) {
    TagData file = TagData.wrap(Tag.NONE, Folders.bytes(glb));
    return JsonParser.parseString(new String(file.bytes(20, file.i32(12)), StandardCharsets.UTF_8))
        .getAsJsonObject()
        .getAsJsonArray("nodes")
        .asList()
        .stream()
        .map(JsonElement::getAsJsonObject)
        .filter(node -> node.get("name").getAsString().equals(key))
        .findFirst()
        .orElseThrow();
  }

  private static String key(int buoy) {
    return buoys.get(buoy).get("key").getAsString();
  }

  private static int offset(int buoy) {
    return Integer.parseInt(key(buoy).split("/")[2], 16);
  }

  private void inProject(Product product, Object... arguments) {
    succeed(
        product, Stream.concat(Stream.of(arguments), Stream.of("--project", project)).toArray());
  }

  private static String succeed(Product product, Object... arguments) {
    Product.Result result = product.run(arguments);
    assertEquals(0, result.code(), result.err());
    return result.out();
  }
}
