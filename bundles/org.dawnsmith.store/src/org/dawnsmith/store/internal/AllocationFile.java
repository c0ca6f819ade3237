package org.dawnsmith.store.internal;

import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.LooseFile;
import org.dawnsmith.model.LooseFiles;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.store.internal.json.JsonFile;
import org.dawnsmith.store.internal.json.JsonValue;
import org.dawnsmith.store.internal.json.StudioJson;

/**
 * A project's {@code allocation.json}, which gives each loose tag its number for good.
 *
 * @param packages in the order in which they were taken
 * @param keepsOldSeed for generated entries, as in a project without the file
 * @param tags by name, also of files that are gone
 * @param retired numbers that are never used again
 */
public record AllocationFile(
    List<Integer> packages,
    boolean keepsOldSeed,
    SortedMap<String, Tag> tags,
    SortedMap<String, Tag> retired) {
  /** Of a project without the file. */
  public static final AllocationFile ABSENT =
      new AllocationFile(
          List.of(), true, Collections.emptySortedMap(), Collections.emptySortedMap());

  static final int LARGEST = 64 << 20;

  private static final String OLD_SEED = "identity";

  /** The rest of a package is left for the manifests that a build makes. */
  private static final int TAGS_PER_PACKAGE = 7168;

  /** Hears of a name whose number is another's, as after Git has merged the file by lines. */
  public interface Repeats {
    void found(String name, Tag tag, Refusal refusal);
  }

  /**
   * @throws Refusal if the project has the file, and Studio would refuse it
   */
  public static AllocationFile of(Path project, LooseFiles files) {
    return files.allocation().map(file -> read(project, file)).orElse(ABSENT);
  }

  static AllocationFile read(Path project, LooseFile file) {
    return read(JsonFile.decode(project.resolve(file.path()), file.bytes()));
  }

  public static AllocationFile read(JsonFile file) {
    return read(
        file,
        (name, tag, refusal) -> {
          throw refusal;
        });
  }

  /** As {@link #read(JsonFile)}, but without the names that repeat an earlier one's number. */
  public static AllocationFile read(JsonFile file, Repeats repeats) {
    JsonValue json = file.rootWithoutRepeats("; keep one of them");
    JsonValue generated = json.get("generated");
    if (generated.isPresent() && !generated.string().equals(OLD_SEED)) {
      throw generated.refusal("this must be " + Texts.quote(OLD_SEED) + ", or be left out");
    }
    List<Integer> packages = packageIds(json.get("packages"));
    if (packages.isEmpty()) {
      throw json.get("packages").refusal("this must list at least one package id");
    }
    var names = new HashMap<Tag, String>();
    SortedMap<String, Tag> retired =
        json.get("retired").isPresent()
            ? tags(json.get("retired"), packages, names, repeats)
            : ABSENT.retired;
    return new AllocationFile(
        packages, generated.isPresent(), tags(json.get("tags"), packages, names, repeats), retired);
  }

  /** Whether a file is meant as one, valid or not. */
  public static boolean isOne(JsonFile file) {
    try {
      return file.text().contains("\"packages\"") && file.root().get("packages").isPresent();
    } catch (Refusal notJson) {
      return false;
    }
  }

  /**
   * With a number for each name that has none and is not retired.
   *
   * @param nextPackage gives an id beside those that are taken so far
   */
  public AllocationFile numbering(
      Collection<String> names, ToIntFunction<List<Integer>> nextPackage) {
    var ids = new ArrayList<>(packages);
    var numbered = new TreeMap<>(tags);
    var used = new HashMap<Integer, Integer>();
    Stream.concat(tags.values().stream(), retired.values().stream())
        .forEach(tag -> used.merge(tag.packageId(), tag.index() + 1, Math::max));
    for (String name :
        names.stream()
            .filter(name -> !tags.containsKey(name) && !retired.containsKey(name))
            .sorted(
                Comparator.comparing((String name) -> !name.endsWith(".spawn_points"))
                    .thenComparing(Comparator.naturalOrder()))
            .toList()) {
      int id =
          ids.stream()
              .filter(each -> used.getOrDefault(each, 0) < TAGS_PER_PACKAGE)
              .findFirst()
              .orElseGet(() -> nextPackage.applyAsInt(ids));
      if (!ids.contains(id)) {
        ids.add(id);
      }
      numbered.put(name, Tag.of(id, used.merge(id, 1, Integer::sum) - 1));
    }
    return new AllocationFile(ids, keepsOldSeed, numbered, retired);
  }

  /** Without some packages, and so without the names in them. */
  public AllocationFile without(Collection<Integer> ids) {
    var keptTags = new TreeMap<>(tags);
    var keptRetired = new TreeMap<>(retired);
    keptTags.values().removeIf(tag -> ids.contains(tag.packageId()));
    keptRetired.values().removeIf(tag -> ids.contains(tag.packageId()));
    return new AllocationFile(
        packages.stream().filter(id -> !ids.contains(id)).toList(),
        keepsOldSeed,
        keptTags,
        keptRetired);
  }

  /** The files with this as their allocation. */
  public LooseFiles in(LooseFiles files) {
    return new LooseFiles(
        files.byPath().with(LooseFiles.ALLOCATION, LooseFile.of(LooseFiles.ALLOCATION, bytes())),
        tags);
  }

  public byte[] bytes() {
    var json = new JsonObject();
    if (keepsOldSeed) {
      json.addProperty("generated", OLD_SEED);
    }
    json.add(
        "packages",
        StudioJson.array(
            packages, id -> new JsonPrimitive("0x" + Numbers.hex(id.intValue()).substring(4))));
    json.add("retired", table(retired));
    json.add("tags", table(tags));
    return StudioJson.writeStable(json);
  }

  private static JsonObject table(Map<String, Tag> numbers) {
    var json = new JsonObject();
    numbers.forEach((name, tag) -> json.addProperty(name, "0x" + tag));
    return json;
  }

  private static List<Integer> packageIds(JsonValue list) {
    var ids = new LinkedHashSet<Integer>();
    for (JsonValue item : list.list(value -> value)) {
      int id = item.hex(4);
      if (id < Asset.NativeEntry.FIRST_PACKAGE || id > Asset.NativeEntry.LAST_PACKAGE) {
        throw item.refusal(item.string() + " is outside 0100 to 0CFF");
      } else if (!ids.add(id)) {
        throw item.refusal(item.string() + " is listed twice");
      }
    }
    return List.copyOf(ids);
  }

  private static SortedMap<String, Tag> tags(
      JsonValue map, List<Integer> packages, Map<Tag, String> names, Repeats repeats) {
    var tags = new TreeMap<String, Tag>();
    for (String name : map.names()) {
      JsonValue value = map.get(name);
      var tag = new Tag(value.hex(8));
      if (!packages.contains(tag.packageId())) {
        throw value.refusal("tag " + tag + " is in none of the file's packages");
      } else if (names.putIfAbsent(tag, name) instanceof String other) {
        String cause = "tag %s is given to %s too; \"dawnsmith resolve\" gives one a new number";
        repeats.found(name, tag, value.refusal(cause.formatted(tag, Texts.quote(other))));
      } else {
        tags.put(name, tag);
      }
    }
    return tags;
  }
}
