package org.dawnsmith.lua.internal.checks;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.dawnsmith.lua.internal.flow.Analysis;
import org.dawnsmith.lua.internal.steps.Literals;
import org.dawnsmith.lua.internal.syntax.Expr;
import org.dawnsmith.lua.internal.syntax.Suffix;
import org.dawnsmith.lua.internal.values.SlotId;
import org.dawnsmith.lua.internal.values.TableValue;
import org.dawnsmith.lua.internal.values.Value;

/** Warns of inputs and outputs that are not those of the scene that they are used with. */
record SceneKeyCheck(Analysis facts, ScriptChecks.Setting setting, DiagnosticList report) {
  /** Finds {@code context:scene(id):send_event{key = ...}}, also with the scene in a local. */
  void checkSend(Analysis.Call call) {
    if (!call.colon()
        || !(call.callee().likely() instanceof Value.Method method)
        || !method.variants().getFirst().name().equals("send_event")
        || call.syntax().arguments().isEmpty()) {
      return;
    }
    var literals = new Literals(facts);
    Expr.Chain chain =
        literals.resolve(call.chain().head()) instanceof Expr.Chain held
                && call.chain().suffixes().size() == 2
            ? held
            : call.chain();
    List<Suffix> suffixes = chain.suffixes();
    int lookup = suffixes.size() - (chain == call.chain() ? 3 : 1);
    if (lookup > 0
        && suffixes.get(lookup) instanceof Suffix.Call scene
        && facts.tokens().source(scene.first() - 1, scene.first() - 1).equals("scene")
        && scene.arguments().size() == 1) {
      literals
          .argument(call.syntax().arguments().getFirst())
          .flatMap(arguments -> arguments.get("key"))
          .ifPresent(key -> checkKey(scene.arguments().getFirst(), "Scene", key, "Input"));
    }
  }

  void checkInputs(Expr scene, List<Expr> inputs) {
    Value id = facts.of(scene);
    boolean unlisted =
        id instanceof Value.Constant
            && missions().findAny().isPresent()
            && missions().allMatch(mission -> keyOf(mission.value("Scene"), id).isEmpty());
    if (SlotId.of(id).isPresent() || unlisted && !id.equals(new Value.Constant(false))) {
      report.warn(scene, "a step's 'scene' must be an entry of mission.Scene");
    } else {
      inputs.forEach(input -> checkKey(scene, "Scene", input, "Input"));
    }
  }

  void checkOutput(Expr slot, Expr key) {
    checkKey(slot, "Slot", key, "Output");
  }

  /**
   * @param ids the SDK's table that the scene's id is from
   * @param direction completes the name of the SDK's table of keys
   */
  private void checkKey(Expr scene, String ids, Expr key, String direction) {
    Value given = facts.of(key);
    if (given.number().isEmpty()) {
      return;
    }
    for (TableValue mission : missions().toList()) {
      String name = keyOf(mission.value(ids), facts.of(scene)).orElse("");
      if (name.isEmpty()
          || !(mission.value("Scene" + direction) instanceof TableValue keys)
          || keyOf(keys.value(name), given).isPresent()) {
        continue;
      }
      Optional<String> other =
          keys.names().stream().filter(it -> keyOf(keys.value(it), given).isPresent()).findFirst();
      if (other.isPresent() || keys.get(name) != null) {
        report.warn(
            key,
            "this key is not in mission.Scene"
                + direction
                + "."
                + name
                + other.map(it -> "; it belongs to " + it).orElse(""));
      }
    }
  }

  /** Those that the script holds, or else that of its folder. */
  private Stream<TableValue> missions() {
    List<Value> held =
        facts.chunk().locals().stream()
            .map(facts::of)
            .filter(SceneKeyCheck::isMission)
            .distinct()
            .toList();
    return (held.isEmpty() ? Stream.of(setting.mission()) : held.stream())
        .filter(SceneKeyCheck::isMission)
        .map(TableValue.class::cast);
  }

  private static boolean isMission(Value value) {
    return value instanceof TableValue table && table.isMission();
  }

  private static Optional<String> keyOf(Value table, Value constant) {
    return table instanceof TableValue keys && constant instanceof Value.Constant
        ? keys.names().stream().filter(name -> keys.value(name).equals(constant)).findFirst()
        : Optional.empty();
  }
}
