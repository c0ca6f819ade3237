package org.dawnsmith.scene.internal.world;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.ClassPathRegistry;
import org.dawnsmith.core.internal.Contribution;
import org.dawnsmith.core.internal.Extensions;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.ByteRange;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.PlacementRow;
import org.dawnsmith.scene.HandTags;
import org.dawnsmith.scene.HandTags.Row;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.PayloadContext;
import org.dawnsmith.scene.PayloadReader;
import org.dawnsmith.scene.Poses;
import org.dawnsmith.scene.internal.world.contents.SceneInput;
import org.dawnsmith.scene.internal.world.maps.SceneSpec;
import org.dawnsmith.scene.internal.world.reading.PayloadReaders;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Contributes readers as another bundle would. */
public class PayloadReaderTest {
  private static final int ROUTE_PAYLOAD = 0x8080F001;

  private final HandTags tags = new HandTags();
  private final Tag route =
      tags.add(0x8080F002, new TagEditor(64).put(0, Poses.at(1, 0, 0)).put(32, Poses.at(2, 0, 0)));
  private final Tag table =
      tags.table(
          Row.holding(ROUTE_PAYLOAD, route, Poses.at(0, 0, 9)),
          new Row(Pose.IDENTITY, Tag.NONE, 0x80809160, new Tag(0x810B8014)));

  public static final class Waypoints implements PayloadReader {
    @Override
    public void read(PlacementRow.Payload payload, PayloadContext context) {
      TagData data = context.catalog().read(payload.target());
      for (int row = 0; row < data.length(); row += 32) {
        context
            .add(ObjectKind.MARKER, data.pose(row))
            .key(new RowKey(data.tag(), "com.example.Waypoint", row));
      }
    }
  }

  public static final class FaultyShortcut implements PayloadReader {
    @Override
    public void read(PlacementRow.Payload payload, PayloadContext context) {
      new Waypoints().read(payload, context);
      context.posesIn(
          payload.target(),
          new Rows(0, 2, 32),
          new ByteRange(0, 32),
          (before, after, row) -> {
            throw new NoSuchMethodError("a bug");
          });
    }
  }

  public static final class Faulty implements PayloadReader {
    @Override
    public void read(PlacementRow.Payload payload, PayloadContext context) {
      throw new IllegalStateException("a bug");
    }
  }

  @Test
  void withoutAReaderTheRowIsAMarker() {
    Scene scene = tags.loadTables(table);

    assertTrue(scene.isMarker(0));
    assertEquals(List.of(), scene.problems());
  }

  @ParameterizedTest
  @ValueSource(classes = {Waypoints.class, FaultyShortcut.class})
  void aContributedReadersObjectsHaveKeysAndFollowEdits(Class<? extends PayloadReader> reader) {
    Scene scene = loadWith(reader);
    int second = scene.find(new RowKey(route, "com.example.Waypoint", 32))[0];
    tags.change(route, bytes -> bytes.put(32, Poses.at(7, 0, 0)));

    var change = (SceneChange.Touched) scene.update(tags.catalog(), List.of(route));

    assertArrayEquals(new int[] {second}, change.objects());
    assertEquals(new Vec3(7, 0, 9), scene.bounds(second).center());
    assertEquals("Waypoint " + route + " #1", scene.labels().object(second));
  }

  @Test
  void aReaderThatThrowsIsNamedAndTheRestLoads() {
    Scene scene = loadWith(Faulty.class);

    MapWalkTest.assertProblem(scene, table, "com.example.routes", "a bug");
    assertEquals(3, scene.children(1).count());
  }

  @Test
  void aReaderThatIsDeclaredWronglyIsNamedAndTheRestLoads() {
    Scene scene = loadWith(Waypoints.class, "route");

    assertTrue(
        scene.problems().getFirst().message().matches(".*com.example.routes.*payloadClass.*"));
    assertTrue(scene.isMarker(0));
  }

  private Scene loadWith(Class<? extends PayloadReader> reader) {
    return loadWith(reader, "8080F001");
  }

  private Scene loadWith(Class<? extends PayloadReader> reader, String payloadClass) {
    String xml =
        """
        <plugin><extension point="org.dawnsmith.scene.payloadReaders">
          <reader id="com.example.routes" payloadClass="%s" class="%s"/>
        </extension></plugin>"""
            .formatted(payloadClass, reader.getName());
    List<Contribution> readers =
        Extensions.of(
            new ClassPathRegistry().add("com.example", xml).registry(), PayloadReaders.POINT);
    SceneSpec spec = tags.loadTables(table).spec();
    return new Scene(SceneInput.of(tags.catalog()), spec, readers, new NullProgressMonitor());
  }
}
