package org.dawnsmith.scene.world;

import java.lang.ref.SoftReference;
import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.scene.geometry.DetailRange;
import org.dawnsmith.scene.geometry.Mesh;
import org.dawnsmith.scene.geometry.Shape;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.jdt.annotation.Nullable;

/**
 * A scene's distinct shapes, by number. Each is decoded when first asked for, from any thread. Its
 * bounds are then kept, and its mesh while memory allows. One that does not decode is a problem and
 * an empty mesh.
 */
public final class Shapes {
  private final Numbering<Shape> numbers;

  /** The shapes that have used each tag, at any time. */
  private final Map<Tag, Set<Slot>> users = new ConcurrentHashMap<>();

  private volatile Slot[] slots = new Slot[0];
  private volatile Catalog catalog;

  private record Decoded(
      SoftReference<Mesh> mesh,
      Box bounds,
      DetailRange detail,
      Set<Tag> used,
      Optional<Problem> problem) {}

  private final class Slot {
    private final int number;
    private final Shape shape;
    private volatile @Nullable Decoded decoded;

    Slot(int number) {
      this.number = number;
      shape = numbers.get(number);
    }

    Decoded decoded() {
      Decoded known = decoded;
      while (known == null) {
        mesh();
        known = decoded;
      }
      return known;
    }

    Stream<Problem> problem() {
      Decoded known = decoded;
      return known == null ? Stream.empty() : known.problem.stream();
    }

    synchronized Mesh mesh() {
      Decoded known = decoded;
      Mesh kept = known == null ? null : known.mesh.get();
      return kept != null ? kept : decode();
    }

    synchronized boolean forgetIfUsing(Set<Tag> changed) {
      Decoded known = decoded;
      boolean stale = known != null && !Collections.disjoint(changed, known.used);
      if (stale) {
        decoded = null;
      }
      return stale;
    }

    private Mesh decode() {
      var recording = new RecordingCatalog(catalog);
      Mesh mesh = Mesh.EMPTY;
      Optional<Problem> problem = Optional.empty();
      try {
        mesh = shape.read(recording);
      } catch (Refusal refusal) {
        problem = Optional.of(Problems.warning(shape.tag(), refusal));
      } catch (RuntimeException | LinkageError e) {
        // A shape can be a plugin's.
        problem =
            Optional.of(
                Problem.warning(shape.getClass().getName() + " failed with " + e)
                    .about(shape.tag().toString()));
      }
      recording
          .used()
          .forEach(
              tag -> users.computeIfAbsent(tag, key -> ConcurrentHashMap.newKeySet()).add(this));
      decoded =
          new Decoded(
              new SoftReference<>(mesh),
              mesh.bounds(),
              mesh.detail(),
              Set.copyOf(recording.used()),
              problem);
      return mesh;
    }
  }

  Shapes(Numbering<Shape> numbers, Catalog catalog) {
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

  public Box bounds(int shape) {
    return slots[shape].decoded().bounds;
  }

  public DetailRange detail(int shape) {
    return slots[shape].decoded().detail;
  }

  /** Decodes every shape now, on all cores. */
  public void decodeAll(IProgressMonitor monitor) {
    SubMonitor progress = SubMonitor.convert(monitor, "Decoding meshes", count());
    int step = 16 * Runtime.getRuntime().availableProcessors();
    for (int first = 0; first < count(); first += step) {
      progress.split(step);
      Arrays.stream(slots, first, Math.min(count(), first + step))
          .parallel()
          .forEach(Slot::decoded);
    }
  }

  Stream<Problem> problems() {
    return Stream.of(slots).flatMap(Slot::problem);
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
