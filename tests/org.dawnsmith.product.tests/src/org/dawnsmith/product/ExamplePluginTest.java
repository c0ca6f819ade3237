package org.dawnsmith.product;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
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
    assertTrue(new GlbJson(temp.resolve("buoys.glb")).node(key(2)).has("mesh"));

    TagData route = builtRoute();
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
        build.err().contains("the project needs the plugin com.example.waypoints 1.0.0"),
        build.err());
    inProject(user, "extract", key(0).substring(0, 8), temp.resolve("route.bin"));
    assertEquals(
        14,
        TagData.wrap(Tag.NONE, Folders.bytes(temp.resolve("route.bin")))
            .f32(offset(0) + LEG_LENGTH),
        1e-3);
  }

  @Test
  void twoClonesEachAddOneAndGitMergesThemIntoARouteThatIsExportedAndBuilt() {
    git(project, "init", "--initial-branch=main");
    inProject(user, "git-setup");
    commit(project);
    Path ours = project;
    project = temp.resolve("clone");
    git(temp, "clone", ours.toString(), project.toString());
    String far = inProject(user, "copy", key(0), "--position", 8, 3, 0).strip();
    commit(project);
    project = ours;
    String near = inProject(user, "copy", key(0), "--position", 4, 3, 0).strip();
    inProject(user, "remove", key(2));
    commit(project);

    git(project, "pull", "--no-rebase", "--no-edit", temp.resolve("clone").toString(), "main");

    inProject(user, "check");
    inProject(user, "export", temp.resolve("all.csv"));
    Map<String, String> exported = new HashMap<>();
    for (String line : Folders.text(temp.resolve("all.csv")).split("\n")) {
      if (line.contains(LAYOUT)) {
        exported.put(line.split(",")[0], line.split(",")[2]);
      }
    }
    assertEquals(Map.of(key(0), "0", near, "4", far, "8", key(1), "12", key(3), "32"), exported);
    assertRoute(builtRoute(), 0, 0, 4, 3, 8, 3, 12, 0, 32, 11);
  }

  @Test
  void scatteredCopiesComeBackFromASheetAndFromBlender() {
    List<String> copies =
        inProject(user, "example-scatter", key(3), "--copies", 2).lines().toList();
    Path glb = temp.resolve("buoys.glb");
    inProject(user, "export", glb, key(0), key(1), copies.getFirst());
    inProject(
        user,
        "apply",
        Folders.write(temp.resolve("a.csv"), "key,x,y\n" + copies.getLast() + ",50,5"));
    var file = new GlbJson(glb);
    JsonObject copy =
        file.nodes().stream()
            .filter(node -> node.toString().contains("Waypoint_"))
            .findFirst()
            .orElseThrow();
    assertTrue(copy.has("mesh") && copy.get("name").getAsString().length() < 60, copy::toString);
    GlbJson.moveTo(copy, 40, 5, 0);
    GlbJson.moveTo(file.duplicate(file.node(key(0))), 3, 4, 0);
    file.delete(file.node(key(1)));

    inProject(user, "apply", file.save(), "--remove");

    assertRoute(builtRoute(), 0, 0, 3, 4, 24, 5, 32, 11, 40, 5, 50, 5);
  }

  /** Reads the array by its count and its pointer, and measures the legs itself. */
  private static void assertRoute(TagData route, float... xy) {
    ByteBuffer bytes = ByteBuffer.wrap(route.toArray()).order(ByteOrder.LITTLE_ENDIAN);
    assertEquals(xy.length / 2, bytes.getLong(0x08));
    int row = 0x10 + (int) bytes.getLong(0x10) + 0x10;
    double total = 0;
    for (int i = 0; i < xy.length; i += 2) {
      double leg = i + 2 < xy.length ? Math.hypot(xy[i + 2] - xy[i], xy[i + 3] - xy[i + 1]) : 0;
      assertEquals(xy[i], bytes.getFloat(row + POSITION), 1e-3);
      assertEquals(xy[i + 1], bytes.getFloat(row + POSITION + 4), 1e-3);
      assertEquals(leg, bytes.getFloat(row + LEG_LENGTH), 1e-3);
      total += leg;
      row += 0x30;
    }
    assertEquals(total, bytes.getFloat(TOTAL_LENGTH), 1e-3);
  }

  private TagData builtRoute() {
    inProject(user, "build", "--out", temp.resolve("built"));
    List<Path> packages =
        SafeFiles.list(temp.resolve("built/packages")).stream()
            .filter(file -> file.toString().endsWith(".pkg"))
            .toList();
    return Installation.open(game)
        .withPackages(packages)
        .read(Tag.parse(key(0).substring(0, 8)).orElseThrow());
  }

  private static void commit(Path clone) {
    git(clone, "add", "--all");
    git(clone, "commit", "--message", "Change the fairway");
  }

  private static void git(Path directory, String... arguments) {
    var command =
        new ArrayList<>(
            List.of("git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid"));
    command.addAll(List.of(arguments));
    Product.Result result = UserProgram.run(user, directory, "", command);
    assertEquals(0, result.code(), result.out() + result.err());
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

  private static String key(int buoy) {
    return buoys.get(buoy).get("key").getAsString();
  }

  private static int offset(int buoy) {
    return Integer.parseInt(key(buoy).split("/")[2], 16);
  }

  private String inProject(Product product, Object... arguments) {
    return succeed(
        product, Stream.concat(Stream.of(arguments), Stream.of("--project", project)).toArray());
  }

  private static String succeed(Product product, Object... arguments) {
    Product.Result result = product.run(arguments);
    assertEquals(0, result.code(), result.err());
    return result.out();
  }
}
