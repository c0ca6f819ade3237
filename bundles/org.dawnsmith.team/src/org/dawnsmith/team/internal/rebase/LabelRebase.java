package org.dawnsmith.team.internal.rebase;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import org.dawnsmith.collision.internal.parts.CollisionReader;
import org.dawnsmith.collision.internal.parts.PlacedPart;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.PartKey;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.RowRef;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.team.internal.merge.Item;
import org.dawnsmith.team.internal.merge.ManifestItems;

/** Carries over the groups and the names, which follow their objects. */
final class LabelRebase {
  private final Games games;
  private final RowFinder rows;
  private final RebaseOutcomes report;
  private final Map<RowKey, RowKey> places;
  private final CollisionReader oldCollision;
  private final CollisionReader newCollision;

  /**
   * @param places where the rows with edits have gone
   */
  LabelRebase(Games games, RowFinder rows, RebaseOutcomes report, Map<RowKey, RowKey> places) {
    this.games = games;
    this.rows = rows;
    this.report = report;
    this.places = new HashMap<>(places);
    oldCollision = new CollisionReader(games.old);
    newCollision = new CollisionReader(games.now);
  }

  /**
   * @param isRepeat whether the project was carried over before. A name does not say which data it
   *     is for, and must not move twice
   */
  Manifest run(Manifest manifest, boolean isRepeat) {
    var facts = new ManifestItems(manifest);
    carryAll(
        facts,
        Item.Kind.MEMBER,
        (item, value) -> member((Item.Member) value),
        (item, value) ->
            "member of "
                + Texts.quote(manifest.groups().get(((Item.Member) value).groupId()).name()));
    carryAll(
        facts,
        Item.Kind.NAME,
        (item, value) -> Map.entry(name(item, isRepeat), value),
        (item, value) -> "name " + Texts.quote(value.toString()));
    return facts.toManifest();
  }

  /** All leave before any arrives, since one may move to another's key. */
  private void carryAll(
      ManifestItems facts,
      Item.Kind kind,
      BiFunction<Item, Object, Map.Entry<Item, Object>> carry,
      BiFunction<Item, Object, String> what) {
    var old = new LinkedHashMap<Item, Object>();
    facts.items(kind).forEach(item -> old.put(item, Objects.requireNonNull(facts.get(item))));
    old.keySet().forEach(item -> facts.set(item, null));
    var misfits = new LinkedHashMap<Item, String>();
    old.forEach(
        (item, value) -> {
          try {
            Map.Entry<Item, Object> next = carry.apply(item, value);
            if (facts.get(next.getKey()) != null) {
              throw new Refusal(
                  "it is now " + next.getKey().subject(value) + ", which has one already");
            }
            facts.set(next.getKey(), next.getValue());
            report.fits(
                item.subject(value),
                what.apply(item, value),
                next.getKey().subject(value),
                next.equals(Map.entry(item, value)));
          } catch (Refusal e) {
            misfits.put(item, e.getMessage());
          }
        });
    misfits.forEach(
        (item, cause) -> {
          Object value = old.get(item);
          // Only a row reference can tell that its key has come to mean another object.
          boolean canStay =
              value instanceof Item.Member member
                  && member.what() instanceof RowRef
                  && facts.get(item) == null;
          if (report.misfit(item.subject(value), what.apply(item, value), cause, canStay)) {
            facts.set(item, value);
          }
        });
  }

  private Map.Entry<Item, Object> member(Item.Member member) {
    if (member.what() instanceof RowRef row) {
      RowRef next = rows.carry(row);
      places.putIfAbsent(row.key(), next.key());
      return Map.entry(
          new Item(Item.Kind.MEMBER, next.key().toString()),
          new Item.Member(member.groupId(), next));
    }
    PartKey next = part((PartKey) member.what());
    return Map.entry(
        new Item(Item.Kind.MEMBER, next.toString()), new Item.Member(member.groupId(), next));
  }

  /** A part is the same if its shapes are untouched, or if it fills the same box. */
  private PartKey part(PartKey key) {
    boolean hasSameShapes = games.isUnchanged(key.compound()) && games.isUnchanged(key.shape());
    Optional<PlacedPart> before = oldCollision.find(key);
    if (hasSameShapes && games.isUnchanged(key.list()) || before.isEmpty()) {
      return key;
    }
    RowKey row = key.placement();
    Predicate<PlacedPart> isSame = part -> part.worldBounds().sameAs(before.get().worldBounds());
    if (newCollision.find(key).filter(isSame).isPresent()) {
      return key;
    }
    RowKey place = rows.find(row);
    var next =
        new PartKey(
            games.require(key.entity()),
            place.source(),
            place.offset(),
            games.require(key.compound()),
            key.instance(),
            games.require(key.shape()),
            key.shapeOffset(),
            key.bone(),
            key.ordinal(),
            key.shapeKey());
    return newCollision
        .find(next)
        .filter(part -> hasSameShapes || isSame.test(part))
        .map(PlacedPart::key)
        .orElseThrow(() -> new Refusal("the new collision has no part of the same shape there"));
  }

  private Item name(Item item, boolean isRepeat) {
    Optional<RowKey> row =
        RowKey.parse(Manifest.namedBy(item.id()))
            .filter(key -> Manifest.nameKey(key).equals(item.id()));
    if (row.isEmpty() || isRepeat && !places.containsKey(row.get())) {
      return item;
    }
    return new Item(
        Item.Kind.NAME,
        Manifest.nameKey(
            places.containsKey(row.get()) ? places.get(row.get()) : rows.find(row.get())));
  }
}
