package org.dawnsmith.bench.start;

import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.dawnsmith.bench.Amount;
import org.dawnsmith.bench.Benchmark;
import org.dawnsmith.bench.Goal;
import org.dawnsmith.bench.Ratio;
import org.dawnsmith.bench.Timing;
import org.dawnsmith.bench.Worlds;
import org.dawnsmith.fields.internal.classes.ClassSet;
import org.dawnsmith.fields.internal.classes.RegistryReader;

/** Opening a generated tag registry of the real one's size, with and without indentation. */
public final class RegistryBench implements Benchmark {
  private static final int WARM_UP = 15;
  private static final int ROUNDS = 21;
  private static final int SIZE = 15_000_000;
  private static final int FIRST_CLASS = 0x80800000;
  private static final int FIELDS = 12;
  private static final List<String> TYPES = List.of("u32", "f32", "tagref", "strhash", "array");

  @Override
  public String name() {
    return "registry";
  }

  @Override
  public List<Ratio> run(Worlds worlds) throws Exception {
    var ratios = new ArrayList<Ratio>();
    Path file = Files.createTempFile("registry", ".json");
    try {
      for (String indent : List.of("  ", "")) {
        int classes = write(file, indent);
        List<Amount> times =
            Timing.medians(
                WARM_UP,
                ROUNDS,
                Timing.whole(() -> open(file, classes)),
                Timing.whole(() -> skip(file)));
        String form = indent.isEmpty() ? "without spaces" : "indented";
        ratios.add(
            new Ratio(
                "opening 15 MB, " + form + " / Gson skipping it",
                times.get(0),
                times.get(1),
                Goal.within(2)));
      }
    } finally {
      Files.delete(file);
    }
    return ratios;
  }

  private static void open(Path file, int classes) {
    var opened = new ClassSet(RegistryReader.read(file));
    if (opened.members(FIRST_CLASS + classes - 1).size() != FIELDS) {
      throw new IllegalStateException("The last class lacks fields");
    }
  }

  private static void skip(Path file) throws IOException {
    try (var json = new JsonReader(Files.newBufferedReader(file))) {
      json.skipValue();
    }
  }

  /** Returns the number of classes. Keys are sorted, so the types come after their users. */
  private static int write(Path file, String indent) throws IOException {
    var random = new Random(1);
    var names = new ArrayList<Integer>();
    int classes = 0;
    try (var json = new JsonWriter(Files.newBufferedWriter(file))) {
      json.setIndent(indent);
      json.beginObject().name("build").beginObject().name("id").value("86657").endObject();
      json.name("classes").beginArray();
      for (; Files.size(file) + 32L * names.size() < SIZE; classes++) {
        json.beginObject().name("align").value(8).name("category").value("generated");
        json.name("class").value(id(FIRST_CLASS + classes)).name("fields").beginArray();
        for (int field = 0; field < FIELDS; field++) {
          writeField(json, field, random, names);
        }
        json.endArray().name("name").value("s_class_" + classes);
        json.name("size").value(16 * FIELDS).endObject();
      }
      json.endArray().name("enums").beginArray().endArray().name("field_types").beginArray();
      for (String type : TYPES) {
        json.beginObject().name("align").value(4).name("id").value(TYPES.indexOf(type));
        json.name("kind").value("scalar").name("name").value(type);
        json.name("size").value(type.equals("array") ? 16 : 4).endObject();
      }
      json.endArray().name("format").value("sunrise-tag-registry").name("names").beginObject();
      for (int hash : names) {
        json.name(id(hash)).value("field_" + Integer.toHexString(hash));
      }
      json.endObject().name("version").value(1).endObject();
    }
    return classes;
  }

  private static void writeField(JsonWriter json, int index, Random random, List<Integer> names)
      throws IOException {
    int type = random.nextInt(TYPES.size());
    int hash = random.nextInt();
    json.beginObject().name("confidence").value("inferred");
    if (TYPES.get(type).equals("array")) {
      json.name("element").value(id(FIRST_CLASS + random.nextInt(1000)));
    }
    json.name("name").value("field_" + Integer.toHexString(hash)).name("name_hash").value(id(hash));
    json.name("offset").value(16 * index).name("type").value(type).endObject();
    if (index % 4 == 0) {
      names.add(hash);
    }
  }

  private static String id(int value) {
    return "0x%08X".formatted(value);
  }
}
