package org.dawnsmith.loadcheck.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.dawnsmith.core.internal.Lazy;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.loadcheck.internal.lists.EntrySet;
import org.dawnsmith.loadcheck.internal.lists.LoadList;
import org.dawnsmith.packages.Tag;
import org.eclipse.core.runtime.IProgressMonitor;

/**
 * Loads maps and missions as we take the game to: each bubble and state into an empty memory,
 * through lists alone. With mods, it leaves out whatever the unmodded game shows too, since that is
 * a fault of our model. Not thread-safe.
 */
public final class StrictLoader {
  private final ServedGame game;
  private final Venues venues;
  private final ChangedReferences references;
  private final Map<LoadList, Memory.Survey> surveys = new IdentityHashMap<>();
  private final Map<Tag, Set<Tag>> users = new HashMap<>();
  private final Lazy<StrictLoader> unmodded;
  private final Lazy<List<Integer>> patchedButNotUnderstood;

  private record Identity(LoadFinding.Kind kind, Object matter) {
    Identity(LoadFinding finding) {
      this(finding.kind(), finding.matter());
    }
  }

  public StrictLoader(ServedGame game) {
    this.game = game;
    venues = new Venues(game.catalog());
    references = new ChangedReferences(game);
    unmodded = new Lazy<>(() -> new StrictLoader(game.unmodded()));
    patchedButNotUnderstood =
        new Lazy<>(
            () ->
                game.packages().keySet().stream()
                    .filter(id -> game.listsOf(id) != game.unmodded().listsOf(id))
                    .filter(id -> !game.unmodded().listsOf(id).isUnderstood())
                    .toList());
  }

  /** Every map, then every mission on the map that the game would find for it. */
  public List<Venue> venues() {
    return venues.all();
  }

  /** The packages whose records are not laid out as the model says, by ascending id. */
  public List<Integer> packagesNotUnderstood() {
    return game.packages().keySet().stream()
        .filter(id -> !game.listsOf(id).isUnderstood())
        .toList();
  }

  /**
   * Whether a venue's own root has a manifest, without which the model has nothing to start from.
   */
  public boolean hasManifest(Venue venue) {
    return game.manifestOf(venue.tag()).isPresent();
  }

  /** Whether any of these entries is in memory in some load of a venue. */
  public boolean loadsAnyOf(Venue venue, Iterable<Tag> tags) {
    EntrySet wanted = EntrySet.of(tags);
    List<Tag> first = venues.firstRequests(venue);
    return wanted.intersects(EntrySet.of(first))
        || venues.loadsOf(venue).stream()
            .anyMatch(load -> start(load, first).memory().entries().intersects(wanted));
  }

  /** The names of the lists that bring a tag into memory in some load of a venue. */
  public SortedSet<String> listsBringing(Venue venue, Tag tag) {
    var names = new TreeSet<String>();
    List<Tag> first = venues.firstRequests(venue);
    venues
        .loadsOf(venue)
        .forEach(load -> names.addAll(start(load, first).memory().listsHolding(tag)));
    return names;
  }

  /** What all the loads of a venue meet, each thing once. */
  public List<LoadFinding> load(Venue venue, IProgressMonitor monitor) {
    var found = new LinkedHashMap<Identity, LoadFinding>();
    lostMap(venue.mission()).ifPresent(finding -> found.put(new Identity(finding), finding));
    List<Tag> first = venues.firstRequests(venue);
    for (BubbleLoad load : venues.loadsOf(venue)) {
      Progress.checkCanceled(monitor);
      List<LoadFinding> findings = start(load, first).walk(this::noteUse);
      Set<Identity> excused =
          findings.isEmpty() || !game.isModded() ? Set.of() : unmodded.get().findingsOf(load);
      for (LoadFinding finding : findings) {
        if (!excused.contains(new Identity(finding))) {
          found.putIfAbsent(new Identity(finding), finding);
        }
      }
    }
    return List.copyOf(found.values());
  }

  /** Whether the model fits a venue: without mods, none of its loads fails. */
  public boolean loadsUnmodded(Venue venue, IProgressMonitor monitor) {
    return unmodded.get().load(venue, monitor).stream().noneMatch(LoadFinding::failsTheLoad);
  }

  /** The entries that name a tag, among those that the loads so far have used. */
  public Set<Tag> usersOf(Tag tag) {
    return users.getOrDefault(tag, Set.of());
  }

  /** A mission whose map the game does not find, unless it was shipped like that. */
  private Optional<LoadFinding> lostMap(Tag mission) {
    if (mission.isNone() || !venues.mapOf(mission).isNone()) {
      return Optional.empty();
    }
    Venues shipped = unmodded.get().venues;
    if (shipped.catalog().find(mission).isPresent() && shipped.mapOf(mission).isNone()) {
      return Optional.empty();
    }
    String cause =
        "The mission "
            + mission
            + " is played on \""
            + venues.mapNameOf(mission)
            + "\", and no map has that name";
    return Optional.of(new LoadFinding(LoadFinding.Kind.BROKEN, mission, cause, cause));
  }

  private void noteUse(Tag owner, Tag target) {
    users.computeIfAbsent(target, tag -> new HashSet<>()).add(owner);
  }

  private BubbleWalk start(BubbleLoad load, List<Tag> firstRequests) {
    var walk = new BubbleWalk(game, references, load, new Memory(game, surveys), firstRequests);
    walk.memory().loadRecordsOfUnknownOwner(patchedButNotUnderstood.get());
    return walk;
  }

  /** What this game shows in its own version of a load of another. */
  private Set<Identity> findingsOf(BubbleLoad other) {
    var findings = new ArrayList<LoadFinding>();
    boolean isNewMission = game.catalog().find(other.venue().mission()).isEmpty();
    Venue venue = isNewMission ? new Venue(other.venue().map(), Tag.NONE) : other.venue();
    for (BubbleLoad load : venues.loadsOf(venue)) {
      if (load.ordinal() == other.ordinal() && (isNewMission || load.state() == other.state())) {
        findings.addAll(start(load, venues.firstRequests(venue)).walk((user, used) -> {}));
      }
    }
    return Set.copyOf(findings.stream().map(Identity::new).toList());
  }
}
