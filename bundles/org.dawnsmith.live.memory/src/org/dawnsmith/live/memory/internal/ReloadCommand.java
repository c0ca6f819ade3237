package org.dawnsmith.live.memory.internal;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.live.EntriesReply;
import org.dawnsmith.live.ReloadReply;
import org.dawnsmith.live.ReloadReply.Outcome;
import org.dawnsmith.live.memory.internal.platform.Mapping;
import org.dawnsmith.live.memory.internal.platform.Processes;
import org.dawnsmith.live.memory.internal.platform.SharedMemory;
import org.dawnsmith.live.memory.internal.platform.Simulations;
import org.dawnsmith.mods.EntryChange;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;

/** One command, through a Command mapping of its own. It needs no attached link. */
final class ReloadCommand {
  private static final int REQUEST = 24;
  private static final int RESPONSE = 28;
  private static final int COMMAND = 32;
  private static final int STATUS = 36;
  private static final int GAME = 40;
  private static final int RELOADED = 44;
  private static final int MOD_ID = 48;
  private static final int MESSAGE = 120;
  private static final int MESSAGE_SIZE = 192;

  private static final Pattern SENDABLE_ID = Pattern.compile("[\\x21-\\x7E]{1,71}");

  /** By their status. */
  private static final List<Outcome> OUTCOMES =
      List.of(
          Outcome.NOT_COMPLETED,
          Outcome.RELOADED,
          Outcome.INVALID,
          Outcome.SCRIPTING_OFF,
          Outcome.NOT_LOADED,
          Outcome.COMPILE_ERROR,
          Outcome.FAILED);

  private static final int STEP_MILLIS = 25;
  private static final int BUSY_MILLIS = 3000;

  /** The game may remember the last id that it answered, so none is used twice. */
  private static final AtomicInteger LAST_ID = new AtomicInteger();

  private final SharedMemory memory;
  private final GameProcess game;
  private final IProgressMonitor monitor;
  private final long started;
  private final int id = LAST_ID.updateAndGet(last -> last == -1 ? 1 : last + 1);

  /** In the order of their numbers, from 1. */
  private enum Kind {
    RELOAD_MOD,
    RELOAD_TAGS,
    PATCH_TAGS,
    RELOAD_BUBBLE,
    QUERY_RESIDENT;

    /** Scripts keep to version 1, which every game answers. */
    MappingKind mapping() {
      return this == RELOAD_MOD ? MappingKind.COMMAND : MappingKind.COMMAND_2;
    }

    int limitSeconds() {
      return this == RELOAD_MOD ? 30 : 10;
    }
  }

  ReloadCommand(SharedMemory memory, GameProcess game, IProgressMonitor monitor) {
    this.memory = memory;
    this.game = game;
    this.monitor = SubMonitor.convert(monitor, "Waiting for " + game, 1);
    started = memory.now();
  }

  ReloadReply reloadMod(String modId) {
    return send(Kind.RELOAD_MOD, modId);
  }

  ReloadReply reloadBubble(String modId) {
    return send(Kind.RELOAD_BUBBLE, modId);
  }

  /** A game of version 1 never answers, so this takes the whole time limit there. */
  boolean isOfVersion2(String modId, List<EntryChange> changes) {
    try (TagManifest manifest = TagManifest.create(memory, id, 0, changes)) {
      return attempt(Kind.QUERY_RESIDENT, modId)
          .filter(reply -> reply.outcome() != Outcome.INVALID)
          .isPresent();
    } catch (IOException e) {
      throw MemoryTransport.cannotCreate(e);
    }
  }

  EntriesReply reloadTags(String modId, int revision, List<EntryChange> changes) {
    boolean hasRanges = changes.stream().anyMatch(change -> !change.ranges().isEmpty());
    try (TagManifest manifest = TagManifest.create(memory, id, revision, changes)) {
      ReloadReply reply = send(hasRanges ? Kind.PATCH_TAGS : Kind.RELOAD_TAGS, modId);
      return new EntriesReply(reply, manifest.fates());
    } catch (Invalid invalid) {
      throw invalid(invalid);
    } catch (IOException e) {
      throw MemoryTransport.cannotCreate(e);
    }
  }

  private ReloadReply send(Kind kind, String modId) {
    return attempt(kind, modId)
        .orElseThrow(
            () ->
                new Refusal(
                    "No answer came from "
                        + game
                        + " in "
                        + kind.limitSeconds()
                        + " seconds. Set core.studio_attach to true in Sunrise's settings.json, "
                        + (kind == Kind.RELOAD_MOD ? "" : "or update Sunrise, ")
                        + "and restart the game"));
  }

  /**
   * Empty if no answer comes in time. Closing the mapping, for whatever reason, cancels a reload
   * that the game has not swapped in yet.
   */
  private Optional<ReloadReply> attempt(Kind kind, String modId) {
    if (!SENDABLE_ID.matcher(modId).matches()) {
      throw new Refusal(
          "The mod id \""
              + modId
              + "\" cannot be sent to the game, which takes 1 to 71 ASCII characters without spaces");
    }
    try (var channel = new EditorChannel(kind.mapping(), create(), memory)) {
      Mapping mapping = channel.mapping();
      channel.announce();
      mapping
          .bytes()
          .putInt(COMMAND, kind.ordinal() + 1)
          .put(MOD_ID, modId.getBytes(StandardCharsets.US_ASCII));
      mapping.putOrdered(REQUEST, id);
      long silentSince = started;
      while (mapping.getOrdered(RESPONSE) != id) {
        if (game.isSimulation() && Simulations.isPaused(memory, game.id())) {
          silentSince = memory.now();
        } else if (memory.now() - silentSince > kind.limitSeconds() * 1000L) {
          return Optional.empty();
        }
        if (!pause() && mapping.getOrdered(RESPONSE) != id) {
          throw exited();
        }
        Invalid.unless(
            channel.beat(new ArrayList<>()) && mapping.getOrdered(REQUEST) == id,
            "the command was overwritten");
      }
      return Optional.of(reply(mapping.bytes()));
    } catch (Invalid invalid) {
      throw invalid(invalid);
    } catch (IOException e) {
      throw MemoryTransport.cannotCreate(e);
    }
  }

  private Mapping create() throws IOException {
    while (true) {
      Optional<Mapping> created =
          memory.createNew(MappingKind.COMMAND.nameFor(game.id()), MappingKind.COMMAND.size);
      if (created.isPresent()) {
        return created.get();
      } else if (memory.now() - started > BUSY_MILLIS) {
        throw new Refusal(
            "Another command for " + game + " is still running; try again when it is done");
      } else if (!pause()) {
        throw exited();
      }
    }
  }

  /** Waits one step, and answers whether the game still runs. */
  private boolean pause() {
    Progress.checkCanceled(monitor);
    LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(STEP_MILLIS));
    return Processes.isRunning(game.handle());
  }

  private Refusal invalid(Invalid cause) {
    return new Refusal("The answer of " + game + " is invalid: " + cause.getMessage());
  }

  private Refusal exited() {
    return new Refusal("No answer came: " + game + " has exited");
  }

  private ReloadReply reply(ByteBuffer data) throws Invalid {
    MappingFields.requireGame(data.getInt(GAME), game.id());
    int status = data.getInt(STATUS);
    Invalid.unless(
        status >= 0 && status < OUTCOMES.size(),
        "it has the status " + Integer.toUnsignedString(status));
    return new ReloadReply(
        OUTCOMES.get(status),
        Integer.toUnsignedLong(data.getInt(RELOADED)),
        MappingFields.text(data, MESSAGE, MESSAGE_SIZE));
  }
}
