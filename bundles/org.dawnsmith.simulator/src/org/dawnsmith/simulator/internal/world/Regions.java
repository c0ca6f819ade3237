package org.dawnsmith.simulator.internal.world;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.scene.internal.world.maps.Bubble;
import org.dawnsmith.scene.internal.world.maps.BubbleState;
import org.dawnsmith.scene.internal.world.maps.Scope;

/** Which bubbles are loaded, each in one state. A region is a state's number in the whole map. */
public final class Regions {
  private static final int PER_BUBBLE = 8;

  /** How near to a bubble the player must be for it to load, in metres. */
  private static final float REACH = 150;

  private final List<Bubble> bubbles;
  private final Box[] extents;
  private final int[] states;
  private final BitSet resident = new BitSet();
  private int current;

  /** A loaded bubble. */
  public record Slice(int bubbleHash, int region, boolean isCurrent) {}

  Regions(Level level) {
    Scene scene = level.scene();
    bubbles = scene.bubbles();
    states = new int[bubbles.size()];
    extents = new Box[bubbles.size()];
    Arrays.fill(extents, Box.EMPTY);
    // Sky, water and terrain can reach over the whole map.
    level
        .ofKind(ObjectKind.PLACEMENT, ObjectKind.SPAWN, ObjectKind.TRIGGER, ObjectKind.LIGHT)
        .forEach(
            object -> {
              int bubble = scene.scope(object).bubble();
              extents[bubble] = extents[bubble].union(scene.bounds(object));
            });
  }

  /** The player's region, or -1 in a map without bubbles. */
  public int current() {
    return bubbles.isEmpty() ? -1 : region(current);
  }

  public List<Slice> loaded() {
    return resident.stream()
        .mapToObj(
            bubble -> new Slice(bubbles.get(bubble).nameHash(), region(bubble), bubble == current))
        .toList();
  }

  static int regionOf(Scope scope) {
    return scope.bubble() * PER_BUBBLE + scope.state();
  }

  static int bubbleOf(int region) {
    return region / PER_BUBBLE;
  }

  boolean isLoaded(Scope scope) {
    return resident.get(scope.bubble()) && isSelected(scope);
  }

  /** Whether it is loaded, or will be when the player comes near. */
  boolean isSelected(Scope scope) {
    return !scope.isMission() || scope.state() == states[scope.bubble()];
  }

  void reset() {
    Arrays.setAll(
        states,
        bubble ->
            bubbles.get(bubble).states().stream()
                .filter(BubbleState::enabled)
                .mapToInt(BubbleState::ordinal)
                .findFirst()
                .orElse(0));
  }

  /** Answers whether the mission has that region. */
  boolean select(int region) {
    int bubble = bubbleOf(region);
    if (region < 0
        || bubble >= bubbles.size()
        || region % PER_BUBBLE >= bubbles.get(bubble).states().size()) {
      return false;
    }
    states[bubble] = region % PER_BUBBLE;
    return true;
  }

  /** Answers whether a bubble loaded or unloaded. */
  boolean follow(Vec3 player) {
    var before = (BitSet) resident.clone();
    for (int bubble = 0; bubble < bubbles.size(); bubble++) {
      if (distance(bubble, player) < distance(current, player)) {
        current = bubble;
      }
    }
    for (int bubble = 0; bubble < bubbles.size(); bubble++) {
      resident.set(
          bubble,
          bubble == current || extents[bubble].isEmpty() || distance(bubble, player) <= REACH);
    }
    return !before.equals(resident);
  }

  private int region(int bubble) {
    return bubble * PER_BUBBLE + states[bubble];
  }

  private float distance(int bubble, Vec3 point) {
    Box box = extents[bubble];
    return box.isEmpty()
        ? Float.POSITIVE_INFINITY
        : point.max(box.min()).min(box.max()).minus(point).length();
  }
}
