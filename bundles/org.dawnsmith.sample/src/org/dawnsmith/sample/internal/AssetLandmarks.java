package org.dawnsmith.sample.internal;

import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.sample.internal.art.Desert;
import org.dawnsmith.sample.internal.art.RepeatingTexture;
import org.dawnsmith.sample.internal.art.SharedSurfaces;
import org.dawnsmith.sample.internal.oasis.Oasis;
import org.dawnsmith.sample.internal.plan.GamePlan;
import org.dawnsmith.sample.internal.tags.WrittenGame;

/**
 * Tags of the sample game that only some of its lists load. A mod that uses one elsewhere loads
 * only if its build extends the lists. Textures are given by their headers.
 *
 * @param otherMap the second map, Tamarisk Wells
 * @param otherMesh an obelisk, which like the next three only the second map uses
 * @param otherMaterial turquoise mosaic
 * @param otherTexture that material's texture
 * @param otherEntity a jar
 * @param material the first map's roof tiles; its one texture is a row of the array at 0x2D0
 * @param bubbleMesh a static mesh that only one bubble uses
 * @param otherBubbleMaterial a material that only the other bubble of that map uses
 * @param unusedMesh an anchor, which like its material and its texture is in no list
 * @param container holds the statics of the first bubble
 * @param freeSpot level ground in that bubble, with room for the obelisk
 */
public record AssetLandmarks(
    Tag otherMap,
    Tag otherMesh,
    Tag otherMaterial,
    Tag otherTexture,
    Tag otherEntity,
    Tag material,
    Tag bubbleMesh,
    Tag otherBubbleMaterial,
    Tag unusedMesh,
    Tag unusedMaterial,
    Tag unusedTexture,
    Tag container,
    Vec3 freeSpot) {
  static AssetLandmarks of(
      GamePlan world,
      WrittenGame game,
      String bubbleMesh,
      RepeatingTexture otherBubbles,
      Vec3 freeSpot) {
    return new AssetLandmarks(
        game.otherMap(),
        game.staticMesh(Oasis.OBELISK),
        game.material(Desert.MOSAIC),
        game.texture(Desert.MOSAIC),
        game.entity(Oasis.JAR),
        game.material(SharedSurfaces.TILES),
        game.staticMesh(bubbleMesh),
        game.material(otherBubbles),
        game.staticMesh(world.spare().name()),
        game.material(SharedSurfaces.VERDIGRIS),
        game.texture(SharedSurfaces.VERDIGRIS),
        game.statics(world.home().districts().getFirst()),
        freeSpot);
  }
}
