package org.dawnsmith.scene.geometry;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.function.IntFunction;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.DecoratorSet;
import org.dawnsmith.packages.world.References;
import org.eclipse.jdt.annotation.NonNull;

/**
 * A decorator set of ground plants, as a {@link Scatter}. A band is the parts of the model's first
 * mesh whose logical part is the band's number; the other meshes are for greater distances.
 */
public record GroundPlants(@NonNull Tag tag) implements Shape {
  private static final int LEVEL_TABLE_TAG = 0x10;
  private static final int LEVEL_TABLE = 0x80807180;

  @Override
  public Mesh read(Catalog catalog) {
    var set = DecoratorSet.read(catalog, tag);
    var cellsByBand = new TreeMap<Integer, List<DecoratorSet.GroundCell>>();
    for (DecoratorSet.GroundCell cell : set.groundCells(catalog)) {
      cellsByBand.computeIfAbsent(cell.band(), band -> new ArrayList<>()).add(cell);
    }
    List<DecoratorSet.Type> types = set.types(catalog);
    IntFunction<Pose> poses = set.poses(types.getFirst());
    var bands = new ArrayList<Scatter.Band>();
    for (int type = 0; type < types.size(); type++) {
      TagData fields = catalog.read(set.typeTags().get(type));
      List<ModelMesh> meshes =
          types.get(type).model().isNone()
              ? List.of()
              : ModelMesh.allOf(catalog, References.required(catalog, fields, TreeModel.MODEL_TAG));
      int drawnBands = meshes.isEmpty() ? 0 : drawnBands(catalog, fields);
      cellsByBand
          .headMap(drawnBands)
          .forEach(
              (band, cells) -> {
                Mesh plant = plant(meshes.getFirst(), band);
                if (!plant.isEmpty()) {
                  bands.add(
                      new Scatter.Band(
                          plant, cells.stream().map(cell -> grown(cell, plant, poses)).toList()));
                }
              });
    }
    return bands.isEmpty() ? Mesh.EMPTY : new Mesh(new Scatter(bands, poses));
  }

  /** A band needs a number of levels and their distances. */
  private static int drawnBands(Catalog catalog, TagData type) {
    Tag tag = type.tagAt(LEVEL_TABLE_TAG);
    if (tag.isNone()) {
      return 0;
    }
    TagData table = catalog.read(tag, LEVEL_TABLE);
    return Math.min(table.array(0x08, 1).count(), table.array(0x18, 16).count());
  }

  private static Mesh plant(ModelMesh mesh, int band) {
    List<ModelMesh.Part> parts =
        mesh.parts().stream()
            .filter(part -> part.run().logicalPart() == band && !part.isNeverDrawn())
            .toList();
    var surfaces = new ArrayList<Surface>();
    for (ModelMesh.Part part : Stages.drawn(parts, ModelMesh.Part::stage)) {
      surfaces.add(mesh.surface(part, part.material(), Surface.ALL_LEVELS));
    }
    return new Mesh(surfaces, DetailRange.UNLIMITED);
  }

  /** A stored box may hold only the plants' roots. */
  private Scatter.Cell grown(DecoratorSet.GroundCell cell, Mesh plant, IntFunction<Pose> poses) {
    float scale = 0;
    for (int index = cell.first(); index < cell.first() + cell.count(); index++) {
      scale = Math.max(scale, Math.abs(poses.apply(index).scale()));
    }
    Box shape = plant.bounds();
    Box box = cell.box().grownBy(scale * shape.max().max(shape.min().times(-1)).length());
    if (!box.isFinite()) {
      throw Refusal.about(tag, "a cell of ground plants has a box or a scale that is not finite");
    }
    return new Scatter.Cell(cell.first(), cell.count(), box);
  }
}
