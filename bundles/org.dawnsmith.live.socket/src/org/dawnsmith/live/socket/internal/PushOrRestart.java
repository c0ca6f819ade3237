package org.dawnsmith.live.socket.internal;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.live.runtime.Message;
import org.dawnsmith.model.EditKinds;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.model.ObjectEdit;

/**
 * The one place that decides how a saved change reaches a running game. It looks only at what the
 * manifest says, so no file that Dawnsmith writes can cause a restart.
 *
 * @param reasons the kinds of change that decided it
 */
record PushOrRestart(Choice choice, List<String> reasons) {
  /** In order of precedence. */
  enum Choice {
    /** Stop, rebuild, relaunch. */
    RESTART,
    PUSH,
    /** Names and groups mean nothing to a game. */
    NOTHING
  }

  /** A part of a project that a game sees. */
  private enum Kind {
    BYTES("a tag's bytes", Choice.RESTART, part(Manifest::changes)),
    ASSETS(
        "the assets",
        Choice.RESTART,
        part(
            manifest ->
                manifest.assets().stream()
                    .filter(asset -> asset.tag().isPresent())
                    .map(asset -> List.of(asset.tag(), asset.content()))
                    .toList())),
    BINDINGS("the config bindings", Choice.RESTART, part(Manifest::bindings)),
    LOADING(
        "the mod's id or dependencies",
        Choice.RESTART,
        part(
            manifest ->
                manifest
                    .mod()
                    .map(mod -> List.of(mod.id(), mod.requiredMods(), mod.incompatibleMods())))),
    SETTINGS_GONE(
        "the list of settings",
        Choice.RESTART,
        (before, after) -> !declared(after).containsAll(declared(before))),
    OTHER_EDITS(
        "edits of a plugin's own kind",
        Choice.RESTART,
        (before, after) ->
            editsThatDiffer(before, after)
                .anyMatch(edit -> !EditKinds.STANDARD.contains(edit.kind()))),
    OBJECTS(
        "objects",
        Choice.PUSH,
        (before, after) -> editsThatDiffer(before, after).findAny().isPresent()),
    SETTINGS("settings", Choice.PUSH, part(PushOrRestart::settings));

    private final String label;
    private final Choice choice;
    private final BiPredicate<Manifest, Manifest> changed;

    Kind(String label, Choice choice, BiPredicate<Manifest, Manifest> changed) {
      this.label = label;
      this.choice = choice;
      this.changed = changed;
    }
  }

  static PushOrRestart decide(Manifest before, Manifest after) {
    List<Kind> kinds =
        Stream.of(Kind.values()).filter(kind -> kind.changed.test(before, after)).toList();
    Choice choice =
        kinds.stream().map(kind -> kind.choice).sorted().findFirst().orElse(Choice.NOTHING);
    return new PushOrRestart(
        choice,
        kinds.stream().filter(kind -> kind.choice == choice).map(kind -> kind.label).toList());
  }

  /**
   * After the game has refused a push.
   *
   * @param wantsRestart the user's choice for values; a refused addition or removal always restarts
   */
  static Choice afterRefusal(Message refused, boolean wantsRestart) {
    return wantsRestart || !refused.name().startsWith("GlueVariableSetData")
        ? Choice.RESTART
        : Choice.NOTHING;
  }

  /** The edits of either state that the other lacks, or has with other values. */
  static Stream<ObjectEdit> editsThatDiffer(Manifest before, Manifest after) {
    return Stream.concat(onlyIn(after, before), onlyIn(before, after));
  }

  static List<ModDetails.Setting> settings(Manifest manifest) {
    return manifest.mod().map(ModDetails::settings).orElse(List.of());
  }

  String what() {
    return String.join(" and ", reasons);
  }

  private static Stream<ObjectEdit> onlyIn(Manifest one, Manifest other) {
    return one.edits().entrySet().stream()
        .filter(
            entry ->
                !(other.edits().get(entry.getKey()) instanceof ObjectEdit same
                    && same.withName(entry.getValue().name()).equals(entry.getValue())))
        .map(Map.Entry::getValue);
  }

  private static Set<String> declared(Manifest manifest) {
    return settings(manifest).stream()
        .map(setting -> setting.key() + " " + setting.type())
        .collect(Collectors.toSet());
  }

  private static BiPredicate<Manifest, Manifest> part(Function<Manifest, Object> part) {
    return (before, after) -> !part.apply(before).equals(part.apply(after));
  }
}
