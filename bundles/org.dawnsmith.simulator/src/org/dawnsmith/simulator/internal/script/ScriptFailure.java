package org.dawnsmith.simulator.internal.script;

/** Why a controller did not open, or a callback did not commit. */
final class ScriptFailure extends Exception {
  static final String COMPILE_ERROR = "compile_error";

  private final String result;
  private final String text;

  /**
   * @param result as the game's log spells it
   */
  ScriptFailure(String result, String text) {
    super(text, null, false, false);
    this.result = result;
    this.text = text.replace('"', '\'').replaceAll("[\r\n\t]", " ");
  }

  String result() {
    return result;
  }

  /** On one line and without double quotes, as the game reports it. */
  String text() {
    return text;
  }
}
