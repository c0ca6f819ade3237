package org.dawnsmith.collision.internal.parts;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.dawnsmith.collision.CollisionOwner;
import org.dawnsmith.collision.Compound;
import org.dawnsmith.collision.internal.havok.CompoundFormat;
import org.dawnsmith.collision.internal.havok.Packfile;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.model.PartKey;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.PlacementRow;
import org.eclipse.core.runtime.IProgressMonitor;

/**
 * Decodes the collision that the rows of object lists place. It keeps what it decodes, and is for
 * one thread.
 */
public final class CollisionReader {
  private final Catalog catalog;
  private final Map<Tag, Optional<Compound>> compounds = new HashMap<>();
  private final Map<Tag, Packfile> packfiles = new HashMap<>();
  private final Map<Address, CollisionShape> shapes = new HashMap<>();

  private final Map<PartKey, Optional<PlacedShape>> placements = new HashMap<>();

  private record Address(Tag tag, int offset) {}

  /**
   * What one row places.
   *
   * @param problems why instances or primitives are left out, each cause once
   */
  public record Placed(List<PlacedShape> shapes, List<String> problems) {}

  public CollisionReader(Catalog catalog) {
    this.catalog = catalog;
  }

  /**
   * Every instance that a row places; none if it places no collision, or if the game ignores it.
   *
   * @throws Refusal if the owner or the compound is malformed
   */
  public Placed read(PlacementRow row, IProgressMonitor monitor) {
    var placed = new ArrayList<PlacedShape>();
    var problems = new LinkedHashSet<String>();
    owner(row)
        .ifPresent(
            owner ->
                compound(owner)
                    .ifPresent(
                        compound -> {
                          for (Compound.Instance instance : compound.instances()) {
                            Progress.checkCanceled(monitor);
                            try {
                              placed.add(place(row, owner, instance));
                            } catch (Refusal unreadable) {
                              problems.add(unreadable.problem().message());
                            }
                          }
                        }));
    placed.stream()
        .map(PlacedShape::shape)
        .distinct()
        .filter(shape -> shape.triangles().skipped() > 0)
        .forEach(
            shape ->
                problems.add(
                    "Collision shape "
                        + shape.tag()
                        + " holds "
                        + Numbers.count(shape.triangles().skipped(), "piece")
                        + " of an unknown kind"));
    return new Placed(placed, List.copyOf(problems));
  }

  /** The part that a key names; empty if it is gone, unreadable, or not of a map's collision. */
  public Optional<PlacedPart> find(PartKey key) {
    try {
      return placements
          .computeIfAbsent(
              key.withShapeKey(PartKey.WHOLE_SHAPE),
              whole -> placement(whole).filter(placed -> placed.key().equals(whole)))
          .flatMap(
              placed ->
                  placed
                      .shape()
                      .partWith(key.shapeKey())
                      .map(part -> new PlacedPart(placed, part)));
    } catch (Refusal unreadable) {
      return Optional.empty();
    }
  }

  /** The parts that the keys name. Keys that land on one part give it once. */
  public List<PlacedPart> findAll(Collection<PartKey> keys) {
    var parts = new LinkedHashMap<PartKey, PlacedPart>();
    keys.forEach(key -> find(key).ifPresent(part -> parts.putIfAbsent(part.key(), part)));
    return List.copyOf(parts.values());
  }

  private Optional<PlacedShape> placement(PartKey key) {
    TagData list = catalog.read(key.list(), Classes.PLACEMENT_TABLE);
    if (list.array(8, PlacementRow.SIZE).indexAt(key.listRow()) < 0 || key.instance() < 0) {
      return Optional.empty();
    }
    return placement(new PlacementRow(list, key.listRow()), key.instance());
  }

  /**
   * One of the instances that {@link #read} gives.
   *
   * @throws Refusal if it or its shape is malformed
   */
  public Optional<PlacedShape> placement(PlacementRow row, int instance) {
    return owner(row)
        .flatMap(
            owner ->
                compound(owner)
                    .filter(compound -> instance < compound.instanceCount())
                    .map(compound -> place(row, owner, compound.instance(instance))));
  }

  private Optional<CollisionOwner> owner(PlacementRow row) {
    return CollisionOwner.placedBy(row, catalog)
        .filter(owner -> CollisionOwner.isActiveAt(row.pose()));
  }

  private Optional<Compound> compound(CollisionOwner owner) {
    return compounds.computeIfAbsent(owner.compound(), tag -> Compound.find(catalog, tag));
  }

  private PlacedShape place(PlacementRow row, CollisionOwner owner, Compound.Instance instance) {
    CollisionShape shape =
        instance
            .importName()
            .map(name -> owner.imported(name, catalog).map(this::imported))
            .orElseGet(() -> embedded(owner.compound(), instance))
            .orElseThrow(
                () ->
                    Refusal.about(
                        owner.tag(),
                        "the collision shape "
                            + instance.importName().orElse("of an instance")
                            + " is missing"));
    var key =
        new PartKey(
            owner.tag(),
            row.source().tag(),
            row.offset(),
            owner.compound(),
            instance.index(),
            shape.tag(),
            shape.offset(),
            -1,
            0,
            PartKey.WHOLE_SHAPE);
    return new PlacedShape(
        key, new Pose(row.pose().position(), row.pose().rotation(), 1), instance, shape);
  }

  private CollisionShape imported(Tag tag) {
    return shapes.computeIfAbsent(
        new Address(tag, -1), root -> new CollisionShape(Packfile.read(catalog.read(tag)).root()));
  }

  private Optional<CollisionShape> embedded(Tag compound, Compound.Instance instance) {
    return packfiles
        .computeIfAbsent(compound, tag -> Packfile.read(catalog.read(tag)))
        .pointer(instance.offset() + CompoundFormat.CHILD)
        .map(
            shape ->
                shapes.computeIfAbsent(
                    new Address(compound, shape.dataOffset()),
                    address -> new CollisionShape(shape)));
  }
}
