package org.dawnsmith.occlusion.internal.baking;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.occlusion.internal.baking.EmptySpace.Door;
import org.dawnsmith.occlusion.internal.baking.EmptySpace.Room;
import org.dawnsmith.occlusion.internal.format.Cell;
import org.dawnsmith.occlusion.internal.format.CellId;
import org.dawnsmith.occlusion.internal.format.Cluster;
import org.dawnsmith.occlusion.internal.format.Gates;
import org.dawnsmith.occlusion.internal.format.Grid;
import org.dawnsmith.occlusion.internal.format.IdRuns;
import org.dawnsmith.occlusion.internal.format.KdNode;
import org.dawnsmith.occlusion.internal.format.KdTree;
import org.dawnsmith.occlusion.internal.format.Portal;
import org.dawnsmith.occlusion.internal.format.Slice;
import org.dawnsmith.occlusion.internal.format.Tile;
import org.dawnsmith.occlusion.internal.format.TileTree;
import org.dawnsmith.occlusion.internal.format.Tome;
import org.dawnsmith.occlusion.internal.format.TomeObjects;
import org.dawnsmith.occlusion.internal.format.ViewTree;
import org.dawnsmith.occlusion.internal.voxels.Subdivision;
import org.dawnsmith.occlusion.internal.voxels.VoxelBox;
import org.dawnsmith.occlusion.internal.voxels.VoxelGrid;

/** Turns the rooms of a {@link EmptySpace} into the cells, clusters and tiles of a tome. */
final class TomeAssembly {
  private static final float PORTAL_EXPANSION = 0.0625f;
  private static final float NO_TILE = -1;

  private final VoxelGrid grid;
  private final Box box;
  private final EmptySpace space;
  private final TomeObjects objects;
  private final IdRuns.Appender objectRuns = IdRuns.NONE.appender();
  private final IdRuns.Appender clusterRuns = IdRuns.NONE.appender();

  /** For each slot, the rooms that each of its cells stands for. */
  private final List<List<List<Room>>> cells = new ArrayList<>();

  private final List<List<Room>> clusters = new ArrayList<>();

  private final List<Map<Room, Integer>> cellNumbers;
  private final Map<Room, Integer> clusterNumbers;

  TomeAssembly(VoxelGrid grid, Box box, EmptySpace space, TomeObjects objects) {
    this.grid = grid;
    this.box = box;
    this.space = space;
    this.objects = objects;
    for (int slot = 0; slot < space.tree().size(); slot++) {
      if (space.tree().isLeaf(slot)) {
        cells.add(space.roomsIn(slot).stream().map(List::of).toList());
        clusters.addAll(space.connectedIn(slot));
      } else {
        cells.add(space.connectedIn(slot));
      }
    }
    cellNumbers = cells.stream().map(TomeAssembly::numbers).toList();
    clusterNumbers = numbers(clusters);
  }

  Tome toTome(float lodDistance, String settings) {
    KdTree tree = space.tree();
    var tiles = new TreeMap<Integer, Tile>();
    var levels = new float[tree.size()];
    for (int slot = tree.size() - 1; slot >= 0; slot--) {
      if (cells.get(slot).isEmpty()) {
        levels[slot] = NO_TILE;
      } else {
        tiles.put(slot, tile(slot));
        levels[slot] =
            tree.isLeaf(slot)
                ? 1
                : 2 * Math.max(levels[tree.low(slot)], levels[tree.low(slot) + 1]);
      }
    }
    int leafTiles = (int) tiles.values().stream().filter(Tile::isLeaf).count();
    return new Tome(
        box,
        lodDistance,
        settings,
        new TileTree(tree, tree.depth(), leafTiles, levels, tiles),
        objects,
        objectRuns.toRuns(),
        clusters.stream().map(this::cluster).toList(),
        clusterRuns.toRuns(),
        Gates.NONE);
  }

  private Tile tile(int slot) {
    Box bounds = grid.toWorld(space.slot(slot));
    List<Cell> made =
        cells.get(slot).stream().map(rooms -> cell(slot, new Grid(bounds), rooms)).toList();
    if (!space.tree().isLeaf(slot)) {
      return new Tile(bounds, 0, PORTAL_EXPANSION, 0, made, ViewTree.NONE);
    }
    KdNode root =
        new Subdivision(
                grid,
                voxel -> space.roomAt(voxel).map(room -> room.id().cell()).orElse(ViewTree.SOLID))
            .of(space.slot(slot));
    int clusterCount = (int) made.stream().map(Cell::clusters).distinct().count();
    return new Tile(
        bounds,
        Tile.LEAF,
        PORTAL_EXPANSION,
        clusterCount,
        made,
        ViewTree.of(root, bounds, List.of(), new float[0]));
  }

  private Cell cell(int slot, Grid tileGrid, List<Room> rooms) {
    var portals = new ArrayList<Portal>();
    var seen = new BitSet();
    var memberOf = new BitSet();
    for (Room room : rooms) {
      space.doors(room).forEach(door -> portals.addAll(portals(slot, tileGrid, door)));
      seen.or(objects.touching(grid.toWorld(room.box())));
      memberOf.set(indexOf(room, clusterNumbers));
    }
    portals.sort(Comparator.comparing(Portal::isHierarchy));
    Slice ownClusters =
        memberOf.cardinality() == 1
            ? new Slice(memberOf.nextSetBit(0), 0)
            : clusterRuns.append(memberOf);
    return new Cell(portals, objectRuns.append(seen), ownClusters, tileGrid.enclose(bounds(rooms)));
  }

  /** A door leads to its room at every level of detail that can be in use beside the source's. */
  private List<Portal> portals(int slot, Grid tileGrid, Door door) {
    if (door.target().isEmpty()) {
      return List.of(portal(tileGrid, door, Portal.OUTSIDE, CellId.OUTSIDE));
    }
    Room target = door.target().get();
    boolean fromLeaf = space.tree().isLeaf(slot);
    var portals = new ArrayList<Portal>();
    for (int level : space.pathTo(target)) {
      if (fromLeaf && space.tree().isLeaf(level)) {
        portals.add(portal(tileGrid, door, Portal.PLAIN, target.id()));
      } else if (!space.slot(level).overlaps(space.slot(slot))) {
        portals.add(
            portal(
                tileGrid,
                door,
                Portal.HIERARCHY,
                new CellId(level, indexOf(target, cellNumbers.get(level)))));
      }
    }
    return portals;
  }

  private Cluster cluster(List<Room> rooms) {
    var tomeGrid = new Grid(box);
    var portals = new ArrayList<Portal>();
    for (Room room : rooms) {
      for (Door door : space.doors(room)) {
        door.target()
            .filter(target -> target.id().slot() != room.id().slot())
            .ifPresent(
                target ->
                    portals.add(
                        portal(
                            tomeGrid,
                            door,
                            Portal.PLAIN,
                            CellId.ofCluster(indexOf(target, clusterNumbers)))));
      }
    }
    return new Cluster(portals, tomeGrid.enclose(bounds(rooms)));
  }

  private Portal portal(Grid on, Door door, int flags, CellId target) {
    return on.portal(
        grid.toWorld(door.layer().beyond(door.face().opposite())), door.face(), flags, target);
  }

  private Box bounds(List<Room> rooms) {
    return grid.toWorld(rooms.stream().map(Room::box).reduce(VoxelBox.NONE, VoxelBox::union));
  }

  private static int indexOf(Room room, Map<Room, Integer> numbers) {
    return Objects.requireNonNull(numbers.get(room));
  }

  /** The place in the list of the group that each room is in. */
  private static Map<Room, Integer> numbers(List<List<Room>> groups) {
    var numbers = new HashMap<Room, Integer>();
    for (int index = 0; index < groups.size(); index++) {
      for (Room room : groups.get(index)) {
        numbers.putIfAbsent(room, index);
      }
    }
    return numbers;
  }
}
