package org.dawnsmith.sample;

import org.dawnsmith.model.RowKey;
import org.dawnsmith.sample.internal.harbour.Harbour;
import org.dawnsmith.sample.internal.tags.Keys;

/**
 * The keys of a few objects of the sample game that the sample project leaves alone.
 *
 * @param crate a placement that stands alone on the quay
 * @param bollard a static instance with collision
 * @param wall the static instance that the occlusion tomes cannot see through
 * @param tree a decorator instance
 * @param supplies a slot placement of the mission
 * @param group the name of the project's group of a lamp post and its light
 */
public record Landmarks(
    RowKey crate,
    RowKey bollard,
    RowKey wall,
    RowKey tree,
    RowKey light,
    RowKey spawn,
    RowKey supplies,
    RowKey trigger,
    String group) {
  static Landmarks of(Keys keys) {
    return new Landmarks(
        keys.of(Harbour.CRATE),
        keys.of(Harbour.BOLLARD),
        keys.of(Harbour.WALL),
        keys.of(Harbour.TREE),
        keys.of(Harbour.LIGHT),
        keys.of(Harbour.SPAWN),
        keys.of(Harbour.SUPPLIES),
        keys.of(Harbour.TRIGGER),
        SampleProject.LAMP_GROUP);
  }
}
