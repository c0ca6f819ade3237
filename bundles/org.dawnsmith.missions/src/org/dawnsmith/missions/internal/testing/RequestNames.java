package org.dawnsmith.missions.internal.testing;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.lua.internal.api.ApiMember;
import org.dawnsmith.lua.internal.api.MissionApi;
import org.dawnsmith.lua.internal.api.SlotTypes;
import org.dawnsmith.lua.internal.api.Type;
import org.dawnsmith.missions.internal.sdk.MissionSdk;
import org.dawnsmith.missions.internal.sdk.SlotRow;

/**
 * The names of requests, of their arguments and of the values of those. A misspelt one would match
 * nothing, and so let a test pass.
 */
final class RequestNames {
  /** The trace has the method of {@code context.lifetime} under this name. */
  private static final String SET_LIFETIME = "lifetime.set";

  /** The requests whose arguments are not the same in the trace as in a script. */
  private static final Map<String, List<String>> TRACED_ARGUMENTS =
      Map.of(
          "select_state", List.of("region", "omit", "retire_placed_props"),
          "activate_objects", List.of("active", "with"));

  private RequestNames() {}

  /**
   * @throws Refusal if no request has that name
   */
  static String known(String call) {
    List<String> calls = requests().map(RequestNames::nameOf).toList();
    if (!calls.contains(call)) {
      throw TestArguments.unknown("request", call, calls);
    }
    return call;
  }

  static List<String> argumentsOf(String call) {
    return TRACED_ARGUMENTS.getOrDefault(
        call, named(call).flatMap(method -> method.arguments().stream()).map(Type::name).toList());
  }

  /**
   * @throws Refusal if the request is for other types of slot
   */
  static void requireFits(String call, SlotRow slot) {
    if (named(call).noneMatch(method -> method.fits(slot.type()))) {
      throw new Refusal(
          slot.key()
              + " is a "
              + SlotTypes.describe(slot.type())
              + ", which has no request "
              + call);
    }
  }

  /**
   * @throws Refusal if the value is a name that the argument's enum or the SDK lacks
   */
  static void requireKnownValue(String call, String argument, Object value, MissionSdk sdk) {
    if (!(value instanceof String name)) {
      return;
    }
    for (Type type :
        named(call)
            .flatMap(method -> method.arguments().stream())
            .filter(any -> any.name().equals(argument))
            .toList()) {
      List<String> known = namesOf(type, sdk);
      boolean isUnknownGoal =
          type.ref().equals("mission.Directive") && sdk.directive(name).fields().isEmpty();
      if (isUnknownGoal || !known.isEmpty() && !known.contains(name)) {
        throw TestArguments.unknown(argument, name, known);
      }
    }
  }

  /** None if they are not known. */
  private static List<String> namesOf(Type type, MissionSdk sdk) {
    return switch (type.ref()) {
      case "slot" -> sdk.slots().all().stream().map(SlotRow::key).toList();
      default -> MissionApi.BUILT_IN.enums().getOrDefault(type.ref(), List.of());
    };
  }

  private static Stream<ApiMember.Method> named(String call) {
    return requests().filter(method -> nameOf(method).equals(call));
  }

  private static String nameOf(ApiMember.Method request) {
    return request.name().equals("set") ? SET_LIFETIME : request.name();
  }

  private static Stream<ApiMember.Method> requests() {
    return MissionApi.BUILT_IN.receivers().values().stream()
        .flatMap(receiver -> receiver.members().values().stream())
        .flatMap(List::stream)
        .filter(ApiMember.Method.class::isInstance)
        .map(ApiMember.Method.class::cast)
        .filter(method -> method.results().stream().anyMatch(RequestNames::holdsKey));
  }

  private static boolean holdsKey(Type result) {
    return result.ref().equals("request_key")
        || result.element() instanceof Type element && holdsKey(element);
  }
}
