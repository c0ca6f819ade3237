package org.dawnsmith.product;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.fixtures.Harbor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The snapshot command in the packaged product, where LWJGL must find its natives as fragments. */
class SnapshotTest {
  private static final String CRATE = "810B8006/Placement/30";
  private static final Path GAME = Harbor.FOLDER.resolve("game");

  @TempDir Path home;

  @Test
  void aPictureShowsTheMapAsTheProjectLeavesIt() throws IOException {
    Product product = withDisplay(Map.of());
    product.run("new", "mod", "--name", "Mod", "--game", GAME);
    product.run("set", CRATE, "--position", 0, 0, 500, "--project", "mod");
    Object[] skyward = {"--eye", 0, -5, 500, "--target", 0, 0, 500.3};

    BufferedImage installed = draw(product, Harbor.MAP, "--game", GAME, skyward);
    BufferedImage edited = draw(product, Harbor.MAP, "--project", "mod", skyward);

    assertEquals(List.of(160, 100), List.of(edited.getWidth(), edited.getHeight()));
    assertEquals(installed.getRGB(2, 2), edited.getRGB(2, 2));
    assertNotEquals(installed.getRGB(80, 50), edited.getRGB(80, 50));
  }

  /**
   * Under another name, Mesa's driver gets the compressed mips and the filtering of a real card.
   */
  @Test
  void aGraphicsCardDrawsTheSameTexturesAsSoftware() throws IOException {
    String written = new Product(home).run("sample", "demo").out();
    String map = written.replaceFirst("(?s).*\\bMap +(\\w+).*", "$1");
    Object[] close = {"--frame", "crate_01"};
    BufferedImage software = draw(withDisplay(Map.of()), map, "--project", "demo/project", close);
    BufferedImage card =
        draw(
            withDisplay(Map.of("force_gl_renderer", "A Card")),
            map,
            "--project",
            "demo/project",
            close);

    int difference = 0;
    for (int at = 0; at < 160 * 100; at++) {
      int[] one = software.getRaster().getPixel(at % 160, at / 160, new int[3]);
      int[] other = card.getRaster().getPixel(at % 160, at / 160, new int[3]);
      difference += IntStream.range(0, 3).map(band -> Math.abs(one[band] - other[band])).sum();
    }
    assertTrue(difference > 0, "the same code has drawn both");
    assertTrue(
        difference < 3 * 3 * 160 * 100,
        "on average, a channel differs by more than 3: " + difference);
  }

  @Test
  void withNoDisplayOrAnOldDriverItRefusesAndWritesNothing() {
    Map<String, Product> causes =
        Map.of(
            "needs a display",
            new Product(home),
            "needs OpenGL 3.3, but the graphics driver offers only 2.1",
            withDisplay(Map.of("MESA_GL_VERSION_OVERRIDE", "2.1")));
    causes.forEach(
        (cause, product) -> {
          Product.Result result =
              product.run("snapshot", "--map", Harbor.MAP, "map.png", "--game", GAME);

          assertEquals(1, result.code(), result.err());
          assertTrue(result.err().contains(cause) && !result.err().contains("\tat "), result.err());
          assertFalse(Files.exists(home.resolve("map.png")));
        });
  }

  @Test
  void listingTheCommandsLoadsNeitherSwtNorLwjgl() {
    new Product(home, Map.of("DAWNSMITH_JAVA_OPTS", "-Xlog:class+load:file=classes.log"))
        .run("--help");

    String loaded = Folders.text(home.resolve("classes.log"));
    assertTrue(loaded.contains("SnapshotCommand"));
    assertFalse(loaded.contains("org.eclipse.swt.") || loaded.contains("org.lwjgl."));
  }

  private Product withDisplay(Map<String, String> more) {
    var environment = new HashMap<>(more);
    environment.put("DISPLAY", System.getenv("DISPLAY"));
    return new Product(home, environment);
  }

  private BufferedImage draw(
      Product product, Object map, String option, Object folder, Object... camera)
      throws IOException {
    Product.Result result =
        product.run(
            Stream.concat(
                    Stream.of(
                        "snapshot",
                        "--map",
                        map,
                        "map.png",
                        "--width",
                        160,
                        "--height",
                        100,
                        option,
                        folder),
                    Stream.of(camera))
                .toArray());
    assertEquals(0, result.code(), result.err());
    return ImageIO.read(home.resolve("map.png").toFile());
  }
}
