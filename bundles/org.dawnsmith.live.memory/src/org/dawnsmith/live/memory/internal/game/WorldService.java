package org.dawnsmith.live.memory.internal.game;

import java.util.List;
import org.dawnsmith.live.memory.internal.platform.Mapping;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.simulator.internal.world.Level;
import org.dawnsmith.simulator.internal.world.Regions;
import org.dawnsmith.simulator.internal.world.RunningLevel;

/** Publishes the map with its loaded slices, and the scans of its objects. */
final class WorldService implements GameChannel.Service {
  private static final GameChannel.Form FORM =
      new GameChannel.Form("World", 0x574C5353, 4, 1_315_008, 24);
  private static final int WORLD_SECTION = 32;
  private static final int FLAGS = 4;
  private static final int TIME = 8;
  private static final int MAP_DEFINITION = 16;
  private static final int MAP_NAME = 20;
  private static final int CURRENT_SLICE = 24;
  private static final int COUNT = 28;
  private static final int ACTIVITY = 32;
  private static final int ACTIVITY_SIZE = 40;
  private static final int SCENARIO = 72;
  private static final int MAP_ROOT = 76;
  private static final int SLICES = 96;
  private static final int SLICE_SIZE = 8;
  private static final int MOST_SLICES = 512;
  private static final int AVAILABLE_AND_PRESENT = 3;
  private static final int RESIDENT = 3;
  private static final int CURRENT = 4;

  private final RunningLevel world;
  private final String activity;
  private final PlacementScan scan;
  private final Pace publications = new Pace(500);

  WorldService(RunningLevel world, String activity, PlacementScan scan) {
    this.world = world;
    this.activity = activity;
    this.scan = scan;
  }

  /** -1 if there is none, or it is beyond what the link can number. */
  static int currentSlice(RunningLevel world) {
    int region = world.regions().current();
    return region < MOST_SLICES ? region : -1;
  }

  @Override
  public GameChannel.Form form() {
    return FORM;
  }

  @Override
  public void connected(Mapping mapping) {
    publications.reset();
    scan.forget(mapping);
  }

  @Override
  public void serve(Mapping mapping, long now) {
    if (publications.isDue(now)) {
      FieldWriter.publish(mapping, WORLD_SECTION, section -> write(section, now));
    } else {
      scan.advance(mapping, now);
    }
  }

  private void write(FieldWriter section, long now) {
    Level level = world.level();
    List<Regions.Slice> slices =
        world.regions().loaded().stream().filter(slice -> slice.region() < MOST_SLICES).toList();
    section
        .u32(FLAGS, AVAILABLE_AND_PRESENT)
        .u64(TIME, now)
        .u32(MAP_DEFINITION, known(level.mapDefinition()))
        .u32(MAP_NAME, level.nameHash())
        .u32(CURRENT_SLICE, currentSlice(world))
        .u32(COUNT, slices.size())
        .text(ACTIVITY, ACTIVITY_SIZE, activity)
        .u32(SCENARIO, known(level.scene().spec().mission()))
        .u32(MAP_ROOT, known(level.scene().spec().map()));
    for (int index = 0; index < slices.size(); index++) {
      Regions.Slice slice = slices.get(index);
      section
          .at(SLICES + index * SLICE_SIZE)
          .u32(0, slice.bubbleHash())
          .u16(4, slice.region())
          .u16(6, slice.isCurrent() ? CURRENT : RESIDENT);
    }
  }

  private static int known(Tag tag) {
    return tag.isNone() ? 0 : tag.value();
  }
}
