package org.dawnsmith.sample;

import org.dawnsmith.model.RowKey;
import org.dawnsmith.sample.internal.harbour.Harbour;
import org.dawnsmith.sample.internal.tags.Keys;

/**
 * Where a few objects of the sample game are. The sample project edits none of them.
 *
 * @param crate a placement that stands alone on the quay
 * @param bollard a static instance with collision
 * @param wall the static instance that the occlusion tomes cannot see through
 * @param tree a decorator instance
 * @param supplies a slot placement of the mission
 */
public record Landmarks(
    RowKey crate,
    RowKey bollard,
    RowKey wall,
    RowKey tree,
    RowKey light,
    RowKey spawn,
    RowKey supplies,
    RowKey trigger) {
  static Landmarks of(Keys keys) {
    return new Landmarks(
        keys.of(Harbour.CRATE),
        keys.of(Harbour.BOLLARD),
        keys.of(Harbour.WALL),
        keys.of(Harbour.TREE),
        keys.of(Harbour.LIGHT),
        keys.of(Harbour.SPAWN),
        keys.of(Harbour.SUPPLIES),
        keys.of(Harbour.TRIGGER));
  }
}
