package org.dawnsmith.live.socket.internal;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.core.internal.Contribution;
import org.dawnsmith.live.runtime.Message;
import org.dawnsmith.model.EditKind;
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
  private enum Part {
    BYTES("a tag's bytes", Choice.RESTART, part(Manifest::changes)),
    ASSETS("the assets", Choice.RESTART, part(PushOrRestart::builtAssets)),
    BINDINGS("the config bindings", Choice.RESTART, part(Manifest::bindings)),
    LOADING("the mod's id or dependencies", Choice.RESTART, part(PushOrRestart::loading)),
    SETTINGS_GONE(
        "the list of settings",
        Choice.RESTART,
        (before, after) -> !declared(after).containsAll(declared(before))),
    OTHER_EDITS(
        "edits of a plugin's own kind",
        Choice.RESTART,
        (before, after) -> !editsThatDiffer(before, after).allMatch(PushOrRestart::isPushable)),
    OBJECTS(
        "objects",
        Choice.PUSH,
        (before, after) -> editsThatDiffer(before, after).findAny().isPresent()),
    SETTINGS("settings", Choice.PUSH, part(PushOrRestart::settings));

    private final String label;
    private final Choice choice;
    private final BiPredicate<Manifest, Manifest> changed;

    Part(String label, Choice choice, BiPredicate<Manifest, Manifest> changed) {
      this.label = label;
      this.choice = choice;
      this.changed = changed;
    }
  }

  static PushOrRestart decide(Manifest before, Manifest after) {
    List<Part> parts =
        Stream.of(Part.values()).filter(part -> part.changed.test(before, after)).toList();
    Choice choice =
        parts.stream().map(part -> part.choice).sorted().findFirst().orElse(Choice.NOTHING);
    return new PushOrRestart(
        choice,
        parts.stream().filter(part -> part.choice == choice).map(part -> part.label).toList());
  }

  /**
   * After the game has refused a push.
   *
   * @param wantsRestart the user's choice for values; a refused addition or removal always restarts
   */
  static boolean restartsAfter(List<Message> refused, boolean wantsRestart) {
    return wantsRestart
        || refused.stream().anyMatch(message -> !message.name().startsWith("GlueVariableSetData"));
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

  /**
   * The wire can add and remove any object. It cannot say what a plugin's own kind of change means,
   * nor what an edit does whose plugin is missing.
   */
  private static boolean isPushable(ObjectEdit edit) {
    return edit.declaration().orElse(null) instanceof EditKind kind
        && (!edit.isChange() || kind.bundle().startsWith(Contribution.BUILT_IN));
  }

  private static Stream<ObjectEdit> onlyIn(Manifest one, Manifest other) {
    Stream.Builder<ObjectEdit> found = Stream.builder();
    for (Map.Entry<String, ObjectEdit> entry : one.edits().entrySet()) {
      ObjectEdit edit = entry.getValue();
      if (!(other.edits().get(entry.getKey()) instanceof ObjectEdit same
          && same.withName(edit.name()).equals(edit))) {
        found.add(edit);
      }
    }
    return found.build();
  }

  private static Object builtAssets(Manifest manifest) {
    return List.of(
        manifest.looseFiles().tagFiles(),
        manifest.assets().stream()
            .filter(asset -> asset.tag().isPresent())
            .map(asset -> List.of(asset.tag(), asset.content()))
            .toList());
  }

  private static Object loading(Manifest manifest) {
    return manifest.mod().map(mod -> List.of(mod.id(), mod.requiredMods(), mod.incompatibleMods()));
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
