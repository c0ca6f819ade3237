package org.dawnsmith.mods.internal.combining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.mods.internal.combining.EntryRecipe.Site;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;

/**
 * Combines the tables of mods in load order, and renumbers each mod's sites to where its rows land.
 * A table that cannot be combined goes whole to the later mod, and so does its pair group.
 */
public final class CombinedTables {
  /** For each entry, the mods whose versions make it up so far. */
  private final Map<Tag, List<Mod>> holders = new HashMap<>();

  private final Map<String, Map<Tag, TagData>> renumbered = new HashMap<>();
  private final Map<String, Map<Tag, Meeting>> meetings = new HashMap<>();

  /**
   * One mod's entries.
   *
   * @param stock what its patches change
   * @param tags those that it ships, which {@code built} has
   * @param recipes empty if it has no usable merge data
   */
  public record Mod(
      String id, Catalog stock, Catalog built, Set<Tag> tags, Map<Tag, EntryRecipe> recipes) {
    List<ArrayOp> ops(Tag tag) {
      return recipes.get(tag) instanceof EntryRecipe recipe && tags.contains(tag)
          ? recipe.ops()
          : List.of();
    }

    Stream<EntryRecipe> shipped() {
      return recipes.values().stream().filter(recipe -> tags.contains(recipe.tag()));
    }
  }

  /** What became of a table that earlier mods had changed, when one more came. */
  public sealed interface Meeting {}

  /**
   * All keep their rows.
   *
   * @param overruled for each earlier mod in it, the installed rows where the last undoes a change
   * @param newRows for each mod in it and each array, where the rows that it adds have landed
   */
  public record Joined(TagData data, Map<String, List<String>> overruled, List<String> newRows)
      implements Meeting {}

  /**
   * The later mod's version is all that is left.
   *
   * @param reason completes "as ..."
   */
  public record Replaced(String reason) implements Meeting {}

  /**
   * @param mods in load order
   */
  public CombinedTables(List<Mod> mods) {
    mods.forEach(this::add);
  }

  /** The entries of a mod in which sites have changed. */
  public Map<Tag, TagData> renumbered(String modId) {
    return renumbered.get(modId);
  }

  /** Empty if no earlier mod changed the entry, or neither version has ops. */
  public Optional<Meeting> meeting(String modId, Tag tag) {
    return Optional.ofNullable(meetings.get(modId).get(tag));
  }

  private void add(Mod mod) {
    List<Tag> shared =
        mod.tags.stream()
            .filter(holders::containsKey)
            .filter(tag -> versionsOf(tag, mod).anyMatch(each -> !each.ops(tag).isEmpty()))
            .toList();
    var attempt = new Attempt(mod, shared);
    // Each table that drops out changes the numbers in the others.
    while (!attempt.succeeds()) {
      attempt.spreadToPairs();
    }
    renumbered.put(mod.id, attempt.entries);
    meetings.put(mod.id, attempt.outcomes);
    for (Tag tag : mod.tags) {
      holders.put(
          tag,
          attempt.outcomes.get(tag) instanceof Joined
              ? versionsOf(tag, mod).toList()
              : List.of(mod));
    }
  }

  private Stream<Mod> versionsOf(Tag tag, Mod last) {
    return Stream.concat(holders.getOrDefault(tag, List.of()).stream(), Stream.of(last));
  }

  /** Brings in one mod. */
  private final class Attempt {
    final Map<Tag, TagData> entries = new HashMap<>();
    final SortedMap<Tag, Meeting> outcomes = new TreeMap<>();

    private final Mod mod;
    private final List<Tag> shared;
    private final Map<ArrayName, Integer> shifts = new HashMap<>();

    Attempt(Mod mod, List<Tag> shared) {
      this.mod = mod;
      this.shared = shared;
      for (Tag tag : shared) {
        versionsOf(tag, mod)
            .filter(each -> each.ops(tag).isEmpty())
            .findFirst()
            .ifPresent(each -> replace(tag, "no merge data describes the rows of " + each.id));
      }
      spreadToPairs();
    }

    /** False if it found one more table to replace. */
    boolean succeeds() {
      shifts.clear();
      for (Tag tag : joinable()) {
        for (Mod earlier : holders.get(tag)) {
          earlier.ops(tag).forEach(op -> shifts.merge(op.name(), op.added(), Integer::sum));
        }
      }
      entries.clear();
      return pairsAlign()
          && mod.shipped().allMatch(this::renumber)
          && joinable().stream().allMatch(this::join);
    }

    /** Rows of one index belong together, so a group that grows is combined whole or not at all. */
    void spreadToPairs() {
      for (int before = -1; before != joinable().size(); ) {
        before = joinable().size();
        for (Tag lost : shared.stream().filter(this::isReplaced).toList()) {
          for (Tag tag : joinable()) {
            if (pairGroups(tag, true).anyMatch(pairGroups(lost, false).toList()::contains)) {
              replace(
                  tag, "its rows pair with those of tag " + lost + ", which cannot be combined");
            }
          }
        }
      }
    }

    private Stream<Integer> pairGroups(Tag tag, boolean onlyGrown) {
      return versionsOf(tag, mod)
          .flatMap(each -> each.ops(tag).stream())
          .filter(op -> op.pairGroup() != 0 && (op.added() > 0 || !onlyGrown))
          .map(ArrayOp::pairGroup);
    }

    private boolean pairsAlign() {
      var firstOfGroup = new HashMap<Integer, ArrayOp>();
      for (ArrayOp op : mod.shipped().flatMap(recipe -> recipe.ops().stream()).toList()) {
        if (op.pairGroup() != 0 && op.added() > 0) {
          ArrayOp first = firstOfGroup.computeIfAbsent(op.pairGroup(), group -> op);
          if (shift(first.name()) != shift(op.name())) {
            boolean isAhead = shift(op.name()) > shift(first.name());
            return replace(
                (isAhead ? op : first).name().tag(),
                "its new rows would not have the indices of their pairs in tag "
                    + (isAhead ? first : op).name().tag());
          }
        }
      }
      return true;
    }

    private boolean renumber(EntryRecipe recipe) {
      List<Site> moved = recipe.sites().stream().filter(site -> shift(site.array()) > 0).toList();
      if (moved.isEmpty()) {
        return true;
      }
      TagData data = mod.built.read(recipe.tag());
      TagEditor out = data.edit();
      for (Site site : moved) {
        long row = site.valueIn(data) + shift(site.array());
        if (row > site.largest()) {
          return replace(
              site.array().tag(),
              "a field of tag " + recipe.tag() + " is too narrow to name row " + row);
        }
        for (int at = 0; at < site.width(); at++) {
          out.put8(site.offset() + at, (int) (row >> Byte.SIZE * at));
        }
      }
      entries.put(recipe.tag(), out.toData(recipe.tag()));
      return true;
    }

    private boolean join(Tag tag) {
      List<Mod> earlier = holders.get(tag);
      try {
        var versions = new ArrayList<TableVersion>();
        earlier.forEach(each -> versions.add(versionOf(each, tag, renumbered.get(each.id))));
        versions.add(versionOf(mod, tag, entries));
        var join = new TableJoin(mod.stock.read(tag), versions);
        var overruled = new LinkedHashMap<String, List<String>>();
        earlier.forEach(each -> overruled.put(each.id, join.overruledRows(overruled.size())));
        var newRows = new ArrayList<String>();
        List<Mod> all = versionsOf(tag, mod).toList();
        for (int place = 0; place < all.size(); place++) {
          for (String rows : join.newRows(place)) {
            newRows.add(all.get(place).id + " keeps " + rows + " of tag " + tag);
          }
        }
        outcomes.put(tag, new Joined(join.result(), overruled, newRows));
        return true;
      } catch (Uncombinable misfit) {
        return replace(tag, misfit.getMessage());
      } catch (Refusal damaged) {
        return replace(tag, "the rows do not fit their merge data (" + damaged.getMessage() + ")");
      }
    }

    private static TableVersion versionOf(Mod owner, Tag tag, Map<Tag, TagData> changed) {
      return TableVersion.built(
          changed.containsKey(tag) ? changed.get(tag) : owner.built.read(tag), owner.ops(tag));
    }

    /** How many rows of earlier mods come before this one's. */
    private int shift(ArrayName array) {
      return shifts.getOrDefault(array, 0);
    }

    private List<Tag> joinable() {
      return shared.stream().filter(tag -> !isReplaced(tag)).toList();
    }

    private boolean isReplaced(Tag tag) {
      return outcomes.get(tag) instanceof Replaced;
    }

    /** Returns false, for the step that found the reason. */
    private boolean replace(Tag tag, String reason) {
      outcomes.put(tag, new Replaced(reason));
      return false;
    }
  }
}
