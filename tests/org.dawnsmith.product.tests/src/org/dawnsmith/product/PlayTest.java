package org.dawnsmith.product;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.Map;
import org.dawnsmith.fixtures.Folders;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlayTest {
  @TempDir Path home;

  @Test
  void theSampleMissionPlaysInLuaWithoutSwtAndAlsoInAWindow() {
    String links = home.resolve("links").toString();
    var headless =
        new Product(
            home,
            Map.of(
                "DAWNSMITH_LINK_DIR",
                links,
                "DAWNSMITH_JAVA_OPTS",
                "-Xlog:class+load:file=classes.log"));
    assertEquals(0, headless.run("sample", "demo").code());
    Folders.copy(
        home.resolve("demo/project/scripts"), home.resolve("demo/game/bin/x64/Sunrise/scripts"));

    Product.Result result =
        headless.run("play", "--headless", "--seconds", "0.1", "--game", "demo/game");
    assertEquals(0, result.code(), result.err());
    assertTrue(result.out().contains("stage=start result=committed"), result.out());
    String loaded = Folders.text(home.resolve("classes.log"));
    assertTrue(loaded.contains("Lua54Natives"));
    assertFalse(loaded.contains("org.eclipse.swt.") || loaded.contains("org.lwjgl."));

    Product.Result refused = headless.run("play", "--game", "demo/game");
    assertEquals(1, refused.code());
    assertTrue(refused.err().contains("--headless"), refused.err());

    Product.Result windowed =
        new Product(home, Map.of("DAWNSMITH_LINK_DIR", links, "DISPLAY", System.getenv("DISPLAY")))
            .run("play", "--seconds", "1", "--game", "demo/game");
    assertEquals(0, windowed.code(), windowed.err());
    assertTrue(windowed.out().strip().endsWith("ev=stop"), windowed.out());
  }
}
