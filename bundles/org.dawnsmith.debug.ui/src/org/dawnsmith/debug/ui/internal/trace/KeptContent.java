package org.dawnsmith.debug.ui.internal.trace;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.dawnsmith.debug.internal.wire.ScriptPlace;
import org.dawnsmith.debug.internal.wire.ToIde.Call;
import org.dawnsmith.debug.internal.wire.ToIde.Faulted;
import org.dawnsmith.debug.internal.wire.ToIde.Kept;
import org.dawnsmith.debug.internal.wire.ToIde.Topic;
import org.dawnsmith.debug.ui.internal.MissionRecord;
import org.dawnsmith.lua.ui.internal.LuaUi;
import org.dawnsmith.ui.internal.Icons;
import org.dawnsmith.ui.internal.widgets.LazyTree;
import org.dawnsmith.ui.internal.widgets.Look;

/** What a mission holds now: the traceback of its fault, its phase, timers and variables. */
final class KeptContent implements LazyTree.Content {
  enum Folder {
    TRACEBACK,
    TIMERS,
    VARIABLES
  }

  private record Named(Topic topic, String name) {}

  private final MissionRecord record;
  private final Kept kept;
  private final List<Call> traceback;

  KeptContent(MissionRecord record) {
    this.record = record;
    kept = record.kept();
    traceback = record.fault().map(Faulted::traceback).orElse(List.of());
  }

  /** The line that a row is linked to. */
  ScriptPlace placeOf(Object row) {
    return switch (row) {
      case Named named -> record.lastSet(named.topic, named.name);
      case Integer depth -> traceback.get(depth).place();
      default -> ScriptPlace.NOWHERE;
    };
  }

  @Override
  public List<?> children(Object parent) {
    if (parent instanceof Folder folder) {
      return switch (folder) {
        case TRACEBACK -> IntStream.range(0, traceback.size()).boxed().toList();
        case TIMERS -> named(Topic.TIMER, kept.timers().keySet());
        case VARIABLES -> named(Topic.VARIABLE, kept.variables().keySet());
      };
    }
    var top = new ArrayList<Object>();
    if (parent == this) {
      top.addAll(traceback.isEmpty() ? List.of() : List.of(Folder.TRACEBACK));
      top.addAll(List.of(new Named(Topic.PHASE, ""), Folder.TIMERS, Folder.VARIABLES));
    }
    return top;
  }

  @Override
  public Look look(Object row) {
    return switch (row) {
      case Folder folder -> look(folder);
      case Named named -> look(named);
      default ->
          Look.of(
                  Icons.inPlugin(LuaUi.BUNDLE, "icons/function.svg"),
                  traceback.get((Integer) row).function())
              .withNote(placeOf(row).toString());
    };
  }

  private Look look(Folder folder) {
    return switch (folder) {
      case TRACEBACK -> Look.of("problem-error", "Traceback");
      case TIMERS -> Look.folder("world-folder", "Timers", kept.timers().size());
      case VARIABLES -> Look.folder("world-folder", "Variables", kept.variables().size());
    };
  }

  private Look look(Named named) {
    Look look = Look.of(TraceTable.icon(named.topic), named.name);
    return switch (named.topic) {
      case TIMER ->
          look.withNote("due at " + TraceTable.clock(kept.timers().getOrDefault(named.name, 0L)));
      case VARIABLE -> look.withMark(kept.variables().getOrDefault(named.name, "nil"));
      default -> Look.of(look.icon(), "Phase").withMark(Long.toString(kept.phase()));
    };
  }

  private static List<Named> named(Topic topic, Set<String> names) {
    return names.stream().sorted().map(name -> new Named(topic, name)).toList();
  }
}
