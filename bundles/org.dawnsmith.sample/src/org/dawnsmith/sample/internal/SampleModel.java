package org.dawnsmith.sample.internal;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.FileGuard;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.sample.internal.art.RepeatingTexture;
import org.dawnsmith.sample.internal.art.ShapeBuilder;
import org.dawnsmith.sample.internal.art.Totem;

/** Writes a model as a modder's tool would: an OBJ file with Y up, its materials and pictures. */
public final class SampleModel {
  private SampleModel() {}

  /** Returns the OBJ file. */
  public static Path write(Path folder) {
    FileGuard.outputFolder(folder);
    var shape = new StringBuilder("mtllib totem.mtl\no totem\n");
    var materials = new StringBuilder();
    Totem.shape()
        .triangles()
        .forEach(
            (surface, corners) -> {
              String picture = surface.name() + ".png";
              SafeFiles.LOCAL.replace(folder.resolve(picture), png(surface));
              materials.append("newmtl " + surface.name() + "\nmap_Kd " + picture + "\n");
              shape.append("usemtl " + surface.name() + "\n");
              appendFaces(corners, shape);
            });
    write(folder.resolve("totem.mtl"), materials);
    return write(folder.resolve("totem.obj"), shape);
  }

  private static Path write(Path file, StringBuilder text) {
    SafeFiles.LOCAL.replace(file, text.toString().getBytes(StandardCharsets.UTF_8));
    return file;
  }

  private static void appendFaces(List<ShapeBuilder.Vertex> corners, StringBuilder text) {
    for (int i = 0; i < corners.size(); i++) {
      ShapeBuilder.Vertex corner = corners.get(i);
      text.append("v " + Numbers.rounded(withYUp(corner.position())))
          .append("\nvt " + Numbers.rounded(corner.u(), 4))
          .append(" " + Numbers.rounded(1 - corner.v(), 4))
          .append("\nvn " + Numbers.rounded(withYUp(corner.normal())))
          .append(i % 3 == 2 ? "\nf -3/-3/-3 -2/-2/-2 -1/-1/-1\n" : "\n");
    }
  }

  private static Vec3 withYUp(Vec3 vector) {
    return new Vec3(vector.x(), vector.z(), -vector.y());
  }

  private static byte[] png(RepeatingTexture surface) {
    int side = surface.pixels();
    var image = new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB);
    for (int y = 0; y < side; y++) {
      for (int x = 0; x < side; x++) {
        image.setRGB(x, y, surface.paint().at((x + 0.5) / side, (y + 0.5) / side));
      }
    }
    var bytes = new ByteArrayOutputStream();
    try (var stream = new MemoryCacheImageOutputStream(bytes)) {
      ImageIO.write(image, "png", stream);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }
}
