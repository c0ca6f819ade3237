package org.dawnsmith.sample.internal;

import java.util.List;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.sample.internal.art.Desert;
import org.dawnsmith.sample.internal.art.SharedSurfaces;
import org.dawnsmith.sample.internal.harbour.Harbour;
import org.dawnsmith.sample.internal.oasis.Oasis;
import org.dawnsmith.sample.internal.plan.GamePlan;
import org.dawnsmith.sample.internal.province.Province;
import org.dawnsmith.sample.internal.tags.Keys;
import org.dawnsmith.sample.internal.tags.WrittenGame;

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
    String group,
    AssetLandmarks assets) {
  List<RowKey> keys() {
    return List.of(crate, bollard, wall, tree, light, spawn, supplies, trigger);
  }

  /** All are in the largest bubble. The numbered names of models are the same in both worlds. */
  static Landmarks ofProvince(GamePlan world, WrittenGame game) {
    Keys keys = game.keys();
    // The province's bubbles are all built from one kit, so the two that differ are the oasis's.
    Vec3 street = world.home().districts().getFirst().spawns().getFirst().pose().position();
    return new Landmarks(
        keys.of(Harbour.CRATE),
        keys.of(Harbour.BOLLARD),
        keys.of(Harbour.WALL),
        keys.of(Harbour.TREE),
        keys.of(Province.LIGHT),
        keys.of(Province.SPAWN),
        keys.of(Province.SUPPLIES),
        keys.of(Province.TRIGGER),
        SampleProject.LAMP_GROUP,
        AssetLandmarks.of(world, game, Oasis.OBELISK, Desert.CLAY, street));
  }

  static Landmarks ofHarbour(GamePlan world, WrittenGame game) {
    Keys keys = game.keys();
    return new Landmarks(
        keys.of(Harbour.CRATE),
        keys.of(Harbour.BOLLARD),
        keys.of(Harbour.WALL),
        keys.of(Harbour.TREE),
        keys.of(Harbour.LIGHT),
        keys.of(Harbour.SPAWN),
        keys.of(Harbour.SUPPLIES),
        keys.of(Harbour.TRIGGER),
        SampleProject.LAMP_GROUP,
        AssetLandmarks.of(world, game, Harbour.CRANE, SharedSurfaces.NEEDLES, Harbour.FREE_SPOT));
  }
}
