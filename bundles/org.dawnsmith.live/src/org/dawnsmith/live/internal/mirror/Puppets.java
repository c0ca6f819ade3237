package org.dawnsmith.live.internal.mirror;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListMap;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.scene.internal.skin.Puppet;
import org.eclipse.core.runtime.IProgressMonitor;

/** The models of the entities that a game shows, each read once. Any thread may use it. */
public final class Puppets {
  private final Optional<Catalog> catalog;
  private final Set<Tag> asked = ConcurrentHashMap.newKeySet();
  private final Queue<Tag> waiting = new ConcurrentLinkedQueue<>();
  private final Map<Tag, Puppet> loaded = new ConcurrentHashMap<>();
  private final Map<Tag, String> failures = new ConcurrentSkipListMap<>();

  /**
   * @param catalog empty if there is no game to read from, so that nothing loads and nothing fails
   */
  public Puppets(Optional<Catalog> catalog) {
    this.catalog = catalog;
  }

  /** The models of an entity, or one model, once {@link #loadWanted} has read them. */
  public Optional<Puppet> want(Tag tag) {
    if (catalog.isPresent() && asked.add(tag)) {
      waiting.add(tag);
    }
    return Optional.ofNullable(loaded.get(tag));
  }

  public boolean hasWanted() {
    return !waiting.isEmpty();
  }

  /** Reads what has been asked for since the last call. Not for the UI thread. */
  public void loadWanted(IProgressMonitor monitor) {
    while (!monitor.isCanceled() && waiting.poll() instanceof Tag tag) {
      try {
        loaded.put(tag, Puppet.read(catalog.orElseThrow(), tag));
      } catch (Refusal refusal) {
        failures.put(tag, refusal.problem().message());
      }
    }
  }

  boolean hasFailed(Tag tag) {
    return failures.containsKey(tag);
  }

  /** One problem for all the failures: a game with other mods can have hundreds. */
  List<Problem> problems() {
    int others = failures.size() - 1;
    return failures.entrySet().stream()
        .limit(1)
        .map(
            first ->
                Problem.warning(
                    "The game's entity "
                        + first.getKey()
                        + (others > 0 ? " (and " + others + " more)" : "")
                        + " is shown as a marker: "
                        + first.getValue()))
        .toList();
  }
}
