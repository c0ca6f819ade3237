package org.dawnsmith.mods.internal.loading;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.mods.internal.content.Changes;
import org.dawnsmith.mods.internal.content.NewEntry;
import org.dawnsmith.mods.internal.content.TagOffsets;
import org.dawnsmith.mods.internal.loading.Need.Strictness;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.EntryDamage;
import org.dawnsmith.packages.OverlayCatalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.Classes;

/**
 * The entries, new or installed, that a list must hold along with an entry. Each answer is
 * ascending, and has no streamed entry and no container list, since those load on demand.
 */
final class NativeDependencies {
  private final Changes changes;
  private final Catalog withShippedSets;
  private final Map<Tag, List<Tag>> all = new HashMap<>();
  private final Map<Tag, List<Tag>> gained = new HashMap<>();

  /** A value, wherever it lies among the fields of one kind. */
  private record Use(Tag target, String kind) {
    Use(Need need) {
      this(need.target(), need.kind().description());
    }
  }

  NativeDependencies(Changes changes) {
    this.changes = changes;
    List<OverlayCatalog.Item> shipped =
        changes.tags().stream()
            .filter(tag -> changes.isOfClass(tag, Classes.DECORATOR_SET))
            .map(tag -> new OverlayCatalog.Item(changes.find(tag).orElseThrow(), changes.read(tag)))
            .toList();
    withShippedSets = new OverlayCatalog(changes.game(), shipped);
  }

  /**
   * All that an entry's final bytes need.
   *
   * @throws Refusal if they are malformed, or a field names no entry of its kind
   */
  List<Tag> of(Tag owner) {
    return all.computeIfAbsent(
        owner, tag -> listed(owner, finalNeeds(owner), usesIn(installedNeeds(originalOf(owner)))));
  }

  /** Those of an edited entry that its original lacks. What the game shipped is not judged. */
  List<Tag> gainedBy(Tag edited) {
    return gained.computeIfAbsent(edited, this::findGained);
  }

  /** What an installed entry needs as the game shipped it. */
  Set<Tag> ofInstalled(Tag owner) {
    return installedNeeds(owner).orElse(List.of()).stream()
        .map(Need::target)
        .collect(Collectors.toSet());
  }

  /** A new entry shares the oddities of the tag that it comes from. */
  private Tag originalOf(Tag tag) {
    return changes.created().get(tag) instanceof NewEntry entry
            && entry.source() instanceof Tag source
        ? source
        : tag;
  }

  private List<Tag> findGained(Tag edited) {
    List<Need> now;
    try {
      now = finalNeeds(edited);
    } catch (EntryDamage malformed) {
      if (installedNeeds(edited).isPresent()) {
        throw malformed;
      }
      return List.of();
    }
    // True of most entries, whose originals then need not be read.
    if (now.isEmpty()) {
      return List.of();
    }
    Set<Use> before = usesIn(installedNeeds(edited));
    return listed(
        edited, now.stream().filter(need -> !before.contains(new Use(need))).toList(), Set.of());
  }

  private List<Need> finalNeeds(Tag owner) {
    return needs(changes.find(owner).orElseThrow(), () -> changes.read(owner));
  }

  /** Empty if the entry is new, or is not shaped as we expect even as the game shipped it. */
  private Optional<List<Need>> installedNeeds(Tag owner) {
    try {
      return changes
          .game()
          .find(owner)
          .map(entry -> needs(entry, () -> changes.game().read(owner)));
    } catch (EntryDamage damage) {
      return Optional.empty();
    }
  }

  private static Set<Use> usesIn(Optional<List<Need>> needs) {
    return needs.orElse(List.of()).stream().map(Use::new).collect(Collectors.toSet());
  }

  private List<Need> needs(Entry entry, Supplier<TagData> bytes) {
    var needs = new Needs(entry.tag());
    if (entry.isStreamed()) {
      return List.of();
    } else if (AssetFields.isHeader(entry) || AssetFields.isDataOfAHeader(entry)) {
      needs.add(AssetFields.partnerOf(entry));
      if (AssetFields.A_TEXTURE.test().test(entry)) {
        AssetFields.ofTextureHeader(bytes.get(), needs);
      }
    } else if (Need.isStructured(entry)) {
      TagOffsets start = TagOffsets.startOf(bytes.get());
      var world = new WorldFields(changes, needs);
      AssetFields.ofClass(entry.reference(), start, needs);
      world.ofClass(entry.reference(), start);
      if (needs.list().isEmpty() && isDecoratorType(entry.tag())) {
        world.ofDecoratorType(start);
      }
    }
    return needs.list();
  }

  private boolean isDecoratorType(Tag tag) {
    return !withShippedSets.referrers(WorldFields.DECORATOR_TYPES, tag).isEmpty();
  }

  /**
   * @param shipped what the owner held in the game already
   */
  private List<Tag> listed(Tag owner, List<Need> needs, Set<Use> shipped) {
    var targets = new TreeSet<Tag>();
    for (Need need : needs) {
      Optional<Entry> target = changes.find(need.target());
      Optional<String> fault = faultOf(owner, need, target);
      if (fault.isPresent() && need.strictness() == Strictness.OPTIONAL) {
        continue;
      }
      if (fault.isPresent()
          && (need.strictness() == Strictness.REQUIRED || !shipped.contains(new Use(need)))) {
        throw refusal(owner, need, fault.get());
      }
      target
          .filter(entry -> canBeListed(entry) && need.kind() != AssetFields.STREAMED_MIPS)
          .ifPresent(entry -> targets.add(entry.tag()));
    }
    return List.copyOf(targets);
  }

  static boolean canBeListed(Entry entry) {
    return !entry.isStreamed() && entry.reference() != Classes.CONTAINER_LIST;
  }

  private Optional<String> faultOf(Tag owner, Need need, Optional<Entry> named) {
    if (!(named.orElse(null) instanceof Entry target)) {
      return Optional.of("neither the game nor the project has that tag");
    } else if (!need.kind().test().test(target)) {
      return Optional.of("that entry is of another kind");
    }
    boolean isAnothers =
        need.kind() == AssetFields.A_CLASS_RECORD
            ? !changes.read(target.tag()).tagAt(8).equals(owner)
            : need.offset() == Need.IN_ENTRY_TABLE
                && AssetFields.isHeader(target)
                && target.reference() != owner.value();
    return isAnothers
        ? Optional.of(
            "that one belongs to another entry. Derive it too, and have the two name each other")
        : Optional.empty();
  }

  private Refusal refusal(Tag owner, Need need, String fault) {
    String cause =
        "names "
            + need.target()
            + " "
            + need.place()
            + ", where the game needs "
            + need.kind().description()
            + ", and "
            + fault;
    return changes.created().get(owner) instanceof NewEntry entry
        ? entry.refusal(cause)
        : Refusal.about(owner, "Tag " + owner + " " + cause);
  }
}
