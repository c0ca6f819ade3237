package org.dawnsmith.product;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dawnsmith.fixtures.Folders;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A transport that is built with the API's jar alone, and a made-up game that this test plays. */
@Timeout(300)
class TransportPluginTest {
  private static final String ID = "com.example.folder";
  private static final String MODULE = "scripts/lib/greeting.lua";

  @TempDir static Path home;
  private static Product user;
  private static Path link;

  @BeforeAll
  static void buildAndInstall() {
    PluginJar.build(
        home.resolve("folder.jar"),
        ID,
        """
        Require-Bundle: org.eclipse.equinox.common
        Import-Package: org.dawnsmith.live;version="[1.1,2)",org.dawnsmith.core,
         org.dawnsmith.core.geometry,org.dawnsmith.packages
        """,
        """
        <plugin><extension point="org.dawnsmith.live.transports">
          <transport id="com.example.folder" label="Files" class="com.example.folder.FolderTransport"/>
        </extension></plugin>
        """,
        List.of(Product.ROOT.resolve("tests/fixtures/folder-transport/FolderTransport.java")));

    user = new Product(home, Map.of("DAWNSMITH_GAME", home.resolve("demo/game").toString()));
    link = home.resolve("demo/game/link");
    succeed(user.run("sample", "demo"));
    succeed(user.run("plugin", "install", "folder.jar"));
  }

  @Test
  void installingItDoesNotChangeTheDefault() {
    List<JsonElement> listed =
        json("live", "transports").getAsJsonObject().getAsJsonArray("transports").asList();

    assertEquals(2, listed.size());
    assertEquals(
        JsonParser.parseString("{id: '" + ID + "', label: 'Files', reloads: true}"), listed.get(1));
  }

  @Test
  void watchMirrorsItsGameAndNamesItsFault() throws Exception {
    String map = json("maps").getAsJsonArray().get(0).getAsJsonObject().get("tag").getAsString();
    List<String> keys = keysOfTheLargestTable();
    String table = keys.getFirst().substring(0, 8);
    send("world", map + " 1 2 3\n" + table + " 1 9 8 7\n");

    Product.Running watch = start("live", "watch", "--transport", ID, "--json");
    try {
      await(watch, () -> Folders.text(watch.out()).contains("[9.0,8.0,7.0]"));
      send("world", map + " 4 5 6\n" + table + " 1 9 8 70\n");
      await(watch, () -> Folders.text(watch.out()).matches("(?s).*4.0,5.0,6.0[^\n]*70.0[^\n]*\n"));
      JsonObject seen =
          JsonParser.parseString(Folders.text(watch.out()).lines().toList().getLast())
              .getAsJsonObject();
      assertEquals(
          JsonParser.parseString(
              "[{handle: 1, generation: 1, key: '%s', position: [9, 8, 70], shown: model}]"
                  .formatted(keys.get(1))),
          seen.get("objects"));
      assertTrue(seen.get("hidden").toString().contains(keys.get(0)), seen.toString());
      assertFalse(seen.get("hidden").toString().contains('"' + keys.get(1) + '"'));

      send("world", map + " 4 5 6\n" + table + " 1 9 8 NaN\n");
      Product.Result ended = watch.finish();
      assertEquals(1, ended.code());
      assertTrue(ended.err().matches("(?s).*no valid pose.*transport " + ID + ".*"), ended.err());
    } finally {
      watch.process().destroy();
    }
  }

  @Test
  void updateWritesTheScriptsThenHasItsGameReloadThem() throws Exception {
    Path script = Folders.write(home.resolve("demo/project/" + MODULE), "return 'old'\n");
    succeed(start("install").finish());
    Path installed;
    try (Stream<Path> files = Files.walk(home.resolve("demo/game"))) {
      installed = files.filter(file -> file.endsWith(MODULE)).findFirst().orElseThrow();
    }
    Folders.write(script, "\nreturn 'new'\n");
    send("world", "");

    Product.Running update = start("update", "--transport", ID, "--json");
    await(update, () -> Files.exists(link.resolve("request")));
    assertEquals("\nreturn 'new'\n", Folders.text(installed));
    assertTrue(installed.toString().contains("/" + Folders.text(link.resolve("request")) + "/"));
    Files.delete(link.resolve("request"));
    send("reply", "RELOADED\n2\n\n");
    assertEquals(
        JsonParser.parseString(
            """
            {pid: null, simulated: false, written: ['%s'], deleted: [], reloaded: 2, changes: [],
             needsRestart: false, advice: [], installed: false, problems: []}
            """
                .formatted(MODULE)),
        JsonParser.parseString(succeed(update.finish())));

    Product.Running reload = start("live", "reload", "--transport", ID);
    await(reload, () -> Files.exists(link.resolve("request")));
    send("reply", "FAILED\n0\n" + MODULE + ":2: no greeting\n");
    Product.Result failed = reload.finish();
    assertEquals(1, failed.code());
    assertTrue(failed.err().contains("project/" + MODULE + ":2: no greeting"), failed.err());
  }

  @Test
  void noOtherBundleNamesSharedMemory() throws IOException {
    Pattern names =
        Pattern.compile(
            "(?i)shared.?memory|live[./]memory|SunriseStudio\\.|DAWNSMITH_LINK_DIR|/dev/shm");
    Path bundles = Product.ROOT.resolve("bundles");
    var naming = new ArrayList<String>();
    try (Stream<Path> files = Files.walk(bundles)) {
      for (Path file : files.toList()) {
        String path = bundles.relativize(file).toString();
        if (path.matches("[^/]+/(src/.*\\.java|schema/.+|plugin.xml|META-INF/MANIFEST.MF)")) {
          // A lower bundle may lend it a package, unless that is the link service.
          String text = Folders.text(file);
          if (!path.startsWith("org.dawnsmith.live/")) {
            text = text.replaceAll("x-friends:=\"[^\"]*\"", "");
          }
          if (names.matcher(text).find()) {
            naming.add(path);
          }
        }
      }
    }

    assertTrue(naming.removeIf(path -> path.startsWith("org.dawnsmith.live.memory/")));
    assertEquals(List.of(), naming);
  }

  /** In the order of their rows. */
  private static List<String> keysOfTheLargestTable() {
    var keys = new ArrayList<String>();
    for (JsonElement object : json("objects", "--layout", "Placement").getAsJsonArray()) {
      keys.add(object.getAsJsonObject().get("key").getAsString());
    }
    List<String> largest = List.of();
    for (String key : keys) {
      List<String> table = keys.stream().filter(k -> k.startsWith(key.substring(0, 8))).toList();
      largest = table.size() > largest.size() ? table : largest;
    }
    return largest.stream()
        .sorted(Comparator.comparing(key -> Integer.parseInt(key.split("/")[2], 16)))
        .toList();
  }

  private static void send(String name, String text) throws IOException {
    Path draft = Folders.write(link.resolve(name + ".new"), text);
    Files.move(draft, link.resolve(name), StandardCopyOption.ATOMIC_MOVE);
  }

  private static void await(Product.Running command, BooleanSupplier condition)
      throws InterruptedException {
    while (!condition.getAsBoolean()) {
      assertTrue(command.process().isAlive(), () -> Folders.text(command.err()));
      Thread.sleep(20);
    }
  }

  private static Product.Running start(Object... arguments) {
    return user.start(
        Stream.concat(Stream.of(arguments), Stream.of("--project", "demo/project")).toArray());
  }

  private static JsonElement json(Object... arguments) {
    Object[] all = Stream.concat(Stream.of(arguments), Stream.of("--json")).toArray();
    return JsonParser.parseString(succeed(start(all).finish()));
  }

  private static String succeed(Product.Result result) {
    assertEquals(0, result.code(), result.err());
    return result.out();
  }
}
