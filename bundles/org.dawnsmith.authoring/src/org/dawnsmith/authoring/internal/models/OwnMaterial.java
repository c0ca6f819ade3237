package org.dawnsmith.authoring.internal.models;

import java.util.List;
import java.util.Optional;
import org.dawnsmith.authoring.internal.profile.MaterialKind;
import org.dawnsmith.authoring.internal.reading.SourceMaterial;

/** A file's material as the game will draw it. It is the model's material of that number. */
record OwnMaterial(int number, MaterialKind kind, SourceMaterial source) {
  /** What the roles of all its entries start with. */
  String prefix() {
    return "material" + number + ".";
  }

  String role() {
    return prefix() + "material";
  }

  String shadowRole() {
    return prefix() + "shadow";
  }

  /** By slot. */
  List<TextureRecipe> textures() {
    var colour = new TextureRecipe.Colours(source.colour().image(), source.colour().factor());
    var normals = new TextureRecipe.Normals(source.bumps());
    SourceMaterial.Emission emission = source.emission();
    return switch (kind) {
      case STANDARD ->
          List.of(
              colour,
              new TextureRecipe.Surfaces(
                  source.finish(),
                  emission.glows(),
                  emission.glows() ? emission.image() : Optional.empty()),
              normals);
      case VERTEX_COLOURS -> List.of(colour, normals);
      case CUT_OUT ->
          List.of(
              colour,
              new TextureRecipe.Holes(source.colour().image(), source.colour().alpha()),
              normals);
    };
  }
}
