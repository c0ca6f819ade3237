package org.dawnsmith.missions.internal.testing;

import java.util.List;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.lua.internal.api.ApiMember;
import org.dawnsmith.lua.internal.api.MissionApi;
import org.dawnsmith.lua.internal.api.Type;

/**
 * The names of requests and their arguments. A misspelt one would match nothing, and so let a test
 * pass.
 */
final class RequestNames {
  /** The trace has the method of {@code context.lifetime} under this name. */
  private static final String SET_LIFETIME = "lifetime.set";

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
    return requests()
        .filter(method -> nameOf(method).equals(call))
        .flatMap(method -> method.arguments().stream())
        .map(Type::name)
        .toList();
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
