package org.dawnsmith.scene.internal.world;

import java.util.BitSet;
import java.util.List;
import org.dawnsmith.collision.internal.parts.CollisionReader;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Contribution;
import org.dawnsmith.core.internal.Extensions;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.internal.payloads.CollisionInstanceReader;
import org.dawnsmith.scene.internal.spatial.SpatialIndex;
import org.dawnsmith.scene.internal.world.contents.SceneInput;
import org.dawnsmith.scene.internal.world.maps.SceneSpec;
import org.dawnsmith.scene.internal.world.reading.PayloadReaders;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;

/** What players bump into in a built game: a scene that reads no payload but collision. */
public final class SolidScene {
  private final Scene scene;
  private final SpatialIndex index;
  private final CollisionReader reader;
  private final BitSet judged = new BitSet();
  private final BitSet solid = new BitSet();

  /**
   * @throws Refusal as {@link Scene#load} does
   */
  public SolidScene(Catalog game, SceneSpec spec, IProgressMonitor monitor) {
    SubMonitor progress = SubMonitor.convert(monitor, 2);
    List<Contribution> readers =
        Extensions.of(PayloadReaders.POINT).stream().filter(SolidScene::readsCollision).toList();
    scene = new Scene(SceneInput.of(game), spec, readers, progress.split(1));
    index = SpatialIndex.of(scene, progress.split(1));
    index.preparePicking();
    reader = new CollisionReader(game);
  }

  public Scene scene() {
    return scene;
  }

  public SpatialIndex index() {
    return index;
  }

  /**
   * Whether an object is collision that stops a player. An instance that its filter disables is
   * not, nor one of an owner that the game ignores.
   */
  public boolean isSolid(int object) {
    if (!judged.get(object)) {
      judged.set(object);
      solid.set(object, scene.kind(object) == ObjectKind.COLLISION && stopsPlayers(object));
    }
    return solid.get(object);
  }

  private boolean stopsPlayers(int instance) {
    try {
      return !scene.isMarker(instance)
          && scene
              .placement(scene.parent(instance))
              .flatMap(row -> reader.placement(row, scene.rowNumber(instance)))
              .filter(placed -> placed.isSolidWorld() && !placed.isTrigger())
              .isPresent();
    } catch (Refusal reportedByTheScene) {
      return false;
    }
  }

  private static boolean readsCollision(Contribution reader) {
    return reader.attribute("class").orElse("").equals(CollisionInstanceReader.class.getName());
  }
}
