package org.dawnsmith.scene.geometry;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.eclipse.jdt.annotation.NonNull;

/**
 * A model, class {@code 808073A5}, in its bind pose: water, a piece of sky or part of an entity.
 */
public record Model(@NonNull Tag tag) implements Shape {
  static final int POSITION_SCALE = 0x50;

  @Override
  public Mesh read(Catalog catalog) {
    return Mesh.sized(surfaces(catalog, List.of()));
  }

  /**
   * @param variants the material to take for each material group of the model's owner
   */
  List<Surface> surfaces(Catalog catalog, List<Tag> variants) {
    var surfaces = new ArrayList<Surface>();
    for (ModelMesh mesh : ModelMesh.allOf(catalog, tag)) {
      for (Map.Entry<ModelMesh.Part, Integer> drawn : drawn(mesh.parts()).entrySet()) {
        ModelMesh.Part part = drawn.getKey();
        int group = part.materialGroup();
        Tag material =
            group >= 0 && group < variants.size() ? variants.get(group) : part.material();
        surfaces.add(mesh.surface(part, material, drawn.getValue()));
      }
    }
    return surfaces;
  }

  /**
   * The parts to draw, with their levels: each run of indices once, and the copies for shadows and
   * depth only if there is nothing else.
   */
  private static Map<ModelMesh.Part, Integer> drawn(List<ModelMesh.Part> parts) {
    List<ModelMesh.Part> shown = parts.stream().filter(part -> !part.isNeverDrawn()).toList();
    boolean onlyCopies = shown.stream().allMatch(part -> Stages.isCopy(part.stage()));
    var firsts = new HashMap<ModelMesh.Run, ModelMesh.Part>();
    var drawn = new LinkedHashMap<ModelMesh.Part, Integer>();
    for (ModelMesh.Part part : shown) {
      int levels = Stages.modelLevels(part.category());
      if (levels != 0 && (onlyCopies || !Stages.isCopy(part.stage()))) {
        drawn.merge(firsts.computeIfAbsent(part.run(), run -> part), levels, (a, b) -> a | b);
      }
    }
    return drawn;
  }

  /** The first vertex stream of every mesh, drawn or not. */
  List<Tag> positionStreams(Catalog catalog) {
    return ModelMesh.allOf(catalog, tag).stream().map(ModelMesh::positionStream).toList();
  }
}
