package org.dawnsmith.team.internal.resolve;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.AssetGroup;
import org.dawnsmith.model.LooseFile;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.internal.FreeEntries;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.store.internal.ScriptMentions;
import org.dawnsmith.store.internal.loose.LooseUsers;
import org.dawnsmith.team.internal.merge.Conflict;
import org.dawnsmith.team.internal.merge.Item;
import org.dawnsmith.team.internal.merge.Item.Kind;
import org.dawnsmith.team.internal.merge.ManifestItems;
import org.dawnsmith.team.internal.merge.Merged;
import org.dawnsmith.team.internal.merge.Side;
import org.dawnsmith.team.internal.merge.ThreeWay;

/**
 * A conflict in which a model, material or texture has entries, or a name, that the other side has
 * given to another asset. It is settled by moving whole groups, with all that names them.
 */
final class AssetClash {
  private final Workspace workspace;
  private final Optional<Manifest> ancestor;
  private final Conflict conflict;
  private final Map<Side, ManifestItems> items;
  private final Map<Side, Manifest> manifests;
  private final List<String> done = new ArrayList<>();

  /** A group, or an asset that is in none. */
  private record Unit(String name, String label, Asset head, List<Asset> parts) {
    static Unit of(Asset asset, Manifest manifest) {
      return asset
          .tag()
          .flatMap(manifest::assetGroup)
          .map(group -> new Unit(group.name(), group.label(), group.head(), group.parts()))
          .orElseGet(
              () ->
                  new Unit(
                      asset.name(), "asset " + Texts.quote(asset.name()), asset, List.of(asset)));
    }

    Tag tag() {
      return head.tag().orElseThrow();
    }

    boolean isAmong(Set<String> namesAndIds) {
      return Stream.of(name, head.name(), head.id()).anyMatch(namesAndIds::contains);
    }
  }

  AssetClash(
      Workspace workspace,
      Optional<Manifest> ancestor,
      Conflict conflict,
      ManifestItems ours,
      ManifestItems theirs) {
    this.workspace = workspace;
    this.ancestor = ancestor;
    this.conflict = conflict;
    items = Map.of(Side.OURS, ours, Side.THEIRS, theirs);
    manifests = Map.of(Side.OURS, ours.toManifest(), Side.THEIRS, theirs.toManifest());
  }

  /** Whether a side has a part of a group in the conflict. */
  static boolean isOfGroups(Conflict conflict, Merged merged) {
    return Stream.of(merged.ours(), merged.theirs())
        .flatMap(side -> side.assetGroups().stream())
        .flatMap(group -> group.parts().stream())
        .anyMatch(part -> conflict.items().contains(itemOf(part)));
  }

  /**
   * Gives both sides what no longer clashes.
   *
   * @param forced names or ids of what may move although scripts or bytes cannot follow
   * @return what was done, which is nothing if the conflict is of another kind
   * @throws Refusal with the items unchanged, if something that names an entry cannot follow
   */
  List<String> settle(Set<String> forced) {
    if (conflict.items().stream().anyMatch(item -> item.kind() == Kind.BINDING)
        || Stream.of(Side.values()).anyMatch(this::keepsWhatTheOtherDeleted)) {
      return List.of();
    }
    boolean movesOurs =
        clashing(Side.OURS).stream().anyMatch(unit -> hasMoved(unit, Side.THEIRS))
            || clashing(Side.OURS).stream().anyMatch(unit -> unit.isAmong(forced))
                && clashing(Side.THEIRS).stream().noneMatch(unit -> unit.isAmong(forced));
    Side side = movesOurs ? Side.OURS : Side.THEIRS;
    Map<Side, ManifestItems> next =
        Map.of(
            Side.OURS,
            new ManifestItems(manifests.get(Side.OURS)),
            Side.THEIRS,
            new ManifestItems(manifests.get(Side.THEIRS)));
    var relinking = new Relinking(workspace, moves(side));
    if (!relinking.moves().isEmpty()) {
      relink(side, relinking, next, clashing(side).stream().anyMatch(unit -> unit.isAmong(forced)));
    }
    renameNamesakes(next.get(Side.THEIRS));
    if (!done.isEmpty()) {
      Merged again =
          ThreeWay.merge(
              ancestor.isPresent() ? Merged.of(followed(ancestor.get(), side, relinking)) : null,
              next.get(Side.OURS).toManifest(),
              next.get(Side.THEIRS).toManifest());
      for (Side each : Side.values()) {
        var merged = new ManifestItems(again.of(each));
        next.get(each).forEach(items.get(each)::set);
        conflict.items().forEach(item -> items.get(each).set(item, merged.get(item)));
      }
    }
    return done;
  }

  private List<Unit> units(Side side) {
    return conflict.items().stream()
        .filter(item -> items.get(side).get(item) instanceof Asset asset && asset.entry() != null)
        .map(
            item ->
                Unit.of(
                    (Asset) Objects.requireNonNull(items.get(side).get(item)), manifests.get(side)))
        .distinct()
        .toList();
  }

  private List<Unit> clashing(Side side) {
    Manifest other = manifests.get(side.other());
    return units(side).stream()
        .filter(
            unit ->
                unit.parts.stream()
                    .anyMatch(
                        part ->
                            part.tag()
                                .flatMap(other::asset)
                                .filter(rival -> !rival.id().equals(part.id()))
                                .isPresent()))
        .toList();
  }

  /** Then a person must say whether it stays. */
  private boolean keepsWhatTheOtherDeleted(Side side) {
    return units(side).stream()
        .anyMatch(
            unit ->
                tagOn(side.other(), unit.head).isEmpty()
                    && ancestor.stream()
                        .flatMap(old -> old.assets().stream())
                        .anyMatch(old -> old.id().equals(unit.head.id())));
  }

  /** Whether an earlier merge has renumbered it on a side. */
  private boolean hasMoved(Unit unit, Side side) {
    return tagOn(side, unit.head).filter(tag -> !tag.equals(unit.tag())).isPresent()
        && ancestor
            .flatMap(old -> old.asset(unit.tag()))
            .filter(old -> old.id().equals(unit.head.id()))
            .isPresent();
  }

  private Optional<Tag> tagOn(Side side, Asset asset) {
    return items.get(side).get(itemOf(asset)) instanceof Asset same ? same.tag() : Optional.empty();
  }

  /** A part goes where the other side has it, or else to a free entry. */
  private Map<Tag, Tag> moves(Side side) {
    var moves = new HashMap<Tag, Tag>();
    for (Unit unit : clashing(side)) {
      var homeless = new ArrayList<Tag>();
      for (Asset part : unit.parts) {
        Tag tag = part.tag().orElseThrow();
        tagOn(side.other(), part)
            .ifPresentOrElse(there -> moves.put(tag, there), () -> homeless.add(tag));
      }
      if (!homeless.isEmpty()) {
        List<Tag> free =
            FreeEntries.run(
                    unit.tag(),
                    homeless.size(),
                    tag ->
                        moves.containsValue(tag)
                            || manifests.values().stream()
                                .anyMatch(each -> each.asset(tag).isPresent()))
                .orElseThrow(
                    () -> new Refusal("their package has no room left for the " + unit.label));
        IntStream.range(0, free.size()).forEach(at -> moves.put(homeless.get(at), free.get(at)));
      }
      Tag head = moves.get(unit.tag());
      done.add(
          "Renumbered the "
              + (head.equals(unit.tag())
                  ? "new parts of the " + unit.label
                  : unit.label + " from " + unit.tag() + " to " + head));
    }
    moves.entrySet().removeIf(move -> move.getKey().equals(move.getValue()));
    return moves;
  }

  /** What both results hold alike came from one side, and means that side's assets. */
  private void relink(
      Side side, Relinking relinking, Map<Side, ManifestItems> next, boolean isForced) {
    var unclear = new LinkedHashSet<String>();
    ScriptMentions.of(relinking.moves().keySet(), workspace.folder.root())
        .forEach(found -> unclear.add(found.path() + " mentions " + found.tag()));
    var loose = new LooseUsers(workspace.folder.looseFiles());
    for (LooseFile file : loose.ofTags(relinking.moves().keySet())) {
      unclear.add("the loose tag " + Texts.quote(file.name()) + " names one of its tags");
    }
    Optional<Authorship> authors = Authorship.of(workspace);
    items
        .get(side)
        .forEach(
            (item, value) -> {
              Object followed = relinking.of(value);
              if (followed.equals(value)) {
                return;
              } else if (!items.get(side).agrees(items.get(side.other()), item)) {
                next.get(side).set(item, followed);
              } else if (authors.filter(known -> known.isOnlyBy(side, item)).isPresent()) {
                next.values().forEach(each -> each.set(item, followed));
              } else if (authors.filter(known -> !known.isBy(side, item)).isEmpty()) {
                unclear.add(
                    (value instanceof Asset asset
                            ? "the asset " + Texts.quote(asset.name())
                            : "the change of " + item.id())
                        + " may mean either");
              }
            });
    if (!unclear.isEmpty() && !isForced) {
      throw new Refusal(
          "nothing was renumbered, because "
              + String.join("; ", unclear)
              + ". To keep both, run \"dawnsmith resolve --renumber NAME\" and correct the bytes and scripts that mean that one");
    }
  }

  /** The ancestor as it would be with the new tags, so that moving does not count as a change. */
  private Manifest followed(Manifest old, Side side, Relinking relinking) {
    var own = new HashMap<>(relinking.moves());
    own.keySet()
        .removeIf(
            tag ->
                !old.asset(tag)
                    .map(Asset::id)
                    .equals(manifests.get(side).asset(tag).map(Asset::id)));
    var facts = new ManifestItems(old);
    var ofAncestor = new Relinking(workspace, own);
    for (Item item : own.isEmpty() ? List.<Item>of() : conflict.items()) {
      if (facts.get(item) instanceof Object value) {
        facts.set(item, ofAncestor.of(value));
      }
    }
    return facts.toManifest();
  }

  private void renameNamesakes(ManifestItems theirs) {
    var taken = new HashSet<String>();
    manifests
        .values()
        .forEach(side -> side.assetGroups().forEach(group -> taken.add(group.name())));
    for (AssetGroup group : theirs.toManifest().assetGroups()) {
      if (conflict.items().contains(itemOf(group.head()))
          && units(Side.OURS).stream()
              .anyMatch(
                  unit ->
                      unit.name.equals(group.name()) && !unit.head.id().equals(group.head().id()))
          && tagOn(Side.OURS, group.head()).isEmpty()) {
        String free =
            IntStream.iterate(2, number -> number + 1)
                .mapToObj(number -> group.name() + "_" + number)
                .filter(taken::add)
                .findFirst()
                .orElseThrow();
        group.renamed(free).forEach(part -> theirs.set(itemOf(part), part));
        done.add("Renamed their " + group.label() + " to " + Texts.quote(free));
      }
    }
  }

  private static Item itemOf(Asset asset) {
    return new Item(Kind.ASSET, asset.id());
  }
}
