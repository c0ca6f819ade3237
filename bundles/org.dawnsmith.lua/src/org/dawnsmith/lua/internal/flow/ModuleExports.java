package org.dawnsmith.lua.internal.flow;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.dawnsmith.lua.internal.values.TableValue;
import org.dawnsmith.lua.internal.values.Value;

/**
 * What other files can learn from one, without its text.
 *
 * @param value what it returns
 * @param globals those that it or its modules define
 * @param writtenFields the names of the fields that it or its modules assign to
 * @param calls the arguments of each of the calls that it or its modules make of other files'
 *     functions
 * @param imports the modules that it requires outside functions
 */
public record ModuleExports(
    Path file,
    Value value,
    Map<String, TableValue.Entry> globals,
    Set<String> writtenFields,
    Map<Callee, Set<List<Value>>> calls,
    List<String> imports) {
  /** Names a function in a way that survives edits elsewhere in its file. */
  public record Callee(Path file, String name, List<String> parameters) {
    static Callee of(Value.Function function) {
      return new Callee(function.location().file(), function.name(), function.parameters());
    }
  }
}
