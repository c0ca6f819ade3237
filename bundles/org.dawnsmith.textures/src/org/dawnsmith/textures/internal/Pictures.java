package org.dawnsmith.textures.internal;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Objects;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.dawnsmith.core.Refusal;

/** Reads PNG and JPEG files. */
public final class Pictures {
  /** More than the largest picture takes with all its mips, and no compression. */
  static final int LARGEST_FILE = 1 << 30;

  private static final byte[] JPEG = {(byte) 0xFF, (byte) 0xD8, (byte) 0xFF};

  private static final Pattern LOST_PIXELS =
      Pattern.compile("(?i)truncated|premature end|bad \\w+ code");

  private Pictures() {}

  public record Size(int width, int height) {}

  @FunctionalInterface
  private interface Reading<T> {
    T from(ImageReader reader) throws IOException;
  }

  /**
   * @param subject names the picture in a refusal: its file, or its place in another file
   * @throws Refusal if it is damaged, too large or of another format
   */
  public static Bitmap read(Object subject, byte[] bytes) {
    return open(subject, bytes, reader -> decode(subject, reader, bytes));
  }

  /**
   * Reads only the header.
   *
   * @throws Refusal as {@link #read} does
   */
  public static Size sizeOf(Object subject, byte[] bytes) {
    return open(subject, bytes, reader -> new Size(reader.getWidth(0), reader.getHeight(0)));
  }

  private static <T> T open(Object subject, byte[] bytes, Reading<T> reading) {
    if (!isPicture(bytes)) {
      throw refusal(subject, "it is neither a PNG nor a JPEG picture");
    }
    String format = PngFile.starts(bytes) ? "PNG" : "JPEG";
    ImageReader reader = ImageIO.getImageReadersByFormatName(format).next();
    try (var stream = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
      reader.setInput(stream, true, true);
      Bitmap.checkSize(subject, reader.getWidth(0), reader.getHeight(0));
      return reading.from(reader);
    } catch (IOException e) {
      throw refusal(subject, "the " + format + " file is damaged: " + e.getMessage());
    } finally {
      reader.dispose();
    }
  }

  private static Bitmap decode(Object subject, ImageReader reader, byte[] bytes)
      throws IOException {
    // Java fills what a JPEG file lacks with grey, and only warns.
    var damage = new ArrayList<String>();
    reader.addIIOReadWarningListener((source, warning) -> damage.add(Objects.toString(warning)));
    BufferedImage image = reader.read(0);
    if (image.getColorModel().getColorSpace().getType() == ColorSpace.TYPE_CMYK) {
      throw refusal(subject, "its colours are in CMYK, for print; save it as RGB");
    }
    for (String warning : damage) {
      if (LOST_PIXELS.matcher(warning).find()) {
        throw new IOException(warning);
      }
    }
    return bitmap(image, PngFile.starts(bytes) ? PngFile.clearGrey(bytes) : -1);
  }

  /**
   * As {@link #read}, for a file that is known to be no DDS file. It turns a photo upright, which
   * glTF forbids for its pictures.
   */
  static Bitmap readFile(Path file, byte[] bytes) {
    if (!isPicture(bytes)) {
      throw Refusal.in(file, "it is not a PNG, JPEG or DDS file");
    }
    Bitmap stored = read(file, bytes);
    return PngFile.starts(bytes) ? stored : JpegOrientation.upright(stored, bytes);
  }

  private static boolean isPicture(byte[] bytes) {
    return PngFile.starts(bytes) || Arrays.equals(JPEG, Arrays.copyOf(bytes, JPEG.length));
  }

  private static Refusal refusal(Object subject, String cause) {
    return subject instanceof Path file ? Refusal.in(file, cause) : Refusal.about(subject, cause);
  }

  private static Bitmap bitmap(BufferedImage image, int clearGrey) {
    var pixels = ByteBuffer.allocate(image.getWidth() * image.getHeight() * Bitmap.CHANNELS);
    // Java takes grey for linear light, and would brighten it.
    boolean isGrey = image.getColorModel().getNumColorComponents() == 1;
    int extraBits = image.getColorModel().getComponentSize(0) - Byte.SIZE;
    for (int y = 0; y < image.getHeight(); y++) {
      for (int x = 0; x < image.getWidth(); x++) {
        int argb = image.getRGB(x, y);
        int rgb = isGrey ? (image.getRaster().getSample(x, y, 0) >> extraBits) * 0x010101 : argb;
        int alpha = clearGrey < 0 ? argb >>> 24 : (rgb & 0xFF) == clearGrey ? 0 : 0xFF;
        pixels.putInt(rgb << Byte.SIZE | alpha);
      }
    }
    return new Bitmap(image.getWidth(), image.getHeight(), pixels.array());
  }
}
