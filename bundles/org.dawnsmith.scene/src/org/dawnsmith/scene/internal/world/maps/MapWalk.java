package org.dawnsmith.scene.internal.world.maps;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Link;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.PlacementRow;
import org.dawnsmith.packages.world.References;
import org.dawnsmith.scene.internal.world.decoding.DecodeProblems;
import org.dawnsmith.scene.internal.world.decoding.RecordingCatalog;
import org.eclipse.core.runtime.IProgressMonitor;

/**
 * The walk from a map and a mission down to the placement tables and configs that hold their
 * objects.
 *
 * <p>Each is listed once for each scope that reaches it, in the order of the map, which fixes the
 * numbers of a scene's objects. A tag that does not decode is a problem, and its siblings are still
 * walked. Generated tables are left out, since a scene shows edits and not what rules make of them.
 * The walk is done on construction, and holds while its {@link #tags} are {@linkplain #isEquivalent
 * equivalent}.
 */
public final class MapWalk {
  private static final int DEEPEST = 24;
  private static final int CONTAINER_REFERENCE = 0x808084C1;
  private static final int OBJECT_REFERENCE = 0x80809260;
  private static final int OBJECT = 0x80809462;
  private static final int SLOT = 0x80809B3A;
  private static final int BLOCK = 0x80809464;
  private static final int SET_REFERENCE = 0x80809466;
  private static final int SET = 0x80809468;
  private static final int LINK_REFERENCE = 0x80809B13;
  private static final int LINK = 0x80809B14;
  private static final int ANY_ENTRY = -1;

  /** From the objects of missions to the name hashes of their slots. */
  public static final Link SLOT_NAMES =
      new Link(
          "slot names 1",
          OBJECT,
          (object, keys) ->
              IntStream.of(object.array(0x20, SLOT, 8).offsets())
                  .mapToObj(slot -> new Tag(object.i32(slot + 4)))
                  .toList());

  private final RecordingCatalog catalog;
  private final DecodeProblems problems = new DecodeProblems();
  private final List<Bubble> bubbles = new ArrayList<>();
  private final List<Tag> nameIndexes = new ArrayList<>();
  private final Set<Source> sources = new LinkedHashSet<>();
  private final Map<Tag, Set<Scope>> containerScopes = new HashMap<>();
  private final Map<Source, Tag> containers = new HashMap<>();
  private final Set<Visit> visited = new HashSet<>();
  private final Map<Slot, Integer> slotNames = new HashMap<>();
  private Optional<BitSet> layers = Optional.empty();
  private final Optional<SceneSpec.Excerpt> excerpt;

  /** A placement table or a config, where it was reached. */
  public record Source(Tag tag, Scope scope) {}

  private record Visit(Tag tag, Scope scope, int entryIndex) {
    Visit of(Tag child) {
      return new Visit(child, scope, entryIndex);
    }
  }

  private record Slot(int registryKey, int index) {}

  /**
   * @throws Refusal if the map's or the mission's own tag does not decode
   */
  public MapWalk(Catalog game, SceneSpec spec, IProgressMonitor monitor) {
    catalog = new RecordingCatalog(game);
    Optional<MapRoot> map = present(spec.map()).map(tag -> MapRoot.read(catalog, tag, problems));
    Optional<Scenario> mission =
        present(spec.mission()).map(tag -> Scenario.read(catalog, tag, problems));
    layers = mission.flatMap(scenario -> map.flatMap(scenario::layers));
    excerpt = spec.excerpt();
    if (excerpt.isPresent()) {
      map.ifPresent(root -> nameIndexes.add(root.nameIndex()));
      sources.add(new Source(excerpt.get().table(), new Scope(0, Scope.MAP)));
      return;
    }
    map.ifPresent(root -> walk(root, monitor));
    mission.ifPresent(scenario -> walk(scenario, spec.states(), monitor));
  }

  /** Whether what a placement holds belongs to the scene. */
  public boolean opens(PlacementRow row) {
    return excerpt.isEmpty() || excerpt.get().opened() == row.offset();
  }

  public List<Bubble> bubbles() {
    return Collections.unmodifiableList(bubbles);
  }

  public Collection<Source> sources() {
    return sources;
  }

  /** Where a container is loaded; nowhere if the tag is not one. */
  public Set<Scope> scopesOf(Tag container) {
    return containerScopes.getOrDefault(container, Set.of());
  }

  /** The first container that lists a placement table there; a container stands for itself. */
  public Optional<Tag> containerOf(Tag tag, Scope scope) {
    return containerScopes.containsKey(tag)
        ? Optional.of(tag)
        : Optional.ofNullable(containers.get(new Source(tag, scope)));
  }

  /** The tags that the walk depended on, which leaves out the sources. */
  public Set<Tag> tags() {
    return catalog.used();
  }

  public List<Tag> nameIndexes() {
    return nameIndexes;
  }

  public List<Problem> problems() {
    return problems.list();
  }

  /** The name that an object of the mission gives a slot. */
  public int slotName(int registryKey, int index) {
    return slotNames.getOrDefault(new Slot(registryKey, index), References.NO_NAME);
  }

  /**
   * Whether a changed tag still leads to the same sources, as a container does that only gained or
   * lost generated tables.
   */
  public static boolean isEquivalent(Tag tag, Catalog before, Catalog after) {
    try {
      TagData old = before.read(tag, Classes.CONTAINER);
      TagData now = after.read(tag, Classes.CONTAINER);
      return MapRoot.mask(old, 8).equals(MapRoot.mask(now, 8))
          && members(before, old).equals(members(after, now));
    } catch (Refusal notAContainer) {
      return false;
    }
  }

  /** Generated tables draw only moved rows and new objects, which are there already. */
  private static List<Tag> members(Catalog catalog, TagData container) {
    return container.tags(0x28, Classes.CONTAINER_MEMBER).stream()
        .filter(
            tag ->
                catalog
                    .find(tag)
                    .filter(entry -> entry.origin() == Entry.Origin.GENERATED)
                    .isEmpty())
        .toList();
  }

  private static Optional<Tag> present(Tag tag) {
    return tag.isNone() ? Optional.empty() : Optional.of(tag);
  }

  private void walk(MapRoot map, IProgressMonitor monitor) {
    nameIndexes.add(map.nameIndex());
    for (MapRoot.MapBubble bubble : map.bubbles()) {
      Progress.checkCanceled(monitor);
      visit(map.tag(), new Visit(bubble.tag(), new Scope(bubbles.size(), Scope.MAP), ANY_ENTRY), 1);
      bubbles.add(new Bubble(bubbles.size(), bubble.nameHash(), List.of()));
    }
  }

  private void walk(Scenario scenario, StateChoice choice, IProgressMonitor monitor) {
    nameIndexes.add(scenario.nameIndex());
    var unclaimed = new ArrayList<>(bubbles);
    for (Bubble own : scenario.bubbles()) {
      Progress.checkCanceled(monitor);
      Bubble bubble = join(own, unclaimed);
      for (BubbleState state : bubble.states()) {
        if (choice.shows(bubble, state)) {
          visit(
              scenario.tag(),
              new Visit(state.entry(), new Scope(bubble.ordinal(), state.ordinal()), ANY_ENTRY),
              1);
        }
      }
    }
  }

  /** Gives a mission bubble's states to the map's bubble of that name, or lists it as a new one. */
  private Bubble join(Bubble own, List<Bubble> unclaimed) {
    Optional<Bubble> match =
        unclaimed.stream().filter(bubble -> bubble.nameHash() == own.nameHash()).findFirst();
    var joined =
        new Bubble(match.map(Bubble::ordinal).orElse(bubbles.size()), own.nameHash(), own.states());
    if (match.isPresent()) {
      unclaimed.remove(match.get());
      bubbles.set(joined.ordinal(), joined);
    } else {
      bubbles.add(joined);
    }
    return joined;
  }

  private void visit(Tag parent, Visit visit, int depth) {
    if (depth > DEEPEST) {
      problems.add(
          parent, "what it holds is nested more than " + DEEPEST + " deep, and is not shown");
    } else if (!visit.tag.isNone() && visited.add(visit)) {
      problems.attempt(
          parent, () -> children(visit).forEach(child -> visit(visit.tag, child, depth + 1)));
    }
  }

  /** Goes by the tag's real class, whatever named it. */
  private List<Visit> children(Visit visit) {
    int tagClass = catalog.entry(visit.tag).reference();
    if (tagClass == Classes.PLACEMENT_TABLE || tagClass == Classes.CONFIG) {
      sources.add(new Source(visit.tag, visit.scope));
      return List.of();
    }
    TagData data = catalog.read(visit.tag);
    if (tagClass == Classes.STATE_ENTRY) {
      return List.of(new Visit(data.tagAt(0x14), visit.scope, data.i32(0x10)));
    }
    List<Tag> children =
        switch (tagClass) {
          case Classes.BUBBLE -> List.of(data.tagAt(8));
          case Classes.CONTAINER_LIST ->
              gather(
                  data,
                  data.array(8, CONTAINER_REFERENCE, 16).offsets(),
                  field -> List.of(MapRoot.wide(catalog, data, field)));
          case Classes.CONTAINER ->
              isLoaded(MapRoot.mask(data, 8)) ? enter(data, visit.scope) : List.of();
          case Classes.REGISTRY ->
              gather(
                  data, new int[] {0x08, 0x18, 0x28}, field -> data.tags(field, OBJECT_REFERENCE));
          case OBJECT -> sets(data, visit.entryIndex);
          case SET ->
              data.tagAt(8).isNone() ? data.tags(0x10, LINK_REFERENCE) : List.of(data.tagAt(8));
          case LINK -> List.of(data.tagAt(0x0C));
          default ->
              throw new Refusal(
                  "Tag "
                      + visit.tag
                      + " is of class "
                      + Numbers.hex(tagClass)
                      + ", which holds no objects that Dawnsmith knows");
        };
    return children.stream().map(visit::of).toList();
  }

  private List<Tag> enter(TagData container, Scope scope) {
    List<Tag> members = members(catalog, container);
    containerScopes.computeIfAbsent(container.tag(), tag -> new LinkedHashSet<>()).add(scope);
    members.forEach(member -> containers.putIfAbsent(new Source(member, scope), container.tag()));
    return members;
  }

  /** Collision is in containers with no layer at all, and is always loaded. */
  private boolean isLoaded(BitSet mask) {
    return mask.isEmpty() || layers.map(mask::intersects).orElse(true);
  }

  private List<Tag> sets(TagData object, int entryIndex) {
    problems.attempt(
        object.tag(),
        () -> {
          Rows slots = object.array(0x20, SLOT, 8);
          for (int index = 0; index < slots.count(); index++) {
            slotNames.putIfAbsent(
                new Slot(object.i32(0x0C), index), object.i32(slots.offset(index) + 4));
          }
        });
    return gather(
        object,
        object.array(0x38, BLOCK, 0x18).offsets(),
        block ->
            object.i32(block) == ANY_ENTRY || object.i32(block) == entryIndex
                ? object.tags(block + 8, SET_REFERENCE)
                : List.of());
  }

  /** The tags that some fields name; a malformed field does not hide the others. */
  private List<Tag> gather(TagData data, int[] fields, IntFunction<List<Tag>> reader) {
    var tags = new ArrayList<Tag>();
    for (int field : fields) {
      problems.attempt(data.tag(), () -> tags.addAll(reader.apply(field)));
    }
    return tags;
  }
}
