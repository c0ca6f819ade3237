package org.dawnsmith.authoring.internal.reading;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonParseException;
import com.google.gson.Strictness;
import de.javagl.jgltf.impl.v2.Asset;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.GlTFChildOfRootProperty;
import de.javagl.jgltf.impl.v2.GlTFProperty;
import de.javagl.jgltf.model.io.RawGltfData;
import de.javagl.jgltf.model.io.v2.RawBinaryGltfDataReaderV2;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.store.internal.json.JsonFile;
import org.eclipse.jdt.annotation.Nullable;

/** A glTF file in either form, with the bytes that it holds or names. */
final class GltfDocument implements GltfSource {
  private static final int MAGIC = 0x46546C67;
  private static final int HEADER_SIZE = 12;
  private static final byte[] LFS_POINTER =
      "version https://git-lfs".getBytes(StandardCharsets.US_ASCII);
  private static final Pattern JSON_PATH = Pattern.compile("path \\$\\.?(\\S+)");
  private static final Pattern UNDERSTOOD =
      Pattern.compile(
          "KHR_(materials_.*|lights_.*|texture_transform|mesh_quantization)|EXT_mesh_gpu_instancing");

  /**
   * JglTF's own reader drops a value that the schema rules out, such as a rotation with 1.0000001
   * in it, which exporters do write. Gson fills the same classes with the values as they are.
   */
  private static final Gson GSON = new GsonBuilder().setStrictness(Strictness.STRICT).create();

  private final Path file;
  private final GlTF gltf;
  private final @Nullable ByteBuffer binaryChunk;
  private final NamedFiles outside;
  private final Map<Integer, ByteBuffer> buffers = new HashMap<>();

  private GltfDocument(Path file, byte[] json, @Nullable ByteBuffer binaryChunk) {
    this.file = file;
    this.binaryChunk = binaryChunk;
    outside = new NamedFiles(file);
    gltf = parse(JsonFile.decode(file, json));
    if (!(gltf.getAsset() instanceof Asset asset
        && String.valueOf(asset.getVersion()).startsWith("2"))) {
      throw refusal("it is not a glTF 2.0 file; export it as one");
    }
    for (String extension : orNone(gltf.getExtensionsRequired())) {
      if (!UNDERSTOOD.matcher(String.valueOf(extension)).matches()) {
        throw refusal(
            "it needs the extension "
                + Texts.quote(String.valueOf(extension))
                + "; export it without compression, and with PNG or JPEG pictures");
      }
    }
  }

  /** The content decides the form, whatever the file is called. */
  static GltfDocument read(Path file) {
    byte[] bytes = SafeFiles.read(file, ModelLimits.LARGEST_FILE);
    ByteBuffer all = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    if (Arrays.equals(LFS_POINTER, Arrays.copyOf(bytes, LFS_POINTER.length))) {
      throw Refusal.in(file, "it is only Git LFS's pointer to the model; run \"git lfs pull\"");
    } else if (bytes.length < HEADER_SIZE || all.getInt(0) != MAGIC) {
      return new GltfDocument(file, bytes, null);
    } else if (all.getInt(4) != 2) {
      throw Refusal.in(file, "it is not a glTF 2.0 file; export it as one");
    } else if (Integer.toUnsignedLong(all.getInt(8)) > bytes.length) {
      throw Refusal.in(file, "it is cut short; export it again");
    }
    RawGltfData raw;
    try {
      raw = RawBinaryGltfDataReaderV2.readBinaryGltf(all);
    } catch (IOException | RuntimeException e) {
      throw Refusal.in(file, "its chunks are damaged; export it again");
    }
    ByteBuffer json = raw.getJsonData();
    // Some exporters pad the text with zeros in place of spaces.
    while (json.hasRemaining() && json.get(json.limit() - 1) == 0) {
      json.limit(json.limit() - 1);
    }
    return new GltfDocument(file, bytesOf(json), raw.getBinaryData());
  }

  @Override
  public Path file() {
    return file;
  }

  @Override
  public GlTF gltf() {
    return gltf;
  }

  @Override
  public ByteBuffer buffer(int number) {
    return buffers.computeIfAbsent(number, this::load);
  }

  /** The numbers of a property, which must be as many as it has by default. */
  float[] numbers(float @Nullable [] given, float[] byDefault, String what) {
    if (given != null && given.length != byDefault.length) {
      throw refusal(what + " must have " + byDefault.length + " numbers");
    }
    return given == null ? byDefault : given;
  }

  /** An extension's object, bound to a class. */
  <T> Optional<T> extension(GlTFProperty owner, String name, Class<T> type) {
    try {
      return Optional.ofNullable(owner.getExtensions())
          .map(all -> all.get(name))
          .map(value -> GSON.fromJson(GSON.toJsonTree(value), type));
    } catch (JsonParseException | IllegalArgumentException e) {
      throw refusal("its " + name + " has a value of the wrong kind");
    }
  }

  /** What a URI holds or names. Nothing is fetched from a network. */
  byte[] content(String uri) {
    if (!uri.startsWith("data:")) {
      // Not every exporter escapes a name.
      return outside.read(unescaped(uri), uri);
    }
    try {
      return Base64.getDecoder().decode(uri.substring(uri.indexOf(',') + 1));
    } catch (IllegalArgumentException e) {
      throw refusal("the data of " + Texts.quote(uri) + " is not Base64");
    }
  }

  static byte[] bytesOf(ByteBuffer buffer) {
    var bytes = new byte[buffer.remaining()];
    buffer.get(buffer.position(), bytes);
    return bytes;
  }

  static String nameOf(GlTFChildOfRootProperty item, String kind, int number) {
    return item.getName() instanceof String name && !name.isBlank() ? name : kind + " " + number;
  }

  static List<String> extensionsOf(GlTFProperty owner) {
    return owner.getExtensions() == null ? List.of() : List.copyOf(owner.getExtensions().keySet());
  }

  static <T> List<T> orNone(@Nullable List<T> list) {
    return list == null ? List.of() : list;
  }

  private ByteBuffer load(int number) {
    if (at(gltf.getBuffers(), number, "buffer").getUri() instanceof String uri) {
      return ByteBuffer.wrap(content(uri));
    } else if (number == 0 && binaryChunk instanceof ByteBuffer chunk) {
      return chunk;
    }
    throw refusal("buffer " + number + " has no data; export it again, without compression");
  }

  private static String unescaped(String uri) {
    try {
      return URLDecoder.decode(uri.replace("+", "%2B"), StandardCharsets.UTF_8);
    } catch (IllegalArgumentException notEscaped) {
      return uri;
    }
  }

  private static GlTF parse(JsonFile json) {
    try {
      if (GSON.fromJson(json.text(), GlTF.class) instanceof GlTF parsed) {
        return parsed;
      }
      throw Refusal.in(json.path(), "the file is empty");
    } catch (JsonParseException | IllegalArgumentException e) {
      json.root(); // Says best what is wrong with the syntax, if anything is.
      Matcher place = JSON_PATH.matcher(Objects.requireNonNullElse(e.getMessage(), ""));
      throw Refusal.in(
          json.path(),
          "it is not valid glTF"
              + (place.find() ? "; look at " + Texts.quote(place.group(1)) : ""));
    }
  }
}
