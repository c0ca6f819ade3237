package org.dawnsmith.scene.internal.world;

import java.lang.ref.SoftReference;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.internal.Parallel;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.scene.geometry.DetailRange;
import org.dawnsmith.scene.geometry.Mesh;
import org.dawnsmith.scene.geometry.Shape;
import org.dawnsmith.scene.internal.world.decoding.DecodeProblems;
import org.dawnsmith.scene.internal.world.decoding.RecordingCatalog;
import org.dawnsmith.scene.internal.world.table.Numbering;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.annotation.Nullable;

/**
 * A scene's distinct shapes, by number. Each is decoded when first asked for, from any thread. Its
 * bounds are then kept, and its mesh while memory allows. One that does not decode is a problem and
 * an empty mesh.
 */
public final class SceneShapes {
  private final Numbering<Shape> numbers;

  /** The shapes that have used each tag, at any time. */
  private final Map<Tag, Set<Slot>> users = new ConcurrentHashMap<>();

  private volatile Slot[] slots = new Slot[0];
  private volatile Catalog catalog;

  private record Outline(Box bounds, DetailRange detail) {}

  private final class Slot {
    private final int number;
    private final Shape shape;
    private final Set<Tag> used = new HashSet<>();
    private volatile @Nullable Outline outline;
    private volatile Optional<Problem> problem = Optional.empty();
    private volatile @Nullable SoftReference<Mesh> decoded;

    Slot(int number) {
      this.number = number;
      shape = numbers.get(number);
    }

    Outline outline() {
      Outline known = outline;
      return known != null ? known : measure();
    }

    synchronized Mesh mesh() {
      Mesh mesh = decoded instanceof SoftReference<Mesh> kept ? kept.get() : null;
      if (mesh == null) {
        mesh = attempt(shape::read, Mesh.EMPTY);
        decoded = new SoftReference<>(mesh);
      }
      return mesh;
    }

    synchronized boolean forgetIfUsing(Set<Tag> changed) {
      boolean stale = !Collections.disjoint(changed, used);
      if (stale) {
        used.clear();
        outline = null;
        problem = Optional.empty();
        decoded = null;
      }
      return stale;
    }

    private synchronized Outline measure() {
      Outline known = outline;
      if (known == null) {
        known =
            attempt(shape::storedBounds, Optional.<Box>empty())
                .filter(box -> box.isFinite() && !box.isEmpty())
                .map(box -> new Outline(box, DetailRange.UNLIMITED))
                .orElseGet(
                    () -> {
                      Mesh mesh = mesh();
                      return new Outline(mesh.bounds(), mesh.detail());
                    });
        outline = known;
      }
      return known;
    }

    /**
     * Reads again if the catalog changed meanwhile, since {@link SceneShapes#follow} may have
     * missed this slot.
     */
    private <T> T attempt(Function<Catalog, T> read, T fallback) {
      Optional<Problem> earlier = problem;
      while (true) {
        Catalog tags = catalog;
        T result = attemptIn(tags, read, fallback);
        if (tags == catalog) {
          return result;
        }
        problem = earlier;
      }
    }

    private <T> T attemptIn(Catalog tags, Function<Catalog, T> read, T fallback) {
      var recording = new RecordingCatalog(tags);
      try {
        return read.apply(recording);
      } catch (Refusal refusal) {
        problem = Optional.of(DecodeProblems.warning(shape.tag(), refusal));
      } catch (RuntimeException | LinkageError e) {
        // A shape can be a plugin's.
        problem =
            Optional.of(
                Problem.warning(shape.getClass().getName() + " failed with " + e)
                    .about(shape.tag().toString()));
      } finally {
        used.addAll(recording.used());
        recording
            .used()
            .forEach(
                tag -> users.computeIfAbsent(tag, key -> ConcurrentHashMap.newKeySet()).add(this));
      }
      return fallback;
    }
  }

  SceneShapes(Numbering<Shape> numbers, Catalog catalog) {
    this.numbers = numbers;
    this.catalog = catalog;
    addNewShapes();
  }

  /** An update can add shapes; numbers are never reused. */
  public int count() {
    return slots.length;
  }

  /**
   * The number of a shape, which is added if no object has it. For the thread that changes the
   * scene.
   */
  public int numberOf(Shape shape) {
    int number = numbers.numberOf(shape);
    if (number >= count()) {
      addNewShapes();
    }
    return number;
  }

  public Shape get(int shape) {
    return slots[shape].shape;
  }

  public Mesh mesh(int shape) {
    return slots[shape].mesh();
  }

  /** Null if {@link #mesh} would have to decode it. It never waits. */
  public @Nullable Mesh decodedMesh(int shape) {
    return slots[shape].decoded instanceof SoftReference<Mesh> kept ? kept.get() : null;
  }

  /** Whether {@link #bounds} would read nothing. */
  public boolean isMeasured(int shape) {
    return slots[shape].outline != null;
  }

  public Box bounds(int shape) {
    return slots[shape].outline().bounds;
  }

  public DetailRange detail(int shape) {
    return slots[shape].outline().detail;
  }

  /** Finds every shape's bounds now, on all cores. */
  public void measureAll(IProgressMonitor monitor) {
    Parallel.forEach(count(), monitor, this::bounds);
  }

  Stream<Problem> problems() {
    return Stream.of(slots).flatMap(slot -> slot.problem.stream());
  }

  /** Moves to a new catalog, and answers which decoded shapes it changes. */
  int[] follow(Catalog after, Set<Tag> changed) {
    catalog = after;
    addNewShapes();
    IntStream.Builder stale = IntStream.builder();
    for (Tag tag : changed) {
      for (Slot slot : users.getOrDefault(tag, Set.of())) {
        if (slot.forgetIfUsing(changed)) {
          stale.add(slot.number);
        }
      }
    }
    return stale.build().sorted().toArray();
  }

  private void addNewShapes() {
    if (numbers.size() == slots.length) {
      return;
    }
    Slot[] grown = Arrays.copyOf(slots, numbers.size());
    for (int shape = slots.length; shape < grown.length; shape++) {
      grown[shape] = new Slot(shape);
    }
    slots = grown;
  }
}
