package org.dawnsmith.scene.internal.world;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.compiler.Registry;
import org.dawnsmith.core.internal.Lazy;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.PlacementRow;
import org.dawnsmith.packages.world.References;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.geometry.Shape;
import org.dawnsmith.scene.internal.payloads.SpawnReader;
import org.dawnsmith.scene.internal.world.contents.SceneContents;
import org.dawnsmith.scene.internal.world.decoding.DecodeProblems;
import org.dawnsmith.scene.internal.world.maps.Bubble;
import org.dawnsmith.scene.internal.world.maps.BubbleState;
import org.dawnsmith.scene.internal.world.maps.MapWalk;
import org.dawnsmith.scene.internal.world.maps.Scenario;
import org.dawnsmith.scene.internal.world.names.NameHashes;
import org.dawnsmith.scene.internal.world.names.StringContainers;

/**
 * What to call the things in a scene, from the game's own data. The first call of each method may
 * read many tags.
 */
public final class SceneLabels {
  /** The label of an object that has no name, or only the hash of one. */
  private static final Pattern MADE_UP = Pattern.compile("(.+ )?\\p{XDigit}{8}( #\\d+)?");

  private final Scene scene;
  private final SceneContents contents;
  private final Lazy<NameHashes> names;
  private final Lazy<Map<Integer, String>> bubbleTitles;
  private final Lazy<Registry> declared = new Lazy<>(Registry::installed);

  SceneLabels(Scene scene, MapWalk structure, SceneContents contents) {
    this.scene = scene;
    this.contents = contents;
    names =
        new Lazy<>(
            () ->
                new NameHashes(
                    scene.catalog(),
                    Stream.concat(structure.nameIndexes().stream(), contents.tags())));
    bubbleTitles = new Lazy<>(this::readBubbleTitles);
  }

  /** Those of a snapshot, which reads no text that another has read. */
  SceneLabels(Scene scene, SceneContents contents, SceneLabels source) {
    this.scene = scene;
    this.contents = contents;
    names = source.names;
    bubbleTitles = source.bubbleTitles;
  }

  /**
   * False only if no {@link #object} of any scene has that label, in any letter case. It loads no
   * scene.
   */
  public static boolean mayBeLabel(Catalog game, String text) {
    var hash = new Tag(References.nameHash(text));
    return MADE_UP.matcher(text).matches()
        || PlacementRow.isAnyNamed(game, text)
        || Stream.of(MapWalk.SLOT_NAMES, SpawnReader.SET_NAMES)
            .anyMatch(link -> !game.referrers(link, hash).isEmpty())
        || game.names().values().stream().anyMatch(text::equalsIgnoreCase);
  }

  /** The object's own name; else its entity's or mesh's; else its kind, tag and row number. */
  public String object(int object) {
    int nameHash = contents.objects().nameHash(object);
    if (StringContainers.isName(nameHash)) {
      return hash(nameHash);
    }
    Optional<Tag> drawn = contents.objects().drawn(object).map(Shape::tag);
    return drawn
        .or(() -> scene.placement(object).map(PlacementRow::entity))
        .flatMap(scene.catalog()::name)
        .orElseGet(() -> numbered(object, drawn));
  }

  /** The hash of the name of a spawn point's set. A new point has it as the end of its KEY. */
  public OptionalInt spawnSet(int object) {
    if (scene.kind(object) != ObjectKind.SPAWN) {
      return OptionalInt.empty();
    }
    return OptionalInt.of(
        scene
            .key(object)
            .filter(RowKey::isAddition)
            .map(key -> (int) key.addition())
            .orElse(contents.objects().nameHash(object)));
  }

  public String bubble(Bubble bubble) {
    return Optional.ofNullable(bubbleTitles.get().get(bubble.nameHash()))
        .orElseGet(() -> nameOr(bubble.nameHash(), "Bubble " + bubble.ordinal()));
  }

  public String state(BubbleState state) {
    return nameOr(state.nameHash(), "State " + state.ordinal());
  }

  /** The text of a name hash; its digits if there is no text, or more than one. */
  public String hash(int nameHash) {
    return names.get().text(nameHash).orElseGet(() -> Numbers.hex(nameHash));
  }

  private String nameOr(int nameHash, String unnamed) {
    return StringContainers.isName(nameHash) ? hash(nameHash) : unnamed;
  }

  private String numbered(int object, Optional<Tag> drawn) {
    Optional<RowKey> row = contents.objects().row(object);
    // A third party's layout says more than its kind.
    String what =
        row.filter(key -> scene.kind(object) == ObjectKind.MARKER)
            .map(key -> declared.get().traits(key).label())
            .orElse(scene.kind(object).label());
    return row.filter(key -> !key.isAddition())
        .map(key -> what + " " + key.source() + " #" + scene.rowNumber(object))
        .orElseGet(() -> what + " " + drawn.orElse(contents.batchOf(object).source()));
  }

  private Map<Integer, String> readBubbleTitles() {
    Set<Integer> hashes =
        scene.bubbles().stream().map(Bubble::nameHash).collect(Collectors.toSet());
    var ownContainers = new Lazy<>(() -> containersOfMissions(hashes));
    var titles = new HashMap<Integer, String>();
    StringContainers.findAnywhere(scene.catalog(), hashes)
        .forEach(
            (hash, texts) -> {
              Stream<String> candidates =
                  texts.size() == 1
                      ? texts.stream()
                      : ownContainers.get().stream()
                          .flatMap(
                              container ->
                                  StringContainers.find(scene.catalog(), container, hash).stream());
              candidates.findFirst().ifPresent(title -> titles.put(hash, title));
            });
    return titles;
  }

  /** The string containers of the missions that play in these bubbles, the open mission's first. */
  private List<Tag> containersOfMissions(Set<Integer> bubbleHashes) {
    var ignored = new DecodeProblems();
    var containers = new ArrayList<Tag>();
    Stream.concat(
            Stream.of(scene.spec().mission()), scene.catalog().ofClass(Classes.SCENARIO).stream())
        .forEach(
            tag ->
                ignored.attempt(
                    tag,
                    () -> {
                      Scenario scenario = Scenario.read(scene.catalog(), tag, ignored);
                      if (!scenario.bubbles().isEmpty()
                          && bubbleHashes.containsAll(scenario.bubbleHashes())) {
                        containers.add(scenario.strings());
                      }
                    }));
    return containers;
  }
}
