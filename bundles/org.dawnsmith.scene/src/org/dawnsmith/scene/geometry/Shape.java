package org.dawnsmith.scene.geometry;

import java.util.Optional;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;

/**
 * Names some geometry without decoding it. Objects with equal shapes share one mesh and are drawn
 * together, so implement this with a record.
 */
public interface Shape {
  /** The tag that the geometry comes from. */
  Tag tag();

  /**
   * Decodes the geometry, in the object's own space. Read through the given catalog only: that is
   * how a scene learns which changes affect the shape.
   *
   * @throws Refusal if the data is missing or malformed
   */
  Mesh read(Catalog catalog);

  /**
   * A box around the geometry, if the data stores one and the shape is drawn at every distance. A
   * scene then decodes the shape only when it is drawn or picked.
   *
   * @throws Refusal if the data is missing or malformed
   */
  default Optional<Box> storedBounds(Catalog catalog) {
    return Optional.empty();
  }
}
