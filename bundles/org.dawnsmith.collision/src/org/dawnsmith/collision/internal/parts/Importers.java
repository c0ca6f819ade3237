package org.dawnsmith.collision.internal.parts;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.dawnsmith.collision.CollisionOwner;
import org.dawnsmith.collision.Compound;
import org.dawnsmith.collision.internal.havok.CompoundTree;
import org.dawnsmith.collision.internal.havok.HavokObject;
import org.dawnsmith.collision.internal.havok.Packfile;
import org.dawnsmith.collision.internal.shapes.ShapeOperations;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;

/** Keeps the box trees of compounds around the shapes that they import, as those change. */
final class Importers {
  private final Catalog baseline;
  private final Map<Tag, Optional<Importer>> compounds = new TreeMap<>();

  private final Map<Tag, Map<Tag, List<Compound.Instance>>> usersByOwner = new HashMap<>();

  private record Importer(
      CompoundTree tree, Map<String, List<Compound.Instance>> byImport, Map<Integer, Box> grown) {}

  Importers(Catalog baseline) {
    this.baseline = baseline;
  }

  /** Grows the leaf of every instance of a changed shape, and returns how many instances it has. */
  int makeRoomFor(TagData shape) {
    Box bounds = bounds(shape);
    boolean grew = !bounds(baseline.read(shape.tag())).contains(bounds);
    int uses = 0;
    for (CollisionOwner owner : CollisionOwner.importing(shape.tag(), baseline)) {
      for (Importer importer :
          compounds.computeIfAbsent(owner.compound(), this::read).stream().toList()) {
        List<Compound.Instance> instances =
            usersByOwner
                .computeIfAbsent(owner.tag(), first -> usersByShape(owner, importer))
                .getOrDefault(shape.tag(), List.of());
        uses += instances.size();
        if (grew) {
          instances.forEach(
              instance -> grow(importer, instance.index(), bounds.mapped(instance.pose()::apply)));
        }
      }
    }
    return uses;
  }

  /** The new bytes of the compounds in which a leaf grew. */
  Map<Tag, TagData> changed() {
    var changed = new TreeMap<Tag, TagData>();
    compounds.forEach(
        (tag, found) ->
            found
                .filter(importer -> !importer.grown.isEmpty())
                .ifPresent(
                    importer ->
                        changed.put(
                            tag,
                            importer
                                .tree
                                .with(importer.grown, importer.tree.file().edit())
                                .file())));
    return changed;
  }

  private Map<Tag, List<Compound.Instance>> usersByShape(CollisionOwner owner, Importer importer) {
    var users = new HashMap<Tag, List<Compound.Instance>>();
    importer.byImport.forEach(
        (name, instances) ->
            owner
                .imported(name, baseline)
                .ifPresent(
                    shape ->
                        users
                            .computeIfAbsent(shape, first -> new ArrayList<>())
                            .addAll(instances)));
    return users;
  }

  private static void grow(Importer importer, int leaf, Box needed) {
    importer.grown.merge(leaf, importer.tree.storedBox(leaf).union(needed), Box::union);
  }

  private Optional<Importer> read(Tag tag) {
    return Compound.find(baseline, tag)
        .map(
            compound -> {
              HavokObject root = Packfile.read(baseline.read(tag)).root();
              var byImport = new HashMap<String, List<Compound.Instance>>();
              compound
                  .instances()
                  .forEach(
                      instance ->
                          instance
                              .importName()
                              .ifPresent(
                                  name ->
                                      byImport
                                          .computeIfAbsent(name, first -> new ArrayList<>())
                                          .add(instance)));
              return new Importer(CompoundTree.of(root), byImport, new HashMap<>());
            });
  }

  private static Box bounds(TagData shape) {
    return ShapeOperations.bounds(Packfile.read(shape).root()).orElseThrow();
  }
}
