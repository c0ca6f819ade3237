package org.dawnsmith.lua.internal.steps;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.dawnsmith.lua.internal.api.ApiMember;
import org.dawnsmith.lua.internal.api.MissionApi;
import org.dawnsmith.lua.internal.api.Receiver;
import org.dawnsmith.lua.internal.api.Type;
import org.dawnsmith.lua.internal.flow.Analysis;

/** The community's libraries that build a mission from a table of steps. */
public enum StepLibrary {
  FLOW("flow"),
  CAMPAIGN("campaign");

  private final String module;
  private final Type definition;

  StepLibrary(String name) {
    module = "lib." + name;
    definition = expand(Type.of(Type.HANDLE, name), "", "");
  }

  /** The library whose function {@code new} is called. */
  public static Optional<StepLibrary> calledBy(Analysis facts, Analysis.Call call) {
    String callee = new Literals(facts).calleeOf(call);
    return Stream.of(values()).filter(it -> callee.equals(it.module + ".new")).findFirst();
  }

  public String module() {
    return module;
  }

  /** The table that {@code new} takes. */
  public Type definition() {
    return definition;
  }

  /** The description lists each table as a receiver. Here it becomes a type with fields. */
  private static Type expand(Type type, String name, String note) {
    List<Type> fields =
        type.kind().equals(Type.HANDLE)
                && MissionApi.STEP_LIBRARIES.receivers().get(type.ref()) instanceof Receiver table
            ? table.members().values().stream()
                .map(members -> (ApiMember.Field) members.getFirst())
                .map(field -> expand(field.type(), field.name(), field.note()))
                .toList()
            : List.of();
    return new Type(
        name,
        type.kind(),
        type.ref(),
        type.optional(),
        type.fallback(),
        type.range(),
        type.size(),
        type.slotType(),
        type.sameObject(),
        type.handleAccepted(),
        type.element() instanceof Type element ? expand(element, "", "") : null,
        fields,
        note);
  }
}
