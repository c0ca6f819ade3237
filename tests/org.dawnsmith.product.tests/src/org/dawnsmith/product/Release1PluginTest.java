package org.dawnsmith.product;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.Map;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The example plugin as release 1 had it, whose layout declares no label and no edit kind. */
class Release1PluginTest {
  @TempDir Path folder;
  private Product user;

  @Test
  void itBuildsPassesItsTestsAndEditsItsRows() {
    Path plugin =
        Folders.copy(
            Product.ROOT.resolve("tests/fixtures/release-1-plugin"), folder.resolve("plugin"));
    Maven.verify(plugin, Map.of("DAWNSMITH_HOME", Product.FOLDER.toString()));
    user =
        new Product(
            folder.resolve("home"),
            Map.of("DAWNSMITH_GAME", folder.resolve("sample/game").toString()));
    Path project = folder.resolve("sample/project");
    succeed("sample", folder.resolve("sample"));
    succeed("plugin", "install", plugin.resolve("target/com.example.waypoints.jar"));
    String buoy = succeed("objects", "--layout", "com.example.Waypoint").split("\\s")[0];

    succeed("set", buoy, "--position", -3, 0, 0, "--project", project);
    succeed("extract", buoy.substring(0, 8), folder.resolve("route.bin"), "--project", project);
    Product.Result copy = user.run("copy", buoy, "--project", project);

    // The route was 35 m long, and starts 3 m earlier now.
    assertEquals(
        38, TagData.wrap(Tag.NONE, Folders.bytes(folder.resolve("route.bin"))).f32(0x18), 1e-3);
    assertEquals(1, copy.code());
    assertTrue(copy.err().contains("cannot be copied"), copy.err());
  }

  private String succeed(Object... arguments) {
    Product.Result result = user.run(arguments);
    assertEquals(0, result.code(), result.err());
    return result.out();
  }
}
