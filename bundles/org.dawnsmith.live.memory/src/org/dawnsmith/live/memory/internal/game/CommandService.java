package org.dawnsmith.live.memory.internal.game;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.dawnsmith.live.memory.internal.platform.Mapping;
import org.dawnsmith.simulator.internal.script.GameMission;
import org.dawnsmith.simulator.internal.script.Reload;

/**
 * Answers the commands of versions 1 and 2.
 *
 * @param alive whether the editor still holds a mapping
 */
record CommandService(
    GameMission mission,
    TagCommands tags,
    Predicate<Mapping> alive,
    int gamePid,
    Consumer<String> log)
    implements GameChannel.Service {
  static final GameChannel.Form FORM =
      new GameChannel.Form("Command", 0x4D435353, 1, 2, 320, GameChannel.NONE);
  private static final int REQUEST = 24;
  private static final int RESPONSE = 28;
  private static final int KIND = 32;
  private static final int STATUS = 36;
  private static final int GAME_PID = 40;
  private static final int RELOADED = 44;
  private static final int MOD_ID = 48;
  private static final int MOD_ID_SIZE = 72;
  private static final int MESSAGE = 120;
  private static final int MESSAGE_SIZE = 192;

  /** In the order of their numbers, from 1. Version 1 has only the first. */
  private enum Kind {
    RELOAD_MOD,
    RELOAD_TAGS,
    PATCH_TAGS,
    RELOAD_BUBBLE,
    QUERY_RESIDENT
  }

  private record Command(
      int id, int editorPid, int version, int number, String modId, boolean hasMessage) {
    Optional<Kind> kind() {
      return Stream.of(Kind.values())
          .limit(version == 1 ? 1 : Kind.values().length)
          .filter(kind -> kind.ordinal() + 1 == number)
          .findFirst();
    }

    static Command in(Mapping mapping) {
      int id = mapping.getOrdered(REQUEST);
      var modId = new byte[MOD_ID_SIZE];
      ByteBuffer bytes = mapping.bytes().get(MOD_ID, modId);
      return new Command(
          id,
          bytes.getInt(GameChannel.EDITOR_PID),
          bytes.getInt(GameChannel.VERSION),
          bytes.getInt(KIND),
          new String(modId, StandardCharsets.ISO_8859_1).split("\0", 2)[0],
          bytes.get(MESSAGE) != 0);
    }
  }

  @Override
  public GameChannel.Form form() {
    return FORM;
  }

  @Override
  public void serve(Mapping mapping, long now) {
    Command command = Command.in(mapping);
    if (command.id != 0 && command.id != mapping.getOrdered(RESPONSE)) {
      perform(command, () -> alive.test(mapping) && Command.in(mapping).equals(command))
          .ifPresent(result -> reply(mapping, command, result));
    }
  }

  private Optional<Reload> perform(Command command, BooleanSupplier stillWanted) {
    if (!(command.kind().orElse(null) instanceof Kind kind)) {
      return Optional.of(
          Reload.refused(
              Reload.Status.INVALID,
              "unknown command " + Integer.toUnsignedString(command.number)));
    } else if (!command.modId.matches("[!-~]{1,71}")) {
      return Optional.of(Reload.refused(Reload.Status.INVALID, "the mod id is empty or malformed"));
    }
    return switch (kind) {
      case RELOAD_MOD ->
          mission
              .reload(command.modId, stillWanted)
              .map(answer -> tags.notingOldPackages(answer, command.modId));
      case RELOAD_TAGS, PATCH_TAGS ->
          Optional.of(
              tags.reloadTags(
                  command.editorPid, command.id, command.modId, kind == Kind.PATCH_TAGS));
      case RELOAD_BUBBLE -> Optional.of(tags.reloadBubble(command.hasMessage));
      case QUERY_RESIDENT -> Optional.of(tags.queryResident(command.editorPid, command.id));
    };
  }

  private void reply(Mapping mapping, Command command, Reload result) {
    log.accept(
        "ev="
            + command.kind().map(kind -> kind.name().toLowerCase(Locale.ROOT)).orElse("command")
            + " mod="
            + command.modId
            + " result="
            + result.status().name().toLowerCase(Locale.ROOT)
            + " reloaded="
            + result.programs());
    new FieldWriter(mapping.bytes(), 0)
        .u32(STATUS, result.status().ordinal() + 1)
        .u32(GAME_PID, gamePid)
        .u32(RELOADED, result.programs())
        .text(MESSAGE, MESSAGE_SIZE, result.message());
    mapping.putOrdered(RESPONSE, command.id);
  }
}
