package org.dawnsmith.loadcheck.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.function.Function;
import org.dawnsmith.core.internal.Lazy;
import org.dawnsmith.core.internal.Parallel;
import org.dawnsmith.loadcheck.internal.lists.ManifestList;
import org.dawnsmith.loadcheck.internal.lists.PackageLists;
import org.dawnsmith.loadcheck.internal.references.EntryReferences;
import org.dawnsmith.loadcheck.internal.references.ReferenceReader;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.internal.cache.CacheWriter;
import org.dawnsmith.packages.internal.files.PackageFile;
import org.dawnsmith.packages.world.Classes;
import org.eclipse.jdt.annotation.Nullable;

/** A game's entries and lists as the game gets them, with or without mods. Not thread-safe. */
public final class ServedGame {
  private final Installation installation;
  private final Catalog catalog;
  private final @Nullable ServedGame unmodded;
  private final ReferenceReader references;
  private final List<PackageFile> modFiles;
  private final Lazy<Map<Integer, PackageLists>> packages = new Lazy<>(this::readPackages);
  private final Lazy<Map<Tag, List<RecordId>>> ownRecords = new Lazy<>(this::indexRecords);
  private final Map<Integer, Map<Tag, Tag>> rootPairs = new HashMap<>();
  private final Map<Tag, ManifestList> manifests = new HashMap<>();

  record RecordId(int packageId, int index) {}

  public ServedGame(Installation game) {
    this(game, game, game, null, List.of());
  }

  private ServedGame(
      Installation installation,
      Catalog catalog,
      Catalog owners,
      @Nullable ServedGame unmodded,
      List<PackageFile> modFiles) {
    this.installation = installation;
    this.catalog = catalog;
    this.unmodded = unmodded;
    this.modFiles = modFiles;
    references = new ReferenceReader(catalog, owners);
  }

  /**
   * @param modded the entries with the mods over them
   * @param files the mods' newest file of each package, in load order
   */
  public ServedGame withMods(Catalog modded, List<PackageFile> files) {
    return withMods(modded, modded, files);
  }

  /**
   * For a caller that notes what is asked of {@code modded}.
   *
   * @param owners the same entries, from which only what the {@link #outline} holds is read
   */
  public ServedGame withMods(Catalog modded, Catalog owners, List<PackageFile> files) {
    return new ServedGame(installation, modded, owners, this, files);
  }

  /**
   * Writes all that lists and loads learn of the mods without reading from the catalog: their
   * lists, their entries, and what those name.
   *
   * @param changed the entries that the mods' files hold
   */
  public void outline(SortedSet<Tag> changed, CacheWriter out) {
    out.put(modFiles.size());
    for (PackageFile file : modFiles) {
      out.put(file.name()).put(file.header().layout()).put(file.misc().bytes().sha256());
      out.putAll(
          new TreeMap<>(file.tables().rootPairs()).entrySet(),
          pair -> out.put(pair.getKey()).put(pair.getValue()));
    }
    Map<Tag, EntryReferences> guesses = references.guessed(changed);
    for (Tag tag : changed) {
      Entry entry = catalog.entry(tag);
      // Every move resizes a tome, and loads ask of most entries only whether they are empty.
      boolean sizeCounts = entry.isStreamed() || entry.reference() == Classes.MAP_ROOT;
      out.put(sizeCounts ? entry : entry.withSize(Long.signum(entry.size())));
      out.put(references.hasRows(tag));
      references.of(tag).writeTo(out);
      guesses.getOrDefault(tag, EntryReferences.NONE).writeTo(out);
    }
  }

  Installation installation() {
    return installation;
  }

  Catalog catalog() {
    return catalog;
  }

  boolean isModded() {
    return unmodded != null;
  }

  /** The game alone, which may be this one. */
  ServedGame unmodded() {
    return unmodded instanceof ServedGame stock ? stock : this;
  }

  ReferenceReader references() {
    return references;
  }

  /** By ascending id. A package that no mod touches has the unmodded game's own object. */
  Map<Integer, PackageLists> packages() {
    return packages.get();
  }

  PackageLists listsOf(int packageId) {
    return packages().getOrDefault(packageId, PackageLists.NONE);
  }

  /** The records that load when a tag is requested. */
  List<RecordId> recordsOwnedBy(Tag tag) {
    return ownRecords.get().getOrDefault(tag, List.of());
  }

  /** The manifest that a root's package pairs it with, if that is a manifest. */
  Optional<ManifestList> manifestOf(Tag root) {
    return Optional.ofNullable(
            rootPairs.computeIfAbsent(root.packageId(), this::readRootPairs).get(root))
        .filter(tag -> catalog.isOfClass(tag, ManifestList.CLASS))
        .map(tag -> manifests.computeIfAbsent(tag, key -> ManifestList.read(catalog, tag)));
  }

  private Map<Tag, Tag> readRootPairs(int packageId) {
    return modFiles.reversed().stream()
        .filter(file -> file.header().packageId() == packageId)
        .findFirst()
        .or(() -> installation.packages().current(packageId))
        .<Map<Tag, Tag>>map(file -> file.tables().rootPairs())
        .orElse(Map.of());
  }

  private Map<Integer, PackageLists> readPackages() {
    var all = new TreeMap<Integer, PackageLists>();
    if (unmodded instanceof ServedGame stock) {
      all.putAll(stock.packages());
    }
    List<PackageFile> files = isModded() ? modFiles : installation.packages().currentFiles();
    Function<PackageFile, PackageLists> read = PackageLists::read;
    List<PackageLists> lists = Parallel.map(files, read);
    var patched = new HashMap<Integer, PackageLists>();
    for (int i = 0; i < files.size(); i++) {
      // A patch's table stands in for the installed one, and those of several mods are united.
      patched.merge(files.get(i).header().packageId(), lists.get(i), PackageLists::unitedWith);
    }
    all.putAll(patched);
    return all;
  }

  private Map<Tag, List<RecordId>> indexRecords() {
    var index = new HashMap<Tag, List<RecordId>>();
    packages()
        .forEach(
            (id, lists) -> {
              for (int i = 0; i < Math.min(lists.keyed().size(), lists.records().size()); i++) {
                if (!lists.records().get(i).isEmpty()) {
                  index
                      .computeIfAbsent(lists.keyed().get(i), tag -> new ArrayList<>())
                      .add(new RecordId(id, i));
                }
              }
            });
    return index;
  }
}
