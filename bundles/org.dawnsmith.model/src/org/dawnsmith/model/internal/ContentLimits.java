package org.dawnsmith.model.internal;

import java.util.HashSet;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.Change;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.packages.Tag;

/** The limits of a project's name, byte deltas and assets. */
public final class ContentLimits implements FormatLimits {
  private static final int ALIASES_PER_PACKAGE = 1_000_000;

  @Override
  public void check(Differences change, Consumer<Problem> problems) {
    Manifest manifest = change.after();
    var checks = new LimitChecks(problems);
    checks.require(!Texts.isBlank(manifest.name()), "The project's name cannot be blank");
    Differences.forEachNew(change.changes(), (tag, delta) -> delta(tag, delta, problems));
    if (manifest.assets() != change.before().assets()) {
      assets(checks, manifest.assets());
    }
  }

  private static void assets(LimitChecks checks, List<Asset> assets) {
    var ids = new HashSet<String>();
    var tags = new HashSet<Tag>();
    var aliases = new HashSet<Long>();
    var aliasCounts = new TreeMap<Integer, Integer>();
    for (Asset asset : assets) {
      LimitChecks one = checks.of("Asset " + Texts.quote(asset.name()));
      asset(one, asset);
      one.require(ids.add(asset.id()), "another asset has its id, " + Texts.quote(asset.id()));
      if (asset.entry() instanceof Asset.NativeEntry entry) {
        entry(one, entry);
        one.require(tags.add(entry.tag()), "another asset has its tag, " + entry.tag());
        entry
            .aliases()
            .forEach(
                alias ->
                    one.require(
                        aliases.add(alias), "the alias " + Numbers.hex(alias) + " is used twice"));
        aliasCounts.merge(entry.packageId(), entry.aliases().size(), Integer::sum);
      }
    }
    aliasCounts.forEach(
        (id, count) ->
            checks
                .of("Package " + Numbers.shortHex(id))
                .atMost(count, ALIASES_PER_PACKAGE, "aliases"));
  }

  private static void delta(Tag tag, Change change, Consumer<Problem> problems) {
    LimitChecks checks = new LimitChecks(problems).about(tag);
    checks.fingerprint(change.original());
    checks.fingerprint(change.result());
    path(checks, change.deltaPath(), "deltas");
  }

  private static void asset(LimitChecks checks, Asset asset) {
    checks.require(!Texts.isBlank(asset.id()), "its id cannot be blank");
    checks.require(
        !Texts.isBlank(asset.name())
            && asset.name().chars().noneMatch(c -> c == 0 || c == '/' || c == '\\'),
        "its name must be a file name without folders");
    checks.fingerprint(asset.content());
    path(checks, asset.path(), asset.kind() == Asset.Kind.DERIVED ? "deltas" : "assets");
    if (asset.base() instanceof Asset.Base base) {
      checks.require(asset.entry() != null, "a derived asset needs a \"native\" entry");
      checks.fingerprint(base.original());
    }
  }

  private static void entry(LimitChecks checks, Asset.NativeEntry entry) {
    // A higher id opens, so that it can be corrected, and only the build refuses it.
    int highest = entry.aliases().isEmpty() ? 0xFFFF : Asset.NativeEntry.LAST_PACKAGE;
    checks.require(
        entry.packageId() >= Asset.NativeEntry.FIRST_PACKAGE && entry.packageId() <= highest,
        "its package id must be from 0100 to 0CFF");
    checks.require(
        entry.index() >= 0 && entry.index() < Tag.ENTRIES_PER_PACKAGE,
        "a package has room only for entries 0 to 8191");
    checks.require(
        !(entry.name() instanceof String name && name.indexOf(0) >= 0),
        "its tag name cannot hold a NUL");
  }

  private static void path(LimitChecks checks, String path, String folder) {
    List<String> segments = List.of(path.split("[/\\\\]", -1));
    checks.require(
        segments.size() > 1
            && segments.getFirst().equals(folder)
            && !Texts.hasControls(path)
            && segments.stream()
                .noneMatch(s -> s.isEmpty() || s.equals(".") || s.equals("..") || s.contains(":")),
        "the path " + Texts.quote(path) + " must stay inside the project's " + folder + " folder");
  }
}
