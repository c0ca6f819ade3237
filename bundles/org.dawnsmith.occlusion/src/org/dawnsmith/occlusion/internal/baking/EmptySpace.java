package org.dawnsmith.occlusion.internal.baking;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.occlusion.internal.format.CellId;
import org.dawnsmith.occlusion.internal.format.Face;
import org.dawnsmith.occlusion.internal.format.KdNode;
import org.dawnsmith.occlusion.internal.format.KdTree;
import org.dawnsmith.occlusion.internal.voxels.Voxel;
import org.dawnsmith.occlusion.internal.voxels.VoxelBox;
import org.dawnsmith.occlusion.internal.voxels.VoxelGrid;
import org.dawnsmith.occlusion.internal.voxels.VoxelPatch;

/** The empty space of a world, divided into tiles and those into box-shaped rooms. */
final class EmptySpace {
  /** A rectangle through which one room sees another; the layer is on the far side. */
  record Door(Face face, VoxelBox layer, Optional<Room> target) {}

  /** A box of empty voxels, which becomes a cell of a leaf tile. */
  record Room(CellId id, VoxelBox box) {}

  private final VoxelGrid grid;
  private final VoxelBox bounds;
  private final KdTree tree;
  private final List<VoxelBox> slots;
  private final List<Room> rooms = new ArrayList<>();
  private final List<List<Door>> doors = new ArrayList<>();

  /** For each voxel, its room's place in the list, or -1. */
  private final int[] roomIndices;

  EmptySpace(VoxelGrid grid, Box box, int tileVoxels, List<Box> solids) {
    this.grid = grid;
    bounds = grid.covering(box);
    roomIndices = new int[bounds.volume()];
    Arrays.fill(roomIndices, -1);
    tree = KdTree.ofTiles(halve(bounds, tileVoxels));
    slots = tree.boxes(box).stream().map(grid::covering).toList();
    var solid = new BitSet();
    for (Box filled : solids) {
      grid.centeredIn(filled)
          .intersection(bounds)
          .forEach(voxel -> solid.set(bounds.indexOf(voxel)));
    }
    IntStream.range(0, tree.size()).filter(tree::isLeaf).forEach(slot -> addRooms(slot, solid));
    rooms.forEach(room -> doors.add(findDoors(room)));
  }

  KdTree tree() {
    return tree;
  }

  VoxelBox slot(int slot) {
    return slots.get(slot);
  }

  Optional<Room> roomAt(Voxel voxel) {
    int index = bounds.contains(voxel) ? roomIndices[bounds.indexOf(voxel)] : -1;
    return index < 0 ? Optional.empty() : Optional.of(rooms.get(index));
  }

  boolean holds(int slot, Room room) {
    return slot(slot).contains(room.box().min());
  }

  /** The slots that hold a room, from the root down to its own. */
  List<Integer> pathTo(Room room) {
    var path = new ArrayList<Integer>(List.of(0));
    while (!tree.isLeaf(path.getLast())) {
      int low = tree.low(path.getLast());
      path.add(holds(low, room) ? low : low + 1);
    }
    return path;
  }

  List<Room> roomsIn(int slot) {
    return rooms.stream().filter(room -> holds(slot, room)).toList();
  }

  List<Door> doors(Room room) {
    return doors.get(roomIndices[bounds.indexOf(room.box().min())]);
  }

  /** The rooms of a slot, grouped by which are connected without leaving it. */
  List<List<Room>> connectedIn(int slot) {
    var groups = new ArrayList<List<Room>>();
    var seen = new HashSet<Room>();
    for (Room seed : roomsIn(slot)) {
      if (seen.add(seed)) {
        var group = new ArrayList<Room>(List.of(seed));
        for (int index = 0; index < group.size(); index++) {
          doors(group.get(index)).stream()
              .flatMap(door -> door.target().stream())
              .filter(next -> holds(slot, next) && seen.add(next))
              .forEach(group::add);
        }
        groups.add(group);
      }
    }
    return groups;
  }

  private KdNode halve(VoxelBox box, int tileVoxels) {
    int axis = Stream.of(0, 1, 2).max(Comparator.comparingInt(box::size)).orElseThrow();
    int tiles = Math.ceilDiv(box.size(axis), tileVoxels);
    if (tiles == 1) {
      return new KdNode.Leaf(0);
    }
    int plane = box.min(axis) + tiles / 2 * tileVoxels;
    return new KdNode.Split(
        axis,
        grid.toWorld(axis, plane),
        halve(box.withRange(axis, box.min(axis), plane), tileVoxels),
        halve(box.withRange(axis, plane, box.max(axis)), tileVoxels));
  }

  private void addRooms(int slot, BitSet solid) {
    int first = rooms.size();
    for (VoxelPatch<Integer> patch :
        VoxelPatch.<Integer>cover(
            slot(slot),
            voxel -> solid.get(bounds.indexOf(voxel)) ? Optional.empty() : Optional.of(slot))) {
      patch.box().forEach(voxel -> roomIndices[bounds.indexOf(voxel)] = rooms.size());
      rooms.add(new Room(new CellId(slot, rooms.size() - first), patch.box()));
    }
  }

  private List<Door> findDoors(Room room) {
    var found = new ArrayList<Door>();
    for (Face face : Face.ALL) {
      VoxelBox layer = room.box().beyond(face);
      if (!layer.overlaps(bounds)) {
        found.add(new Door(face, layer, Optional.empty()));
      }
      for (VoxelPatch<Room> patch : VoxelPatch.cover(layer, this::roomAt)) {
        found.add(new Door(face, patch.box(), Optional.of(patch.label())));
      }
    }
    return found;
  }
}
