package org.dawnsmith.mods.internal.install;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dawnsmith.compiler.internal.numbering.PackageIds;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Parallel;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.mods.internal.content.JsonFields;
import org.dawnsmith.mods.internal.loader.PackageChecks;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.internal.files.PackageFile;
import org.dawnsmith.packages.internal.files.PackageTables;
import org.dawnsmith.store.internal.json.JsonFile;
import org.dawnsmith.store.internal.json.JsonValue;
import org.dawnsmith.store.internal.json.StudioJson;

/**
 * The {@code .studio-live.json} of an installed mod, which says what its packages serve. Studio
 * goes by the hashes in it; we compare the packages themselves.
 *
 * @param revision how many updates have written packages
 * @param newestFiles the last generation of each package, by its path in the mod
 */
public record LiveState(int revision, SortedSet<String> newestFiles) {
  public static final String FILE_NAME = ".studio-live.json";

  static final int MAX_SIZE = 256 << 20;

  private static final String FORMAT = "sunrise-live-state";
  private static final int VERSION = 1;

  /**
   * Empty if the mod has none.
   *
   * @throws Refusal if it is damaged
   */
  public static Optional<LiveState> in(Path mod) {
    Path file = mod.resolve(FILE_NAME);
    if (!Files.exists(file)) {
      return Optional.empty();
    }
    JsonValue json = JsonFile.decode(file, SafeFiles.read(file, MAX_SIZE)).root();
    if (!json.get("format").string().equals(FORMAT)) {
      throw json.get("format").refusal("this must be " + Texts.quote(FORMAT));
    }
    json.get("version").integer(VERSION, VERSION);
    return Optional.of(
        new LiveState(
            (int) json.get("revision").integer(0, Integer.MAX_VALUE - 1),
            new TreeSet<>(json.get("packages").list(item -> item.get("file").string()))));
  }

  /**
   * @param packages every generation of every package of the mod, wherever they lie now
   */
  public static ModFile describing(Installation game, List<Path> packages, int revision) {
    var described = new JsonArray();
    var misc = new TreeMap<String, String>();
    Installation served = packages.isEmpty() ? game : game.withPackages(packages);
    for (int id : idsOf(packages)) {
      PackageFile newest = served.packages().current(id).orElseThrow();
      Optional<PackageFile> installed = game.packages().current(id);
      JsonObject json =
          new JsonFields()
              .text("id", "0x" + PackageIds.text(id))
              .put("patch", installed.isPresent())
              .text("file", ModLayout.pathOf(game, newest.path()))
              .put("count", installed.isPresent() ? 0 : newest.tables().entryCount())
              .object();
      json.add("entries", hashes(served, shippedEntries(game, newest)));
      described.add(json);
      TagData region = newest.misc().bytes();
      installed
          .filter(original -> !original.misc().bytes().equals(region))
          .ifPresent(
              original -> misc.put(original.path().getFileName().toString(), region.sha256()));
    }
    JsonObject json =
        new JsonFields()
            .text("format", FORMAT)
            .put("version", VERSION)
            .put("revision", revision)
            .object();
    var regions = new JsonObject();
    misc.forEach(regions::addProperty);
    json.add("packages", described);
    json.add("misc", regions);
    return ModFile.of(StudioJson.writeReadable(json));
  }

  /** Says so if updates have left generations in a mod, which a game should not start with. */
  public static Optional<String> warningOf(Path mod) {
    try {
      return in(mod)
          .filter(state -> state.revision > 0)
          .map(
              state ->
                  "Updates of a running game have added packages to "
                      + mod.getFileName()
                      + ", so the loader ignores its merge data; install it again before the game's next start");
    } catch (Refusal mendedByAnInstall) {
      return Optional.empty();
    }
  }

  public static SortedSet<Integer> idsOf(List<Path> packages) {
    return packages.stream()
        .map(file -> PackageChecks.requireName(file).packageId())
        .collect(Collectors.toCollection(TreeSet::new));
  }

  /** The used entries of a mod's own package, or those that its patches have changed. */
  public static List<Entry> shippedEntries(Installation game, PackageFile newest) {
    PackageTables tables = newest.tables();
    if (game.packages().current(newest.header().packageId()).orElse(null)
        instanceof PackageFile installed) {
      return IntStream.of(PackageChecks.changedIndices(installed.tables(), tables))
          .mapToObj(index -> tables.entry(index).orElseThrow())
          .toList();
    }
    return tables.entries().stream()
        .filter(entry -> entry.typeInfo() != 0 || entry.size() != 0)
        .toList();
  }

  private static JsonObject hashes(Installation served, List<Entry> entries) {
    List<JsonObject> hashes =
        Parallel.map(
            entries,
            Entry::size,
            entry ->
                new JsonFields()
                    .text("sha256", ModFile.hashOf(out -> served.writeTo(entry.tag(), out)))
                    .put("size", entry.size())
                    .object());
    var json = new JsonObject();
    for (int i = 0; i < entries.size(); i++) {
      json.add(Integer.toString(entries.get(i).tag().index()), hashes.get(i));
    }
    return json;
  }
}
