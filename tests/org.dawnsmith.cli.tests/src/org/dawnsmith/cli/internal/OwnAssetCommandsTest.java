package org.dawnsmith.cli.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class OwnAssetCommandsTest extends OnTheSample {
  private static final int ORANGE = 0xFFE07010;

  @Test
  void aMeshGetsANewLookThatLoadsStrictlyAndCanBeTakenBack() throws IOException {
    String mesh = firstTag("--class", "mesh", "--name", "anchor");
    String material = firstTag("--class", "material", "--used-by", mesh);
    ok("texture", "new", picture());
    ok("material", "clone", material, "rusty");
    ok("material", "texture", "rusty", 0, "orange");
    ok("material", "use", "rusty", mesh, material);
    ok("assets", "rename", "orange", "rust");
    ok("assets", "renumber", "rust", "--package", "0C01");

    assertEquals(
        "rust",
        text(
            run(
                    "tags",
                    "--json",
                    "--class",
                    "texture",
                    "--name",
                    "rust",
                    "--used-by",
                    firstTag("--class", "material", "--used-by", mesh))
                .json()
                .getAsJsonArray()
                .get(0)
                .getAsJsonObject(),
            "name"));
    assertEquals(
        List.of("delta", "texture", "material"),
        ok("status").lines().skip(1).map(line -> line.split(" ")[0]).toList());
    ok("build");
    assertTrue(run("assets", "delete", "rust").err().contains("the material \"rusty\""));
    ok("revert", mesh, "rusty", "rust");
    assertEquals("No models, materials or textures.", ok("assets"));
  }

  @Test
  void anImportedPictureIsWhatAnExportWrites() throws IOException {
    String texture = "verdigris:texture";
    Path png = home.resolve("out.png");
    Path dds = home.resolve("out.dds");
    ok("texture", "export", texture, dds);

    assertTrue(run("texture", "import", texture, picture()).err().contains("scaled from 3 x 5"));
    ok("texture", "export", texture, png, "--mip", 1);

    int colour = ImageIO.read(png.toFile()).getRGB(0, 0);
    IntStream.of(0, 8, 16)
        .forEach(shift -> assertEquals(ORANGE >> shift & 0xFF, colour >> shift & 0xFF, 5));
    assertTrue(run("texture", "export", texture, png, "--mip", 99).err().contains("no mip 99"));
    assertEquals(2, run("texture", "export", texture, home.resolve("out.jpg")).code());
    ok("texture", "import", texture, dds);
    assertTrue(ok("status").endsWith("No changes."));
  }

  @Test
  void anEntryOfAGroupGoesByTheNameThatIsListedForIt() throws IOException {
    ok("texture", "new", picture());
    String pixels = ok("assets", "show", "orange").lines().toList().get(1);

    assertTrue(pixels.contains("orange.pixels"), pixels);
    assertEquals(pixels.split(" +")[1], ok("tags", "--used-by", "orange.texture").substring(0, 8));
  }

  private String firstTag(String option, String value, String second, String other) {
    return ok("tags", option, value, second, other).substring(0, 8);
  }

  private Path picture() throws IOException {
    var image = new BufferedImage(3, 5, BufferedImage.TYPE_INT_ARGB);
    IntStream.range(0, 15).forEach(at -> image.setRGB(at % 3, at / 3, ORANGE));
    ImageIO.write(image, "png", home.resolve("orange.png").toFile());
    return home.resolve("orange.png");
  }
}
