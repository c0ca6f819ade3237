package org.dawnsmith.store.internal;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.FileGuard;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.store.internal.json.JsonFile;
import org.dawnsmith.store.internal.json.JsonValue;

/**
 * Studio's {@code allocation.json}, which Dawnsmith follows and never writes.
 *
 * @param keepsOldSeed for generated entries, as in a project without the file
 */
public record AllocationFile(Set<Integer> packages, boolean keepsOldSeed) {
  private static final String NAME = "allocation.json";
  private static final int MAX_SIZE = 64 << 20;
  private static final String OLD_SEED = "identity";

  /**
   * @throws Refusal if the project has the file, and Studio would refuse it
   */
  public static AllocationFile read(Path project) {
    Path file = FileGuard.inside(project, NAME);
    if (!Files.exists(file)) {
      return new AllocationFile(Set.of(), true);
    }
    JsonValue json = JsonFile.decode(file, SafeFiles.read(file, MAX_SIZE)).root();
    JsonValue generated = json.get("generated");
    if (generated.isPresent() && !generated.string().equals(OLD_SEED)) {
      throw generated.refusal("this must be " + Texts.quote(OLD_SEED) + ", or be left out");
    }
    Set<Integer> packages = packageIds(json.get("packages"));
    if (packages.isEmpty()) {
      throw json.get("packages").refusal("this must list at least one package id");
    }
    var names = new HashMap<Tag, String>();
    checkTags(json.get("tags"), packages, names);
    if (json.get("retired").isPresent()) {
      checkTags(json.get("retired"), packages, names);
    }
    return new AllocationFile(packages, generated.isPresent());
  }

  private static Set<Integer> packageIds(JsonValue list) {
    var ids = new HashSet<Integer>();
    for (JsonValue item : list.list(value -> value)) {
      int id = item.hex(4);
      if (id < Asset.NativeEntry.FIRST_PACKAGE || id > Asset.NativeEntry.LAST_PACKAGE) {
        throw item.refusal(item.string() + " is outside 0100 to 0CFF");
      } else if (!ids.add(id)) {
        throw item.refusal(item.string() + " is listed twice");
      }
    }
    return ids;
  }

  private static void checkTags(JsonValue map, Set<Integer> packages, Map<Tag, String> names) {
    for (String name : map.names()) {
      JsonValue value = map.get(name);
      var tag = new Tag(value.hex(8));
      if (!packages.contains(tag.packageId())) {
        throw value.refusal("tag " + tag + " is in none of the file's packages");
      } else if (names.put(tag, name) instanceof String other) {
        throw value.refusal("tag " + tag + " is given to " + Texts.quote(other) + " too");
      }
    }
  }
}
