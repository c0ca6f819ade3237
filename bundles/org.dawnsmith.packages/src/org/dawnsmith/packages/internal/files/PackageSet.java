package org.dawnsmith.packages.internal.files;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Parallel;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.packages.internal.cache.FileListing;
import org.dawnsmith.packages.internal.cache.FileStamp;
import org.dawnsmith.packages.internal.cache.ScanCache;

/** The package files of an installation, by package id and generation. */
public final class PackageSet {
  private static final Comparator<PackageFile> OLDEST_FIRST =
      Comparator.<PackageFile>comparingInt(file -> file.header().patch())
          .thenComparingLong(file -> file.header().contentBuild());

  private final FileListing listing;
  private final List<PackageFile> files;
  private final SortedMap<Integer, List<PackageFile>> byId = new TreeMap<>();

  /** The installed files, with the copies that are left out of this set. */
  private final List<PackageFile> scanned;

  private PackageSet(FileListing listing, List<PackageFile> files, List<PackageFile> scanned) {
    this.listing = listing;
    this.files = files;
    this.scanned = scanned;
    for (PackageFile file : files) {
      byId.computeIfAbsent(file.header().packageId(), id -> new ArrayList<>()).add(file);
    }
    byId.values().forEach(generations -> generations.sort(OLDEST_FIRST));
  }

  /** Lists the folder. Its files are opened only if the cache lacks their headers. */
  public static PackageSet scan(Path folder) {
    FileListing listing =
        FileListing.of(
            SafeFiles.list(folder).stream().filter(StrayPackages::hasPackageName).toList());
    if (listing.files().isEmpty()) {
      throw Refusal.in(
          folder.getParent(), "this is not a game folder: it has no packages/*.pkg files");
    }
    ByteBuffer headers = ScanCache.ofUser(listing).get("headers-1", () -> readHeaders(listing));
    var files = new ArrayList<PackageFile>();
    for (FileStamp stamp : listing.files()) {
      var header = new byte[PackageHeader.SIZE];
      headers.get(header);
      files.add(new PackageFile(stamp, header));
    }
    return new PackageSet(
        listing, Collections.unmodifiableList(StrayPackages.withoutCopies(files)), files);
  }

  /** The {@code .pkg} files of a folder that are no part of this set, such as backups. */
  public List<Path> ignoredIn(Path folder) {
    Set<Path> own = files.stream().map(PackageFile::path).collect(Collectors.toSet());
    return SafeFiles.list(folder).stream()
        .filter(path -> isPackage(path) && !own.contains(path))
        .toList();
  }

  /** These files, and after them some that lie elsewhere. */
  public PackageSet with(List<Path> more) {
    FileListing added = FileListing.of(more);
    return new PackageSet(
        listing.followedBy(added),
        Stream.concat(files.stream(), added.files().stream().map(PackageFile::open)).toList(),
        scanned);
  }

  /** These files, and after them some that are not on disk. No scan of the result may be cached. */
  PackageSet withUnwritten(List<PackageFile> more) {
    return new PackageSet(listing, Stream.concat(files.stream(), more.stream()).toList(), scanned);
  }

  public List<Integer> ids() {
    return List.copyOf(byId.keySet());
  }

  /** Every generation of every package, in name order. */
  public List<PackageFile> allFiles() {
    return files;
  }

  /** The file whose tables count for each package, by ascending id. */
  public List<PackageFile> currentFiles() {
    return byId.values().stream().map(List::getLast).toList();
  }

  /** Oldest first. */
  public List<PackageFile> generations(int packageId) {
    return Collections.unmodifiableList(byId.getOrDefault(packageId, List.of()));
  }

  public Optional<PackageFile> current(int packageId) {
    return Optional.ofNullable(byId.get(packageId)).map(List::getLast);
  }

  /** The file that holds the blocks which {@code current} attributes to that patch number. */
  public PackageFile generation(PackageFile current, int patch) {
    if (patch == current.header().patch()) {
      return current;
    }
    String name = current.fileNameOf(patch);
    Predicate<PackageFile> sameGroup =
        file -> file.header().groupId() == current.header().groupId();
    Predicate<PackageFile> sameName =
        file -> name.equalsIgnoreCase(file.name() + PackageFile.EXTENSION);
    return generations(current.header().packageId()).stream()
        .filter(file -> file.header().patch() == patch)
        .filter(sameGroup.or(sameName))
        .max(Comparator.comparing(sameGroup::test).thenComparing(sameName::test))
        .orElseThrow(
            () ->
                Refusal.in(
                    current.path(),
                    "part of its data is in the earlier generation "
                        + name
                        + ", which is missing"
                        + PackageFile.RESTORE));
  }

  /**
   * A patch is named after its base, and the loader refuses one that is named after a backup.
   *
   * @throws Refusal if the file may be a backup of another
   */
  public void requireOriginal(PackageFile file) {
    if (StrayPackages.rivalOf(file, scanned).orElse(null) instanceof PackageFile rival) {
      throw Refusal.in(
          file.path(),
          "it is the same generation of the same package as "
              + rival.path().getFileName()
              + ". Move the one that is a backup out of this folder");
    }
  }

  /** The header that a new package copies. */
  public PackageHeader template() {
    return files.stream()
        .map(PackageFile::header)
        .filter(header -> header.layout() == 1 && !header.isStartup())
        .reduce((best, next) -> next.contentBuild() > best.contentBuild() ? next : best)
        .orElseGet(PackageHeader::blank);
  }

  /** The state of the files when they were opened, under which scans of them are cached. */
  public FileListing listing() {
    return listing;
  }

  private static boolean isPackage(Path path) {
    String text = path.toString();
    int length = PackageFile.EXTENSION.length();
    return text.regionMatches(true, text.length() - length, PackageFile.EXTENSION, 0, length);
  }

  private static ByteBuffer readHeaders(FileListing listing) {
    ByteBuffer headers = ScanCache.buffer(listing.files().size() * PackageHeader.SIZE);
    Parallel.map(listing.files(), PackageFile::open)
        .forEach(file -> headers.put(file.header().bytes().toArray()));
    return headers;
  }
}
