package org.dawnsmith.packages;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.LongStream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.core.internal.Extensions;
import org.dawnsmith.packages.internal.BoundedCache;
import org.dawnsmith.packages.internal.ClassIndex;
import org.dawnsmith.packages.internal.EntryReader;
import org.dawnsmith.packages.internal.KeyIndex;
import org.dawnsmith.packages.internal.NameIndex;
import org.dawnsmith.packages.internal.SortedLongs;
import org.dawnsmith.packages.internal.TagMultimap;
import org.dawnsmith.packages.internal.cache.ScanCache;
import org.dawnsmith.packages.internal.codecs.BlockDecoder;
import org.dawnsmith.packages.internal.files.PackageFile;
import org.dawnsmith.packages.internal.files.PackageSet;
import org.dawnsmith.packages.internal.writing.DependencyTable;

/**
 * The packages of an installed game, which are only ever read. Headers and the indexes of classes,
 * names and keys are kept on disk until a file changes. Tables and blocks load on demand into
 * bounded caches, and no file stays open between reads. Thread-safe.
 */
public final class Installation implements Catalog {
  private static final long ENTRY_CACHE_BYTES = 64L << 20;

  private final GameFiles files;
  private final PackageSet packages;
  private final EntryReader reader;
  private final ClassIndex classes;
  private final NameIndex names;
  private final KeyIndex keys;
  private final ScanCache scans;
  private final BoundedCache<Tag, TagData> recent =
      new BoundedCache<>(ENTRY_CACHE_BYTES, TagData::length);
  private final Map<String, TagMultimap> links = new ConcurrentHashMap<>();

  private Installation(GameFiles files, PackageSet packages) {
    this.files = files;
    this.packages = packages;
    reader = new EntryReader(packages, new BlockDecoder(files, Extensions.of(BlockDecoder.POINT)));
    scans = ScanCache.ofUser(packages.listing());
    classes = new ClassIndex(packages, reader, scans);
    names = new NameIndex(packages, classes, scans);
    keys = new KeyIndex(packages, this, scans);
  }

  /**
   * @throws Refusal if the folder is not an installation, or a package's header is bad
   */
  public static Installation open(GameFiles files) {
    return new Installation(files, PackageSet.scan(files.packages()));
  }

  /** As {@link #open(GameFiles)}, with the key file and Oodle in their usual places. */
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

  /** Where this game keeps its files. */
  public GameFiles files() {
    return files;
  }

  /** The name of the package's current file without {@code .pkg}, if it is installed. */
  public Optional<String> packageName(int packageId) {
    return packages.current(packageId).map(PackageFile::name);
  }

  /** Whether any generation of any package lists the 64-bit key, validly or not. */
  public boolean claims(long key) {
    return keys.claims(key);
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

  /**
   * The bytes of an entry in a new array, past the cache of entries, for one that is needed once.
   */
  public byte[] readOnce(Tag tag) {
    return reader.read(entry(tag));
  }

  /** Writes the bytes of an entry a block at a time, and leaves the stream open. */
  public void writeTo(Tag tag, OutputStream out) throws IOException {
    reader.writeTo(entry(tag), out);
  }

  /** Whether those are the installed bytes of their tag. It reads a block at a time. */
  public boolean holds(TagData data) {
    return reader.holds(entry(data.tag()), data);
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
    return classes.get(tagClass);
  }

  @Override
  public List<Tag> referrers(Link link, Tag target) {
    return links
        .computeIfAbsent(
            link.id(),
            id ->
                new TagMultimap(
                    scans.get("link-" + Sha256.of(id).substring(0, 32), () -> scan(link))))
        .get(target);
  }

  @Override
  public List<Tag> loadedWith(Tag companion, Collection<Tag> tags) {
    var wanted = new HashSet<>(tags);
    wanted.add(companion);
    var with = new TreeSet<Tag>();
    var without = new HashSet<Tag>();
    for (PackageFile file : packages.currentFiles()) {
      if (DependencyTable.read(file.misc()).orElse(null) instanceof DependencyTable records) {
        for (List<Tag> listed : records.listings(wanted).values()) {
          (listed.contains(companion) ? with : without).addAll(listed);
        }
      }
    }
    return with.stream().filter(tag -> tags.contains(tag) && !without.contains(tag)).toList();
  }

  @Override
  public Optional<Tag> resolve(long key) {
    return keys.resolve(key);
  }

  @Override
  public Optional<Long> keyOf(Tag tag) {
    return keys.keyOf(tag);
  }

  @Override
  public Optional<String> name(Tag tag) {
    return names.of(tag);
  }

  @Override
  public SortedMap<Tag, String> names() {
    return names.all();
  }

  private ByteBuffer scan(Link link) {
    var pairs = LongStream.builder();
    for (Tag owner : ofClass(link.ownerClass())) {
      for (Tag target : targetsOf(link, owner)) {
        pairs.add(TagMultimap.pair(target, owner));
      }
    }
    return SortedLongs.encode(pairs.build());
  }

  private Set<Tag> targetsOf(Link link, Tag owner) {
    try {
      // Past the entry cache, which a scan would only flush.
      return link.targetsOf(TagData.wrap(owner, reader.read(entry(owner))), this);
    } catch (EntryDamage damage) {
      // The scan is kept, so any other failure, which may pass, must end it.
      return Set.of(Link.UNREADABLE);
    }
  }
}
