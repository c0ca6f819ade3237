package org.dawnsmith.scene.internal.world.reading;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Contribution;
import org.dawnsmith.packages.world.PlacementRow;
import org.dawnsmith.scene.PayloadContext;
import org.dawnsmith.scene.PayloadReader;

/** The contributed payload readers, by payload class. Each is loaded when first needed. */
public final class PayloadReaders {
  public static final String POINT = "org.dawnsmith.scene.payloadReaders";

  private final Map<Integer, List<Contribution>> byClass = new HashMap<>();
  private final Map<Contribution, PayloadReader> loaded = new ConcurrentHashMap<>();
  private final List<Problem> problems = new ArrayList<>();

  public PayloadReaders(List<Contribution> contributions) {
    for (Contribution reader : contributions) {
      try {
        byClass
            .computeIfAbsent(reader.number("payloadClass", 16), key -> new ArrayList<>())
            .add(reader);
      } catch (Refusal faulty) {
        problems.add(faulty.problem().asWarning());
      }
    }
  }

  /** Why readers are left out. */
  public Stream<Problem> problems() {
    return problems.stream();
  }

  public List<Contribution> of(PlacementRow.Payload payload) {
    return byClass.getOrDefault(payload.payloadClass(), List.of());
  }

  /** Whether the payload's objects are drawn in place of the row that holds it. */
  public boolean replacesRow(PlacementRow.Payload payload) {
    return of(payload).stream()
        .anyMatch(reader -> !reader.attribute("marker").map(Boolean::parseBoolean).orElse(false));
  }

  public void read(
      Contribution contribution, PlacementRow.Payload payload, PayloadContext context) {
    PayloadReader reader =
        loaded.computeIfAbsent(contribution, key -> key.create(PayloadReader.class));
    contribution.run(() -> reader.read(payload, context));
  }
}
