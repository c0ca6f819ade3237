package org.dawnsmith.ui.assets.internal.editor;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.scene.geometry.Texture;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.PaletteData;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;

/** Draws a picture over a chequerboard, as large as fits and with sharp pixels. */
final class Preview {
  private static final int SQUARE = 8;
  private static final Color LIGHT = new Color(0x9A, 0x9A, 0x9A);
  private static final Color DARK = new Color(0x72, 0x72, 0x72);

  private final Canvas canvas;
  private Optional<Image> image = Optional.empty();

  /** What of a texture is shown. */
  enum Channels {
    COLOUR,
    COLOUR_AND_ALPHA,
    RED,
    GREEN,
    BLUE,
    ALPHA;

    String label() {
      return name().charAt(0) + name().substring(1).toLowerCase(Locale.ROOT).replace('_', ' ');
    }
  }

  Preview(Composite parent) {
    canvas = new Canvas(parent, SWT.DOUBLE_BUFFERED);
    canvas.addPaintListener(event -> image.ifPresent(shown -> paint(event.gc, shown)));
    canvas.addDisposeListener(event -> image.ifPresent(Image::dispose));
  }

  /** Decodes one face or slice of a mip. Not for the UI thread. */
  static ImageData decode(Catalog catalog, Texture texture, int mip, int face, Channels channels) {
    byte[] rgba = texture.rgba(catalog, mip, face);
    PaletteData palette =
        switch (channels) {
          case COLOUR, COLOUR_AND_ALPHA -> new PaletteData(0xFF000000, 0xFF0000, 0xFF00);
          default -> {
            int mask = 0xFF000000 >>> Byte.SIZE * (channels.ordinal() - Channels.RED.ordinal());
            yield new PaletteData(mask, mask, mask);
          }
        };
    var data =
        new ImageData(
            texture.width(mip), texture.height(mip), Integer.SIZE, palette, Integer.BYTES, rgba);
    if (channels == Channels.COLOUR_AND_ALPHA) {
      data.alphaData = new byte[data.width * data.height];
      IntStream.range(0, data.alphaData.length)
          .forEach(pixel -> data.alphaData[pixel] = rgba[Integer.BYTES * pixel + 3]);
    }
    return data;
  }

  Canvas control() {
    return canvas;
  }

  void show(Optional<ImageData> picture) {
    image.ifPresent(Image::dispose);
    image = picture.map(data -> new Image(canvas.getDisplay(), data));
    canvas.redraw();
  }

  private void paint(GC gc, Image shown) {
    Rectangle size = shown.getBounds();
    Rectangle room = canvas.getClientArea();
    double zoom = Math.min((double) room.width / size.width, (double) room.height / size.height);
    zoom = zoom >= 1 ? Math.floor(zoom) : zoom;
    int width = Math.max(1, (int) (size.width * zoom));
    int height = Math.max(1, (int) (size.height * zoom));
    var area = new Rectangle((room.width - width) / 2, (room.height - height) / 2, width, height);
    gc.setClipping(area);
    for (int y = 0; y < height; y += SQUARE) {
      for (int x = 0; x < width; x += SQUARE) {
        gc.setBackground((x + y) / SQUARE % 2 == 0 ? LIGHT : DARK);
        gc.fillRectangle(area.x + x, area.y + y, SQUARE, SQUARE);
      }
    }
    gc.setInterpolation(zoom >= 1 ? SWT.NONE : SWT.HIGH);
    gc.drawImage(shown, 0, 0, size.width, size.height, area.x, area.y, width, height);
  }
}
