package org.dawnsmith.editing;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.compiler.Baseline;
import org.dawnsmith.compiler.internal.numbering.PackageIds;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.core.internal.Parallel;
import org.dawnsmith.editing.internal.loose.LooseBuild;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.Change;
import org.dawnsmith.model.LooseFiles;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.OverlayCatalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.eclipse.jdt.annotation.Nullable;

/**
 * A baseline, with the overlay item of each delta and asset so that the next one can reuse them.
 *
 * @param items by the {@link Change} or {@link Asset} that they came from
 */
record LoadedBaseline(
    Map<Tag, Change> changes,
    List<Asset> assets,
    Loose loose,
    Map<Record, OverlayCatalog.Item> items,
    Baseline baseline) {

  /** The loose tags, with all that they are built from but the assets. */
  record Loose(
      LooseFiles files, String identity, List<OverlayCatalog.Item> items, List<Problem> problems) {
    static Loose of(Manifest manifest, Installation game, Payloads payloads) {
      LooseBuild built = LooseBuild.of(manifest, payloads.folder().root(), Optional.of(game));
      return new Loose(
          manifest.looseFiles(), PackageIds.identityOf(manifest), built.items(), built.problems());
    }

    boolean fits(Manifest manifest) {
      return files.equals(manifest.looseFiles())
          && (items.isEmpty() || identity.equals(PackageIds.identityOf(manifest)));
    }
  }

  static LoadedBaseline load(
      Manifest manifest, Installation game, Payloads payloads, @Nullable LoadedBaseline earlier) {
    boolean hasSameAdded =
        earlier != null && earlier.assets.equals(manifest.assets()) && earlier.loose.fits(manifest);
    boolean isSame = earlier != null && hasSameAdded && earlier.changes.equals(manifest.changes());
    if (earlier != null && isSame && earlier.baseline.problems().isEmpty()) {
      return earlier;
    }
    var sources = new ArrayList<Record>(manifest.changes().values());
    manifest.assets().stream().filter(asset -> asset.entry() != null).forEach(sources::add);
    Map<Record, OverlayCatalog.Item> known = earlier == null ? Map.of() : earlier.items;
    var items = new ConcurrentHashMap<Record, OverlayCatalog.Item>();
    List<Problem> problems =
        Parallel.map(
                sources,
                source -> known.containsKey(source) ? 0 : sizeOf(source),
                source -> {
                  try {
                    items.put(
                        source,
                        known.containsKey(source)
                            ? known.get(source)
                            : item(source, game, payloads));
                    return Optional.<Problem>empty();
                  } catch (Refusal e) {
                    return Optional.of(e.problem().about(tagOf(source).toString()));
                  }
                })
            .stream()
            .flatMap(Optional::stream)
            .collect(Collectors.toCollection(ArrayList::new));
    Loose loose =
        earlier != null && hasSameAdded ? earlier.loose : Loose.of(manifest, game, payloads);
    problems.addAll(loose.problems);
    // What is still broken in the same way must not cost each edit a full compile.
    if (earlier != null && isSame && earlier.baseline.problems().equals(problems)) {
      return earlier;
    }
    return new LoadedBaseline(
        manifest.changes(),
        manifest.assets(),
        loose,
        items,
        new Baseline(
            game,
            new OverlayCatalog(
                game, Stream.concat(items.values().stream(), loose.items.stream()).toList()),
            List.copyOf(problems)));
  }

  private static Tag tagOf(Record source) {
    return source instanceof Change change ? change.tag() : ((Asset) source).tag().orElseThrow();
  }

  private static long sizeOf(Record source) {
    return source instanceof Change change
        ? change.original().size() + change.result().size()
        : ((Asset) source).content().size();
  }

  private static OverlayCatalog.Item item(Record source, Installation game, Payloads payloads) {
    return source instanceof Asset asset && asset.entry() instanceof Asset.NativeEntry entry
        ? item(asset, entry, game, payloads)
        : item((Change) source, game, payloads);
  }

  private static OverlayCatalog.Item item(Change change, Installation game, Payloads payloads) {
    byte[] bytes =
        payloads.applied(
            change.deltaPath(), change.original(), change.result(), change.tag(), game);
    return new OverlayCatalog.Item(game.entry(change.tag()), TagData.wrap(change.tag(), bytes));
  }

  private static OverlayCatalog.Item item(
      Asset asset, Asset.NativeEntry entry, Installation game, Payloads payloads) {
    String name = "the asset " + Texts.quote(asset.name());
    if (entry.packageId() > Asset.NativeEntry.LAST_PACKAGE
        || game.packageName(entry.packageId()).isPresent()) {
      throw new Refusal(
          name
              + " is in package "
              + Numbers.shortHex(entry.packageId())
              + "; it needs an id from 0100 to 0CFF that the game does not use");
    }
    for (long alias : entry.aliases()) {
      if (game.claims(alias)) {
        throw new Refusal(
            name + " has the alias " + Numbers.hex(alias) + ", which the game already uses");
      }
    }
    byte[] bytes =
        asset.base() instanceof Asset.Base base
            ? payloads.applied(asset.path(), base.original(), asset.content(), base.tag(), game)
            : payloads.readVerified(asset.path(), asset.content());
    return new OverlayCatalog.Item(
        new Entry(
            entry.tag(), entry.reference(), entry.typeInfo(), bytes.length, Entry.Origin.ADDED),
        TagData.wrap(entry.tag(), bytes),
        entry.name(),
        entry.aliases());
  }
}
