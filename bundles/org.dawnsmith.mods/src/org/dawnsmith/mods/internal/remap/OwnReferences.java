package org.dawnsmith.mods.internal.remap;

import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.dawnsmith.compiler.BoundSite;
import org.dawnsmith.core.internal.Parallel;
import org.dawnsmith.mods.internal.content.Changes;
import org.dawnsmith.mods.internal.loading.ManifestTag;
import org.dawnsmith.mods.internal.remap.RefMap.Holds;
import org.dawnsmith.mods.internal.remap.RefMap.Site;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.internal.files.MiscRegion;
import org.dawnsmith.packages.internal.files.PackageFile;
import org.dawnsmith.packages.internal.writing.DependencyTable;

/** Finds where a build holds its own package ids and tags. */
public final class OwnReferences {
  private static final int MISC_ROW_SIZE = 16;
  private static final int TAG_IN_KEY_ROW = 8;
  private static final int WORDS_AT_ONCE = 4096;

  private final Changes changes;
  private final List<BoundSite> boundSites;
  private final Function<Tag, List<Integer>> declared;
  private final SortedSet<Integer> ownIds = new TreeSet<>();

  /** The same ids, for the test of every word of every entry. */
  private final BitSet isOwnId = new BitSet();

  /**
   * @param declared the offsets at which an entry is known to hold tags, aligned or not
   */
  public OwnReferences(
      Changes changes, List<BoundSite> boundSites, Function<Tag, List<Integer>> declared) {
    this.declared = declared;
    this.boundSites = boundSites;
    this.changes = changes;
    changes.created().keySet().forEach(tag -> ownIds.add(tag.packageId()));
    ownIds.forEach(isOwnId::set);
  }

  /**
   * Says that the build has no map, and what follows from that. It is no warning, since every own
   * texture and model is such a case and nothing can be done about it.
   */
  public Optional<String> note() {
    return obstacle().map(cause -> RefMap.unmovable(cause + ", so it gets no " + RefMap.FILE_NAME));
  }

  /** The first own tag in a place that no row of a map can name, so that a move would break it. */
  private Optional<String> obstacle() {
    for (Tag tag : ownIds.isEmpty() ? List.<Tag>of() : changes.tags()) {
      Entry entry = changes.find(tag).orElseThrow();
      if (isOwn(tag) && entry.isRoot()) {
        return Optional.of("its tag " + tag + " is a root");
      } else if (isOwn(new Tag(entry.reference()))) {
        return Optional.of(
            "its tag "
                + tag
                + " is paired with its tag "
                + new Tag(entry.reference())
                + ", as happens in every model or texture of your own");
      } else if (entry.type() >= 32 && entry.type() <= 34 && !newOwnTags(tag).isEmpty()) {
        return Optional.of("the header " + tag + " names one of its own tags");
      }
    }
    return boundSites.stream()
        .map(site -> site.binding().tag())
        .filter(this::isOwn)
        .findFirst()
        .map(tag -> "it binds a setting in its own tag " + tag);
  }

  /**
   * @param files the build's packages
   * @return empty if a move would break the mod, as a clash is better refused
   */
  public Optional<RefMap> map(String identity, List<PackageFile> files) {
    if (obstacle().isPresent()) {
      return Optional.empty();
    }
    var sites = new ArrayList<Site>();
    if (!ownIds.isEmpty()) {
      Parallel.map(List.copyOf(changes.tags()), this::sitesIn).forEach(sites::addAll);
      files.stream()
          .sorted(
              Comparator.comparing(
                  file -> file.path().getFileName().toString().toUpperCase(Locale.ROOT)))
          .forEach(file -> addMisc(file.misc(), sites));
    }
    return Optional.of(new RefMap(identity, ownIds, List.of(), sites));
  }

  private List<Site> sitesIn(Tag tag) {
    var sites = new ArrayList<Site>();
    Entry entry = changes.find(tag).orElseThrow();
    if (entry.type() != 8 && entry.type() != 16) {
      return sites;
    }
    if (entry.reference() == ManifestTag.CLASS) {
      TagData data = changes.read(tag);
      for (int at : new ManifestTag(data).groupOffsets()) {
        if (isOwnId.get(data.u16(at))) {
          sites.add(new Site(tag.packageId(), tag.index(), at, Holds.PACKAGE_ID));
        }
      }
      for (int at : List.of(ManifestTag.OWN_TAG, ManifestTag.ROOT_TAG)) {
        if (isOwn(data.tagAt(at))) {
          sites.add(new Site(tag.packageId(), tag.index(), at, Holds.TAG));
        }
      }
    } else {
      newOwnTags(tag)
          .forEach(at -> sites.add(new Site(tag.packageId(), tag.index(), at, Holds.TAG)));
    }
    return sites;
  }

  /** The words that are tags of this build. One that the game has there too only looks like one. */
  private List<Integer> newOwnTags(Tag owner) {
    var offsets = new ArrayList<Integer>();
    IntBuffer words = changes.read(owner).view().order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
    int lowest = Tag.of(ownIds.first(), 0).value();
    int span = Tag.of(ownIds.last() + 1, 0).value() - lowest;
    var piece = new int[Math.min(words.limit(), WORDS_AT_ONCE)];
    for (int first = 0; first < words.limit(); first += piece.length) {
      int count = Math.min(piece.length, words.limit() - first);
      words.get(first, piece, 0, count);
      for (int i = next(piece, 0, count, lowest, span);
          i < count;
          i = next(piece, i + 1, count, lowest, span)) {
        if (changes.created().containsKey(new Tag(piece[i]))) {
          offsets.add(4 * (first + i));
        }
      }
    }
    if (!offsets.isEmpty() && !isOwn(owner)) {
      TagData installed = changes.game().read(owner);
      offsets.removeIf(at -> installed.has(at, 4) && installed.i32(at) == words.get(at / 4));
    }
    var all = new TreeSet<>(offsets);
    declared.apply(owner).stream()
        .filter(at -> isOwn(changes.read(owner).tagAt(at)))
        .forEach(all::add);
    return List.copyOf(all);
  }

  /** The index of the next word in a range of values, or the count. */
  private static int next(int[] words, int from, int count, int lowest, int span) {
    for (int i = from; i < count; i++) {
      if (Integer.compareUnsigned(words[i] - lowest, span) < 0) {
        return i;
      }
    }
    return count;
  }

  private void addMisc(MiscRegion misc, List<Site> sites) {
    int packageId = misc.file().header().packageId();
    if (isOwnId.get(packageId)) {
      var offsets = new TreeSet<Integer>();
      rowsOf(misc, MiscRegion.NAMES_FIELD, MiscRegion.NAME_CLASS).forEach(offsets::add);
      rowsOf(misc, MiscRegion.KEYS_FIELD, MiscRegion.KEY_CLASS)
          .forEach(at -> offsets.add(at + TAG_IN_KEY_ROW));
      offsets.forEach(at -> sites.add(new Site(packageId, RefMap.MISC, at, Holds.TAG)));
    }
    for (int at : DependencyTable.read(misc).map(DependencyTable::groupOffsets).orElse(List.of())) {
      if (isOwnId.get(misc.bytes().u16(at))) {
        sites.add(new Site(packageId, RefMap.MISC, at, Holds.PACKAGE_ID));
      }
    }
  }

  private static IntStream rowsOf(MiscRegion misc, int field, int rowClass) {
    return misc.bytes().i64(field) == 0
        ? IntStream.empty()
        : IntStream.of(misc.array(field, rowClass, MISC_ROW_SIZE).offsets());
  }

  private boolean isOwn(Tag tag) {
    return isOwnId.get(tag.packageId());
  }
}
