package org.dawnsmith.mods.internal.merge;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.core.internal.Parallel;
import org.dawnsmith.model.Fingerprint;
import org.dawnsmith.mods.internal.content.Changes;
import org.dawnsmith.mods.internal.content.InvestmentTable;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.internal.files.PackageHeader;

/** Works out the merge data of each package of one build. */
public final class MergePlanner {
  private static final Fingerprint NOTHING = new Fingerprint(Sha256.of(""), 0);

  private final Changes changes;
  private final Set<Tag> extendedManifests;
  private final Map<InvestmentTable, Growth> grown;
  private final List<Problem> warnings = new ArrayList<>();

  /**
   * @param extendedManifests those that only the build changed
   */
  public MergePlanner(Changes changes, Set<Tag> extendedManifests) {
    this.changes = changes;
    this.extendedManifests = extendedManifests;
    grown = Growth.allIn(changes);
    grown.values().forEach(this::checkPartners);
  }

  /** What the packages planned so far gave cause to say. */
  public List<Problem> warnings() {
    return warnings;
  }

  /**
   * @param tags the shipped entries of the package, ascending
   * @param isRenumbered whether an entry's rows have moved. Another mod's words would then land in
   *     other rows, even if the size is the same
   */
  public MergeData plan(PackageHeader header, Collection<Tag> tags, Predicate<Tag> isRenumbered) {
    // Sites are found in turn, as that may add warnings.
    var sites = new HashMap<Tag, List<RowIndexSite>>();
    tags.forEach(
        tag ->
            sites.put(tag, extendedManifests.contains(tag) ? List.of() : sites(changes.read(tag))));
    List<MergeEntry> entries =
        Parallel.map(List.copyOf(tags), tag -> entry(tag, sites.get(tag), isRenumbered.test(tag)))
            .stream()
            .filter(entry -> entry.kind() != MergeEntry.Kind.ADDED || !entry.sites().isEmpty())
            .toList();
    List<Growth> targets =
        Stream.concat(
                grown.values().stream()
                    .filter(growth -> growth.table().tag().packageId() == header.packageId()),
                entries.stream().flatMap(entry -> entry.sites().stream()).map(RowIndexSite::target))
            .distinct()
            .sorted(Growth.ORDER)
            .toList();
    return new MergeData(
        header,
        targets,
        withinLimit(entries, MergeData.HEADER_SIZE + MergeData.TARGET_SIZE * targets.size()));
  }

  private MergeEntry entry(Tag tag, List<RowIndexSite> sites, boolean isRenumbered) {
    TagData built = changes.read(tag);
    Installation game = changes.game();
    if (changes.created().containsKey(tag)) {
      return new MergeEntry(tag, MergeEntry.Kind.ADDED, NOTHING, built.length(), Diffs.NONE, sites);
    }
    Fingerprint stock = changes.original(tag);
    if (extendedManifests.contains(tag)) {
      return new MergeEntry(
          tag, MergeEntry.Kind.MANIFEST, stock, built.length(), Diffs.NONE, sites);
    } else if (stock.size() != built.length() || isRenumbered || InvestmentTable.isHeldBy(tag)) {
      return new MergeEntry(tag, MergeEntry.Kind.OPAQUE, stock, built.length(), Diffs.NONE, sites);
    }
    return new MergeEntry(
        tag,
        MergeEntry.Kind.TABLE,
        stock,
        built.length(),
        Diffs.of(built, out -> game.writeTo(tag, out)),
        sites);
  }

  private List<RowIndexSite> sites(TagData built) {
    try {
      return RowIndexFinder.find(changes.find(built.tag()).orElseThrow(), built, grown);
    } catch (Refusal malformed) {
      warnings.add(
          Problem.warning(
                  malformed.getMessage()
                      + ". The loader cannot renumber its rows when another mod adds to the same tables")
              .about(built.tag().toString()));
      return List.of();
    }
  }

  /**
   * The loader ignores all of a mod's merge data if one file is too large, so diffs that do not fit
   * are given up.
   */
  private List<MergeEntry> withinLimit(List<MergeEntry> entries, long preamble) {
    long room =
        MergeData.MAX_SIZE
            - preamble
            - entries.stream()
                .mapToLong(
                    entry -> MergeEntry.SIZE + (long) MergeEntry.SITE_SIZE * entry.sites().size())
                .sum();
    var kept = new ArrayList<MergeEntry>();
    for (MergeEntry entry : entries) {
      if (entry.kind() != MergeEntry.Kind.TABLE || entry.diffs().size() <= room) {
        room -= entry.diffs().size();
        kept.add(entry);
      } else {
        kept.add(entry.asOpaque());
        warnings.add(
            Problem.warning(
                    "it has too many changes for merge data, so it cannot be combined with another mod's version")
                .about(entry.tag().toString()));
      }
    }
    return kept;
  }

  private void checkPartners(Growth growth) {
    InvestmentTable table = growth.table();
    for (InvestmentTable partner : InvestmentTable.values()) {
      int added = Optional.ofNullable(grown.get(partner)).map(Growth::added).orElse(0);
      if (!table.pairGroup().isEmpty()
          && partner.pairGroup().equals(table.pairGroup())
          && added < growth.added()
          && changes.find(partner.tag()).isPresent()) {
        warnings.add(
            Problem.warning(
                    "Table "
                        + table.tag()
                        + " gains "
                        + Numbers.count(growth.added(), "row")
                        + " and "
                        + partner.tag()
                        + " gains "
                        + added
                        + ", but the game finds each "
                        + table.pairGroup()
                        + " in both by one index")
                .about(partner.tag().toString()));
      }
    }
  }
}
