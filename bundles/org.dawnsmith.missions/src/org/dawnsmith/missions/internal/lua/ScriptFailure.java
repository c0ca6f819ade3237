package org.dawnsmith.missions.internal.lua;

import java.nio.file.Path;
import java.util.Map;
import org.dawnsmith.missions.internal.trace.ScriptFault;
import org.dawnsmith.missions.internal.trace.SourceLine;

/** Why a controller did not open, or a callback did not commit. */
public final class ScriptFailure extends Exception {
  private final String result;
  private final transient LuaTableCopy details;

  /**
   * @param result as the game's log spells it
   */
  public ScriptFailure(String result, String text) {
    this(result, new LuaTableCopy(Map.of("error", text, "message", text)));
  }

  ScriptFailure(String result, String text, Path file) {
    this(
        result,
        new LuaTableCopy(
            Map.of("error", text, "message", text, "file", file.toString(), "line", 1L)));
  }

  private ScriptFailure(String result, LuaTableCopy details) {
    super(details.text("error"), null, false, false);
    this.result = result;
    this.details = details;
  }

  /**
   * The value of what {@code sandbox.run} gave.
   *
   * @param otherwise the result of an error that is not over a limit
   */
  public static LuaTableCopy valueOf(LuaTableCopy answer, String otherwise) throws ScriptFailure {
    if (answer.fields().get("fault") instanceof LuaTableCopy fault) {
      throw new ScriptFailure(fault.find("overrun", String.class).orElse(otherwise), fault);
    }
    return answer.table("value");
  }

  public ScriptFault in(String stage) {
    return new ScriptFault(
        stage,
        result,
        details.text("error").replace('"', '\'').replaceAll("[\r\n\t]", " "),
        details.text("message"),
        SourceLine.in(details),
        details.table("frames").list().stream()
            .map(
                frame ->
                    new ScriptFault.Frame(SourceLine.in(frame).orElseThrow(), frame.text("name")))
            .toList());
  }
}
