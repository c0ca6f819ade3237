package org.dawnsmith.render.internal.gl;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.packages.Tag;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Keeps what frames draw in the driver's memory. A worker decodes each thing when it is first
 * wanted; over a budget, what was drawn longest ago goes. For the thread of the OpenGL context.
 */
final class Residency<K, T extends Resident> {
  /** A frame uploads no more once it has sent this many bytes, and leaves the rest to the next. */
  static final long BYTES_PER_FRAME = 8L << 20;

  private final Map<K, Slot> slots = new HashMap<>();
  private final Queue<Runnable> arrivals = new ConcurrentLinkedQueue<>();
  private final long budget;
  private final int mostAwaited;
  private final Executor worker;
  private final Runnable onArrival;
  private final Decoder<K, T> decoder;

  private volatile long bytes;
  private volatile boolean closed;
  private long frame;
  private long uploaded;
  private int awaited;

  interface Decoder<K, T> {
    /**
     * Runs on the worker, and answers the step that uploads the result.
     *
     * @throws Refusal if the data is bad
     */
    Supplier<T> decode(K key);
  }

  /** The place of one thing, whether or not it is loaded. */
  final class Slot {
    private final K key;
    private @Nullable T value;
    private @Nullable Problem problem;
    private boolean wanted;
    private int version;
    private long lastFrame;

    private Slot(K key) {
      this.key = key;
    }

    /** The thing; until it has loaded, its older version or null. */
    @Nullable
    T get() {
      lastFrame = frame;
      if (!wanted && awaited < mostAwaited) {
        wanted = true;
        awaited++;
        int asked = version;
        worker.execute(() -> load(asked));
      }
      return value;
    }

    /** Has it loaded again when it is next drawn. */
    void invalidate() {
      wanted = false;
      problem = null;
      version++;
    }

    private void load(int asked) {
      if (closed) {
        return;
      }
      try {
        Supplier<T> upload = decoder.decode(key);
        arrive(asked, () -> upload(upload));
      } catch (RuntimeException | Error failure) {
        // Whatever it is, running out of memory too: a slot that never arrives is awaited for ever.
        arrive(asked, () -> fail(failure));
      }
    }

    private void upload(Supplier<T> upload) {
      try {
        T next = upload.get();
        uploaded += next.bytes();
        replace(next);
      } catch (RuntimeException | OutOfMemoryError failure) {
        fail(failure);
      }
    }

    private void fail(Throwable failure) {
      replace(null);
      if (failure instanceof Refusal refusal) {
        problem = Problem.warning(String.valueOf(refusal.getMessage()));
      } else {
        String message =
            (key instanceof Tag ? "Texture " + key : "A mesh")
                + " is not drawn: it failed to load with "
                + failure;
        problem = Problem.warning(message);
        System.getLogger(Residency.class.getName())
            .log(System.Logger.Level.ERROR, message, failure);
      }
    }

    private void arrive(int asked, Runnable step) {
      arrivals.add(
          () -> {
            awaited--;
            if (asked == version) {
              step.run();
            }
          });
      onArrival.run();
    }

    private void replace(@Nullable T next) {
      T old = value;
      if (old != null) {
        bytes -= old.bytes();
        old.delete();
      }
      value = next;
      bytes += next == null ? 0 : next.bytes();
    }
  }

  /**
   * @param mostAwaited how many may be on their way, and so in the heap; a later frame asks for
   *     more
   * @param onArrival runs, on any thread, whenever another frame would show more
   */
  Residency(
      long budget, int mostAwaited, Executor worker, Runnable onArrival, Decoder<K, T> decoder) {
    this.budget = budget;
    this.mostAwaited = mostAwaited;
    this.worker = worker;
    this.onArrival = onArrival;
    this.decoder = decoder;
  }

  Slot slot(K key) {
    return slots.computeIfAbsent(key, Slot::new);
  }

  /** Uploads a frame's share of what the worker has finished, and answers whether there was any. */
  boolean beginFrame() {
    boolean arrived = !arrivals.isEmpty();
    uploaded = 0;
    while (!arrivals.isEmpty() && uploaded < BYTES_PER_FRAME) {
      arrivals.remove().run();
    }
    if (!arrivals.isEmpty()) {
      onArrival.run();
    }
    if (arrived && bytes > budget) {
      evict();
    }
    frame++;
    return arrived;
  }

  /** Whether everything that was asked for is uploaded, or has failed. */
  boolean isSettled() {
    return awaited == 0;
  }

  /** How much of the budget is taken, from 0. Any thread may ask. */
  float fullness() {
    return (float) bytes / budget;
  }

  /** Reloads what may have come from changed tags. What failed, or is on its way, may have too. */
  void invalidate(Set<Tag> changed) {
    for (Slot slot : slots.values()) {
      T value = slot.value;
      if (value == null || value.uses(changed)) {
        slot.invalidate();
      }
    }
  }

  Stream<Problem> problems() {
    return slots.values().stream().flatMap(slot -> Stream.ofNullable(slot.problem));
  }

  /** Drops the work that has not started. */
  void abandon() {
    closed = true;
  }

  void free() {
    slots.values().forEach(slot -> slot.replace(null));
  }

  private void evict() {
    List<Slot> unused =
        slots.values().stream()
            .filter(slot -> slot.value != null && slot.lastFrame < frame)
            .sorted(Comparator.comparingLong(slot -> slot.lastFrame))
            .toList();
    for (int i = 0; i < unused.size() && bytes > budget * 3 / 4; i++) {
      unused.get(i).replace(null);
      unused.get(i).invalidate();
    }
  }
}
