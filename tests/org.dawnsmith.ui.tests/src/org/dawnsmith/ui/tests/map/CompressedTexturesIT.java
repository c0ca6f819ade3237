package org.dawnsmith.ui.tests.map;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.dawnsmith.fixtures.Harbor;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.OverlayCatalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.render.internal.gl.GlSurface;
import org.dawnsmith.render.internal.gl.Renderer;
import org.dawnsmith.scene.geometry.Texture;
import org.dawnsmith.scene.geometry.TextureFormat;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.lwjgl.opengl.GL11;
import org.lwjgl.opengl.GL13;

/**
 * A real graphics card is given compressed mips as they are stored. Here the driver unpacks them
 * again, and must find the pixels that our own decoder does.
 */
class CompressedTexturesIT {
  private static final Tag HEADER = Tag.of(0x300, 0);
  private static final Tag RESIDENT = Tag.of(0x300, 1);
  private static final Tag STREAMED = Tag.of(0x300, 2);
  private static final int WIDTH = 44;
  private static final int HEIGHT = 10;
  private static final int MIPS = 6;
  private static final int STREAMED_MIPS = 2;

  /** Drivers may round the colours between a block's two ends either way. */
  private static final int ROUNDING = 2;

  private final Shell shell = new Shell(Display.getCurrent());

  @AfterEach
  void closeShell() {
    shell.dispose();
  }

  @Test
  void everyMipOfEachFormatReachesTheDriverCompressedAndWhole() throws Exception {
    GlSurface.in(shell);
    for (int dxgi : new int[] {72, 75, 78, 99}) {
      Catalog game = gameWith(dxgi);
      Texture texture = Texture.read(game, HEADER);
      for (int first : new int[] {0, 1, 3, 5}) {
        upload(game, texture.width(first));
        assertEquals(GL11.GL_NO_ERROR, GL11.glGetError());
        for (int mip = first; mip < MIPS; mip++) {
          assertUploaded(texture.rgba(game, mip, 0), mip - first, dxgi + ", mip " + mip);
        }
      }
    }
  }

  private static void assertUploaded(byte[] expected, int level, String what) {
    int flat = GL11.GL_TEXTURE_2D;
    assertEquals(1, GL11.glGetTexLevelParameteri(flat, level, GL13.GL_TEXTURE_COMPRESSED), what);
    ByteBuffer found = ByteBuffer.allocateDirect(4 * WIDTH * HEIGHT);
    GL11.glGetTexImage(flat, level, GL11.GL_RGBA, GL11.GL_UNSIGNED_BYTE, found);
    for (int at = 0; at < expected.length; at++) {
      assertEquals(expected[at] & 0xFF, found.get(at) & 0xFF, ROUNDING, what + ", byte " + at);
    }
  }

  /** As for a card with every extension. These types are the renderer's own. */
  private static void upload(Catalog game, int longestSide) throws ReflectiveOperationException {
    Class<?> driver = inRenderer("Driver");
    Constructor<?> card = driver.getDeclaredConstructors()[0];
    Method decode =
        inRenderer("GpuTexture")
            .getDeclaredMethod("decode", Catalog.class, Tag.class, int.class, driver);
    card.setAccessible(true);
    decode.setAccessible(true);
    ((Supplier<?>)
            decode.invoke(
                null, game, HEADER, longestSide, card.newInstance(false, true, true, true, 4096)))
        .get();
  }

  private static Class<?> inRenderer(String name) throws ClassNotFoundException {
    return Renderer.class.getClassLoader().loadClass(Renderer.class.getPackageName() + "." + name);
  }

  /** Random blocks, in mips whose sides are no whole number of them. */
  private static Catalog gameWith(int dxgi) {
    byte[] large = blocks(dxgi, 0, STREAMED_MIPS);
    byte[] small = blocks(dxgi, STREAMED_MIPS, MIPS);
    ByteBuffer header = ByteBuffer.allocate(0x28).order(ByteOrder.LITTLE_ENDIAN);
    header.putInt(0, large.length + small.length).putInt(4, dxgi).putInt(0x24, STREAMED.value());
    header.putShort(0x0E, (short) WIDTH).putShort(0x10, (short) HEIGHT);
    header.putShort(0x12, (short) 1).putShort(0x14, (short) 1);
    header.put(0x17, (byte) MIPS).put(0x18, (byte) STREAMED_MIPS);
    Catalog base = Harbor.game();
    return new OverlayCatalog(
        base,
        List.of(
            item(HEADER, RESIDENT, Entry.typeInfo(32, 1), header.array()),
            item(RESIDENT, HEADER, Entry.typeInfo(40, 1), small),
            item(STREAMED, Tag.NONE, Entry.typeInfo(40, 1), large)));
  }

  private static byte[] blocks(int dxgi, int firstMip, int endMip) {
    TextureFormat format = TextureFormat.of(dxgi).orElseThrow();
    long size =
        IntStream.range(firstMip, endMip)
            .mapToLong(
                mip -> format.byteSize(Math.max(1, WIDTH >> mip), Math.max(1, HEIGHT >> mip)))
            .sum();
    var bytes = new byte[(int) size];
    new Random(dxgi + firstMip).nextBytes(bytes);
    return bytes;
  }

  private static OverlayCatalog.Item item(Tag tag, Tag reference, int type, byte[] bytes) {
    return new OverlayCatalog.Item(
        new Entry(tag, reference.value(), type, bytes.length, Entry.Origin.INSTALLED),
        TagData.wrap(tag, bytes));
  }
}
