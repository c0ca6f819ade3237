package org.dawnsmith.scene.internal.world;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.fixtures.Harbor;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.OverlayCatalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.scene.geometry.Mesh;
import org.dawnsmith.scene.geometry.Shape;
import org.dawnsmith.scene.internal.world.table.Numbering;
import org.junit.jupiter.api.Test;

class SceneShapesTest {
  private static final Tag TAG = new Tag(0x80C00001);

  /** Stores its bounds, and lets something happen once it has read them. */
  private record Stored(Tag tag, Runnable meanwhile) implements Shape {
    @Override
    public Mesh read(Catalog catalog) {
      return Mesh.EMPTY;
    }

    @Override
    public Optional<Box> storedBounds(Catalog catalog) {
      Vec3 corner = catalog.read(tag).vec3(0);
      meanwhile.run();
      return Optional.of(new Box(Vec3.ZERO, corner));
    }
  }

  @Test
  void anEditThatArrivesWhileAShapeIsFirstReadIsNotMissed() {
    var edited = new Vec3(2, 2, 2);
    Catalog after = holding(edited);
    var shapes = new SceneShapes(new Numbering<>(), holding(new Vec3(1, 1, 1)));
    var pending = new AtomicBoolean(true);
    int shape =
        shapes.numberOf(
            new Stored(
                TAG,
                () -> {
                  if (pending.getAndSet(false)) {
                    shapes.follow(after, Set.of(TAG));
                  }
                }));

    assertEquals(edited, shapes.bounds(shape).max());
  }

  private static Catalog holding(Vec3 corner) {
    TagData data = new TagEditor(12).put(0, corner).toData(TAG);
    return new OverlayCatalog(
        Harbor.game(),
        List.of(
            new OverlayCatalog.Item(
                new Entry(TAG, 0, 0, data.length(), Entry.Origin.GENERATED), data)));
  }
}
