package org.dawnsmith.loadcheck.internal;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import org.dawnsmith.loadcheck.internal.LoadFinding.Kind;
import org.dawnsmith.loadcheck.internal.lists.EntrySet;
import org.dawnsmith.loadcheck.internal.lists.LoadList;
import org.dawnsmith.loadcheck.internal.lists.ManifestList;
import org.dawnsmith.loadcheck.internal.lists.PackageLists;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;

/** What some requests bring into an empty memory. Nothing else is followed. */
final class Memory {
  private final ServedGame game;
  private final Map<LoadList, Survey> surveys;
  private final EntrySet entries = new EntrySet();
  private final EntrySet fromRecords = new EntrySet();
  private final EntrySet requested = new EntrySet();
  private final Queue<Tag> waiting = new ArrayDeque<>();
  private final Set<LoadList> loaded = Collections.newSetFromMap(new IdentityHashMap<>());
  private final List<LoadFinding> findings = new ArrayList<>();

  /** What loading a list leads to, which is the same in every load. */
  record Survey(List<Tag> requests, List<LoadFinding> findings) {}

  /**
   * @param surveys by identity, shared among the loads of a game
   */
  Memory(ServedGame game, Map<LoadList, Survey> surveys) {
    this.game = game;
    this.surveys = surveys;
  }

  void request(Tag tag) {
    waiting.add(tag);
    while (!waiting.isEmpty()) {
      Tag next = waiting.remove();
      if (game.catalog().find(next).isPresent() && requested.add(next)) {
        bringIn(game.catalog().entry(next));
      }
    }
  }

  /**
   * Where a package's records are not laid out as we expect, nothing tells when they load. A record
   * that a mod extends is then taken to have loaded if all that it listed before is in memory.
   */
  void loadRecordsOfUnknownOwner(List<Integer> packageIds) {
    for (int id : packageIds) {
      List<LoadList> before = game.unmodded().listsOf(id).records();
      List<LoadList> now = game.listsOf(id).records();
      for (int i = 0; i < Math.min(before.size(), now.size()); i++) {
        EntrySet listed = before.get(i).entries();
        if (!listed.isEmpty() && listed.without(entries).isEmpty()) {
          entries.addAll(now.get(i).entries());
        }
      }
    }
  }

  EntrySet entries() {
    return entries;
  }

  /** Whether a record has the owner, and the target came only through a manifest. */
  boolean dependsOnAManifest(Tag owner, Tag target) {
    boolean hasOnlyAManifest = requested.contains(owner) && game.recordsOwnedBy(owner).isEmpty();
    return fromRecords.contains(owner)
        && !hasOnlyAManifest
        && !fromRecords.contains(target)
        && !requested.contains(target);
  }

  /** The names of the loaded lists that hold a tag. */
  List<String> listsHolding(Tag tag) {
    return loaded.stream()
        .filter(list -> list.entries().contains(tag))
        .map(LoadList::name)
        .sorted()
        .toList();
  }

  List<LoadFinding> findings() {
    return findings;
  }

  private void bringIn(Entry entry) {
    Tag tag = entry.tag();
    entries.add(tag);
    if (isRoot(entry)) {
      Optional<ManifestList> manifest = game.manifestOf(tag);
      if (manifest.filter(found -> found.root().equals(tag)).isEmpty()) {
        String cause =
            manifest.isEmpty()
                ? "has no root manifest"
                : "has a root manifest that does not name it";
        findings.add(new LoadFinding(Kind.BROKEN, tag, tag, "The root " + tag + " " + cause));
      }
      manifest.ifPresent(found -> load(found.list(), tag));
    }
    for (ServedGame.RecordId record : game.recordsOwnedBy(tag)) {
      loadRecord(game.listsOf(record.packageId()), record.index(), tag);
    }
  }

  private void loadRecord(PackageLists lists, int index, Tag owner) {
    var pending = new ArrayList<>(List.of(index));
    while (!pending.isEmpty()) {
      int next = pending.removeLast();
      if (next < lists.records().size() && load(lists.records().get(next), owner)) {
        fromRecords.addAll(lists.records().get(next).entries());
        pending.addAll(lists.records().get(next).children());
      }
    }
  }

  /** Returns whether the list was not loaded yet. */
  private boolean load(LoadList list, Tag owner) {
    if (!loaded.add(list)) {
      return false;
    }
    Survey survey = surveys.computeIfAbsent(list, key -> survey(list, owner));
    entries.addAll(list.entries());
    waiting.addAll(survey.requests);
    findings.addAll(survey.findings);
    return true;
  }

  private Survey survey(LoadList list, Tag owner) {
    var requests = new ArrayList<Tag>();
    var faults = new ArrayList<>(list.faults());
    for (Tag tag : list.entries().tags()) {
      Optional<Entry> entry = game.catalog().find(tag);
      if (entry.isEmpty()) {
        faults.add("lists " + tag + ", which is no entry");
      } else if (entry.get().isStreamed()) {
        faults.add("lists " + tag + ", which is streamed");
      } else if (isRoot(entry.get())) {
        requests.add(tag);
      }
    }
    list.keys().forEach(key -> game.catalog().resolve(key).ifPresent(requests::add));
    return new Survey(
        requests,
        faults.stream()
            .map(fault -> "The " + list.name() + " " + fault)
            .map(cause -> new LoadFinding(Kind.BROKEN, owner, cause, cause))
            .toList());
  }

  private static boolean isRoot(Entry entry) {
    return entry.isRoot() && entry.reference() != ManifestList.CLASS;
  }
}
