package org.dawnsmith.missions.internal.host;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.missions.internal.MissionRequest;
import org.dawnsmith.missions.internal.RequestOutcome;

/** The outcomes that a driver has decided for requests to come. */
public final class ForcedOutcomes {
  private final List<Forced> waiting = new ArrayList<>();

  private record Forced(String call, Optional<String> subject, RequestOutcome outcome) {
    boolean fits(MissionRequest request) {
      return (call.equals(request.call()) || request.effect().equals(Optional.of(call)))
          && subject.map(request.subject()::equals).orElse(true);
    }
  }

  public void add(String call, Optional<String> subject, RequestOutcome outcome) {
    waiting.add(new Forced(call, subject, outcome));
  }

  Optional<RequestOutcome> take(MissionRequest request) {
    Optional<Forced> first = waiting.stream().filter(forced -> forced.fits(request)).findFirst();
    first.ifPresent(waiting::remove);
    return first.map(Forced::outcome);
  }
}
