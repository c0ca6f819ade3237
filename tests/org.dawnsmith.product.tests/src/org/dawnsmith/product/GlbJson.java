package org.dawnsmith.product;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.dawnsmith.fixtures.Folders;

/** The nodes of a .glb file, to read and to edit as another program would. */
final class GlbJson {
  /** The JSON comes first, after a header whose fourth word is its length. */
  private static final int HEADER = 20;

  private final Path file;
  private final ByteBuffer bytes;
  private final JsonObject json;

  GlbJson(Path file) {
    this.file = file;
    bytes = ByteBuffer.wrap(Folders.bytes(file)).order(ByteOrder.LITTLE_ENDIAN);
    json =
        JsonParser.parseString(
                new String(bytes.array(), HEADER, bytes.getInt(12), StandardCharsets.UTF_8))
            .getAsJsonObject();
  }

  List<JsonObject> nodes() {
    return json.getAsJsonArray("nodes").asList().stream()
        .map(JsonElement::getAsJsonObject)
        .toList();
  }

  JsonObject node(String name) {
    return nodes().stream()
        .filter(node -> node.get("name").getAsString().equals(name))
        .findFirst()
        .orElseThrow();
  }

  /** Blender's axes are the game's, and glTF has Y up. */
  static void moveTo(JsonObject node, float x, float y, float z) {
    node.add("translation", JsonParser.parseString(List.of(x, z, -y).toString()));
  }

  /** Answers a duplicate under the same parent, named as Blender names it. */
  JsonObject duplicate(JsonObject node) {
    JsonObject copy = node.deepCopy();
    copy.addProperty("name", node.get("name").getAsString() + ".001");
    parentOf(node).getAsJsonArray("children").add(nodes().size());
    json.getAsJsonArray("nodes").add(copy);
    return copy;
  }

  void delete(JsonObject node) {
    parentOf(node).getAsJsonArray("children").remove(numberOf(node));
    List.copyOf(node.keySet()).forEach(node::remove);
  }

  Path save() {
    byte[] text = json.toString().getBytes(StandardCharsets.UTF_8);
    int padding = -text.length & 3;
    int rest = HEADER + bytes.getInt(12);
    var out =
        ByteBuffer.allocate(HEADER + text.length + padding + bytes.capacity() - rest)
            .order(ByteOrder.LITTLE_ENDIAN);
    out.put(bytes.array(), 0, HEADER)
        .put(text)
        .put(" ".repeat(padding).getBytes(StandardCharsets.UTF_8));
    out.put(bytes.array(), rest, bytes.capacity() - rest);
    return Folders.write(
        file, out.putInt(8, out.capacity()).putInt(12, text.length + padding).array());
  }

  private JsonObject parentOf(JsonObject child) {
    return nodes().stream()
        .filter(
            node ->
                node.has("children") && node.getAsJsonArray("children").contains(numberOf(child)))
        .findFirst()
        .orElseThrow();
  }

  private JsonElement numberOf(JsonObject node) {
    return new JsonPrimitive(nodes().indexOf(node));
  }
}
