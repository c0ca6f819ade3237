package org.dawnsmith.sample;

import java.util.List;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.sample.internal.harbour.Harbour;
import org.dawnsmith.sample.internal.province.Province;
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
  List<RowKey> keys() {
    return List.of(crate, bollard, wall, tree, light, spawn, supplies, trigger);
  }

  /** All are in the largest bubble. The numbered names of models are the same in both worlds. */
  static Landmarks ofProvince(Keys keys) {
    return new Landmarks(
        keys.of(Harbour.CRATE),
        keys.of(Harbour.BOLLARD),
        keys.of(Harbour.WALL),
        keys.of(Harbour.TREE),
        keys.of(Province.LIGHT),
        keys.of(Province.SPAWN),
        keys.of(Province.SUPPLIES),
        keys.of(Province.TRIGGER),
        SampleProject.LAMP_GROUP);
  }

  static Landmarks ofHarbour(Keys keys) {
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
