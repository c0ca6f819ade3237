package org.dawnsmith.authoring.internal.models;

import java.nio.file.Path;
import java.util.List;
import org.dawnsmith.authoring.internal.reading.UpAxis;
import org.dawnsmith.editing.operations.AssetGroups;

/**
 * What to import.
 *
 * @param name a model of the project that has it is updated
 * @param up of all the files
 * @param discardsChanges whether an update gives up what was changed in the model by hand
 */
public record ModelRequest(
    Path file,
    String name,
    Solidity collision,
    DetailLevels levels,
    UpAxis up,
    boolean discardsChanges) {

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
        UpAxis.Y,
        false);
  }

  public ModelRequest named(String newName) {
    return new ModelRequest(file, newName, collision, levels, up, discardsChanges);
  }

  public ModelRequest with(Solidity newCollision) {
    return new ModelRequest(file, name, newCollision, levels, up, discardsChanges);
  }

  public ModelRequest with(DetailLevels newLevels) {
    return new ModelRequest(file, name, collision, newLevels, up, discardsChanges);
  }

  public ModelRequest withUp(UpAxis axis) {
    return new ModelRequest(file, name, collision, levels, axis, discardsChanges);
  }

  public ModelRequest discardingChanges(boolean discards) {
    return new ModelRequest(file, name, collision, levels, up, discards);
  }
}
