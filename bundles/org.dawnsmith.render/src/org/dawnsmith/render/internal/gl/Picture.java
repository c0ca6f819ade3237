package org.dawnsmith.render.internal.gl;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Objects;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.PaletteData;

/** The pixels of a drawn frame. */
public final class Picture {
  private final int width;
  private final int height;
  private final int[] bottomUp;

  Picture(int width, int height, int[] bottomUp) {
    this.width = width;
    this.height = height;
    this.bottomUp = bottomUp;
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  /** The colour of a pixel, counted from the top left corner. */
  public int rgb(int x, int y) {
    return bottomUp[(height - 1 - y) * width + Objects.checkIndex(x, width)] & 0xFFFFFF;
  }

  ImageData toImageData() {
    var image = new ImageData(width, height, 32, new PaletteData(0xFF00, 0xFF0000, 0xFF000000));
    IntBuffer topDown = ByteBuffer.wrap(image.data).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
    for (int y = height - 1; y >= 0; y--) {
      topDown.put(bottomUp, y * width, width);
    }
    return image;
  }

  public void writePng(OutputStream out) throws IOException {
    var image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    for (int y = 0; y < height; y++) {
      image.setRGB(0, y, width, 1, bottomUp, (height - 1 - y) * width, width);
    }
    try (var stream = new MemoryCacheImageOutputStream(out)) {
      ImageIO.write(image, "png", stream);
    }
  }
}
