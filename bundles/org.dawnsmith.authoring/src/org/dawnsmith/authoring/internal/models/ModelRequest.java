package org.dawnsmith.authoring.internal.models;

import java.nio.file.Path;
import java.util.List;
import org.dawnsmith.authoring.internal.reading.UpAxis;
import org.dawnsmith.editing.operations.AssetGroups;
import org.eclipse.jdt.annotation.Nullable;

/**
 * What to import.
 *
 * @param name a model of the project that has it is updated
 * @param up of all the files; by default Y in glTF, and Z in OBJ
 */
public record ModelRequest(
    Path file, String name, Solidity collision, DetailLevels levels, @Nullable UpAxis up) {

  /** What a model's collision is made from. */
  public sealed interface Solidity {}

  /** The model's own triangles, their convex hull, or nothing. */
  public enum Own implements Solidity {
    MESH,
    HULL,
    NONE
  }

  /** The triangles of a second file, in the same space as the model. */
  public record OtherFile(Path file) implements Solidity {}

  /** Named after the file, solid by its triangles, and with one level of detail. */
  public static ModelRequest of(Path file) {
    return new ModelRequest(
        file,
        AssetGroups.nameFor(file),
        Own.MESH,
        new DetailLevels(List.of(), List.of(), null),
        null);
  }

  public ModelRequest named(String newName) {
    return new ModelRequest(file, newName, collision, levels, up);
  }

  public ModelRequest with(Solidity newCollision) {
    return new ModelRequest(file, name, newCollision, levels, up);
  }

  public ModelRequest with(DetailLevels newLevels) {
    return new ModelRequest(file, name, collision, newLevels, up);
  }

  public ModelRequest withUp(@Nullable UpAxis axis) {
    return new ModelRequest(file, name, collision, levels, axis);
  }
}
