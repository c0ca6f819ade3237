package org.dawnsmith.live.socket.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.live.runtime.Json;
import org.dawnsmith.live.runtime.Message;

/** Sends updates, and reports what the game does not take. For the link's sending thread. */
final class Sender {
  private final Endpoint endpoint;
  private final LinkListener listener;

  Sender(Endpoint endpoint, LinkListener listener) {
    this.endpoint = endpoint;
    this.listener = listener;
  }

  /**
   * @param absenceIsFine whether the game may already lack what is removed
   * @return the messages that the game refused, in whole or in part
   * @throws LinkFailure if the game is gone or not ready; the rest is not sent
   */
  List<Message> send(Updates updates, boolean absenceIsFine) throws LinkFailure {
    updates.problems().forEach(listener::problem);
    var refused = new ArrayList<Message>();
    for (Message message : updates.messages()) {
      List<String> causes = refusals(message, parse(endpoint.send(message)), absenceIsFine);
      causes.forEach(cause -> listener.problem(Problem.error(cause)));
      if (!causes.isEmpty()) {
        refused.add(message);
      }
    }
    return refused;
  }

  /** A reply that is not JSON confirms nothing, as an empty one does. */
  private static Json parse(String reply) {
    try {
      return Json.parse(reply);
    } catch (IllegalArgumentException e) {
      return Json.NULL;
    }
  }

  private static List<String> refusals(Message request, Json reply, boolean absenceIsFine) {
    Json body = request.body();
    return switch (request.name()) {
      case "GlueVariableSetData" -> refusal(body, reply).stream().toList();
      case "GlueVariableSetDataList" ->
          IntStream.range(0, body.get("Data").list().size())
              .mapToObj(index -> refusal(body.get("Data").at(index), reply.get("Data").at(index)))
              .flatMap(Optional::stream)
              .toList();
      case "AddObjectDto" ->
          reply.get("CreationResponse").get("Succeeded").isTrue()
              ? List.of()
              : List.of(
                  "The game did not add "
                      + body.get("NamedObjectSave").get("InstanceName").text()
                      + because(reply.get("CreationResponse").get("Message")));
      default ->
          absenceIsFine || reply.get("WasObjectRemoved").isTrue()
              ? List.of()
              : List.of("The game did not remove " + body.get("ObjectNames").at(0).text());
    };
  }

  private static Optional<String> refusal(Json variable, Json result) {
    boolean taken =
        variable.get("AssignOrRecordOnly").number() == 1
            || result.get("WasVariableAssigned").isTrue()
                && result.get("Exception").text().isEmpty();
    return taken
        ? Optional.empty()
        : Optional.of(
            "The game did not apply "
                + variable.get("VariableName").text()
                + " = "
                + variable.get("VariableValue").text()
                + because(result.get("Exception")));
  }

  private static String because(Json cause) {
    return ": " + (cause.text().isEmpty() ? "it gave no reason" : cause.text());
  }
}
