package org.dawnsmith.mods.internal.install;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.store.internal.json.JsonFile;
import org.dawnsmith.store.internal.json.JsonValue;
import org.dawnsmith.store.internal.json.StudioJson;

/**
 * The proof of what an install put into a mod's folder. It lies in that folder, so it comes and
 * goes in the same rename as the files.
 *
 * @param project the {@link ProjectKey} of the project that was installed
 * @param hashes by the path in the mod
 */
record InstallRecord(String project, SortedMap<String, String> hashes) {
  static final String FILE_NAME = ".dawnsmith-install.json";

  private static final int VERSION = 1;
  private static final int MAX_SIZE = 16 << 20;

  static InstallRecord of(ProjectKey project, Map<String, ModFile> content) {
    var hashes = new TreeMap<String, String>();
    content.forEach((path, file) -> hashes.put(path, file.sha256()));
    return new InstallRecord(project.digest(), hashes);
  }

  /** Empty if it is missing or damaged: either way, nothing is proved. */
  static Optional<InstallRecord> in(Path mod) {
    Path file = mod.resolve(FILE_NAME);
    try {
      JsonValue json = JsonFile.decode(file, SafeFiles.read(file, MAX_SIZE)).root();
      json.get("version").integer(VERSION, VERSION);
      var hashes = new TreeMap<String, String>();
      for (JsonValue entry : json.get("files").listOrEmpty(item -> item)) {
        hashes.put(entry.get("path").string(), entry.get("sha256").hash());
      }
      return Optional.of(new InstallRecord(json.get("project").string(), hashes));
    } catch (Refusal missingOrDamaged) {
      return Optional.empty();
    }
  }

  /** Also empty if Studio has written its state since, and so may have changed any file. */
  static Optional<InstallRecord> currentIn(Path mod) {
    Path state = mod.resolve(LiveState.FILE_NAME);
    return in(mod)
        .filter(
            record ->
                !Files.isRegularFile(state)
                    || ModFile.hashOf(state).equals(record.hashes.get(LiveState.FILE_NAME)));
  }

  /**
   * Looks again if a refusal may be due to another install, whose files look like work done by hand
   * beside the record of the one before.
   */
  static <T> T surveying(Path mod, Supplier<T> survey) {
    while (true) {
      Optional<InstallRecord> before = in(mod);
      try {
        return survey.get();
      } catch (Refusal refusal) {
        if (in(mod).equals(before)) {
          throw refusal;
        }
      }
    }
  }

  ModFile file() {
    var files = new JsonArray();
    hashes.forEach(
        (path, hash) -> {
          var entry = new JsonObject();
          entry.addProperty("path", path);
          entry.addProperty("sha256", hash);
          files.add(entry);
        });
    var json = new JsonObject();
    json.addProperty("version", VERSION);
    json.addProperty("project", project);
    json.add("files", files);
    return ModFile.of(StudioJson.writeReadable(json));
  }
}
