package org.dawnsmith.mods.internal.merge;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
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
import org.dawnsmith.packages.EntryDamage;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.internal.files.PackageHeader;

/** Works out the merge data of each package of one build. */
public final class MergePlanner {
  private static final Fingerprint NOTHING = new Fingerprint(Sha256.of(""), 0);

  /** Tables of the map screen, which some loaders can combine. Their shapes are not known. */
  private static final Set<Integer> UNDESCRIBED_TABLES =
      Set.of(
          0x81327D62,
          0x81327D04,
          0x81327D50,
          0x81327CD8,
          0x81327D6C,
          0x81327CD9,
          0x80BC62C1,
          0x80BC63B5);

  private final Changes changes;
  private final Set<Tag> extendedManifests;
  private final Map<InvestmentTable, Growth> grown;
  private final List<Problem> warnings = new ArrayList<>();
  private final List<Problem> errors = new ArrayList<>();

  /**
   * @param extendedManifests those that only the build changed
   */
  public MergePlanner(Changes changes, Set<Tag> extendedManifests) {
    this.changes = changes;
    this.extendedManifests = extendedManifests;
    grown = Growth.allIn(changes);
    Stream.of(InvestmentTable.values()).forEach(this::checkKeepsUp);
  }

  /** Why the mod must not be built. */
  public List<Problem> errors() {
    return errors;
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
    var planned = new ArrayList<MergeEntry>();
    for (Draft draft : Parallel.map(List.copyOf(tags), tag -> draft(tag, isRenumbered.test(tag)))) {
      warnings.addAll(draft.warnings);
      if (draft.entry.kind() != MergeEntry.Kind.ADDED || !draft.entry.sites().isEmpty()) {
        planned.add(draft.entry);
      }
    }
    List<MergeEntry> entries = withinLimit(planned);
    List<Growth> targets =
        Stream.concat(
                grown.values().stream()
                    .filter(growth -> growth.table().tag().packageId() == header.packageId()),
                entries.stream().flatMap(MergeEntry::targets))
            .distinct()
            .sorted(Growth.ORDER)
            .toList();
    return new MergeData(header, targets, entries);
  }

  private record Draft(MergeEntry entry, List<Problem> warnings) {}

  private Draft draft(Tag tag, boolean isRenumbered) {
    var remarks = new ArrayList<String>();
    MergeEntry entry = entry(changes.read(tag), isRenumbered, remarks);
    return new Draft(
        entry, remarks.stream().map(text -> Problem.warning(text).about(tag.toString())).toList());
  }

  private MergeEntry entry(TagData built, boolean isRenumbered, List<String> remarks) {
    Tag tag = built.tag();
    int size = built.length();
    if (changes.created().containsKey(tag)) {
      return new MergeEntry(
          tag, MergeEntry.Kind.ADDED, NOTHING, size, Diffs.NONE, List.of(), sites(built, remarks));
    }
    Fingerprint stock = changes.original(tag);
    if (extendedManifests.contains(tag)) {
      return new MergeEntry(
          tag, MergeEntry.Kind.MANIFEST, stock, size, Diffs.NONE, List.of(), List.of());
    }
    Installation game = changes.game();
    List<RowIndexSite> sites = sites(built, remarks);
    boolean isListed = !InvestmentTable.heldBy(tag).isEmpty();
    if (isListed && !isRenumbered) {
      try {
        var table = new TableSurvey(game.read(tag), built);
        return new MergeEntry(
            tag, MergeEntry.Kind.TABLE, stock, size, table.diffs(), table.ops(), sites);
      } catch (EntryDamage undescribable) {
        if (size > stock.size()) {
          remarks.add(
              undescribable.getMessage()
                  + ". The loader cannot combine this table with another mod's version of it");
        }
      }
    } else if (stock.size() == size && !isRenumbered) {
      Diffs diffs = Diffs.of(built, out -> game.writeTo(tag, out));
      return new MergeEntry(tag, MergeEntry.Kind.TABLE, stock, size, diffs, List.of(), sites);
    } else if (size > stock.size() && UNDESCRIBED_TABLES.contains(tag.value())) {
      remarks.add(
          "this table of the map screen grows, and Dawnsmith does not know its rows. Of two mods that change it, only the later keeps its rows");
    }
    return new MergeEntry(tag, MergeEntry.Kind.OPAQUE, stock, size, Diffs.NONE, List.of(), sites)
        .asOpaque();
  }

  private List<RowIndexSite> sites(TagData built, List<String> remarks) {
    try {
      return RowIndexFinder.find(changes.find(built.tag()).orElseThrow(), built, grown);
    } catch (Refusal malformed) {
      remarks.add(
          malformed.getMessage()
              + ". The loader cannot renumber its rows when another mod adds to the same tables");
      return List.of();
    }
  }

  /**
   * The loader ignores all of a mod's merge data if one file is too large, so descriptions that do
   * not fit are given up.
   */
  private List<MergeEntry> withinLimit(List<MergeEntry> entries) {
    long room =
        MergeData.MAX_SIZE
            - MergeData.HEADER_SIZE
            - (long) MergeData.TARGET_SIZE * InvestmentTable.values().length
            - entries.stream().mapToLong(entry -> entry.asOpaque().size()).sum();
    var kept = new ArrayList<MergeEntry>();
    for (MergeEntry entry : entries) {
      long description = entry.size() - entry.asOpaque().size();
      if (entry.kind() != MergeEntry.Kind.TABLE || description <= room) {
        room -= description;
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

  /** A table must gain as many rows as any other of its pair group. */
  private void checkKeepsUp(InvestmentTable table) {
    if (table.pairGroup().isEmpty() || changes.find(table.tag()).isEmpty()) {
      return;
    }
    int added = Optional.ofNullable(grown.get(table)).map(Growth::added).orElse(0);
    grown.values().stream()
        .filter(other -> other.table().pairGroup().equals(table.pairGroup()))
        .max(Comparator.comparingInt(Growth::added))
        .filter(most -> most.added() > added)
        .ifPresent(
            most ->
                errors.add(
                    Problem.error(
                            "Table "
                                + most.table().tag()
                                + " gains "
                                + Numbers.count(most.added(), "row")
                                + " and "
                                + table.tag()
                                + " gains "
                                + added
                                + ", but the game finds each "
                                + table.pairGroup().replace('_', ' ')
                                + " in both by one index. Add as many to the array at +"
                                + table.field()
                                + " of "
                                + table.tag())
                        .about(table.tag().toString())));
  }
}
