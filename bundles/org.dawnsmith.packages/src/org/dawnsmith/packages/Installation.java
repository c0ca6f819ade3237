package org.dawnsmith.packages;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.LongStream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Extensions;
import org.dawnsmith.core.internal.UserFolders;
import org.dawnsmith.packages.internal.BoundedCache;
import org.dawnsmith.packages.internal.EntryReader;
import org.dawnsmith.packages.internal.ScanCache;
import org.dawnsmith.packages.internal.TagIndex;
import org.dawnsmith.packages.internal.TagMultimap;
import org.dawnsmith.packages.internal.codecs.BlockDecoder;
import org.dawnsmith.packages.internal.files.PackageFile;
import org.dawnsmith.packages.internal.files.PackageSet;

/**
 * The packages of an installed game, which are only ever read. Opening reads the headers; tables
 * and blocks load on demand into bounded caches, and no file stays open between reads. Thread-safe.
 */
public final class Installation implements Catalog {
  private static final long ENTRY_CACHE_BYTES = 64L << 20;

  private final GameFiles files;
  private final PackageSet packages;
  private final EntryReader reader;
  private final TagIndex index;
  private final ScanCache scans;
  private final BoundedCache<Tag, TagData> recent =
      new BoundedCache<>(ENTRY_CACHE_BYTES, TagData::length);
  private final Map<Integer, List<Tag>> classes = new ConcurrentHashMap<>();
  private final Map<String, TagMultimap> links = new ConcurrentHashMap<>();

  private Installation(GameFiles files, PackageSet packages) {
    this.files = files;
    this.packages = packages;
    reader = new EntryReader(packages, new BlockDecoder(files, Extensions.of(BlockDecoder.POINT)));
    index = new TagIndex(packages, this);
    scans = new ScanCache(UserFolders.cache().resolve("scans"), packages);
  }

  /**
   * @throws Refusal if the folder is not an installation, or a package's header is bad
   */
  public static Installation open(GameFiles files) {
    return new Installation(files, PackageSet.scan(files.packages()));
  }

  public static Installation open(Path gameFolder) {
    return open(GameFiles.in(gameFolder));
  }

  /**
   * This game as it reads with more package files, such as a mod's, beside its own. Of two files of
   * one generation, the added one counts.
   *
   * @throws Refusal if a package's header is bad
   */
  public Installation withPackages(List<Path> more) {
    return new Installation(files, packages.with(more));
  }

  public GameFiles files() {
    return files;
  }

  /** The name of the package's current file without {@code .pkg}, if it is installed. */
  public Optional<String> packageName(int packageId) {
    return packages.current(packageId).map(PackageFile::name);
  }

  /** Whether any generation of any package lists the 64-bit key, validly or not. */
  public boolean claims(long key) {
    return index.claims(key);
  }

  /**
   * The package files themselves.
   *
   * @noreference For Dawnsmith's own bundles; the type is not API.
   */
  public PackageSet packages() {
    return packages;
  }

  @Override
  public Optional<Entry> find(Tag tag) {
    return packages
        .current(tag.packageId())
        .flatMap(file -> reader.tables(file).entry(tag.index()));
  }

  @Override
  public TagData read(Tag tag) {
    return recent.get(tag, () -> TagData.wrap(tag, reader.read(entry(tag))));
  }

  @Override
  public List<Integer> packageIds() {
    return packages.ids();
  }

  @Override
  public List<Entry> entries(int packageId) {
    return packages.current(packageId).map(file -> reader.tables(file).entries()).orElse(List.of());
  }

  @Override
  public List<Tag> ofClass(int tagClass) {
    return classes.computeIfAbsent(
        tagClass,
        key ->
            packages.currentFiles().stream()
                .flatMap(file -> reader.tables(file).ofClass(tagClass).stream())
                .toList());
  }

  @Override
  public List<Tag> referrers(Link link, Tag target) {
    return links.computeIfAbsent(link.id(), id -> scans.get(id, () -> scan(link))).get(target);
  }

  @Override
  public Optional<Tag> resolve(long key) {
    return index.resolve(key);
  }

  @Override
  public Optional<String> name(Tag tag) {
    return Optional.ofNullable(index.names(tag.packageId()).get(tag));
  }

  @Override
  public SortedMap<Tag, String> names() {
    var all = new TreeMap<Tag, String>();
    packages.ids().forEach(id -> all.putAll(index.names(id)));
    return Collections.unmodifiableSortedMap(all);
  }

  private TagMultimap scan(Link link) {
    var pairs = LongStream.builder();
    for (Tag owner : ofClass(link.ownerClass())) {
      // Past the entry cache, which a scan would only flush.
      for (Tag target : link.targetsOf(TagData.wrap(owner, reader.read(entry(owner))), this)) {
        pairs.add(TagMultimap.pair(target, owner));
      }
    }
    return new TagMultimap(pairs.build().sorted().toArray());
  }
}
