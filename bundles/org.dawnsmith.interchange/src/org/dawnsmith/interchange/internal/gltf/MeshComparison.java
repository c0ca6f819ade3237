package org.dawnsmith.interchange.internal.gltf;

import java.util.SortedMap;
import java.util.TreeMap;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.interchange.internal.gltf.ExportLedger.Fact;
import org.dawnsmith.scene.geometry.Shape;

/**
 * A mesh of a file, against the shape that it was exported from.
 *
 * @param current the shape as the project has it now
 */
record MeshComparison(Shape shape, NumberedMesh current, NumberedMesh inFile, ExportLedger ledger) {
  /**
   * The vertices that the person has moved, by number.
   *
   * @throws Refusal with only the cause, if the mesh has changed in another way or cannot be told
   */
  SortedMap<Integer, Vec3> moved(ProjectState state) {
    if (!inFile.isNumbered()) {
      if (inFile.hasPlacesOf(current)) {
        return new TreeMap<>();
      }
      throw new Refusal(
          "its mesh was not compared, since it has lost its second UV map, which numbers its vertices");
    } else if (isExportOfAnotherReading()) {
      return new TreeMap<>();
    } else if (inFile.isTorn()
        || !inFile.facesDigest().equals(current.facesDigest())
            && !ledger.says(Fact.EXPORTED_FACES, shape, inFile.facesDigest())) {
      throw new Refusal(
          "the vertex count or the faces of its mesh changed, and only moved vertices can be stored");
    }
    SortedMap<Integer, Vec3> moved = inFile.movedFrom(current);
    return moved.isEmpty() || isChangeOfFile(state) ? moved : new TreeMap<>();
  }

  /** Whether the project has the mesh from an import of this export. */
  boolean isImported() {
    String present = current.verticesDigest();
    return ledger.says(Fact.STORED_VERTICES, shape, present)
        && !ledger.says(Fact.EXPORTED_VERTICES, shape, present);
  }

  boolean isAsExported() {
    return ledger.says(Fact.EXPORTED_VERTICES, shape, inFile.verticesDigest());
  }

  /** Whether the mesh is as it was exported, by a version or a plugin that read it otherwise. */
  private boolean isExportOfAnotherReading() {
    if (ledger.get(Fact.EXPORTED_VERTICES, shape).isPresent()) {
      return false;
    }
    String digest = inFile.verticesDigest();
    return ledger.subjects(Fact.EXPORTED_VERTICES).stream()
        .anyMatch(other -> ledger.says(Fact.EXPORTED_VERTICES, other, digest));
  }

  /** False if the two differ because the project has changed. */
  private boolean isChangeOfFile(ProjectState state) {
    String present = current.verticesDigest();
    if (!ledger.knowsExport()) {
      if (inFile.movedFrom(installed(state)).isEmpty()) {
        return false;
      }
      throw new Refusal(
          "its mesh may have been exported like this by another project; export it again from this one");
    }
    boolean isFileOld =
        isAsExported() || ledger.says(Fact.APPLIED_VERTICES, shape, inFile.verticesDigest());
    if (isImported()) {
      return !isFileOld;
    }
    boolean isProjectAsExported =
        ledger.get(Fact.EXPORTED_VERTICES, shape).orElse(present).equals(present);
    if (!isProjectAsExported && !isFileOld) {
      throw new Refusal("the project may have changed its mesh since the export; export it again");
    }
    return isProjectAsExported;
  }

  private NumberedMesh installed(ProjectState state) {
    boolean isInstalled = state.game().find(shape.tag()).isPresent();
    return isInstalled && !state.manifest().changes().isEmpty()
        ? NumberedMesh.of(shape.read(state.game()))
        : current;
  }
}
