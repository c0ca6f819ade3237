package org.dawnsmith.authoring.internal.reading;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;
import org.dawnsmith.fixtures.Folders;

/** Writes a .gltf file from pieces of JSON, in which a single quote stands for a double one. */
public final class GltfText {
  public static final int BYTE = 5120;
  public static final int UNSIGNED_BYTE = 5121;
  public static final int SHORT = 5122;
  public static final int UNSIGNED_SHORT = 5123;
  public static final int FLOAT = 5126;

  private final Map<String, List<String>> lists = new LinkedHashMap<>();
  private final StringBuilder more = new StringBuilder();

  /** Adds an item to one of the file's lists, and returns its number. */
  public int add(String list, String item, Object... values) {
    List<String> items = lists.computeIfAbsent(list, name -> new ArrayList<>());
    items.add(item.formatted(values));
    return items.size() - 1;
  }

  /** Adds a property to the root. */
  public GltfText with(String property) {
    more.append(',').append(property);
    return this;
  }

  public int view(int componentType, String more, double... numbers) {
    int width = componentType == FLOAT ? 4 : componentType >= SHORT ? 2 : 1;
    ByteBuffer bytes = ByteBuffer.allocate(width * numbers.length).order(ByteOrder.LITTLE_ENDIAN);
    for (double number : numbers) {
      switch (width) {
        case 4 -> bytes.putFloat((float) number);
        case 2 -> bytes.putShort((short) (int) number);
        default -> bytes.put((byte) (int) number);
      }
    }
    int buffer = add("buffers", "{'uri':'%s'}", dataUri(bytes.array()));
    return add("bufferViews", "{'buffer':%d,'byteLength':%d%s}", buffer, bytes.capacity(), more);
  }

  public int accessor(int componentType, int lanes, String more, double... numbers) {
    return add(
        "accessors",
        "{'bufferView':%d,'componentType':%d,'count':%d,'type':'%s'%s}",
        view(componentType, "", numbers),
        componentType,
        numbers.length / lanes,
        lanes == 1 ? "SCALAR" : "VEC" + lanes,
        more);
  }

  public int floats(int lanes, double... numbers) {
    return accessor(FLOAT, lanes, "", numbers);
  }

  /** The attributes of a triangle at the game's (0, 0, 0), (4, 0, 0) and (0, 2, 0), facing up. */
  public String triangle() {
    return "'POSITION':%d,'NORMAL':%d,'TEXCOORD_0':%d"
        .formatted(
            floats(3, 0, 0, 0, 4, 0, 0, 0, 0, -2),
            floats(3, 0, 1, 0, 0, 1, 0, 0, 1, 0),
            floats(2, 0, 1, 1, 1, 0, 0));
  }

  /** Adds a node with a mesh of one primitive. */
  public GltfText object(String node, String attributes, String primitive) {
    int mesh = add("meshes", "{'primitives':[{'attributes':{%s}%s}]}", attributes, primitive);
    add("nodes", "{'mesh':%d%s}", mesh, node);
    return this;
  }

  /** Adds the triangle with a new material. */
  public GltfText drawnWith(String material, Object... values) {
    return object("", triangle(), ",'material':" + add("materials", material, values));
  }

  /** A texture of one row of ARGB pixels. */
  public int texture(int... pixels) {
    return add("textures", "{'source':%d}", add("images", "{'uri':'%s'}", dataUri(png(pixels))));
  }

  public String text() {
    return lists.entrySet().stream()
        .map(list -> ",\n'" + list.getKey() + "':[" + String.join(",", list.getValue()) + "]")
        .collect(Collectors.joining("", "{'asset':{'version':'2.0'}", more + "}"))
        .replace('\'', '"');
  }

  public Path writeTo(Path file) {
    return Folders.write(file, text());
  }

  public static byte[] png(int... pixels) {
    var image = new BufferedImage(pixels.length, 1, BufferedImage.TYPE_INT_ARGB);
    image.setRGB(0, 0, pixels.length, 1, pixels, 0, pixels.length);
    var bytes = new ByteArrayOutputStream();
    try {
      ImageIO.write(image, "png", bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  public static String dataUri(byte[] bytes) {
    return "data:application/octet-stream;base64," + Base64.getEncoder().encodeToString(bytes);
  }
}
